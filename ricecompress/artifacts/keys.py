"""Content keys, and the reason that two of them differ."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ricecompress.artifacts.manifest import Input, Manifest


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def _describe_change(name: str, old: Any, new: Any) -> str:
    return f"{name} changed" if isinstance(new, dict | list) else f"{name} changed from {old} to {new}"


@dataclass(frozen=True)
class Job:
    """All that decides a stage's result. Raise `version` when the same settings would give another."""

    stage: str
    version: int
    config: dict[str, Any]
    inputs: Mapping[str, Input]

    @property
    def key(self) -> str:
        contents = {role: source.sha256 for role, source in self.inputs.items()}
        # Unset settings stay out, so a release can add one without invalidating finished work.
        config = {name: value for name, value in self.config.items() if value is not None}
        return digest([self.stage, self.version, config, contents])

    def changes_since(self, previous: Manifest) -> list[str]:
        if previous.stage != self.stage:
            return [f"it was made by {previous.stage}"]
        settings = [
            _describe_change(name, previous.config.get(name), value)
            for name, value in self.config.items()
            if previous.config.get(name) != value
        ]
        old, new = ({role: each.sha256 for role, each in both.inputs.items()} for both in (previous, self))
        inputs = [f"its {role} input changed" for role in sorted(old | new) if old.get(role) != new.get(role)]
        return settings + inputs or ["this release computes the stage differently"]
