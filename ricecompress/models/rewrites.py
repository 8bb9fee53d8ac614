"""Ultralytics blocks, rewritten to compute the same without slicing channels.

A dependency graph cannot follow `chunk` or attention's reshapes. Here every slice is a convolution of
its own and no block stores a width, so any of them can be narrowed.
"""

import copy
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import block as stock

from ricecompress.models.widths import keep_outputs


def _rows(conv_block: Any, rows: Tensor) -> Any:
    """A copy of an Ultralytics `Conv` that computes only the output channels in `rows`."""
    part = copy.deepcopy(conv_block)
    keep_outputs(part.conv, rows)
    keep_outputs(part.bn, rows)
    return part


def _halves(conv_block: Any) -> list[Any]:
    return [_rows(conv_block, half) for half in torch.arange(conv_block.conv.out_channels).chunk(2)]


class SplitBlock(nn.Module):
    """One half bypasses a chain of blocks. `dense` also merges what enters each block, as C2f does."""

    def __init__(self, split: Any, chain: Any, merge: nn.Module, dense: bool) -> None:
        super().__init__()
        self.bypass, self.entry = _halves(split)
        self.chain, self.merge, self.dense = nn.ModuleList(chain), merge, dense

    def forward(self, x: Tensor) -> Tensor:
        steps = [self.entry(x)]
        for block in self.chain:
            steps.append(block(steps[-1]))
        return self.merge(torch.cat([self.bypass(x), *(steps if self.dense else steps[-1:])], 1))


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class Parallel(nn.ModuleList):
    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([branch(x) for branch in self], 1)


class Attention(nn.Module):
    """Multi-head self-attention, within each of `areas` horizontal bands."""

    def __init__(self, original: Any) -> None:
        super().__init__()
        self.heads, self.areas = original.num_heads, getattr(original, "area", 1)
        key_width = getattr(original, "key_dim", original.head_dim)
        self.scale = key_width**-0.5  # stays when keys are pruned, so that the other logits keep their size
        rows = torch.arange(original.qkv.conv.out_channels).view(self.heads, -1)
        parts = rows.split([key_width, key_width, original.head_dim], 1)
        self.query, self.key, self.value = (_rows(original.qkv, part.flatten()) for part in parts)
        self.position, self.project = original.pe, original.proj

    def forward(self, x: Tensor) -> Tensor:
        value = self.value(x)
        query, key = self._by_head(self.query(x)), self._by_head(self.key(x))
        weights = ((query * self.scale).transpose(-2, -1) @ key).softmax(-1)
        mixed = self._by_head(value) @ weights.transpose(-2, -1)
        if self.areas > 1:
            mixed = mixed.transpose(1, 2)
        return self.project(mixed.reshape(value.shape) + self.position(value))

    def _by_head(self, x: Tensor) -> Tensor:
        """(B, C, H, W) to (..., C / heads, positions)."""
        batch, channels = x.shape[:2]
        if self.areas == 1:
            return x.reshape(batch, self.heads, channels // self.heads, -1)
        return x.reshape(batch * self.heads, channels // self.heads, self.areas, -1).transpose(1, 2)


def _without_gamma(block: Any) -> nn.Module:
    """A2C2f's per-channel gain is a bare parameter; a depthwise 1x1 convolution can be pruned."""
    if block.gamma is None:
        return block
    width = len(block.gamma)
    gain = nn.Conv2d(width, width, 1, groups=width, bias=False)
    gain.weight.data = block.gamma.data.view(width, 1, 1, 1)
    block.gamma = None
    return Residual(block, gain)


def _dense(block: Any) -> nn.Module:
    return SplitBlock(block.cv1, block.m, block.cv2, dense=True)


def _elan(block: Any) -> nn.Module:
    return SplitBlock(block.cv1, [block.cv2, block.cv3], block.cv4, dense=True)


REWRITES: dict[type, Callable[[Any], nn.Module]] = {
    stock.C2f: _dense,
    stock.C3k2: _dense,
    stock.C2fCIB: _dense,
    stock.RepNCSPELAN4: _elan,
    stock.ELAN1: _elan,
    stock.C2PSA: lambda block: SplitBlock(block.cv1, block.m, block.cv2, dense=False),
    stock.PSA: lambda block: SplitBlock(
        block.cv1, [Residual(block.attn), Residual(block.ffn)], block.cv2, dense=False
    ),
    stock.Attention: Attention,
    stock.AAttn: Attention,
    stock.A2C2f: _without_gamma,
}


def rewrite(module: nn.Module) -> nn.Module:
    """Rewrites the blocks inside `module` in place, and returns it or what replaces it."""
    for name, child in module.named_children():
        setattr(module, name, rewrite(child))
    replace = REWRITES.get(type(module))
    return replace(module).train(module.training) if replace else module
