"""Reads an Ultralytics `.pt` without running code from it."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import SPPF, Conv, Detect, v10Detect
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
    _absorb_release_differences(trained.float().eval(), blueprint)
    # Our checkpoints store only the blueprint, so what it builds must be what was trained.
    rebuilt = build_original(blueprint, len(names)).eval()
    try:
        rebuilt.load_state_dict(trained.state_dict())
        torch.testing.assert_close(_raw_outputs(rebuilt), _raw_outputs(trained), atol=1e-2, rtol=1e-2)
    except (RuntimeError, AssertionError, AttributeError) as error:
        raise InputError(
            f"{path}: the model is not the architecture that it names, as when it was fused, pruned or "
            "edited. Use the best.pt or last.pt that training wrote."
        ) from error
    arch = Path(trained.yaml.get("yaml_file", path.name).replace("\\", "/")).stem
    return Network(*from_original(rebuilt), arch, names, imgsz, blueprint).eval()


def _absorb_release_differences(trained: Any, blueprint: dict[str, Any]) -> None:
    """Two ways in which Ultralytics releases built one YAML differently."""
    for block in trained.modules():
        if isinstance(block, Conv) and block.conv.bias is not None and hasattr(block, "bn"):
            block.bn.running_mean -= block.conv.bias.detach()
            block.conv.bias = None
    for layer, row in zip(trained.model, blueprint["backbone"], strict=False):
        if isinstance(layer, SPPF) and isinstance(layer.cv1.act, nn.Identity) and len(row[3]) == 2:
            row[3] = [*row[3], 3]  # naming the pool count selects the form without an activation


@torch.no_grad()
def _raw_outputs(model: Any) -> list[Tensor]:
    _, raw = model(torch.rand(1, 3, 128, 128, generator=torch.Generator().manual_seed(0)))
    return [raw.get("one2many", raw)[name] for name in ("boxes", "scores")]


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
