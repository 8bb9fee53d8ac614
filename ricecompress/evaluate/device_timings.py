"""Latency and memory as measured on one device, here or by `predict.pyz --time` elsewhere."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, PositiveFloat

from ricecompress.errors import InputError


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
