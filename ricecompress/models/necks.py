"""YOLO11n with the two necks that the SCD paper compares itself with: BiFPN and DySample."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from ultralytics.nn.modules import C3k2, Conv

from ricecompress.models.heads import BranchHead
from ricecompress.models.network import LayerGraph
from ricecompress.models.rewrites import rewrite
from ricecompress.models.stock import build_original, build_stock, from_original, stock_blueprint

BIFPN_WIDTH = 64


class WeightedFusion(nn.Module):
    """EfficientDet's fast normalised fusion (Tan et al., 2020)."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.ones(inputs))

    def forward(self, maps: list[Tensor]) -> Tensor:
        positive = self.weights.relu()
        shares = positive / (positive.sum() + 1e-4)
        first, *others = (each * shares[index] for index, each in enumerate(maps))
        return sum(others, first)


def build_bifpn(classes: int) -> tuple[LayerGraph, BranchHead]:
    # Ultralytics builds the backbone, a 1x1 convolution to the common width for each level, and the head.
    blueprint, width = stock_blueprint("yolo11n"), BIFPN_WIDTH
    laterals = [[level, 1, "Conv", [4 * width]] for level in (4, 6, 10)]
    blueprint["head"] = [*laterals, [[11, 12, 13], 1, "Detect", ["nc"]]]
    graph, head = from_original(build_original(blueprint, classes))

    def node(resample: nn.Module, others: list[int], source: int = -1, deep: bool = False) -> int:
        graph.add(resample, source)
        graph.add(WeightedFusion(1 + len(others)), [-1, *others])
        return graph.add(rewrite(C3k2(width, width, 1, deep)))

    fine, middle, coarse = graph.outputs
    on_the_way_down = node(nn.Upsample(scale_factor=2), [middle], coarse)
    graph.outputs = [
        node(nn.Upsample(scale_factor=2), [fine]),
        node(Conv(width, width, 3, 2), [middle, on_the_way_down]),
        node(Conv(width, width, 3, 2), [coarse], deep=True),
    ]
    return graph, head


class DySample(nn.Module):
    """Upsamples 2x by sampling at learnt offsets, which each of 4 groups of channels shares (Liu, 2023)."""

    GROUPS, REACH = 4, 0.25

    def __init__(self, width: int) -> None:
        super().__init__()
        self.offsets = nn.Conv2d(width, self.GROUPS * 2 * 4, 1)  # x and y, for four output pixels
        nn.init.normal_(self.offsets.weight, std=1e-3)
        nn.init.zeros_(self.offsets.get_parameter("bias"))

    def forward(self, x: Tensor) -> Tensor:
        return self.sample(x, functional.pixel_shuffle(self.offsets(x), 2))

    def sample(self, x: Tensor, offsets: Tensor) -> Tensor:
        """Without offsets this is bilinear upsampling. `grid_sample` counts from -1 to 1 across the map."""
        batch, _, height, width = map(int, x.shape)
        offsets = offsets.reshape(-1, 2, 2 * height, 2 * width) * self.REACH
        columns, rows = ((torch.arange(2 * side, device=x.device) + 0.5) / 2 for side in (width, height))
        across, down = (offsets[:, 0] + columns) * (2 / width), (offsets[:, 1] + rows[:, None]) * (2 / height)
        groups, grid = x.reshape(batch * self.GROUPS, -1, height, width), torch.stack([across, down], 3) - 1
        sampled = functional.grid_sample(groups, grid, padding_mode="border", align_corners=False)
        return sampled.reshape(batch, -1, 2 * height, 2 * width)


def build_dysample(classes: int) -> tuple[LayerGraph, BranchHead]:
    graph, head = build_stock("yolo11n", classes)
    graph.layers[11], graph.layers[14] = DySample(256), DySample(128)
    return graph, head
