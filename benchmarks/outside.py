"""The packaged models' verdicts on other people's photos, whole and tiled.

python benchmarks/outside.py COLLECTION... --training rice8/data.yaml rice3/data.yaml

A collection has a folder of photos for each condition, named as the models name it. Nothing found is right
for `healthy` and for `unrelated`. Photos of a scene that is in a training dataset are left out.
"""

import argparse
from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
from peers import report

from ricecompress.data.dataset import Sample
from ricecompress.data.duplicates.scenes import find_scenes
from ricecompress.data.read.photos import read_photo_folder
from ricecompress.data.read.reader import read_dataset
from ricecompress.evaluate.statistics import share_interval
from ricecompress.runtime.detector import Detector
from ricecompress.runtime.sizes import long_side

NO_FINDING = ("healthy", "unrelated")


def new_photos(collection: Path, training: Sequence[Sample]) -> tuple[list[Sample], np.ndarray]:
    """With the scene of each."""
    photos = read_photo_folder(collection).samples
    scenes, known = np.split(find_scenes([*photos, *training]), [len(photos)])
    is_new = ~np.isin(scenes, known)
    return list(compress(photos, is_new)), scenes[is_new]


def is_right(detector: Detector, photo: Sample) -> bool:
    said, condition = detector.verdict(photo.path).name, photo.path.parent.name
    return said == condition or (said is None and condition in NO_FINDING)


def score(detector: Detector, photos: Sequence[Sample], scenes: np.ndarray) -> dict[str, Any]:
    right = np.array([is_right(detector, photo) for photo in photos])
    conditions = np.array([photo.path.parent.name for photo in photos])
    return {
        "photos": len(photos),
        "right": right.mean(),
        "interval": share_interval(right, scenes),
        "by_condition": {name: right[conditions == name].mean() for name in sorted(set(conditions))},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("collections", nargs="+", type=Path)
    parser.add_argument("--training", nargs="+", type=Path, required=True)
    parser.add_argument("--models", nargs="+", default=["rice8", "rice3"])
    arguments = parser.parse_args()
    training = [sample for data in arguments.training for sample in read_dataset(data).samples]
    rows = []
    for collection in arguments.collections:
        photos, scenes = new_photos(collection, training)
        for model in arguments.models:
            side = long_side(Detector(model).imgsz)
            for tile in (None, 2 * side, side):
                scores = score(Detector(model, tile=tile), photos, scenes)
                rows.append({"collection": collection.name, "model": model, "tile": tile, **scores})
    report("outside", {"rows": rows})


if __name__ == "__main__":
    main()
