"""What a result was computed with."""

import contextlib
import os
import platform
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from ricecompress import __version__

LIBRARIES = ("torch", "torch-pruning", "ultralytics-opencv-headless", "onnxruntime", "openvino", "nncf")


def _installed(names: tuple[str, ...]) -> dict[str, str]:
    """A server that only trains need not have every engine."""
    versions = {}
    for name in names:
        with contextlib.suppress(PackageNotFoundError):
            versions[name] = version(name)
    return versions


def processor_name() -> str:
    details = Path("/proc/cpuinfo")
    lines = details.read_text().splitlines() if details.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.lower().startswith("model name"))
    return next(names, platform.processor() or platform.machine())


def describe_hardware(threads: int) -> dict[str, Any]:
    """What a timing depends on, and so enters its key."""
    engines = _installed(("torch", "onnxruntime", "openvino"))
    cards = sorted(Path("/proc/driver/nvidia/gpus").glob("*/information"))
    gpus = [card.read_text().partition("\n")[0].removeprefix("Model:").strip() for card in cards]
    return {
        "processor": processor_name(),
        "cores": os.cpu_count(),
        "gpus": gpus,
        "threads": threads,
        "engines": engines,
    }


def describe_environment() -> dict[str, Any]:
    return {
        "ricecompress": __version__,
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
        "processor": processor_name(),
        "cores": os.cpu_count(),
        "libraries": _installed(LIBRARIES),
    }
