"""HiResCAM (Draelos and Carin, 2020) on a detector's neck."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch.nn import functional

from ricecompress.models.network import Network
from ricecompress.runtime.annotate import draw
from ricecompress.runtime.boxes import Detections, candidates, suppress, to_photo
from ricecompress.runtime.detector import DEFAULT_CONF, DEFAULT_IOU
from ricecompress.runtime.images import letterbox, to_input

PANEL_SIDE = 480


class Explanation(NamedTuple):
    heat: np.ndarray  # (H, W) like the photo, in [0, 1]
    found: Detections


def explain_photo(network: Network, bgr: np.ndarray, conf: float, iou: float) -> Explanation:
    """Each level's features times their gradient, summed over channels and levels, without the negative part.

    The gradient is that of the summed scores of at least `conf`, or of half the best if that is lower.
    """
    square, placed = letterbox(bgr, network.imgsz)
    with torch.no_grad():
        features = network.eval().body(torch.from_numpy(to_input(square)).to(network.device))
    features = [level.detach().requires_grad_() for level in features]
    output = network.head.decode(*network.head(features))[0]
    scores = output[4:].amax(0)
    gradients = torch.autograd.grad(scores[scores >= min(conf, scores.max().item() / 2)].sum(), features)
    levels = [
        functional.interpolate((gradient * level).sum(1, keepdim=True), network.imgsz, mode="bilinear")
        for gradient, level in zip(gradients, features, strict=True)
    ]
    heat = torch.stack(levels).sum(0).relu()[0, 0].detach().cpu().numpy()
    heat = heat[placed.top : placed.top + placed.height, placed.left : placed.left + placed.width]
    height, width = bgr.shape[:2]
    heat = cv2.resize(heat, (width, height))
    found = suppress(candidates(output.detach().cpu().numpy(), conf, every_class=False), iou)
    return Explanation(heat / max(heat.max(), 1e-30), to_photo(found, placed, width, height))


def heat_panels(
    networks: Mapping[str, Network], bgr: np.ndarray, conf: float = DEFAULT_CONF, iou: float = DEFAULT_IOU
) -> list[tuple[str, np.ndarray]]:
    """The photo under each network's heat map and detections, by name."""
    panels = []
    for name, network in networks.items():
        heat, found = explain_photo(network, bgr, conf, iou)
        colours = cv2.applyColorMap((255 * heat).astype(np.uint8), cv2.COLORMAP_INFERNO)
        opacity = 0.35 + 0.5 * heat[..., None]
        blend = (bgr * (1 - opacity) + colours * opacity).astype(np.uint8)
        panels.append((name, draw(blend, found, network.names)))
    return panels


def side_by_side(panels: Sequence[tuple[str, np.ndarray]]) -> np.ndarray:
    """Pictures of one size, each under its title."""
    titled = []
    for title, picture in panels:
        framed = cv2.copyMakeBorder(picture, 30, 4, 4, 4, cv2.BORDER_CONSTANT, value=(255, 255, 255))
        titled.append(
            cv2.putText(framed, title, (6, 21), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (0, 0, 0), 1, cv2.LINE_AA)
        )
    return np.hstack(titled)
