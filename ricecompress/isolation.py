"""Keeps the libraries that we build on off the network and out of the user's settings."""

import os
from pathlib import Path


def cache_folder() -> Path:
    """The only place outside a run folder that we write to. Everything in it can be rebuilt."""
    if chosen := os.environ.get("RICECOMPRESS_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "ricecompress"


def isolate_libraries() -> None:
    """Must run before Ultralytics, ONNX Runtime, OpenVINO or NNCF is imported."""
    os.environ.update(
        YOLO_OFFLINE="true",
        YOLO_AUTOINSTALL="false",
        YOLO_VERBOSE="false",  # it logs to stdout, which belongs to results
        YOLO_CONFIG_DIR=str(cache_folder()),
        MPLCONFIGDIR=os.environ.get("MPLCONFIGDIR")
        or str(cache_folder() / "matplotlib"),  # its list of fonts
        ORT_DISABLE_TELEMETRY="1",
        OPENVINO_TELEMETRY_OPTOUT="1",
        NNCF_CI="1",
    )
