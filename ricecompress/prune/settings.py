"""Pruning settings. The training settings serve sparsity training and recovery between steps."""

from typing import Literal, Self

from pydantic import Field, model_validator

from ricecompress.train.settings import TrainSettings


class PruneSettings(TrainSettings):
    speedup: float | None = Field(
        default=None, ge=1
    )  # FLOPs before over FLOPs after; 2 if there is no target
    latency_ms: float | None = Field(default=None, gt=0)
    rule: str = "mixed-group-norm"
    scope: Literal["local", "global"] = "local"
    multiple: int = Field(default=8, ge=1)  # of which pruned widths are multiples
    steps: int = Field(default=1, ge=1, le=100)
    epochs: int = Field(default=5, ge=1)  # of recovery after each step but the last
    sparsity_epochs: int | None = Field(default=None, ge=0)  # None takes the rule's own
    sparsity: float = Field(default=1e-4, gt=0)
    calibration_images: int = Field(default=256, ge=1)

    @property
    def fine_tunes(self) -> bool:
        return True

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if self.speedup and self.latency_ms:
            raise ValueError("give --speedup or --latency-ms, not both")
        return self
