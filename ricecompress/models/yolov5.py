"""YOLOv5-V2 and YOLOv5-P, from "Lightweight YOLOv5 with ShuffleNetV2 for Rice Disease Detection".

The paper gives no widths or depths. Ours are chosen to match its parameter counts.
"""

from itertools import pairwise

from torch import Tensor, nn
from ultralytics.nn.modules import C3, SPPF, BottleneckCSP, Concat, Conv, DWConv

from ricecompress.models.anchors import AnchorHead
from ricecompress.models.network import LayerGraph
from ricecompress.models.shuffle import esnet_stage, shufflenet_stage


class Add(nn.Module):
    def forward(self, maps: list[Tensor]) -> Tensor:
        return maps[0] + maps[1]


def _top_down(graph: LayerGraph, levels: list[int], widths: tuple[int, ...], mix: nn.ModuleList) -> list[int]:
    """From the last layer down through the backbone's `levels`. Returns the layers that were upsampled."""
    narrowed: list[int] = []
    for level, (width, above), block in reversed(list(zip(levels, pairwise(widths), mix, strict=True))):
        narrowed.insert(0, graph.add(Conv(above, width)))
        graph.add(nn.Upsample(scale_factor=2))
        graph.add(Concat(), [-1, level])
        graph.add(block)
    return narrowed


def build_v2(classes: int) -> tuple[LayerGraph, AnchorHead]:
    backbone, neck = (32, 128, 256, 512), (112, 208, 400)
    graph = LayerGraph()
    graph.add(nn.Sequential(Conv(3, backbone[0], 3, 2, act=nn.ReLU()), nn.MaxPool2d(3, 2, 1)))
    levels = [graph.add(shufflenet_stage(*widths, depth=3)) for widths in pairwise(backbone)]
    graph.add(SPPF(backbone[-1], neck[-1]))
    mix = nn.ModuleList(
        C3(own + width, width, 1, False) for own, width in zip(backbone[1:-1], neck, strict=False)
    )
    narrowed = _top_down(graph, levels[:-1], neck, mix)
    graph.outputs.append(len(graph.layers) - 1)
    for lateral, (width, above) in zip(narrowed, pairwise(neck), strict=True):
        graph.add(Conv(width, width, 3, 2))
        graph.add(Concat(), [-1, lateral])
        graph.outputs.append(graph.add(C3(2 * width, above, 1, False)))
    return graph, AnchorHead(neck, (8, 16, 32), 3, classes)


def build_p(classes: int) -> tuple[LayerGraph, AnchorHead]:
    backbone, neck = (32, 96, 192, 256, 384), (96, 128, 160, 192)
    graph = LayerGraph()
    graph.add(nn.Sequential(Conv(3, backbone[0], 3, 2, act=nn.Hardswish()), nn.MaxPool2d(3, 2, 1)))
    levels = [graph.add(esnet_stage(*widths, depth=2)) for widths in pairwise(backbone)]
    graph.add(SPPF(backbone[-1], neck[-1]))
    mix = nn.ModuleList(
        BottleneckCSP(own + width, width, 1, False) for own, width in zip(backbone[1:-1], neck, strict=False)
    )
    narrowed = _top_down(graph, levels[:-1], neck, mix)
    graph.outputs.append(len(graph.layers) - 1)
    for lateral, (width, above) in zip(narrowed, pairwise(neck), strict=True):
        graph.add(nn.Sequential(DWConv(width, width, 5, 2), Conv(width, width)))
        graph.add(Add(), [-1, lateral])
        graph.outputs.append(graph.add(BottleneckCSP(width, above, 1, False)))
    return graph, AnchorHead(neck, (8, 16, 32, 64), 4, classes)
