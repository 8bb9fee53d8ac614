"""Every architecture that can be built by name."""

import difflib
from collections.abc import Callable, Sequence
from functools import partial

from torch import nn

from ricecompress.errors import InputError
from ricecompress.models import necks, paddy, scd, stock, yolov5
from ricecompress.models.heads import Head
from ricecompress.models.network import Network
from ricecompress.models.pretrained import PREFIX, build_timm

Builder = Callable[[int], tuple[nn.Module, Head]]  # takes the number of classes

ARCHITECTURES: dict[str, Builder] = {
    **{name: partial(paddy.build_paddy, size) for name, size in paddy.SIZES.items()},
    "scd-yolo11n": scd.build_scd,
    "yolo11n-starnet": scd.build_starnet,
    "yolo11n-starnet-star": scd.build_starnet_star,
    "scd-yolo11n-eq": scd.build_scd_by_equations,
    "yolo11n-bifpn": necks.build_bifpn,
    "yolo11n-dysample": necks.build_dysample,
    "yolov5-v2": yolov5.build_v2,
    "yolov5-p": yolov5.build_p,
    **{name: partial(stock.build_stock, name) for name in stock.STOCK_NAMES},
}


def build_network(arch: str, names: Sequence[str], imgsz: int, pretrained: bool = False) -> Network:
    """`pretrained` lets a timm backbone fetch its weights, which is our only use of the network."""
    if arch.startswith(PREFIX):
        return build_timm(arch.removeprefix(PREFIX), tuple(names), imgsz, pretrained)
    if arch not in ARCHITECTURES:
        hints = [f"Did you mean '{name}'? " for name in difflib.get_close_matches(arch, ARCHITECTURES, n=1)]
        raise InputError(
            f"Unknown model '{arch}'. {''.join(hints)}`ricecompress models` lists them; "
            "pass a checkpoint with --weights."
        )
    return Network(*ARCHITECTURES[arch](len(names)), arch, names, imgsz)
