"""Deals whole scenes into parts, so that each part gets its share of the images and of every class."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ricecompress.data.dataset import Sample

_ANY_IMAGE, _NO_BOXES = 0, 1  # strata ahead of the classes


def deal_scenes(
    samples: Sequence[Sample], scenes: np.ndarray, shares: Sequence[float], seed: int
) -> np.ndarray:
    """Returns each sample's part, (n,) int. `shares` are positive and sum to 1; there is a scene for each.

    Scenes with the rarest class go first, each to the part that is furthest short of what the scene holds.
    """
    # Numbering scenes by content makes the result independent of where the files lie.
    members: dict[int, list[int]] = {}
    for index in sorted(range(len(samples)), key=lambda index: samples[index].sha256):
        members.setdefault(int(scenes[index]), []).append(index)
    groups = list(members.values())
    groups = [groups[index] for index in np.random.default_rng(seed).permutation(len(groups))]
    contents = [
        Counter(stratum for index in group for stratum in _strata(samples[index])) for group in groups
    ]
    totals = np.zeros(max(map(max, contents)) + 1)
    for content in contents:
        totals[list(content)] += list(content.values())
    share = np.asarray(shares)[:, None]
    wanted, held = share * totals, np.zeros((len(shares), len(totals)))  # (parts, strata) images

    def urgency(scene: int) -> tuple[bool, float]:
        # A scene too big to be balanced by those that follow goes before all others.
        is_big = len(groups[scene]) > wanted[:, _ANY_IMAGE].min() / 4
        return not is_big, -len(groups[scene]) if is_big else totals[list(contents[scene])].min()

    dealt: list[list[int]] = [[] for _ in shares]
    for scene in sorted(range(len(groups)), key=urgency):
        strata, counts = list(contents[scene]), np.array(list(contents[scene].values()))
        # How full each part would be halfway through the scene: the Sainte-Laguë rule for seats.
        fullness = (held[:, strata] + counts / 2) / wanted[:, strata]
        weights = counts / totals[strata]
        part = int((fullness @ weights).argmin())
        held[part, strata] += counts
        dealt[part].append(scene)
    for part_scenes in dealt:
        if not part_scenes:
            donor = max(dealt, key=len)
            part_scenes.append(donor.pop(min(range(len(donor)), key=lambda at: len(groups[donor[at]]))))
    parts = np.empty(len(samples), np.int64)
    for part, part_scenes in enumerate(dealt):
        parts[[index for scene in part_scenes for index in groups[scene]]] = part
    return parts


def _strata(sample: Sample) -> list[int]:
    return [_ANY_IMAGE, *(sorted({index + 2 for index in sample.classes.tolist()}) or [_NO_BOXES])]
