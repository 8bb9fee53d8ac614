"""The work of the `benchmark` stage: one row of figures for each model."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from ricecompress.artifacts.artifact import Artifact
from ricecompress.data.classes import ClassMatch
from ricecompress.data.protocol import Protocol
from ricecompress.evaluate.device_timings import DeviceTiming, assign_timings
from ricecompress.evaluate.loading import load_for_inference, measure_peak_rss_mb
from ricecompress.evaluate.scoring import score
from ricecompress.evaluate.statistics import bootstrap, intervals
from ricecompress.progress import track
from ricecompress.runtime.timing import noise_input, percentiles, time_interleaved
from ricecompress.settings import Hardware

if TYPE_CHECKING:
    from ricecompress.pipeline.benchmark import BenchmarkRequest


@dataclass(frozen=True)
class Entrant:
    name: str
    artifact: Artifact
    protocol: Protocol  # numbered by this model's classes
    classes: ClassMatch


def compare(
    entrants: Sequence[Entrant],
    split: str,
    request: "BenchmarkRequest",
    hardware: Hardware,
    timings: Sequence[DeviceTiming],
) -> list[dict[str, Any]]:
    remote = assign_timings({each.name: each.artifact for each in entrants}, timings)
    loaded = [load_for_inference(each.artifact, hardware, request.imgsz) for each in entrants]
    calls = [partial(each.engine.run, noise_input(each.model.imgsz)) for each in loaded]
    latencies = time_interleaved(calls, request.seconds)

    rows, resampled = [], {}
    for entrant, model, samples_ms in track(
        zip(entrants, loaded, latencies, strict=True), "scoring", len(entrants)
    ):
        scored = score(model.engine.run_each, model.model.imgsz, entrant.protocol, split, request)
        resampled[entrant.name] = bootstrap(scored)
        timing = remote.get(entrant.name) or DeviceTiming(
            engine=model.engine.name,
            precision=model.precision,
            device=model.engine.device,
            threads=hardware.threads,
            latency_ms=percentiles(samples_ms),
            peak_rss_mb=measure_peak_rss_mb(entrant.artifact, hardware, model.model.imgsz),
        )
        rows.append(
            {
                "name": entrant.name,
                "artifact": entrant.artifact.manifest.folder,
                **timing.model_dump(exclude={"weights_sha256"}),
                "fps": 1000 / timing.latency_ms["p50"],
                "model": model.model.model_dump(),
                "metrics": scored.metrics.model_dump(),
                "interval": intervals(resampled[entrant.name]),
                "classes_left_out": {
                    "dataset": entrant.classes.dataset_only,
                    "model": entrant.classes.model_only,
                },
            }
        )
    _add_differences(rows, entrants, resampled)
    return rows


def _add_differences(
    rows: list[dict[str, Any]], entrants: Sequence[Entrant], resampled: dict[str, Any]
) -> None:
    """Compares each row with its oldest ancestor in the table, on the same resampled scenes."""
    by_folder = {row["artifact"]: row for row in rows}
    for row, entrant in zip(rows, entrants, strict=True):
        folders = (ancestor.manifest.folder for ancestor in entrant.artifact.lineage())
        origin = next(by_folder[folder] for folder in folders if folder in by_folder)
        row["difference"] = None
        if origin is not row:
            interval = intervals(resampled[row["name"]] - resampled[origin["name"]])
            row["difference"] = {
                "from": origin["name"],
                **{metric: row["metrics"][metric] - origin["metrics"][metric] for metric in interval},
                "interval": interval,
                "within_noise": interval["map50_95"][0] <= 0 <= interval["map50_95"][1],
            }
