"""Ranks convolutions by how much INT8 hurts them, by quantising one at a time in PyTorch."""

import torch
from torch import Tensor, nn

from ricecompress.evaluate.inputs import Calibration
from ricecompress.models.folding import fold
from ricecompress.models.network import Network

PROBE_IMAGES = 4


def _rounded_activations(_: nn.Module, inputs: tuple[Tensor]) -> Tensor:
    low, high = inputs[0].aminmax()
    step = (high - low).clamp_min(1e-12) / 255
    return ((inputs[0] - low) / step).round() * step + low


def _rounded_weights(weight: Tensor) -> Tensor:
    step = weight.abs().amax((1, 2, 3), keepdim=True).clamp_min(1e-12) / 63  # engines keep 7 bits on x86
    return (weight / step).round() * step


@torch.no_grad()
def layers_by_sensitivity(network: Network, calibration: Calibration) -> list[str]:
    """Most sensitive first."""
    folded = fold(network)
    images = torch.from_numpy(next(calibration.batches(PROBE_IMAGES))).to(folded.device)
    reference = folded.detect(images)
    confidence = reference[:, 4:].amax(1, keepdim=True)
    sizes = reference[:, 2:4].repeat(1, 2, 1).abs() + 1
    errors = {}
    for name, conv in folded.named_modules():
        if isinstance(conv, nn.Conv2d):
            exact, hook = conv.weight.data, conv.register_forward_pre_hook(_rounded_activations)
            conv.weight.data = _rounded_weights(exact)
            change = folded.detect(images) - reference
            conv.weight.data = exact
            hook.remove()
            # Box errors count relative to the box, and only where something is detected.
            errors[name] = float(
                change[:, 4:].square().sum() + (confidence * change[:, :4] / sizes).square().sum()
            )
    return sorted(errors, key=errors.__getitem__, reverse=True)
