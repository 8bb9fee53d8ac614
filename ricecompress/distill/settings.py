"""Distillation settings."""

import re

from pydantic import Field, field_validator

from ricecompress.train.settings import TrainSettings


class DistillSettings(TrainSettings):
    method: str = "cwd"  # one, or several as "cwd,bckd"; "cwd:1.5,bckd:3" weighs each
    weight: float | None = Field(default=None, ge=0)  # None takes each method's own; 0 is plain fine-tuning
    temperature: float = Field(default=1.0, gt=0)

    @field_validator("method", mode="before")
    @classmethod
    def _normalise(cls, method: object) -> str:
        text = ",".join(map(str, method)) if isinstance(method, list) else str(method)
        parts = re.split(r"[,+]", text.replace(" ", "").lower())
        if not all(re.fullmatch(r"[\w-]+(:\d*\.?\d+)?", part) for part in parts):
            raise ValueError("write it like cwd, or cwd,bckd, or cwd:1.5,bckd:3")
        return ",".join(parts)

    @property
    def fine_tunes(self) -> bool:
        return True

    @property
    def weights(self) -> dict[str, float | None]:
        """The methods that have any weight."""
        parts = (part.partition(":") for part in self.method.split(","))
        weights = {name: float(own) if own else self.weight for name, _, own in parts}
        return {name: weight for name, weight in weights.items() if weight != 0 and self.weight != 0}
