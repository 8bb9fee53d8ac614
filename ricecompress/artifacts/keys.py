"""Content keys, and the reason that two of them differ."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ricecompress.artifacts.manifest import Input, Manifest


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def _contents(inputs: Mapping[str, Input]) -> dict[str, str]:
    return {role: source.sha256 for role, source in inputs.items()}


def _describe_change(name: str, old: Any, new: Any) -> str:
    if isinstance(new, dict | list):
        return f"its {name} changed"
    return f"{name} changed from {old} to {new}"


@dataclass(frozen=True)
class Job:
    """All that decides a stage's result: every setting, resolved, and the contents of every input.

    Raise `version` when the same settings would give another result.
    """

    stage: str
    version: int
    config: dict[str, Any]
    inputs: Mapping[str, Input]

    @property
    def key(self) -> str:
        return digest([self.stage, self.version, self.config, _contents(self.inputs)])

    def changes_since(self, previous: Manifest) -> list[str]:
        if previous.stage != self.stage:
            return [f"its last result was from {previous.stage}"]
        settings = [
            _describe_change(name, previous.config.get(name), value)
            for name, value in self.config.items()
            if previous.config.get(name) != value
        ]
        old, new = _contents(previous.inputs), _contents(self.inputs)
        inputs = [f"its {role} input changed" for role in sorted(old | new) if old.get(role) != new.get(role)]
        return settings + inputs or ["this release computes the stage differently"]
