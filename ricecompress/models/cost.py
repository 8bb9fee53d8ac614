"""Parameter and FLOP counts."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import nn
from torch.utils.flop_counter import FlopCounterMode
from ultralytics.nn.modules import Conv

from ricecompress.models.folding import merge_branches
from ricecompress.models.network import Network


@contextmanager
def evaluating(module: nn.Module) -> Iterator[None]:
    """Runs a block without gradients, and without touching BatchNorm's statistics."""
    was_training = module.training
    module.eval()
    try:
        with torch.no_grad():
            yield
    finally:
        module.train(was_training)


def count_params(network: Network) -> int:
    """As Ultralytics and the papers count: the BatchNorm of each `Conv` is folded into a bias."""
    merged = merge_branches(network)
    folded = sum(block.bn.num_features for block in merged.modules() if isinstance(block, Conv))
    return sum(parameter.numel() for parameter in merged.parameters()) - folded


def count_gflops(network: Network, imgsz: int | None = None) -> float:
    """Two operations for each multiply-add in convolutions and attention, for one image."""
    shapes_only = merge_branches(network).to("meta")  # merging needs real weights, and counting does not
    with torch.no_grad(), FlopCounterMode(display=False) as counter:
        shapes_only(shapes_only.blank_input(imgsz))
    return counter.get_total_flops() / 1e9
