"""Folds what only training needs into plain convolutions."""

import copy
from itertools import pairwise
from typing import Any

from torch import nn
from torch.nn.utils import fuse_conv_bn_eval
from ultralytics.nn.modules import Conv, RepConv, RepVGGDW

from ricecompress.models.network import Network


def merge_branches(network: Network) -> Network:
    """A copy in which each set of parallel convolutions has become one."""
    merged = copy.deepcopy(network).eval()
    for block in list(merged.modules()):
        if isinstance(block, RepVGGDW | RepConv):
            merge = block.fuse if isinstance(block, RepVGGDW) else block.fuse_convs
            merge()
            block.forward = block.forward_fuse
    return merged


def fold(network: Network) -> Network:
    """A copy for inference, without branches or BatchNorms. Its convolutions keep their names."""
    folded = merge_branches(network)
    for module in list(folded.modules()):
        if isinstance(module, nn.Sequential | Conv):
            _fold_batch_norms(module)
    return folded


def _fold_batch_norms(chain: Any) -> None:
    for (conv_name, conv), (norm_name, norm) in pairwise(list(chain.named_children())):
        if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
            setattr(chain, conv_name, fuse_conv_bn_eval(conv, norm))
            setattr(chain, norm_name, nn.Identity())
