"""Scores a model on a split, keeping leaked images out of the headline figure."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from ricecompress.artifacts.manifest import Metrics
from ricecompress.data.protocol import Protocol
from ricecompress.errors import InputError
from ricecompress.evaluate.accuracy import Infer, Matches, match_samples, summarise
from ricecompress.evaluate.damage import Damage
from ricecompress.settings import Thresholds


@dataclass(frozen=True)
class Score:
    metrics: Metrics
    matches: list[Matches]  # of the images behind the headline figure
    scenes: np.ndarray  # of the same images


def score(
    infer: Infer,
    imgsz: int,
    protocol: Protocol,
    split_name: str,
    limits: Thresholds,
    damage: Damage | None = None,
) -> Score:
    split = protocol.split(split_name)
    honest = ~split.leaked
    if not any(len(sample.classes) for sample in compress(split.samples, honest)):
        raise InputError(f"{protocol.source}: the {split_name} split has no boxes to score against.")
    everything = match_samples(infer, split.samples, imgsz, limits, damage)
    matches = list(compress(everything, honest))
    provenance = {
        "as_given": protocol.as_given,
        "held_out": protocol.val_held_out and split_name == "val",
        "with_leaks": None if honest.all() else summarise(everything, protocol.names, split_name),
    }
    metrics = summarise(matches, protocol.names, split_name).model_copy(update=provenance)
    return Score(metrics, matches, split.scenes[honest])
