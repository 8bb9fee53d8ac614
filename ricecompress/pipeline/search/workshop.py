"""Runs the stages that a search asks for, and records each in its journal."""

import json
import logging
import math
import statistics
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from ricecompress.artifacts.artifact import HISTORY, Artifact
from ricecompress.artifacts.manifest import Metrics
from ricecompress.artifacts.run import GateMissed
from ricecompress.artifacts.search_results import RoundResult
from ricecompress.data.splits import DataSplits
from ricecompress.distill.recipes import student_settings
from ricecompress.distill.settings import DistillSettings
from ricecompress.errors import OutOfTime, RiceError
from ricecompress.export.settings import Target
from ricecompress.pipeline.context import Context
from ricecompress.pipeline.distill import teacher_size
from ricecompress.pipeline.recipes.steps import STAGES
from ricecompress.pipeline.request import INHERITED, DatasetSettings
from ricecompress.pipeline.search.journal import FloatScore, Journal, PlannedRound, Step, Trial
from ricecompress.pipeline.search.settings import target_label
from ricecompress.pipeline.search.students import SOURCE, Student
from ricecompress.runtime.sizes import Size, size_text
from ricecompress.settings import Thresholds

if TYPE_CHECKING:
    from ricecompress.pipeline.search.measuring import Meter

log = logging.getLogger(__name__)
TEACHER_EXPORT, TEACHER_TARGET = "teacher-export", "openvino-int8"
TEACHER_GATE = 2  # points: an export that loses more does not teach
SHARED_KEYS = ("seed", "max_detections")  # training settings that the other stages take too
STEP_IMAGES = 500  # rounds are multiples of this
LEAST_EPOCHS = 10  # into which a short round is cut, so that its schedule has an end and a kill loses little


class Trained(NamedTuple):
    image_seconds: float
    other_seconds: float


