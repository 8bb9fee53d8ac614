"""Distillation losses. Each is a mean over the batch; docs/methods.md gives the formulas."""

from dataclasses import dataclass
from typing import ClassVar

import torch
from torch import Tensor, nn
from torch.nn import functional
from ultralytics.utils.metrics import bbox_iou

from ricecompress.errors import InputError
from ricecompress.models.heads import flatten_levels
from ricecompress.models.network import Network, Output


@dataclass(frozen=True)
class Pairing:
    """What a distiller may know of the two networks. Levels are those whose stride both have."""

    student: Network
    teacher: Network
    student_widths: list[int]
    teacher_widths: list[int]
    teacher_classes: list[int] | None  # the teacher's index of each student class, if it has them all
    temperature: float


class Distiller(nn.Module):
    default_weight: ClassVar[float] = 1.5

    def __init__(self, pairing: Pairing) -> None:
        super().__init__()

    def forward(self, student: Output, teacher: Output) -> Tensor:
        """Both outputs hold only the shared levels, in float32."""
        raise NotImplementedError


class FeatureDistiller(Distiller):
    """Compares the necks' outputs, after a 1x1 convolution brings the student's to the teacher's width."""

    def __init__(self, pairing: Pairing) -> None:
        super().__init__(pairing)
        widths = zip(pairing.student_widths, pairing.teacher_widths, strict=True)
        self.aligners = nn.ModuleList(nn.Conv2d(student, teacher, 1) for student, teacher in widths)

    def compare(self, level: int, student: Tensor, teacher: Tensor) -> Tensor:
        raise NotImplementedError

    def forward(self, student: Output, teacher: Output) -> Tensor:
        levels = enumerate(zip(self.aligners, student.features, teacher.features, strict=True))
        return torch.stack(
            [self.compare(level, align(own), goal) for level, (align, own, goal) in levels]
        ).sum()


class ChannelWise(FeatureDistiller):
    """CWD (Shu et al., 2021): each channel should attend to the same places as the teacher's."""

    def __init__(self, pairing: Pairing) -> None:
        super().__init__(pairing)
        self.temperature = pairing.temperature

    def _log_attention(self, features: Tensor) -> Tensor:
        normalised = functional.batch_norm(features, None, None, training=True)
        return (normalised.flatten(2) / self.temperature).log_softmax(2)

    def compare(self, level: int, student: Tensor, teacher: Tensor) -> Tensor:
        own, goal = self._log_attention(student), self._log_attention(teacher)
        return self.temperature**2 * (goal.exp() * (goal - own)).sum(2).mean()


class Mimic(FeatureDistiller):
    """Li et al., 2017: mean squared error."""

    default_weight = 1.0

    def compare(self, level: int, student: Tensor, teacher: Tensor) -> Tensor:
        return functional.mse_loss(student, teacher)


class MaskedGenerative(FeatureDistiller):
    """MGD (Yang et al., 2022): regenerate the teacher's features from 35% of the student's positions."""

    default_weight = 1.0
    MASKED_SHARE, ALPHA = 0.65, 2e-5

    def __init__(self, pairing: Pairing) -> None:
        super().__init__(pairing)
        self.generators = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(width, width, 3, padding=1), nn.ReLU(), nn.Conv2d(width, width, 3, padding=1)
            )
            for width in pairing.teacher_widths
        )

    def compare(self, level: int, student: Tensor, teacher: Tensor) -> Tensor:
        visible = torch.rand_like(student[:, :1]) >= self.MASKED_SHARE
        return (
            self.ALPHA * (self.generators[level](student * visible) - teacher).square().sum() / len(student)
        )


class BinaryClassification(Distiller):
    """BCKD (Yang et al., 2023): match scores and boxes most where the two networks disagree."""

    def __init__(self, pairing: Pairing) -> None:
        super().__init__(pairing)
        if pairing.student.head.strides != pairing.teacher.head.strides:
            raise InputError(
                f"bckd needs both heads on one grid, but their strides are {pairing.student.head.strides} "
                f"and {pairing.teacher.head.strides}. Use --method cwd."
            )
        if pairing.teacher_classes is None:
            raise InputError("bckd needs a teacher that knows every class of the student. Use --method cwd.")
        self.teacher_classes = pairing.teacher_classes
        self.decoders = (pairing.student.head.decode, pairing.teacher.head.decode)

    def forward(self, student: Output, teacher: Output) -> Tensor:
        logits = flatten_levels(student.class_maps)
        goal = flatten_levels(teacher.class_maps)[:, self.teacher_classes].sigmoid()
        gap = (goal - logits.detach().sigmoid()).abs()
        class_loss = (gap * functional.binary_cross_entropy_with_logits(logits, goal, reduction="none")).sum()
        own_xywh, goal_xywh = (
            decode(output.box_maps, output.class_maps)[:, :4].mT
            for decode, output in zip(self.decoders, (student, teacher), strict=True)
        )
        box_loss = (gap.amax(1) * (1 - bbox_iou(own_xywh, goal_xywh)[..., 0])).sum()
        # The teacher's total score stands for the number of positives, by which the original divides.
        return (class_loss + box_loss) / goal.sum().clamp_min(1)


DISTILLERS: dict[str, type[Distiller]] = {
    "cwd": ChannelWise,
    "mimic": Mimic,
    "mgd": MaskedGenerative,
    "bckd": BinaryClassification,
}
