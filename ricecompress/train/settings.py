"""Training settings. The defaults are Table 1 of the SCD paper, except where docs/methods.md says."""

from typing import Annotated, Literal

from pydantic import Field

from ricecompress.settings import Fraction, Several, Thresholds

DEFAULT_LR = {"sgd": 0.01, "adamw": 0.002, "muon": 0.007}
FINE_TUNING_SHARE = 0.3  # of the default rate
DEFAULT_DECAY = {"sgd": 5e-4, "adamw": 0.02, "muon": 0.02}  # only SGD adds it to the gradient
Lean = Annotated[Several[Annotated[float, Field(ge=-0.5, le=0.5)]], Field(min_length=2, max_length=2)]


class TrainSettings(Thresholds):
    epochs: int = Field(default=100, ge=1)
    batch: int = Field(default=16, ge=1)
    seed: int = Field(default=0, ge=0)
    patience: int = Field(default=0, ge=0)  # stop after this many epochs without a better val; 0 never stops
    val_every: int = Field(default=1, ge=1)
    amp: bool = True  # bfloat16, on the GPUs and CPUs that have it
    cuda_graphs: bool = True

    optimizer: Literal["sgd", "adamw", "muon"] = "muon"
    lr: float | None = Field(default=None, gt=0)  # None takes the optimiser's own default
    final_lr_fraction: Fraction = 0.01
    warmup_epochs: float = Field(default=3, ge=0)
    momentum: float = Field(default=0.937, gt=0, lt=1)
    weight_decay: float | None = Field(default=None, ge=0)

    class_loss: Literal["bce", "focal"] = "bce"
    box_gain: float = Field(default=7.5, ge=0)
    class_gain: float = Field(default=0.5, ge=0)
    dfl_gain: float = Field(default=1.5, ge=0)
    # How much the assigner weighs overlap; None takes its 6, which starves boxes of a few pixels.
    iou_power: float | None = Field(default=None, gt=0)

    mosaic: Fraction = 1.0
    close_mosaic: Fraction = 0.1  # the last part of training, which sees whole images
    scale: float = Field(default=0.5, ge=0, lt=1)
    translate: Fraction = 0.1
    degrees: float = Field(default=0, ge=0, le=180)
    fliplr: Fraction = 0.5
    flipud: Fraction = 0.5
    transpose: Fraction = 0.5  # with both flips this gives every quarter turn, and boxes stay tight
    label_lean: Lean | None = None  # right and down, in box sides; flips and turns then keep it
    hsv_h: Fraction = 0.015
    hsv_s: Fraction = 0.7
    hsv_v: Fraction = 0.4

    @property
    def fine_tunes(self) -> bool:
        """Whether training starts from weights that are worth keeping."""
        return False

    @property
    def peak_lr(self) -> float:
        return self.lr or DEFAULT_LR[self.optimizer] * (FINE_TUNING_SHARE if self.fine_tunes else 1)

    @property
    def decay(self) -> float:
        return DEFAULT_DECAY[self.optimizer] if self.weight_decay is None else self.weight_decay
