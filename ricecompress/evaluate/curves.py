"""The precision-recall curves and confusion matrix behind a score."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ricecompress.evaluate.accuracy import Matches, pool
from ricecompress.evaluate.statistics import precision_by_recall


def describe_errors(matches: Sequence[Matches], names: Sequence[str]) -> dict[str, Any]:
    """`precision` is at IoU 0.5, for recalls of 0 to 1 in hundredths.

    `confusion[found][true]` counts boxes by class; its last row and column are the background.
    """
    pooled, precision = pool(matches), {}
    order = np.argsort(-pooled.confidences, kind="stable")
    for index, labels in zip(*np.unique(pooled.true_classes, return_counts=True), strict=True):
        ranks = np.flatnonzero(pooled.hits[order[pooled.classes[order] == index], 0]) + 1
        curve = precision_by_recall(np.arange(len(ranks)) + 1, ranks, labels)
        precision[names[index]] = curve.round(4).tolist()
    confusion = np.zeros((len(names) + 1,) * 2, int)
    np.add.at(confusion, tuple(pooled.confusions.T), 1)
    return {"names": list(names), "precision": precision, "confusion": confusion.tolist()}
