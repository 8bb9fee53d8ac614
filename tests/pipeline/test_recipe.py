import pytest

from ricecompress.errors import InputError
from ricecompress.pipeline.recipe import BUILT_IN, read_recipe, resolve_steps


def steps_of(text, tmp_path, **overrides):
    (tmp_path / "mine.yaml").write_bytes(text.encode())
    steps = resolve_steps(read_recipe(str(tmp_path / "mine.yaml")), overrides, "mine.yaml")
    return {step.request.name: step.request for step in steps}


@pytest.mark.parametrize("path", sorted(BUILT_IN.glob("*.yaml")), ids=lambda path: path.stem)
def test_built_in_pipelines_hold_all_five_stages(path):
    steps = resolve_steps(read_recipe(path.stem), {"data": "rice"}, path.stem)
    assert {step.stage for step in steps} == {"train-base", "prune", "distill", "export", "benchmark"}


def test_the_more_specific_setting_wins(tmp_path):
    text = """\ufeffdefaults: {epochs: 1, lr: 1e-3, seed: 1, batch: 1}\r
stages:
  a: &first {stage: train-base, lr: 2e-3, seed: 2, batch: 2, weights: null}
  b: {<<: *first, as-given: yes}
  c: {stage: export}
"""
    steps = steps_of(text, tmp_path, **{"b.batch": "5", "train-base.batch": "4", "batch": "3", "seed": "3"})
    assert [(each.epochs, each.lr, each.seed, each.batch) for each in (steps["a"], steps["b"])] == [
        (1, 0.002, 3, 4),
        (1, 0.002, 3, 5),
    ]
    assert (steps["a"].weights, steps["b"].as_given, steps["c"].seed) == (None, True, 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "`stages`"),
        ("stages:\n\ta: {stage: prune}", "mine.yaml.*2"),
        ("stages:\n  a: {stage: prune}\n  a: {stage: export}", "line 3.*repeated"),
        ("stages: {a: {stage: shrink}}", "one of train-base"),
        ("stages: {a: {stage: prune, speed_up: 2}}", "Did you mean 'speedup'"),
        ("defaults: {epoch: 2}\nstages: {a: {stage: prune}}", "'epoch' matches no setting"),
        ("stages: &loop {a: *loop}", "nested"),
    ],
)
def test_a_wrong_pipeline_is_refused_before_anything_runs(text, message, tmp_path):
    with pytest.raises(InputError, match=message):
        steps_of(text, tmp_path)
