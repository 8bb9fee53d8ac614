"""Reads and changes the number of channels in single layers."""

from typing import Any

import torch
from torch import Tensor, nn

SIZED_LAYERS = (nn.Conv2d, nn.BatchNorm2d, nn.GroupNorm)
Width = tuple[int, int]  # input and output channels


def is_depthwise(layer: nn.Module) -> bool:
    return isinstance(layer, nn.Conv2d) and 1 < layer.groups == layer.in_channels == layer.out_channels


def width_of(layer: Any) -> Width:
    outputs = len(layer.weight)
    return (layer.in_channels if isinstance(layer, nn.Conv2d) else outputs), outputs


def layer_widths(network: nn.Module) -> dict[str, Width]:
    layers = network.named_modules()
    return {name: width_of(layer) for name, layer in layers if isinstance(layer, SIZED_LAYERS)}


def keep_outputs(layer: Any, kept: Tensor) -> None:
    """Narrows a convolution or a norm layer to the output channels in `kept`."""
    if is_depthwise(layer):
        layer.in_channels = layer.groups = len(kept)
    if isinstance(layer, nn.Conv2d):
        layer.out_channels = len(kept)
    elif isinstance(layer, nn.GroupNorm):
        layer.num_groups = len(kept) * layer.num_groups // layer.num_channels  # whole groups go
        layer.num_channels = len(kept)
    else:
        layer.num_features = len(kept)
    for name in ("weight", "bias", "running_mean", "running_var"):
        if (tensor := getattr(layer, name, None)) is not None:
            narrowed = tensor.detach()[kept]
            setattr(layer, name, nn.Parameter(narrowed) if isinstance(tensor, nn.Parameter) else narrowed)


def keep_inputs(conv: nn.Conv2d, kept: Tensor) -> None:
    """Narrows a dense convolution to the input channels in `kept`."""
    conv.weight = nn.Parameter(conv.weight.detach()[:, kept])
    conv.in_channels = len(kept)


def resize_to(network: nn.Module, widths: dict[str, Width]) -> None:
    """Gives a freshly built network the widths of a saved one, ready for its weights."""
    for name, (inputs, outputs) in widths.items():
        layer: Any = network.get_submodule(name)
        if width_of(layer)[1] != outputs:
            keep_outputs(layer, torch.zeros(outputs, dtype=torch.long))
        if width_of(layer)[0] != inputs:
            keep_inputs(layer, torch.zeros(inputs, dtype=torch.long))
