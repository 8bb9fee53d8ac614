"""Turns channel scores into an ordered list of cuts, and carries cuts out."""

import copy
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from ricecompress.models.network import Network
from ricecompress.models.widths import keep_inputs, keep_outputs, width_of
from ricecompress.prune.costs import CostModel
from ricecompress.prune.graph import ChannelGroup

OVERSHOOT = 1.03  # a cut that passes the target by more is skipped, while smaller cuts remain


class Cut(NamedTuple):
    """Channels that go at once, leaving their group at a width that engines run well."""

    time: float
    group: int
    channels: Tensor


def removal_times(scores: Sequence[Tensor], scope: str, schedule: Callable[[Tensor], Tensor]) -> list[Tensor]:
    if scope == "local":
        return [schedule(each) for each in scores]
    return list(schedule(torch.cat(list(scores))).split([len(each) for each in scores]))


def order_cuts(groups: Sequence[ChannelGroup], times: Sequence[Tensor], multiple: int) -> list[Cut]:
    """Every allowed cut, earliest first. A group always keeps at least `multiple` channels."""
    cuts = []
    for index, (group, channel_times) in enumerate(zip(groups, times, strict=True)):
        # A row is the least that can go: one unit from each part, weakest first.
        units = torch.arange(group.width).view(group.parts, -1, group.unit)
        order = _typical(channel_times[units], 2).argsort(dim=1, stable=True)
        rows = units.take_along_dim(order[..., None], 1).transpose(0, 1).flatten(1)
        step = math.lcm(multiple, rows.shape[1]) // rows.shape[1]
        stops = [stop for stop in range(len(rows) - step, 0, -step) if (len(rows) - stop) * rows.shape[1] > 1]
        latest = 0.0
        for start, stop in zip([0, *stops[::-1]], stops[::-1], strict=False):
            channels = rows[start:stop].flatten()
            latest = max(latest, float(_typical(channel_times[channels], 0)))
            cuts.append(Cut(latest, index, channels))
    return sorted((cut for cut in cuts if cut.time < math.inf), key=lambda cut: cut.time)


def _typical(times: Tensor, dim: int) -> Tensor:
    """The median: a cut is made once half of its channels are due, which rounds to the nearest width."""
    return times.median(dim).values


def removed_counts(groups: Sequence[ChannelGroup], cuts: Sequence[Cut]) -> np.ndarray:
    counts = np.zeros(len(groups))
    for cut in cuts:
        counts[cut.group] += len(cut.channels)
    return counts


def cuts_to_reach(
    groups: Sequence[ChannelGroup], cuts: Sequence[Cut], cost: CostModel, target: float
) -> list[Cut]:
    """The earliest cuts that bring the cost down to `target`, or all of them if they cannot."""
    for overshoot in (OVERSHOOT, math.inf):
        taken: list[Cut] = []
        removed, closed = np.zeros(len(groups)), set()
        for cut in cuts:
            if cost(removed) <= target:
                break
            trial = removed + removed_counts(groups, [cut])
            if cut.group in closed or cost(trial) * overshoot < target:
                closed.add(cut.group)
            else:
                removed = trial
                taken.append(cut)
        if cost(removed) <= target:
            break
    return taken


def by_value(
    groups: Sequence[ChannelGroup], cuts: Sequence[Cut], scores: Sequence[Tensor], cost: CostModel
) -> list[Cut]:
    """Reorders cuts so that each loses the least score for the cost that it saves, given those before it."""
    queues: dict[int, list[Cut]] = defaultdict(list)
    for cut in reversed(cuts):
        queues[cut.group].append(cut)
    removed, ordered = np.zeros(len(groups)), []

    def price(cut: Cut) -> float:
        saved = cost(removed) - cost(removed + removed_counts(groups, [cut]))
        # Scores describe the unpruned group. Its last channels matter more, the fewer are left.
        crowding = groups[cut.group].width / (
            groups[cut.group].width - removed[cut.group] - len(cut.channels)
        )
        return float(scores[cut.group][cut.channels].sum()) * crowding / max(saved, 1e-12)

    while offers := [queue[-1] for queue in queues.values() if queue]:
        cheapest = queues[min(offers, key=price).group].pop()
        removed += removed_counts(groups, [cheapest])
        ordered.append(cheapest)
    return ordered


def apply_cuts(original: Network, groups: Sequence[ChannelGroup], cuts: Sequence[Cut]) -> Network:
    """A narrower copy of the network."""
    network = copy.deepcopy(original)
    dropped: dict[tuple[str, bool], list[Tensor]] = defaultdict(list)
    for cut in cuts:
        for member in groups[cut.group].members:
            dropped[member.layer, member.outputs].append(
                member.channels[torch.isin(member.shared, cut.channels)]
            )
    for (name, outputs), channels in dropped.items():
        layer: Any = network.get_submodule(name)
        everything = torch.arange(width_of(layer)[outputs])
        kept = everything[~torch.isin(everything, torch.cat(channels))]
        (keep_outputs if outputs else keep_inputs)(layer, kept)
    return network
