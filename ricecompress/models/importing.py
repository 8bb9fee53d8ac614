"""Reads an Ultralytics `.pt` without running code from it."""

from pathlib import Path
from typing import Any

from torch import nn
from ultralytics.nn.modules import Detect, v10Detect
from ultralytics.nn.tasks import torch_safe_load

from ricecompress.errors import InputError
from ricecompress.models.network import Network
from ricecompress.models.stock import build_original, from_original


def import_checkpoint(path: Path) -> Network:
    trained, imgsz = _unpickle(path)
    head = type(trained.model[-1])
    if head not in (Detect, v10Detect):
        raise InputError(f"{path} has a {head.__name__} head. Only plain detection models are supported.")
    names = [
        str(name) for name in (trained.names.values() if isinstance(trained.names, dict) else trained.names)
    ]
    blueprint = {key: value for key, value in trained.yaml.items() if key != "yaml_file"} | {"nc": len(names)}
    # Rebuilding proves that the safetensors file, which stores only the blueprint, will load again.
    rebuilt = build_original(blueprint, len(names))
    try:
        rebuilt.load_state_dict(trained.float().state_dict())
    except RuntimeError as error:
        raise InputError(
            f"{path}: the weights do not fit the architecture that it names, as in a fused or pruned model. "
            "Use the best.pt or last.pt that training wrote."
        ) from error
    arch = Path(trained.yaml.get("yaml_file", path.name).replace("\\", "/")).stem
    return Network(*from_original(rebuilt), arch, names, imgsz, blueprint).eval()


def _unpickle(path: Path) -> tuple[Any, int]:
    try:
        # An absolute path to an existing file never makes Ultralytics look online.
        checkpoint, _ = torch_safe_load(path.resolve(strict=True), safe_only=True)
    except Exception as error:  # unpickling can fail with nearly any type
        raise InputError(
            f"{path} is not an Ultralytics checkpoint that can be loaded safely: it is damaged, "
            "or needs code from outside Ultralytics and PyTorch."
        ) from error
    model = checkpoint.get("ema") or checkpoint.get("model")
    model = getattr(model, "student_model", model)  # an interrupted distillation saves both models
    if not (isinstance(model, nn.Module) and hasattr(model, "yaml")):
        raise InputError(
            f"{path} holds no Ultralytics model. Use the best.pt or last.pt that training wrote."
        )
    imgsz = (checkpoint.get("train_args") or {}).get("imgsz", 640)
    return model, -(-(imgsz if isinstance(imgsz, int) else max(imgsz)) // 32) * 32
