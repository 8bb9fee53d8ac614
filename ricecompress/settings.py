"""The base of every settings class, and the settings that all stages share."""

import difflib
import os
import re
from collections.abc import Mapping
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from ricecompress.errors import InputError


def _split_commas(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _to_minutes(value: object) -> object:
    match = re.fullmatch(r"\s*([\d.]+)\s*(s|m|min|h|d)\s*", str(value).lower())
    return float(match[1]) * {"s": 1 / 60, "m": 1, "min": 1, "h": 60, "d": 1440}[match[2]] if match else value


Fraction = Annotated[float, Field(ge=0, le=1)]
UNSET = ("", "~", "null", "none", "None")  # how users write "no value"
T = TypeVar("T")
Several = Annotated[tuple[T, ...], BeforeValidator(_split_commas)]
Minutes = Annotated[float, Field(gt=0), BeforeValidator(_to_minutes)]
ImageSize = Annotated[int, Field(ge=32, le=4096, multiple_of=32)]


class Settings(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, validate_by_name=True, coerce_numbers_to_str=True
    )

    @classmethod
    def keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def resolve(cls, values: Mapping[str, Any], where: str) -> Self:
        """Validates what a user typed. `where` names the command or file for the error message."""
        try:
            return cls.model_validate(
                {key: None if value in UNSET else value for key, value in values.items()}
            )
        except ValidationError as error:
            raise InputError(f"{where}: " + " ".join(map(cls._explain, error.errors()))) from error

    @classmethod
    def _explain(cls, problem: Any) -> str:
        key = str(problem["loc"][0]) if problem["loc"] else ""
        if problem["type"] == "extra_forbidden":
            close = difflib.get_close_matches(key, cls.keys(), n=1)
            hint = f"Did you mean '{close[0]}'?" if close else f"Known: {', '.join(sorted(cls.keys()))}."
            return f"unknown setting '{key}'. {hint}"
        message = problem["msg"].removeprefix("Value error, ")
        return f"{key}={problem['input']!r}: {message}." if key else f"{message}."


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Hardware(Settings):
    """Where a stage runs. It stays out of a model's key, so a job can resume on another node."""

    device: str = "auto"
    threads: int = Field(default_factory=usable_cores, ge=1)
    workers: int | None = Field(default=None, ge=0)

    @property
    def devices(self) -> list[str]:
        """Training uses them all, and everything else the first."""
        return self.device.lower().replace(" ", "").split(",")


class Thresholds(Settings):
    """Detection thresholds for scoring: low, so that the whole precision-recall curve is traced."""

    conf: Fraction = 0.001
    iou: Fraction = 0.7
