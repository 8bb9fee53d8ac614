"""`timm:NAME`: a pretrained timm backbone under Paddy's neck and head. It is meant as a teacher."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from ricecompress.errors import InputError, RiceError
from ricecompress.models.network import Network
from ricecompress.models.paddy import STRIDES, TopDownNeck, slim_head
from ricecompress.runtime.engines import require

PREFIX = "timm:"
NECK = (96, 128, 128)


class PretrainedBackbone(nn.Module):
    lr_share = 0.1  # the optimiser's rate suits fresh weights, and would erase what these know

    def __init__(self, features: Any) -> None:
        super().__init__()
        self.features = features
        strides = features.feature_info.reduction()
        if not set(STRIDES) <= set(strides):
            raise InputError(f"This backbone has features at strides {strides}, and we need {STRIDES}.")
        self.picked = [strides.index(stride) for stride in STRIDES]
        self.widths = tuple(features.feature_info.channels()[index] for index in self.picked)
        # Some backbones end their stages with a few huge channels, which would drown the neck's own.
        self.norms = nn.ModuleList(nn.BatchNorm2d(width) for width in self.widths)
        statistics = [features.pretrained_cfg[name] for name in ("mean", "std")]
        self.statistics = nn.Buffer(torch.tensor(statistics).view(2, 3, 1, 1))

    def forward(self, images: Tensor) -> list[Tensor]:
        levels = self.features((images - self.statistics[0]) / self.statistics[1])
        return [norm(levels[index]) for norm, index in zip(self.norms, self.picked, strict=True)]


def build_timm(source: str, names: tuple[str, ...], imgsz: int, pretrained: bool) -> Network:
    """`source` is a timm name, or with `pretrained` also a folder with config.json and model.safetensors."""
    timm = require("timm")
    from_folder = pretrained and Path(source).is_dir()
    if not from_folder and (":" in source or not timm.is_model(source)):
        raise InputError(f"timm has no model '{source}', and there is no such folder.")
    try:
        features = timm.create_model(
            f"local-dir:{source}" if from_folder else source, pretrained, features_only=True
        )
    except Exception as error:  # the hub's client raises many types
        raise RiceError(
            f"Could not load {PREFIX}{source} ({error}). On an offline machine, copy its config.json and "
            f"model.safetensors into a folder, and use --model {PREFIX}FOLDER."
        ) from error
    backbone = PretrainedBackbone(features)
    body = nn.Sequential(backbone, TopDownNeck(backbone.widths, NECK))
    # Named after the architecture, so that the checkpoint loads without the folder or the network.
    arch = PREFIX + features.pretrained_cfg["architecture"]
    return Network(body, slim_head(NECK, len(names)), arch, names, imgsz)
