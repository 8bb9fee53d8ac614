"""Cuts a large frame into overlapping tiles, and merges what was found in them."""

from __future__ import annotations

import math
from typing import Sequence, Tuple

import numpy as np

from ricecompress.runtime.boxes import Detections, shared_area, suppress

OVERLAP = 0.2
EDGE_SHARE = 0.01  # of a tile: a box this close to a cut may continue beyond it
Window = Tuple[int, int, int, int]  # left, top, right, bottom


def windows(width: int, height: int, tile: int) -> list[Window]:
    """The whole frame, which finds what is larger than a tile, and then the tiles."""

    def starts(length: int) -> list[int]:
        spare = max(length - tile, 0)
        return (
            np.linspace(0, spare, math.ceil(spare / (tile * (1 - OVERLAP))) + 1).round().astype(int).tolist()
        )

    tiles = [
        (x, y, min(x + tile, width), min(y + tile, height)) for y in starts(height) for x in starts(width)
    ]
    return list(dict.fromkeys([(0, 0, width, height), *tiles]))


def merge(found: Sequence[Detections], places: Sequence[Window], iou: float) -> Detections:
    """`found[i]` is in the pixels of `places[i]`, and `places[0]` is the whole frame."""
    whole, cut_off = [], []
    for each, place in zip(found, places):
        near_edge = np.abs(each.boxes_xyxy + np.tile(place[:2], 2) - place) < EDGE_SHARE * (
            place[2] - place[0]
        )
        at_cut = (near_edge & np.not_equal(place, places[0])).any(1)
        moved = each._replace(boxes_xyxy=each.boxes_xyxy + np.tile(place[:2], 2).astype(np.float32))
        whole.append(moved.take(~at_cut))
        cut_off.append(moved.take(at_cut))
    intact = _joined(whole)
    # A part of a lesion overlaps its whole too little for suppression by IoU to catch it.
    unexplained = [parts.take(~_lies_within(parts, intact)) for parts in cut_off]
    merged = _joined([intact, *unexplained])
    return suppress(merged, iou, limit=len(merged.classes))


def _joined(parts: Sequence[Detections]) -> Detections:
    return Detections(*(np.concatenate(column) for column in zip(*parts)))


def _lies_within(parts: Detections, wholes: Detections) -> np.ndarray:
    areas = (parts.boxes_xyxy[:, 2:] - parts.boxes_xyxy[:, :2]).prod(1, keepdims=True)
    covered = shared_area(parts.boxes_xyxy, wholes.boxes_xyxy) > 0.6 * areas
    return (covered & (parts.classes[:, None] == wholes.classes)).any(1)
