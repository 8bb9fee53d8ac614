import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import torch

from ricecompress.artifacts.run import Run
from ricecompress.artifacts.search_results import SearchResult
from ricecompress.data.synthetic import draw_leaf
from ricecompress.errors import OutOfTime
from ricecompress.pipeline.search.journal import PlannedRound
from ricecompress.pipeline.search.latencies import Latencies
from ricecompress.pipeline.search.students import Student
from ricecompress.pipeline.search.workshop import Workshop
from ricecompress.report.search_answer import details
from ricecompress.report.tables import front_table
from ricecompress.runtime.engines import Description
from ricecompress.runtime.sizes import input_hw
from ricecompress.ultralytics_adapter.architectures import build_model, read_config

ONNX_ONLY = ("--format", "onnx", "--precision", "fp32")
SMALLER = ("--set", "size_shares=0.67")
SMALL_SEARCH = (*ONNX_ONLY, *SMALLER, "--epochs", 6, "--set", "students=pruned", "--set", "speedups=1.2")
UNTRAINED = (*ONNX_ONLY, *SMALLER, "--set", "recovery_epochs=0")


@pytest.fixture(autouse=True, scope="module")
def steady_machine():
    """A latency is taken to be the pixels times the file's size, so that no choice rests on a timing."""

    def time_folders(folders, *_):
        figures = []
        for folder in folders:
            description = Description.read(folder)
            height, width = input_hw(description.imgsz)
            figures.append([height * width * (folder / description.file).stat().st_size / 1e9])
        return figures

    with pytest.MonkeyPatch.context() as patch:
        for module in ("latencies", "answer"):
            patch.setattr(f"ricecompress.pipeline.search.{module}.time_folders", time_folders)
        yield


@pytest.fixture(scope="module")
def searched(cli, chain, tmp_path_factory, steady_machine):
    run = Path(shutil.copytree(chain.run, tmp_path_factory.mktemp("searched") / "run", symlinks=True))
    (run / "teacher").symlink_to((run / "distilled").readlink())
    done = cli("compress", "--run", run, "--from", "base", "--max-drop", 100, *SMALL_SEARCH, "--json")
    return SimpleNamespace(run=run, found=done.json, log=done.err)


@pytest.fixture
def after_search(searched, tmp_path):
    return Path(shutil.copytree(searched.run, tmp_path / "run", symlinks=True))


def test_the_answer(searched, chain):
    found, named = searched.found, Run(searched.run).names()
    pick = next(each for each in found["candidates"] if each["name"] == found["pick"])
    assert found["pick"] == found["front"][0] and found["complete"]
    assert pick["student"] == "source-x1.2" and named["export"].folder == pick["artifact"]
    assert named["student-source-x1.2"].parent("teacher").folder == chain.stages["base"]["folder"]
    assert sum(each["epochs"] for each in found["rounds"]) <= 2
    assert (
        searched.log.index("Timed") < searched.log.index("Expect the search") < searched.log.index("epoch 1/")
    )

    baseline, source = found["baseline"], chain.stages["base"]["metrics"]
    assert baseline["name"] == "source-96px-onnx-fp32"
    assert found["speedup"] == baseline["latency_ms"]["p50"] / pick["latency_ms"]["p50"] > 1
    assert found["drop_points"] == pytest.approx(
        100 * (source["map50_95"] - pick["metrics"]["map50_95"]), abs=0.05
    )
    assert found["shrunk"]["student"] == "source"
    for split in ("val", "test"):
        scored = found[split]
        assert scored["before"]["split"] == scored["after"]["split"] == split
        assert scored["drop_interval"][0] < scored["drop_points"] < scored["drop_interval"][1]
        class_drops = [each["drop_points"] for each in scored["classes"]]
        assert sum(class_drops) / len(class_drops) == pytest.approx(scored["drop_points"])


@pytest.mark.parametrize(
    ("max_drop", "said"),
    [
        (1, "2.0 points over --max-drop 1, which is more"),
        (2.5, "0.5 points over --max-drop 2.5, which is within"),
        (3, ""),
    ],
)
def test_it_says_when_test_is_over_the_bar(searched, max_drop, said):
    result = Run(searched.run).names()["compress"].result(SearchResult)
    assert result.max_drop == 100
    test = result.test.model_copy(update={"drop_points": 3, "drop_interval": (2, 4)})
    text = " ".join(details(result.model_copy(update={"test": test, "max_drop": max_drop})))
    assert said in text and ("--max-drop" in text) == bool(said)


