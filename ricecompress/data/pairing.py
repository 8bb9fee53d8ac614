"""Finds each image's labels, in whichever format they are."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from ricecompress.data.coco import Coco, read_coco
from ricecompress.data.files import entries
from ricecompress.data.labels import Labels
from ricecompress.data.layout import IMAGE_FOLDERS, NAMES_FILES, Layout, names_from_file, split_named_by
from ricecompress.data.problems import DamagedFile, Problem
from ricecompress.data.spec import SPLIT_OF_WORD
from ricecompress.data.voc import read_voc
from ricecompress.data.yolo import read_yolo

_LABEL_FOLDERS = ("labels", "Labels", "label", "annotations", "Annotations", "xmls", "xml")
_READERS = {".txt": read_yolo, ".xml": read_voc}


@dataclass
class Pairing:
    names: tuple[str, ...] | None  # from the YAML or a `classes.txt`
    labels: dict[Path, Labels] = field(default_factory=dict)  # by image
    coco_names: list[str] = field(default_factory=list)


def pair_labels(layout: Layout, problems: list[Problem]) -> Pairing:
    folders = {image.parent: None for images in layout.images.values() for image in images}
    label_folders = {folder: _label_folders(folder, layout.root) for folder in folders}
    searched = list(dict.fromkeys(folder for found in label_folders.values() for folder in found))
    around = dict.fromkeys(
        [layout.root, *searched, *(folder.parent for folder in searched if folder != layout.root)]
    )
    pairing = Pairing(layout.names or names_from_file(list(around)))
    # YOLO's numbers mean nothing without names, so where both formats are present, names decide.
    suffixes = (".txt", ".xml") if pairing.names else (".xml", ".txt")
    files = {folder: _label_files(folder) for folder in searched}
    claimed: set[Path] = set()
    unlabelled: dict[str, list[Path]] = {}
    for split, images in layout.images.items():
        for image in images:
            stems = (_composed(image.stem), _composed(image.name))
            found = [
                file
                for suffix in suffixes
                for folder in label_folders[image.parent]
                for stem in stems
                if (file := files[folder].get(stem + suffix))
            ]
            claimed.update(found)
            if not found:
                unlabelled.setdefault(split, []).append(image)
            elif image not in pairing.labels:
                pairing.labels[image] = _read(found, problems)
    if without_files := [
        split for split in unlabelled if len(unlabelled[split]) == len(layout.images[split])
    ]:
        _pair_coco(layout, without_files, pairing, problems)
    for split, images in unlabelled.items():
        problems.extend(_unlabelled(layout, split, [i for i in images if i not in pairing.labels]))
    # A list of images may leave some out on purpose.
    if all(place.is_dir() for places in layout.places.values() for place in places):
        for file in sorted({file for found in files.values() for file in found.values()} - claimed):
            if not file.stem.lower().startswith("readme") and file.stem.lower() not in SPLIT_OF_WORD:
                problems.append(Problem(file, None, "no image has this name, so it is not read.", "warning"))
    return pairing


def _composed(name: str) -> str:
    """macOS may store an accent apart from its letter."""
    return unicodedata.normalize("NFC", name)


def _label_folders(folder: Path, root: Path) -> list[Path]:
    parts = folder.parts
    at = next((i for i in reversed(range(len(parts))) if parts[i].lower() in IMAGE_FOLDERS), None)
    candidates = [Path(*parts[:at], name, *parts[at + 1 :]) for name in _LABEL_FOLDERS] if at else []
    candidates += [folder, *(folder / name for name in _LABEL_FOLDERS)]
    if folder.is_relative_to(root):
        candidates += [root / name / folder.relative_to(root) for name in _LABEL_FOLDERS]
    # On a disk that ignores case, `labels` and `Labels` are one folder.
    distinct = {
        (path.stat().st_dev, path.stat().st_ino): path for path in reversed(candidates) if path.is_dir()
    }
    return sorted(distinct.values(), key=candidates.index)


def _label_files(folder: Path) -> dict[str, Path]:
    return {
        _composed(file.stem) + file.suffix.lower(): file
        for file in entries(folder)
        if file.suffix.lower() in _READERS and file.name not in NAMES_FILES
    }


def _read(files: list[Path], problems: list[Problem]) -> Labels:
    file = files[0]
    for other in files[1:]:
        problems.append(Problem(other, None, f"not read, as {file} labels the same image.", "warning"))
    try:
        return _READERS[file.suffix.lower()](file, problems)
    except DamagedFile as damage:
        problems.append(damage.problem)
        return Labels(file)


def _unlabelled(layout: Layout, split: str, images: list[Path]) -> list[Problem]:
    if len(images) == len(layout.images[split]):
        message = (
            f"no labels were found for the {split} split. Put YOLO .txt or VOC .xml files in `labels` beside "
            "`images` or next to each image, or a COCO .json in this folder or in `annotations`."
        )
        return [Problem(layout.places[split][0], None, message)]
    return [
        Problem(image, None, "has no labels, and is read as showing no object.", "warning")
        for image in images
    ]


def _pair_coco(layout: Layout, splits: list[str], pairing: Pairing, problems: list[Problem]) -> None:
    served: dict[Path, list[str]] = defaultdict(list)
    for split in splits:
        for file in dict.fromkeys(_json_files(layout, split)):
            served[file].append(split)
    for file, its_splits in served.items():
        try:
            coco = read_coco(file, problems)
        except DamagedFile as damage:
            problems.append(damage.problem)
            continue
        if coco:
            pairing.coco_names += coco.names
            images = dict.fromkeys(image for split in its_splits for image in layout.images[split])
            # A file that serves a whole collection may describe images that these splits leave out.
            whole = all(place.is_dir() for split in its_splits for place in layout.places[split])
            _attach(coco, list(images), pairing.labels, problems, must_find=whole)


def _json_files(layout: Layout, split: str) -> Iterator[Path]:
    own = [place for place in layout.places[split] if place.is_dir()]
    own += [place.parent for place in own if place.name.lower() in IMAGE_FOLDERS]
    for base in (*own, layout.root):
        for folder in (base, *(base / name for name in ("annotations", "Annotations", "labels"))):
            for file in entries(folder):
                if file.suffix.lower() != ".json" or file.name.startswith(("captions_", "person_keypoints_")):
                    continue
                if split_named_by(file.stem) in (split, None) or (base != layout.root and base in own):
                    yield file.resolve()


def _attach(
    coco: Coco, images: list[Path], labels: dict[Path, Labels], problems: list[Problem], *, must_find: bool
) -> None:
    # `file_name` may be a bare name or a path from another machine: the longest shared tail decides.
    by_tail: dict[str, list[Path]] = defaultdict(list)
    for image in images:
        for start in range(1, len(image.parts)):
            by_tail[_composed("/".join(image.parts[start:]))].append(image)
    for written, found in coco.images:
        parts = PureWindowsPath(_composed(written)).parts[-64:]
        tails = ("/".join(parts[start:]) for start in range(len(parts)))
        matches = next((by_tail[tail] for tail in tails if tail in by_tail), [])
        if not matches:
            if must_find:
                message = f"the image {written!r} was not found. Restore it, or remove its entry."
                problems.append(Problem(coco.file, None, message))
        elif len(matches) > 1:
            message = f"{written!r} may mean {matches[0]} or {matches[1]}. Add the folder to its `file_name`."
            problems.append(Problem(coco.file, None, message))
        elif (earlier := labels.setdefault(matches[0], found)) is not found:
            message = f"{written!r} is also labelled in {earlier.file}. Keep one of the two."
            problems.append(Problem(coco.file, None, message))