@dataclass
class Workshop:
    source: Artifact
    imgsz: int  # at which the source is the reference
    teacher: Artifact
    dataset: DatasetSettings
    splits: DataSplits
    limits: Thresholds
    training: Mapping[str, Any]  # the user's own settings for `distill`, which win over the recipe's
    journal: Journal
    context: Context
    _opened: dict[str, Artifact] = field(default_factory=dict, init=False)

    @cached_property
    def meter(self) -> Meter:
        from ricecompress.pipeline.search.measuring import Meter

        return Meter(self.source, self.imgsz, self.splits, self.limits, self.context.hardware)

    @property
    def photos(self) -> int:
        """That a student sees in one pass."""
        return len(self.splits.train) + len(self.splits.unlabelled)

    @property
    def step_images(self) -> int:
        return min(self.photos, STEP_IMAGES)

    def epochs(self, images: int) -> float:
        return round(images / self.photos, 2)

    def open(self, folder: str) -> Artifact:
        """Once each, as opening hashes its files."""
        if folder not in self._opened:
            is_source = folder == self.source.folder
            self._opened[folder] = (
                self.source if is_source else Artifact.open(self.context.run.folder / folder)
            )
        return self._opened[folder]

    def reference(self) -> Metrics:
        speeds = self.journal.speeds
        if self.journal.reference is None or speeds.image_seconds is None:
            meter, started = self.meter, time.perf_counter()
            metrics = meter.reference("val").metrics
            speeds.image_seconds = (time.perf_counter() - started) / len(self.splits.val)
            self.journal.reference = self.journal.reference or metrics
            self.journal.save()
        return self.journal.reference

    def latest(self, student: Student) -> Artifact | None:
        """None for a student that has yet to be rebuilt or pruned."""
        if rounds := self.journal.rounds_of(student.name):
            return self.open(rounds[-1].artifact)
        if student.family == "tuned":
            return self.source
        folder = self.journal.starts.get(student.name)
        return self.open(folder) if folder else None

    def begin(self, student: Student, imgsz: int, target: Target, multiple: int) -> Artifact:
        """Rebuilds or prunes it, unless that is done."""
        if latest := self.latest(student):
            return latest
        name = f"student-{student.name}"
        if student.pruned_from:
            parent = self.begin(student.pruned_from, imgsz, target, multiple)
            cost = {"engine": target.format, "precision": target.precision, "multiple": multiple}
            made = self._run("prune", name, parent, imgsz=imgsz, speedup=student.flops_speedup, **cost)
        else:
            made = self._run("rebuild", name, self.source, imgsz=imgsz, **(student.rebuilding or {}))
        self.journal.starts[student.name] = made.folder
        self.journal.speeds.start_seconds = made.manifest.seconds
        self.journal.save()
        return made

    def train(self, student: Student, start: Artifact, planned: PlannedRound) -> Trained:
        self.journal.unfinished = planned
        self.journal.save()
        settings = self._round_settings(student, planned)
        made = self._run("distill", f"student-{student.name}", start, **settings)
        done = RoundResult(
            **planned.model_dump(),
            epochs=self.epochs(planned.images),
            artifact=made.folder,
            drop_points=self.float_drop(made, planned.imgsz),
        )
        self.journal.rounds.append(done)
        self.journal.unfinished = None
        self.journal.save()
        return self._times_of(made, planned.images)

    def _round_settings(self, student: Student, planned: PlannedRound) -> dict[str, Any]:
        kind = student.family
        if kind == "twin" and self.teacher.folder != self.source.folder:
            kind = "rebuilt"
        recipe = student_settings(kind, planned.imgsz, planned.images, self.journal.images_of(student.name))
        # A source that was trained here hands down the views that suit its photos.
        settled = set(INHERITED.intersection(self.source.manifest.config))
        if "optimizer" in self.training:  # the recipe's rate suits its own optimiser
            settled.add("lr")
        settings = {key: value for key, value in recipe.items() if key not in settled}
        passes = math.ceil(planned.images / self.photos)
        epochs = max(passes, min(planned.images // self.step_images, LEAST_EPOCHS))
        if not self.training.get("patience"):
            # Keeping the best of many epochs on val would flatter it, and scoring each takes time.
            settings = settings | {"val_every": epochs}
        length = {"epochs": epochs, "epoch_images": planned.images // epochs}
        # With one seed, each round would begin with the last one's photos, in the same views.
        seed = self.training.get("seed", 0) + len(self.journal.rounds_of(student.name))
        settings = {**settings, **self.training, "imgsz": planned.imgsz, "seed": seed, **length}
        methods = DistillSettings(**{key: settings[key] for key in settings.keys() & DistillSettings.keys()})
        wants_outputs = methods.method_weights and not methods.needs_features
        size = teacher_size(methods.teacher_imgsz, self.teacher, planned.imgsz)
        teacher = self._quick_teacher(size) if wants_outputs else self.teacher
        return settings | {"teacher": str(teacher.path)}

    def _quick_teacher(self, imgsz: int) -> Artifact:
        """On a CPU, the teacher's INT8 export takes half of its time."""
        from ricecompress.models.devices import choose_device

        if choose_device(self.context.hardware).type != "cpu":
            return self.teacher
        if self.teacher.folder == self.source.folder:
            for trial in self.journal.trials:
                if (trial.student, trial.imgsz, trial.target) == (SOURCE.name, imgsz, TEACHER_TARGET):
                    return self.teacher if trial.missed else self.open(trial.artifact)
        format, precision = TEACHER_TARGET.split("-")
        try:
            name = f"{TEACHER_EXPORT}-{imgsz}px"
            made = self._run(
                "export",
                name,
                self.teacher,
                imgsz=imgsz,
                format=format,
                precision=precision,
                max_drop=TEACHER_GATE,
            )
        except OutOfTime:
            raise
        except RiceError as error:  # OpenVINO is optional, and a teacher may have other classes
            log.info("The teacher runs in PyTorch. %s", error)
            return self.teacher
        return self.teacher if made.manifest.missed else made

    def _times_of(self, trained: Artifact, images: int) -> Trained:
        *earlier, last = (epoch["seconds"] for epoch in json.loads((trained.path / HISTORY).read_bytes()))
        scoring_seconds = (self.journal.speeds.image_seconds or 0) * len(self.splits.val)
        # The first epoch also decodes the photos, and the last also scores val.
        epoch_seconds = statistics.median(earlier[1:] or [*earlier, max(last - scoring_seconds, last / 2)])
        seconds = (len(earlier) + 1) * epoch_seconds
        return Trained(seconds / images, max(trained.manifest.seconds - seconds, 0))

    def known_score(self, network: Artifact, imgsz: Size) -> FloatScore | None:
        if network.folder == self.source.folder and imgsz == self.imgsz:
            return FloatScore(drop_points=0, noise_points=0)
        return self.journal.float_scores.get(network.folder, {}).get(size_text(imgsz))

    def float_score(self, network: Artifact, imgsz: Size) -> FloatScore:
        score = self.known_score(network, imgsz)
        if score is None:
            comparison, drops = self.meter.compare(network, imgsz, "val")
            score = FloatScore(drop_points=comparison.drop_points, noise_points=drops.std())
            self.journal.float_scores.setdefault(network.folder, {})[size_text(imgsz)] = score
            self.journal.save()
        return score

    def float_drop(self, network: Artifact, imgsz: Size) -> float:
        return self.float_score(network, imgsz).drop_points

    def export(
        self, student: Student, network: Artifact, imgsz: Size, target: Target, gate_points: float
    ) -> Trial:
        started = time.perf_counter()
        images = self.journal.images_of(student.name)
        label = student.name if student == SOURCE else f"{student.name}-{self.epochs(images):g}e"
        name = f"{label}-{size_text(imgsz)}px-{target_label(target)}"
        written = target.flat(only_given=True)
        made = self._run("export", name, network, imgsz=size_text(imgsz), max_drop=gate_points, **written)
        comparison, drops = self.meter.compare(made, imgsz, "val")
        trial = Trial(
            name=name,
            artifact=made.folder,
            student=student.name,
            images=images,
            imgsz=imgsz,
            target=target_label(target),
            gate_points=gate_points,
            missed=made.manifest.missed,
            float_drop_points=self.float_drop(network, imgsz),
            val=comparison,
            resampled_drops=drops.round(3).tolist(),
        )
        self.journal.trials = [*(each for each in self.journal.trials if each.name != name), trial]
        if not made.cached:
            self.journal.speeds.export_seconds = time.perf_counter() - started
        self.journal.save()
        return trial

    def _run(self, stage: str, name: str, parent: Artifact, **settings: Any) -> Artifact:
        """An export that misses its gate is returned too."""
        shared = {key: self.training[key] for key in SHARED_KEYS if key in self.training}
        values = {"name": name, "from": str(parent.path), **self.dataset.flat(), **shared, **settings}
        given = {key: value for key, value in values.items() if value is not None}
        request = STAGES[stage].request.resolve(given, "compress")
        request = request.without(request.inactive_keys())
        try:
            made = STAGES[stage].run(request, self.context)
        except GateMissed as missed:
            made = missed.artifact
        own = request.without(["from", *DatasetSettings.keys()]).flat(only_given=True)
        del own["name"]
        self.journal.steps[made.folder] = Step(stage=stage, parent=parent.folder, settings=own)
        return made
