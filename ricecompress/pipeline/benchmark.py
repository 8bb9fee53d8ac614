"""The `benchmark` stage."""

import logging
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import Field

from ricecompress.artifacts.artifact import Artifact
from ricecompress.artifacts.environment import describe_hardware
from ricecompress.artifacts.keys import Job
from ricecompress.artifacts.manifest import Input
from ricecompress.artifacts.run import Workspace
from ricecompress.data.classes import match_classes, parse_class_map
from ricecompress.data.dataset import fingerprint
from ricecompress.errors import InputError
from ricecompress.evaluate.device_timings import read_timings
from ricecompress.pipeline.context import Context, DerivedRequest
from ricecompress.pipeline.datasets import open_data, renumber
from ricecompress.settings import Several, Thresholds

log = logging.getLogger(__name__)


class BenchmarkRequest(DerivedRequest, Thresholds):
    UNKEYED: ClassVar = DerivedRequest.UNKEYED | {"also", "timings"}

    name: str = "benchmark"
    also: Several[str] = ()  # further rows
    split: Literal["val", "test"] | None = None  # None takes test if there is one
    timings: Several[Path] = ()  # files from `predict.pyz --time`, which replace this machine's figures
    seconds: float = Field(default=2.0, gt=0)  # of timing, for each row


def benchmark(request: BenchmarkRequest, context: Context) -> Artifact:
    """Scores and times a model beside its ancestors, their teachers and any others."""
    last = context.find(request.source, "export", "distilled", "pruned", "base")
    models = _rows(last, [context.find(reference) for reference in request.also], context)
    protocol, class_map = open_data(request, context.run, last)
    split = request.split or ("test" if "test" in protocol.scoring else "val")
    content = fingerprint(protocol.names, protocol.train, protocol.split(split).samples)
    timings = read_timings(request.timings)
    log.info("Scoring on the %s split of %s.", split, protocol.source)

    def compute(workspace: Workspace) -> dict[str, Any]:
        from ricecompress.pipeline.comparison import Entrant, compare

        entrants = []
        for name, artifact in models.items():
            classes = match_classes(protocol.names, artifact.model.names, parse_class_map(class_map or ""))
            if len(classes.dataset_only) == len(protocol.names):
                raise InputError(
                    f"{name} knows none of the classes {list(protocol.names)}; its own are "
                    f"{list(artifact.model.names)[:10]}. Pair them with --class-map DATASET_NAME=MODEL_NAME."
                )
            entrants.append(
                Entrant(name, artifact, renumber(protocol, classes, artifact.model.names), classes)
            )
        return {"split": split, "rows": compare(entrants, split, request, context.hardware, timings)}

    hardware = describe_hardware(context.hardware.threads) | {"device": context.hardware.device}
    config = request.config(
        split=split,
        as_given=protocol.as_given,
        class_map=class_map,
        hardware=hardware,
        rows=list(models),
        timings=[timing.model_dump() for timing in timings],
    )
    inputs = {f"row:{name}": artifact.as_input() for name, artifact in models.items()}
    inputs["data"] = Input(sha256=content, path=str(protocol.source.resolve()))
    return context.run.produce(Job("benchmark", 1, config, inputs), request.name, compute, context.force)


def _rows(last: Artifact, others: list[Artifact], context: Context) -> dict[str, Artifact]:
    """Teachers, then the lineage, then the others; each once, under its current name if it has one."""
    lineage = last.lineage()
    # A teacher of other classes, such as COCO's, can guide features but cannot be scored here.
    teachers = [t for each in lineage if (t := each.parent("teacher")) and t.model.names == each.model.names]
    current = {artifact.manifest.folder: name for name, artifact in context.run.names().items()}
    rows: dict[str, Artifact] = {}
    for folder, artifact in {each.manifest.folder: each for each in (*teachers, *lineage, *others)}.items():
        checkpoint = artifact.manifest.inputs.get("checkpoint")
        name = Path(checkpoint.path).name if checkpoint else current.get(folder, folder)
        rows[folder if name in rows else name] = artifact
    return rows
