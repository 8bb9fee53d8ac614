"""Anchor-free heads: each grid point predicts class scores and its distance to four box sides."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor, nn

UNLIKELY = 4.0  # in logits


def flatten_levels(maps: Sequence[Tensor]) -> Tensor:
    """Maps of (B, C, H, W) to one (B, C, points)."""
    return torch.cat([level.flatten(2) for level in maps], 2)


class Head(nn.Module):
    """Subclasses map feature maps to (box maps, class maps). A side is a distribution over `bins` cells."""

    points_per_cell = 1

    def __init__(self, strides: Sequence[int], bins: int) -> None:
        super().__init__()
        self.strides, self.bins = tuple(strides), bins
        # A frozen parameter rather than a buffer, because published parameter counts include it.
        distances = torch.arange(bins if bins > 1 else 0, dtype=torch.float)
        self.bin_distances = nn.Parameter(distances, requires_grad=False)

    def class_convs(self) -> list[tuple[nn.Conv2d, int]]:
        """The convolutions that emit class logits, each with the stride that it serves."""
        raise NotImplementedError

    def box_convs(self) -> list[nn.Conv2d]:
        """The convolutions that emit the logits of the sides' bins."""
        return []

    @torch.no_grad()
    def start_small(self, bins: int) -> None:
        """Makes a new head favour its first `bins` distances.

        A point's targets are scaled by its box's IoU, so an object far smaller than that is never learnt.
        """
        for conv in self.box_convs():
            bias = conv.get_parameter("bias").view(4, self.bins)
            if self.bins == 1:  # the output is the distance itself
                bias.clamp_(max=bins / 4)
            else:
                bias[:, bins:] -= UNLIKELY

    def reset_classes(self, classes: int) -> None:
        """Gives the head fresh class outputs, which start by expecting five objects in a 640 px image."""
        for conv, stride in self.class_convs():
            fresh = nn.Conv2d(conv.in_channels, classes, 1)
            conv.weight, conv.out_channels = fresh.weight, classes
            conv.bias = nn.Parameter(torch.full((classes,), math.log(5 / classes / (640 / stride) ** 2)))

    def fit_boxes(self, sizes_wh: np.ndarray) -> None:
        """Lets a new head adapt its priors to the training boxes, given as (n, 2) in pixels."""

    def side_distances(self, box_maps: Sequence[Tensor]) -> Tensor:
        """(B, 4, points): the expected left, top, right and bottom distances, in cells."""
        box_logits = flatten_levels(box_maps)
        if self.bins == 1:
            return box_logits
        batch, _, points = box_logits.shape
        chances = box_logits.view(batch, 4, self.bins, points).softmax(2)
        return (chances * self.bin_distances.view(1, 1, -1, 1)).sum(2)

    def grid(self, maps: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """Each point's cell centre (1, 2, points) and stride (1, 1, points)."""
        shapes = tuple((int(level.shape[2]), int(level.shape[3])) for level in maps)
        return _grid(shapes, self.strides, self.points_per_cell, maps[0].device)

    def decode(self, box_maps: Sequence[Tensor], class_maps: Sequence[Tensor]) -> Tensor:
        """(B, 4 + classes, points): centre, width and height in pixels, then class probabilities."""
        centres, strides = self.grid(box_maps)
        sides = self.side_distances(box_maps)
        before, after = sides[:, :2], sides[:, 2:]
        scores = flatten_levels([level.sigmoid() for level in class_maps])  # engines fuse it into the conv
        return torch.cat(
            [((after - before) * 0.5 + centres) * strides, (before + after) * strides, scores], 1
        )


@lru_cache
def _grid(
    shapes: tuple[tuple[int, int], ...], strides: tuple[int, ...], repeats: int, device: torch.device
) -> tuple[Tensor, Tensor]:
    """Worked out in NumPy, so that tracing sees constants."""
    centres = np.hstack([np.tile(np.indices(shape)[::-1].reshape(2, -1) + 0.5, repeats) for shape in shapes])
    sizes = np.repeat(strides, [repeats * height * width for height, width in shapes])
    return (
        torch.from_numpy(centres[None].astype(np.float32)).to(device),
        torch.from_numpy(sizes[None, None].astype(np.float32)).to(device),
    )


class BranchHead(Head):
    """A box branch and a class branch for each level, as in Ultralytics' `Detect`."""

    def __init__(self, box: nn.ModuleList, classes: nn.ModuleList, strides: Sequence[int], bins: int) -> None:
        super().__init__(strides, bins)
        self.box, self.classes = box, classes

    def forward(self, features: list[Tensor]) -> tuple[list[Tensor], list[Tensor]]:
        return (
            [branch(level) for branch, level in zip(self.box, features, strict=True)],
            [branch(level) for branch, level in zip(self.classes, features, strict=True)],
        )

    def class_convs(self) -> list[tuple[nn.Conv2d, int]]:
        last_layers = [list(branch.children())[-1] for branch in self.classes]
        return list(zip(last_layers, self.strides, strict=True))  # type: ignore[arg-type]

    def box_convs(self) -> list[nn.Conv2d]:
        return [list(branch.children())[-1] for branch in self.box]  # type: ignore[misc]
