"""Measures how far a dataset's boxes lean to one side of their objects.

People who drag a box from its top left corner tend to start well clear of the object and to stop close to
it. Flipped images lean the other way, so a network that trains on both sees the lean only as noise.
"""

from collections.abc import Sequence

import numpy as np

from ricecompress.data.dataset import Sample
from ricecompress.evaluate.accuracy import Infer
from ricecompress.evaluate.inputs import Calibration, network_input, true_boxes
from ricecompress.runtime.boxes import box_iou, candidates, suppress

IMAGES, CONF, MIN_IOU, MIN_PAIRS = 512, 0.1, 0.3, 50


def measure_lean(infer: Infer, train: Sequence[Sample], imgsz: int) -> tuple[float, float]:
    """The median offset of labels from detections, right and down, in box widths and heights.

    Each image is also seen upside down, which cancels any lean that the network has itself.
    """
    offsets = []
    for sample in Calibration(train, imgsz, IMAGES, seed=0).samples:
        image, placed = network_input(sample, imgsz)
        upright, turned = infer(np.concatenate([image, image[..., ::-1, ::-1]]))
        turned[:2] = imgsz - turned[:2]
        true_xyxy, views = true_boxes(sample, placed), []
        for output in (upright, turned):
            found_xyxy = suppress(candidates(output, CONF, every_class=False), 0.5).boxes_xyxy
            if len(found_xyxy):
                overlaps = box_iou(true_xyxy, found_xyxy)
                views.append((true_xyxy - found_xyxy[overlaps.argmax(1)], overlaps.max(1) >= MIN_IOU))
        if len(views) == 2:
            (first, in_first), (second, in_second) = views
            shifts = (first + second).reshape(-1, 2, 2).sum(1) / 4
            offsets += list((shifts / (true_xyxy[:, 2:] - true_xyxy[:, :2]))[in_first & in_second])
    across, down = np.median(offsets, 0).round(3).tolist() if len(offsets) >= MIN_PAIRS else (0.0, 0.0)
    return across, down
