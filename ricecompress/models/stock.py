"""Ultralytics' own detectors, built from the YAML files that it ships or from a checkpoint's."""

import copy
import re
from typing import Any

from torch import nn
from ultralytics.nn import modules
from ultralytics.nn.tasks import DetectionModel, yaml_model_load

from ricecompress.errors import InputError
from ricecompress.models.heads import BranchHead
from ricecompress.models.network import LayerGraph
from ricecompress.models.rewrites import rewrite

FAMILIES = {
    "yolov5": "nsmlx",
    "yolov8": "nsmlx",
    "yolov9": "tsmc",
    "yolov10": "nsmblx",
    "yolo11": "nsmlx",
    "yolo12": "nsmlx",
    "yolo26": "nsmlx",
}
STOCK_NAMES = tuple(family + scale for family, scales in FAMILIES.items() for scale in scales)


def stock_blueprint(name: str) -> dict[str, Any]:
    blueprint = yaml_model_load(f"{name}.yaml")
    del blueprint["yaml_file"]
    return blueprint


def build_original(blueprint: dict[str, Any], classes: int) -> Any:
    """Ultralytics' own model for a blueprint, built without affecting the next one."""
    _refuse_foreign_code(blueprint)
    legacy = {head: vars(head).get("legacy", False) for head in (modules.Detect, modules.v10Detect)}
    try:
        return DetectionModel(copy.deepcopy(blueprint), nc=classes, verbose=False)
    finally:
        for head, value in legacy.items():
            head.legacy = value


def _refuse_foreign_code(blueprint: dict[str, Any]) -> None:
    """Ultralytics passes `activation` to `eval`, and its TorchVision block downloads weights."""
    activation = blueprint.get("activation")
    if activation and not re.fullmatch(r"(torch\.)?nn\.[A-Z]\w*\([\w\s.,=-]*\)", activation):
        raise InputError(f"The model's activation {activation!r} is not a plain torch.nn layer.")
    for _, _, block, _ in blueprint["backbone"] + blueprint["head"]:
        found = getattr(nn, block[3:], None) if block.startswith("nn.") else getattr(modules, block, None)
        if block == "TorchVision" or not (isinstance(found, type) and issubclass(found, nn.Module)):
            raise InputError(f"The model uses the block {block!r}, which needs code that we do not run.")


def from_original(original: Any) -> tuple[LayerGraph, BranchHead]:
    """Takes over the layers of an Ultralytics model.

    Of a dual head (YOLOv10, YOLO26) it keeps the one-to-many branch, which Ultralytics also predicts with.
    """
    *layers, detect = original.model
    body = LayerGraph([rewrite(layer) for layer in layers], [layer.f for layer in layers], detect.f)
    return body, BranchHead(detect.cv2, detect.cv3, detect.stride.int().tolist(), detect.reg_max)


def build_stock(name: str, classes: int) -> tuple[LayerGraph, BranchHead]:
    return from_original(build_original(stock_blueprint(name), classes))
