"""Predicts what a network will cost, in FLOPs or in time, once its groups are narrower."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from torch import Tensor, nn

from ricecompress.models.cost import evaluating
from ricecompress.models.network import Network
from ricecompress.models.rewrites import Attention
from ricecompress.models.widths import width_of
from ricecompress.prune.graph import ChannelGroup


@dataclass(frozen=True)
class LayerCosts:
    """Costs by convolution. `own` shrinks with its inputs and outputs; `after` with its outputs alone."""

    own: Mapping[str, float]
    after: Mapping[str, float]
    fixed: float = 0.0


def count_layer_flops(network: Network) -> LayerCosts:
    own: dict[str, float] = defaultdict(float)
    after: dict[str, float] = defaultdict(float)
    names = {module: name for name, module in network.named_modules()}

    def count(module: nn.Module, _: object, output: Tensor) -> None:
        positions = output[0, 0].numel()
        if isinstance(module, Attention):
            for conv in (module.query.conv, module.value.conv):
                after[names[conv]] += 2 * conv.out_channels * positions**2 / module.areas
        elif isinstance(module, nn.Conv2d):
            own[names[module]] += 2 * module.weight.numel() * positions

    hooks = [
        module.register_forward_hook(count) for module in names if isinstance(module, nn.Conv2d | Attention)
    ]
    with evaluating(network):
        network(network.blank_input())
    for hook in hooks:
        hook.remove()
    return LayerCosts(own, after)


class CostModel:
    def __init__(self, network: Network, groups: Sequence[ChannelGroup], costs: LayerCosts) -> None:
        rows = {name: row for row, name in enumerate({**costs.own, **costs.after})}
        self.fixed = costs.fixed
        self.own, self.after = (
            np.array([part.get(name, 0) for name in rows]) for part in (costs.own, costs.after)
        )
        # The share of a layer's inputs (0) or outputs (1) that goes with one channel of each group.
        self.shares = np.zeros((2, len(rows), len(groups)))
        for column, group in enumerate(groups):
            for member in (member for member in group.members if member.layer in rows):
                side = int(member.outputs)
                width = width_of(network.get_submodule(member.layer))[side]
                self.shares[side, rows[member.layer], column] += len(member.channels) / group.width / width

    def __call__(self, removed: np.ndarray) -> float:
        """`removed`: how many channels each group loses."""
        inputs_left, outputs_left = 1 - self.shares @ removed
        return self.fixed + float((self.own * inputs_left + self.after) @ outputs_left)
