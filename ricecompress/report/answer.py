"""Which model to deploy, how much faster it is, and at what cost in accuracy."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ricecompress.artifacts.artifact import Artifact
from ricecompress.report.tables import Result, maps_text, points, split_note

MAX_DROP = 0.01  # of mAP50-95 on val, as in `export`'s own gate


class Answer(NamedTuple):
    model: Artifact
    headline: str
    details: list[str]


def find_answer(named: Mapping[str, Artifact], models: Mapping[str, Artifact]) -> Answer:
    """`models` are by folder. The latest search decides, or else the latest benchmark on their own data."""
    manifests = (each.manifest for each in named.values())
    for manifest in sorted(manifests, key=lambda each: each.created, reverse=True):
        if manifest.stage == "compress":
            return _from_search(manifest.results, models)
        if manifest.stage == "benchmark" and "home_data" not in manifest.inputs:
            rows = [row for row in manifest.results["rows"] if row["artifact"] in models]
            if rows:
                return _from_benchmark(rows, manifest.config.get("against"), models)
    model = max(models.values(), key=lambda each: each.manifest.created)
    details = [f"It scores {maps_text(model.metrics.model_dump())} on val."] if model.manifest.metrics else []
    advice = "Run `ricecompress benchmark` to see how fast it is."
    return Answer(model, f"The latest model is {model.manifest.folder}.", [*details, advice])


def _ms(row: Result) -> float:
    return row["latency_ms"]["p50"]


def _points_cost(change: float) -> str:
    return f"{abs(100 * change):.1f} points {'less' if change < 0 else 'more'} mAP50-95"


def _from_search(result: Result, models: Mapping[str, Artifact]) -> Answer:
    original, *_ = candidates = result["candidates"]
    pick = next(each for each in candidates if each["name"] == result["pick"])
    headline = (
        f"Deploy {pick['name']}: {_ms(original) / _ms(pick):.1f}x as fast as {original['name']}, "
        f"with {_points_cost(pick['metrics']['map50_95'] - original['metrics']['map50_95'])}."
    )
    details = [
        f"It takes {_ms(pick):.2f} ms against {_ms(original):.2f} ms, and scores "
        f"{maps_text(pick['metrics'])} on {split_note(pick['metrics'])}.",
        "It was chosen on those same images. Run `ricecompress benchmark` for its score on test.",
    ]
    return Answer(models[pick["artifact"]], headline, details)


def _from_benchmark(rows: Sequence[Result], against: str | None, models: Mapping[str, Artifact]) -> Answer:
    origins = [against, *(row["difference"]["from"] for row in rows if row["difference"])]
    reference = next((row for name in origins for row in rows if row["name"] == name), rows[0])

    def on_val(row: Result) -> float | None:
        metrics = models[row["artifact"]].manifest.metrics
        return metrics.map50_95 if metrics else None

    scored = [(row, score) for row in rows if (score := on_val(row)) is not None]
    bar = on_val(reference)
    if bar is None:  # an imported checkpoint has no val score of its own
        bar, rule = max((score for _, score in scored), default=0), "the best"
    else:
        rule = reference["name"]
    pick = min((row for row, score in scored if score >= bar - MAX_DROP), key=_ms, default=reference)
    model, change = models[pick["artifact"]], pick["metrics"]["map50_95"] - reference["metrics"]["map50_95"]

    def timing(row: Result) -> str:
        return f"{_ms(row):.2f} ms on {row['engine']} {row['precision']}"

    details = [
        f"It takes {timing(pick)}, and scores {maps_text(pick['metrics'])} on {split_note(pick['metrics'])}."
    ]
    if pick is reference:
        headline = f"Deploy {pick['name']}: nothing here is faster and about as accurate."
    else:
        speed = f"{_ms(reference) / _ms(pick):.1f}x as fast as {reference['name']}"
        headline = f"Deploy {pick['name']}: {speed}, with {_points_cost(change)}."
        same_engine = all(pick[key] == reference[key] for key in ("engine", "precision"))
        details.append(
            f"{reference['name']} takes {timing(reference)}"
            + ("." if same_engine else ", so part of the ratio is the engine's.")
        )
    if (difference := pick["difference"]) and difference["from"] == reference["name"]:
        verdict = "within the noise" if difference["within_noise"] else "more than noise"
        headline += f" That change is {verdict}."
        low, high = map(points, difference["interval"]["map50_95"])
        details.append(f"The 95% interval of the change is {low} to {high}.")
    details.append(f"The choice is the fastest model within {100 * MAX_DROP:g} point of {rule} on val.")
    if model.manifest.stage != "export":
        details.append(f"Export it with `ricecompress export --from {model.manifest.folder}`.")
    return Answer(model, headline, details)
