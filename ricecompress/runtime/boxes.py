"""From a network's raw output to detections in a photo's own pixels."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from ricecompress.runtime.images import Placement

MAX_DETECTIONS = 300
MAX_CANDIDATES = 30_000


class Detections(NamedTuple):
    """Most confident first."""

    boxes_xyxy: np.ndarray  # (n, 4) float32
    confidences: np.ndarray  # (n,) float32
    classes: np.ndarray  # (n,) int64

    def take(self, rows: np.ndarray) -> Detections:
        return Detections(self.boxes_xyxy[rows], self.confidences[rows], self.classes[rows])


def candidates(output: np.ndarray, conf: float, every_class: bool) -> Detections:
    """`output`: (4 + classes, points). With `every_class` a point may propose several, as scoring needs."""
    scores = output[4:]
    if every_class:
        classes, points = np.nonzero(scores > conf)
    else:
        points = np.flatnonzero(scores.max(0) > conf)
        classes = scores[:, points].argmax(0)
    centres, sizes = output[:2, points].T, output[2:4, points].T
    return Detections(np.hstack([centres - sizes / 2, centres + sizes / 2]), scores[classes, points], classes)


def suppress(found: Detections, iou: float, limit: int = MAX_DETECTIONS) -> Detections:
    """Greedy non-maximum suppression within each class."""
    if not len(found.classes):
        return found
    found = found.take(np.argsort(-found.confidences, kind="stable")[: max(MAX_CANDIDATES, limit)])
    corners = found.boxes_xyxy.astype(np.float64)
    class_offsets = found.classes[:, None] * (np.ptp(corners) + 1)
    boxes_ltwh = np.hstack([corners[:, :2] + class_offsets, corners[:, 2:] - corners[:, :2]])
    # OpenCV cannot stop at `limit` and takes quadratic time. Weaker boxes never suppress stronger ones,
    # so the strongest few give the same answer once `limit` of them survive.
    tried = 2 * limit
    while True:
        kept = np.ravel(cv2.dnn.NMSBoxes(boxes_ltwh[:tried], found.confidences[:tried], 0.0, iou))
        if len(kept) >= limit or tried >= len(boxes_ltwh):
            return found.take(kept[:limit].astype(np.int64))
        tried *= 2


def to_photo(found: Detections, placement: Placement, width: int, height: int) -> Detections:
    """Undoes the letterbox, and clips boxes to a photo of the given size."""
    origin = np.array([placement.left, placement.top] * 2, np.float32)
    scale = np.array([width / placement.width, height / placement.height] * 2, np.float32)
    limits = np.array([width, height] * 2, np.float32)
    return found._replace(boxes_xyxy=((found.boxes_xyxy - origin) * scale).clip(0, limits))


def shared_area(first_xyxy: np.ndarray, second_xyxy: np.ndarray) -> np.ndarray:
    """(n, 4) and (m, 4) to (n, m)."""
    first, second = first_xyxy[:, None], second_xyxy[None]
    sides = np.minimum(first[..., 2:], second[..., 2:]) - np.maximum(first[..., :2], second[..., :2])
    return sides.clip(0).prod(-1)


def box_iou(first_xyxy: np.ndarray, second_xyxy: np.ndarray) -> np.ndarray:
    shared = shared_area(first_xyxy, second_xyxy)
    first_area, second_area = ((boxes[:, 2:] - boxes[:, :2]).prod(1) for boxes in (first_xyxy, second_xyxy))
    return shared / (first_area[:, None] + second_area - shared + 1e-9)
