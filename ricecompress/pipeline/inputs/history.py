"""Finds out which photos a stage's models have trained on, with their ancestors and teachers."""

import contextlib
import logging
from collections.abc import Callable, Iterable, Iterator
from itertools import compress
from pathlib import Path

from ricecompress.artifacts.artifact import MODEL_ROLES, SEEN, Artifact
from ricecompress.data.classes import match_classes, name_key, parse_class_map
from ricecompress.data.dataset import Sample, fingerprint, renumber
from ricecompress.data.duplicates.scenes import find_copies, scenes_by_split
from ricecompress.data.holdout import held_out_before_0_4
from ricecompress.data.read.photos import read_photo_folder
from ricecompress.data.read.reader import read_dataset
from ricecompress.data.seen import SeenImages
from ricecompress.data.sources import DataSources
from ricecompress.data.splits import SceneDataset, TrainingHistory
from ricecompress.errors import InputError
from ricecompress.pipeline.inputs.roles import UNLABELLED, WHOLE, recorded_paths, recorded_sources

log = logging.getLogger(__name__)
type Reader = Callable[[DataSources], SceneDataset]


def training_history(
    models: Iterable[Artifact], dataset: SceneDataset, class_map: str | None, read: Reader
) -> TrainingHistory:
    models = list(models)
    seen = SeenImages()
    unknown: list[Artifact] = []
    recovered: dict[str, SeenImages | None] = {}  # by fingerprint, which a whole lineage shares as a rule

    def recover(model: Artifact) -> SeenImages | None:
        if not (recorded := model.manifest.inputs.get(WHOLE)):
            return None
        if not recovered.get(recorded.sha256):
            recovered[recorded.sha256] = _recover(model, dataset, read)
        return recovered[recorded.sha256]

    for model in _with_ancestors(models, past=lambda each: SEEN not in each.manifest.files):
        if SEEN in model.manifest.files:
            seen |= SeenImages.load(model.path / SEEN)
        elif model.stage == "export" and model.parent():
            continue
        elif its_photos := recover(model):
            seen |= its_photos
        elif _could_have_trained_on(model, dataset, class_map):
            unknown.append(model)
    if unknown and "train" in dataset.samples:
        labels = ", ".join(model.label for model in unknown)
        log.warning("The training photos of %s are assumed to be the train split.", labels)

    absent = seen.absent_from(dataset.everything)
    elsewhere: list[Sample] = []
    if len(absent.trained):
        for photos in _photos_elsewhere(_with_ancestors(models), dataset.sources):
            elsewhere += compress(photos, absent.includes(photos))
    imports = [model.label for model in unknown if model.stage == "import"]
    outdated = [model.label for model in unknown if model.stage != "import"]
    return TrainingHistory(seen, elsewhere, imports, outdated)


def _with_ancestors(
    models: Iterable[Artifact], past: Callable[[Artifact], bool] = lambda _: True
) -> list[Artifact]:
    """Each once. Only the ancestors of a model that satisfies `past` are looked up."""
    found: dict[Path, Artifact] = {}
    waiting = list(models)
    while waiting:
        model = waiting.pop()
        if model.path not in found:
            found[model.path] = model
            if past(model):
                waiting += filter(None, map(model.parent, MODEL_ROLES))
    return list(found.values())


def _photos_elsewhere(models: Iterable[Artifact], here: DataSources) -> Iterator[list[Sample]]:
    """Those of each other dataset and folder that the models were made with, where it can still be read."""
    datasets: set[Path] = set()
    folders: set[Path] = set()
    for model in models:
        # A model that was made with this dataset has had its unlabelled photos compared with it.
        if (own := recorded_sources(model)) and not own.same_places(here):
            datasets.update(own.datasets)
            folders.update(own.background, recorded_paths(model, UNLABELLED))
    in_use = {path.resolve() for path in here.datasets}
    for path in sorted((datasets | folders) - in_use):
        try:
            found = read_dataset(path) if path in datasets else read_photo_folder(path)
        except InputError:
            continue
        yield found.samples


def _could_have_trained_on(model: Artifact, dataset: SceneDataset, class_map: str | None) -> bool:
    """A checkpoint with classes that the dataset lacks, such as COCO's, learnt from other photos."""
    labelled = [*dataset.names, *parse_class_map(class_map or "").values()]
    return set(map(name_key, model.model.names)) <= set(map(name_key, labelled))


def _recover(model: Artifact, dataset: SceneDataset, read: Reader) -> SeenImages | None:
    """A model from before 0.4.0 has only its dataset's fingerprint, which serves while that is unchanged."""
    if seen := _seen_if_made_with(model, dataset):
        return seen
    own = recorded_sources(model)
    if own is None or own.same_places(dataset.sources):
        return None
    try:
        own_dataset = read(own)
    except InputError:
        return None
    return _seen_if_made_with(model, own_dataset)


def _seen_if_made_with(model: Artifact, dataset: SceneDataset) -> SeenImages | None:
    if len(dataset.parts) > 1:
        return None
    if dataset.needs_val:
        by_split = scenes_by_split(dataset.samples, find_copies(dataset.everything))
        dataset = dataset.with_val(held_out_before_0_4(dataset.samples["train"], by_split["train"]))
    train, val = dataset.samples.get("train", ()), dataset.samples.get("val", ())
    with contextlib.suppress(InputError):  # its class map does not fit this dataset
        class_map = parse_class_map(model.manifest.config.get("class_map") or "")
        classes = match_classes(dataset.names, model.model.names, class_map)
        content = fingerprint(model.model.names, *(renumber(each, classes.to_model) for each in (train, val)))
        if content == model.manifest.inputs[WHOLE].sha256:
            return SeenImages().adding(train, val)
    return None