@pytest.mark.parametrize(("training", "seeds"), [({}, [0, 1, 2]), ({"seed": 5}, [5, 6, 7])])
def test_each_round_of_a_student_has_its_own_seed(chain, splits, training, seeds):
    base, rounds = Run(chain.run).open_name("base"), []
    journal = SimpleNamespace(rounds_of=lambda _: rounds, images_of=lambda _: 500 * len(rounds))
    workshop = Workshop(base, 96, base, None, splits, None, training, journal, None)
    planned = PlannedRound(student="paddy-t", imgsz=96, images=500)
    for _ in seeds:
        rounds.append(workshop._round_settings(Student("paddy-t", "paddy"), planned))
    assert [each["seed"] for each in rounds] == seeds


def test_the_same_search_is_cached_and_never_compresses_its_own_pick(cli, searched, after_search):
    again = cli("compress", "--run", after_search, "--max-drop", 100, *SMALL_SEARCH)
    assert "computing" not in again.err
    assert f"Deploy {searched.found['pick']}: {searched.found['speedup']:.1f}x as fast" in again.out
    assert (
        "Merely shrinking" in again.out and "More time" in again.out and "ricecompress predict" in again.out
    )
    exported = cli("export", "--run", after_search, "--json").json
    assert exported["inputs"]["model"]["artifact"] == searched.found["rounds"][-1]["artifact"]


def test_the_pipeline_makes_the_pick(cli, searched, after_search):
    made = cli("run", Path(searched.found["path"]) / "pipeline.yaml", "--run", after_search, "--json").json
    assert [each["stage"] for each in made["stages"].values()][:3] == ["prune", "export", "distill"]
    assert "The teacher runs on openvino" in searched.log
    assert all(each["cached"] for each in made["stages"].values())
    assert made["stages"]["export"]["folder"] == Run(searched.run).names()["export"].folder


def test_a_latency_that_nothing_meets_trains_nothing(cli, searched, after_search):
    options = ("--run", after_search, "--from", "base", "--latency-ms", 1e-6, *SMALL_SEARCH, "--json")
    missed = cli("compress", *options, code=3)
    assert missed.json["pick"] is None and missed.json["nearest"] == searched.found["pick"]
    assert "epoch" not in missed.err
    exported = cli("export", "--run", after_search, "--json").json
    assert exported["inputs"]["model"]["artifact"] == Run(after_search).names()["base"].folder


def test_a_pick_can_rest_on_a_devices_timings(cli, searched, after_search, tmp_path):
    flags = []
    for name, ms in ((searched.found["baseline"]["name"], 900), (searched.found["pick"], 300)):
        timing = {
            "engine": "onnxruntime",
            "precision": "fp32",
            "device": "cpu",
            "threads": 4,
            "peak_rss_mb": 90,
        }
        timing["weights_sha256"] = Description.read(after_search / name).weights_sha256
        timing["latency_ms"] = {"p50": ms, "p95": ms}
        (tmp_path / name).write_text(json.dumps(timing))
        flags += ["--timings", tmp_path / name]
    timed = cli("compress", "--run", after_search, "--latency-ms", 500, *flags, *SMALL_SEARCH, "--json").json
    assert (timed["pick"], timed["speedup"]) == (searched.found["pick"], 3)


def test_a_round_that_was_cut_off_is_taken_up_again(cli, searched, run, monkeypatch):
    def cut_off(workshop, stage, *arguments, **settings):
        if stage == "distill":
            raise OutOfTime("The time limit has passed.")
        return whole(workshop, stage, *arguments, **settings)

    command, whole = (
        ("compress", "--run", run, "--from", "base", "--max-drop", 100, *SMALL_SEARCH),
        Workshop._run,
    )
    with monkeypatch.context() as patch:
        patch.setattr(Workshop, "_run", cut_off)
        first = cli(*command, "--json").json
    assert not first["complete"] and first["pick"] == first["shrunk"]["name"]
    monkeypatch.setattr(Latencies, "time", None)
    second = cli(*command, "--json").json
    assert second["pick"] == searched.found["pick"] and second["speedup"] > first["speedup"]


