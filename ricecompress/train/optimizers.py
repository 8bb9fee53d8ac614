"""Optimisers and the learning-rate schedule."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

from ricecompress.train.settings import TrainSettings


def orthogonalise(matrices: Tensor) -> Tensor:
    """Pushes the singular values of each (rows, columns) matrix towards 1, by Newton-Schulz iteration."""
    if matrices.shape[-2] > matrices.shape[-1]:
        return orthogonalise(matrices.mT).mT
    x = matrices / (matrices.norm(dim=(-2, -1), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x


class Muon(torch.optim.Optimizer):
    """Orthogonalised momentum for convolution kernels (Jordan et al., 2024).

    `torch.optim.Muon` takes only 2-D weights, and computes in bfloat16, which most CPUs emulate.
    """

    def __init__(self, kernels: Iterable[Tensor], lr: float, momentum: float, weight_decay: float) -> None:
        super().__init__(kernels, {"lr": lr, "momentum": momentum, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        by_shape = defaultdict(list)
        for kernel in group["params"]:
            if kernel.grad is not None:
                velocity = self.state[kernel].setdefault("velocity", torch.zeros_like(kernel))
                velocity.lerp_(kernel.grad, 1 - group["momentum"])
                by_shape[kernel.shape].append((kernel, kernel.grad.lerp(velocity, group["momentum"])))
        for shape, pairs in by_shape.items():
            updates = orthogonalise(torch.stack([direction.flatten(1) for _, direction in pairs]))
            size = 0.2 * math.sqrt(max(updates.shape[1:]))  # that of an AdamW step, so one rate serves both
            for (kernel, _), update in zip(pairs, updates, strict=True):
                kernel.mul_(1 - group["lr"] * group["weight_decay"])
                kernel.sub_(update.reshape(shape), alpha=group["lr"] * size)


def build_optimizers(trainable: nn.Module, settings: TrainSettings) -> list[torch.optim.Optimizer]:
    """Weight decay acts on kernels, and not on biases or norm layers."""
    parameters = [parameter for parameter in trainable.parameters() if parameter.requires_grad]
    kernels = [parameter for parameter in parameters if parameter.ndim > 1]
    undecayed = {"params": [parameter for parameter in parameters if parameter.ndim <= 1], "weight_decay": 0}
    lr, momentum, decay = settings.peak_lr, settings.momentum, settings.decay
    if settings.optimizer == "sgd":
        groups = [{"params": kernels}, undecayed]
        return [torch.optim.SGD(groups, lr, momentum, weight_decay=decay, nesterov=True, fused=True)]
    optimizers: list[torch.optim.Optimizer] = []
    if settings.optimizer == "muon":
        # Depthwise kernels are not matrices, and a few class outputs should not be forced apart.
        optimizers.append(Muon([k for k in kernels if _is_matrix(k)], lr, momentum, decay))
        kernels = [kernel for kernel in kernels if not _is_matrix(kernel)]
    groups = [{"params": kernels}, undecayed]
    return [*optimizers, torch.optim.AdamW(groups, lr, (momentum, 0.999), weight_decay=decay, foreach=True)]


def _is_matrix(kernel: Tensor) -> bool:
    return kernel.shape[0] >= 8 and kernel.shape[1] > 1


def learning_rate(settings: TrainSettings, epoch: float) -> float:
    """A linear warm-up, then a cosine down to `final_lr_fraction`. `epoch` counts the current step."""
    warmup = min(settings.warmup_epochs, settings.epochs / 5)
    remaining = (1 + math.cos(math.pi * epoch / settings.epochs)) / 2
    decayed = settings.final_lr_fraction + (1 - settings.final_lr_fraction) * remaining
    return settings.peak_lr * decayed * (epoch / warmup if epoch < warmup else 1)
