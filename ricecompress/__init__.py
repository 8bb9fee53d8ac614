"""Train, prune, distil, export and benchmark fast rice leaf disease detectors."""

import importlib

from ricecompress.isolation import isolate_libraries

__version__ = "0.6.1"

isolate_libraries()


def __getattr__(name: str) -> object:
    """`from ricecompress import Detector`, without every other import paying for OpenCV."""
    if name != "Detector":
        raise AttributeError(f"module 'ricecompress' has no attribute {name!r}")
    return importlib.import_module("ricecompress.runtime.detector").Detector