@pytest.mark.slow
def test_a_named_teacher_labels_the_unlabelled_photos(cli, chain, run, splits, tmp_path):
    (tmp_path / "photos").mkdir()
    generator = np.random.default_rng(7)
    for number in range(8):
        cv2.imwrite(tmp_path / "photos" / f"{number}.jpg", draw_leaf(generator, 96)[0])
    teaching = ("--teacher", "distilled", "--unlabelled", tmp_path / "photos")
    found = cli(
        "compress", "--run", run, "--from", "base", "--max-drop", 100, *teaching, *SMALL_SEARCH, "--json"
    )
    first = found.json["rounds"][0]
    assert first["images"] == first["epochs"] * (len(splits.train) + 8)
    assert (
        Run(run).open_name(first["artifact"]).parent("teacher").folder == chain.stages["distilled"]["folder"]
    )
    again = cli("run", Path(found.json["path"]) / "pipeline.yaml", "--run", run, "--json").json
    assert all(each["cached"] for each in again["stages"].values())


def test_a_new_val_gives_new_scores_and_max_drop_gates_the_exports(cli, run, dataset):
    command = ("compress", "--run", run, "--from", "base", "--data", dataset, "--max-drop", 0, *UNTRAINED)
    before = cli(*command, "--json").json["baseline"]
    assert Run(run).names()["export"].manifest.config["max_drop"] == 0
    for folder in ("images", "labels"):
        min((dataset.parent / "val" / folder).iterdir()).unlink()
    after = cli(*command, "--json").json["baseline"]
    assert after["metrics"]["images"] == before["metrics"]["images"] - 1


def test_the_shape_follows_the_photos_unless_it_is_given(cli, run, dataset):
    for photo in dataset.parent.glob("*/images/*"):
        cv2.imwrite(photo, cv2.resize(cv2.imread(photo), (96, 64)))
    command = ("compress", "--run", run, "--from", "base", "--data", dataset, "--as-given", "--max-drop", 100)
    options = (*ONNX_ONLY, "--set", "recovery_epochs=0", "--set", "size_shares=0.99", "--json")
    found = cli(*command, *options).json
    assert found["pick"] == "source-64x96px-onnx-fp32" and found["baseline"]["model"]["imgsz"] == 96
    assert cli(*command, *options, "--imgsz", 96).json["pick"] == "source-96px-onnx-fp32"


def test_a_model_that_learnt_nothing_is_never_recommended(cli, leaves, tmp_path):
    step = "{stage: train-base, model: paddy-t, imgsz: 32, epochs: 1, lr: 1e-9}"
    (tmp_path / "p.yaml").write_text(f"stages: {{base: {step}, export: {{stage: export}}}}")
    run = ("--run", tmp_path / "run", "--json")
    assert "learnt nothing" in cli("run", tmp_path / "p.yaml", "--data", leaves, *run, code=3).json["missed"]
    assert cli("report", *run).json["deploy"] is None
    assert "learnt nothing" in cli("compress", "--max-drop", 1, *ONNX_ONLY, *run, code=3).json["missed"]
    assert cli("export", *run).json["missed"] is None
    assert "detects nothing" in cli("export", "--precision", "fp16", *run, code=3).json["missed"]
    assert cli("export", "--precision", "fp16", "--max-drop", 100, *run).json["missed"] is None


def test_the_time_budget_stops_training(cli, leaves, tmp_path):
    budget = ("--max-drop", 1, "--time-budget", "2s", "--epochs", 100_000, "--imgsz", 64)
    result = cli("compress", "--data", leaves, "--run", tmp_path, *budget, "--json", code=3).json
    assert not result["complete"] and "--time-budget" in result["missed"]


def test_a_search_tries_only_the_sizes_that_a_p6_model_takes(cli, splits, leaves, tmp_path, monkeypatch):
    model = build_model(read_config("yolov8n-p6"), 3)
    model.names = dict(enumerate(splits.names))
    torch.save({"model": model, "train_args": {"imgsz": 128}}, tmp_path / "best.pt")
    monkeypatch.setattr("ricecompress.pipeline.compress.learnt_something", lambda _: True)
    options = ("--data", leaves, "--max-drop", 1, *ONNX_ONLY, "--set", "recovery_epochs=0", "--json")
    untrained = cli(
        "compress", "--from", tmp_path / "best.pt", "--run", tmp_path / "run", *options, code=3
    ).json
    assert [each["model"]["imgsz"] for each in untrained["candidates"]] == [128, 64]


def test_a_result_of_an_older_release_still_shows(searched):
    old = {key: searched.found[key] for key in ("front", "pick", "nearest", "complete")}
    fields = ("name", "artifact", "model", "metrics", "drop_points", "latency_ms")
    old["candidates"] = [{key: each[key] for key in fields} for each in searched.found["candidates"]]
    result = SearchResult.model_validate(old)
    assert result.baseline is None and front_table(result).rows[0][:2] == ["pick", old["pick"]]
