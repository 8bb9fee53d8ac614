"""Latency and memory as measured on one device, here or by `predict.pyz --time` elsewhere."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, PositiveFloat

from ricecompress.artifacts.artifact import Artifact
from ricecompress.errors import InputError
from ricecompress.runtime.engines import Description


class DeviceTiming(BaseModel):
    weights_sha256: str = ""
    host: str | None = None  # None is the machine that ran the benchmark
    engine: str
    precision: str
    device: str
    threads: int
    latency_ms: Annotated[dict[Literal["p50", "p95"], PositiveFloat], Field(min_length=2)]
    peak_rss_mb: float


def read_timings(paths: Sequence[Path]) -> list[DeviceTiming]:
    timings: dict[str, DeviceTiming] = {}
    for path in paths:
        try:
            timing = DeviceTiming.model_validate(json.loads(path.read_bytes()))
        except (OSError, ValueError, RecursionError) as error:
            raise InputError(
                f"--timings {path}: not readable as the output of `predict.pyz --time`."
            ) from error
        if timings.setdefault(timing.weights_sha256, timing) != timing:
            raise InputError(
                f"--timings {path}: another file times the same export. Give one device at a time."
            )
    return list(timings.values())


def assign_timings(
    models: Mapping[str, Artifact], timings: Sequence[DeviceTiming]
) -> dict[str, DeviceTiming]:
    """Finds the export that each timing belongs to, by its weights."""
    exports = {name: each.path for name, each in models.items() if each.manifest.stage == "export"}
    names = {Description.read(folder).weights_sha256: name for name, folder in exports.items()}
    for timing in timings:
        if timing.weights_sha256 not in names:
            raise InputError(f"--timings: {timing.host} timed an export that is none of {list(exports)}.")
    return {names[timing.weights_sha256]: timing for timing in timings}
