"""What a search has made and measured. It is saved after each step, so that the next command goes on from it.

Stages are cached anyway, but which ones a search asks for depends on measured times, which never repeat.
"""

import logging
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, Field, PrivateAttr

from ricecompress.artifacts.files import write_atomically
from ricecompress.artifacts.manifest import Metrics, Record
from ricecompress.artifacts.run import Run
from ricecompress.artifacts.search_results import Comparison, RoundResult
from ricecompress.runtime.sizes import Size

log = logging.getLogger(__name__)
FOLDER = ".searches"


class Step(Record):
    """How an artifact was made, as a pipeline would say it."""

    stage: str
    parent: str  # a folder name
    settings: dict[str, Any]


class PlannedRound(Record):
    student: str
    imgsz: int
    images: int


class FloatScore(Record):
    """Of a network in FP32, on val."""

    drop_points: float
    noise_points: float  # the standard error of the drop


class Trial(Record):
    """A full export."""

    name: str
    artifact: str
    student: str
    images: int  # that it has trained on
    imgsz: Size
    target: str
    gate_points: float
    missed: str | None  # its gate
    float_drop_points: float  # of its network in FP32, at its size
    val: Comparison
    resampled_drops: list[float]


class Speeds(BaseModel):
    """These hold on one machine."""

    hardware: dict[str, Any] = Field(default_factory=dict)
    source_ms: dict[str, float] = Field(default_factory=dict)  # at its own size, by target
    # Latencies as shares of the source's on the same target, by student, target and pixels.
    export_shares: dict[str, float] = Field(default_factory=dict)  # of full exports
    shape_shares: dict[str, dict[int, float]] = Field(default_factory=dict)  # of throwaway ones too
    image_seconds: float | None = None  # to score the source on one image
    work_seconds: dict[str, float] = Field(default_factory=dict)  # see `Costs`; by student, the latest last
    round_seconds: float | None = None  # beside its training
    start_seconds: float | None = None  # to rebuild or prune a student
    export_seconds: float = 0


class Journal(BaseModel):
    reference: Metrics | None = None  # the source on val, in FP32
    steps: dict[str, Step] = Field(default_factory=dict)  # by the folder that each made
    starts: dict[str, str] = Field(default_factory=dict)  # each student's folder before training
    impossible: list[str] = Field(default_factory=list)  # students that cannot be made, by format
    rounds: list[RoundResult] = Field(default_factory=list)
    unfinished: PlannedRound | None = None
    float_scores: dict[str, dict[str, FloatScore]] = Field(default_factory=dict)  # by folder and size
    trials: list[Trial] = Field(default_factory=list)
    speeds: Speeds = Field(default_factory=Speeds)
    _file: Path = PrivateAttr()

    @classmethod
    def open(cls, run: Run, key: str, hardware: dict[str, Any], anew: bool = False) -> Self:
        file = run.folder / FOLDER / f"{key[:16]}.json"
        journal = cls._read(file) if file.exists() and not anew else cls()
        journal._file = file
        journal._forget_deleted(run)
        if journal.speeds.hardware != hardware:
            journal.speeds = Speeds(hardware=hardware)
        return journal

    @classmethod
    def _read(cls, file: Path) -> Self:
        try:
            return cls.model_validate_json(file.read_bytes())
        except ValueError:
            log.warning("%s is damaged or from another release, so its search starts again.", file)
            return cls()

    def _forget_deleted(self, run: Run) -> None:
        """`clean` deletes what has lost its name to another search."""
        self.starts = {student: folder for student, folder in self.starts.items() if run.has(folder)}
        self.rounds = [each for each in self.rounds if run.has(each.artifact)]
        self.trials = [each for each in self.trials if run.has(each.artifact)]

    def save(self) -> None:
        self._file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._file, self.model_dump_json().encode())

    def rounds_of(self, student: str) -> list[RoundResult]:
        return [each for each in self.rounds if each.student == student]

    def images_of(self, student: str) -> int:
        return sum(each.images for each in self.rounds_of(student))

    @classmethod
    def folders_made_in(cls, run: Run) -> set[str]:
        """By any of the run's searches."""
        return {folder for file in run.folder.glob(f"{FOLDER}/*.json") for folder in cls._read(file).steps}
