"""Times a search's models beside its source, so that a busy spell on the machine slows both alike."""

import logging
import math
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from ricecompress.errors import RiceError
from ricecompress.export.settings import Target
from ricecompress.pipeline.search.journal import Trial
from ricecompress.pipeline.search.settings import target_label
from ricecompress.pipeline.search.students import SOURCE, TUNED, Student
from ricecompress.pipeline.search.workshop import Workshop
from ricecompress.runtime.engines import Description, open_engine
from ricecompress.runtime.sizes import Size, input_hw
from ricecompress.runtime.timing import noise_input, time_interleaved

log = logging.getLogger(__name__)
SECONDS_EACH = 0.4
# Latency grows with these powers of pixels and FLOPs. They serve until a size or a pruning is timed.
PIXEL_POWER, FLOPS_POWER = 0.8, 0.45
LIKE_SOURCE = (SOURCE.name, TUNED.name)  # the source keeps its latency when it is tuned


def time_folders(folders: Sequence[Path], threads: int, seconds_each: float) -> list[np.ndarray]:
    """Milliseconds for each call of each export."""
    calls = [
        partial(open_engine(folder, threads, "cpu").run, noise_input(Description.read(folder).imgsz))
        for folder in folders
    ]
    return time_interleaved(calls, seconds_each)


class Latencies:
    def __init__(self, workshop: Workshop, scratch: Path) -> None:
        self.workshop, self.scratch = workshop, scratch
        self.speeds = workshop.journal.speeds
        self._source_exports: dict[str, Path] = {}

    def rank(self, targets: Sequence[Target]) -> list[Target]:
        """Fastest for the source first. One whose engine is missing or fails is left out, unless all are."""
        untimed = [target for target in targets if target_label(target) not in self.speeds.source_ms]
        folders, errors = {}, []
        for target in untimed:
            try:
                folders[target_label(target)] = self._source_export(target)
            except RiceError as error:
                errors.append(error)
                if len(errors) == len(targets):
                    raise
                log.warning("Leaving out %s. %s", target_label(target), error)
        if folders:
            for label, samples_ms in zip(folders, self._samples_ms(list(folders.values())), strict=True):
                self.speeds.source_ms[label] = float(np.median(samples_ms))
        working = [target for target in targets if target_label(target) in self.speeds.source_ms]
        return sorted(working, key=self.source_ms)

    def source_ms(self, target: Target) -> float:
        return self.speeds.source_ms[target_label(target)]

    def of_trial(self, trial: Trial, target: Target) -> float:
        """A shape has one latency, its first full export's. Else it could seem to beat itself, by noise."""
        if trial.student in LIKE_SOURCE and trial.imgsz == self.workshop.imgsz:
            return self.source_ms(target)
        pixels = _pixels(trial.imgsz)
        shape = f"{_network_key(trial.student, target)} {pixels}"
        if shape not in self.speeds.export_shares:
            share = self._share(self.workshop.open(trial.artifact).path, target)
            self.speeds.export_shares[shape] = self._shares(trial.student, target)[pixels] = share
            self.workshop.journal.save()
        return self.speeds.export_shares[shape] * self.source_ms(target)

    def is_timed(self, student: Student, target: Target, imgsz: Size | None = None) -> bool:
        """Without `imgsz`, at any size."""
        shares = self._shares(student.name, target)
        return bool(shares) if imgsz is None else _pixels(imgsz) in shares

    def time(self, student: Student, imgsz: Size, target: Target) -> None:
        built = self.workshop.latest(student)
        model, rebuilding = (built, None) if built else (self.workshop.source, student.rebuilding)
        folder = self.workshop.meter.throwaway_export(model, rebuilding, imgsz, target, self.scratch)
        self._shares(student.name, target)[_pixels(imgsz)] = self._share(folder, target)
        shutil.rmtree(folder)
        self.workshop.journal.save()

    def estimate_ms(self, student: Student, imgsz: Size, target: Target, main: Target) -> float:
        """Scaled from its nearest timed size, on `target` if it was timed there, and else on `main`."""
        shares = self._shares(student.name, target) or self._shares(student.name, main)
        if not shares and student.pruned_from:
            return (
                self.estimate_ms(student.pruned_from, imgsz, target, main)
                / student.flops_speedup**FLOPS_POWER
            )
        pixels = _pixels(imgsz)
        nearest = min(shares, key=lambda timed: abs(math.log(timed / pixels)))
        return shares[nearest] * (pixels / nearest) ** PIXEL_POWER * self.source_ms(target)

    def _shares(self, student: str, target: Target) -> dict[int, float]:
        """By pixels."""
        known = {_pixels(self.workshop.imgsz): 1.0} if student in LIKE_SOURCE else {}
        return self.speeds.shape_shares.setdefault(_network_key(student, target), known)

    def _source_export(self, target: Target) -> Path:
        label, workshop = target_label(target), self.workshop
        if label not in self._source_exports:
            self._source_exports[label] = workshop.meter.throwaway_export(
                workshop.source, None, workshop.imgsz, target, self.scratch
            )
        return self._source_exports[label]

    def _share(self, folder: Path, target: Target) -> float:
        source_ms, own_ms = self._samples_ms([self._source_export(target), folder])
        self.speeds.source_ms[target_label(target)] = min(float(np.median(source_ms)), self.source_ms(target))
        # Each call against the source's in the same turn, as a shared machine's speed swings within a second.
        return float(np.median(np.divide(own_ms, source_ms)))

    def _samples_ms(self, folders: Sequence[Path]) -> list[np.ndarray]:
        return time_folders(folders, self.workshop.context.hardware.threads, SECONDS_EACH)


def _network_key(student: str, target: Target) -> str:
    return f"{SOURCE.name if student in LIKE_SOURCE else student} {target_label(target)}"


def _pixels(imgsz: Size) -> int:
    return math.prod(input_hw(imgsz))
