"""Groups the images that are copies of one photo."""

from collections.abc import Mapping, Sequence

import numpy as np

from ricecompress.data.dataset import Sample


def find_scenes(samples: Sequence[Sample]) -> np.ndarray:
    return np.unique([sample.sha256 for sample in samples], return_inverse=True)[1]


def scenes_by_split(splits: Mapping[str, Sequence[Sample]], scenes: np.ndarray) -> dict[str, np.ndarray]:
    """Cuts the scenes of all splits' samples, in order, into one array a split."""
    ends = np.cumsum([len(split) for split in splits.values()])
    return dict(zip(splits, np.split(scenes, ends[:-1]), strict=True))
