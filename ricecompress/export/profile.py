"""Asks an engine where a network's time goes."""

import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ricecompress.export.graph import layer_of
from ricecompress.runtime.engines import Description, onnx_session, openvino_request
from ricecompress.runtime.timing import noise_input

RUNS = 30


class Step(NamedTuple):
    layer: str  # the convolution that the step is, or follows
    is_convolution: bool
    ms: float


def _openvino_steps(model: Path, images: np.ndarray, threads: int) -> list[Step]:
    request = openvino_request(model, threads, profile=True)
    for _ in range(RUNS):
        request.infer(images)
    return [
        Step(layer_of(node.node_name), "Conv" in node.node_type, 1000 * node.real_time.total_seconds())
        for node in request.profiling_info
    ]


def _onnx_steps(model: Path, images: np.ndarray, threads: int) -> list[Step]:
    session = onnx_session(model, threads, "cpu", profile_prefix=model)
    for _ in range(RUNS):
        session.run(None, {"images": images})
    durations_us = defaultdict(list)
    for event in json.loads(Path(session.end_profiling()).read_bytes()):
        if event["cat"] == "Node":
            durations_us[event["name"], event["args"]["op_name"]].append(event["dur"])
    return [
        Step(layer_of(name), "Conv" in operator, float(np.median(each)) / 1000)
        for (name, operator), each in durations_us.items()
    ]


def profile_steps(folder: Path, threads: int) -> list[Step]:
    description = Description.read(folder)
    profile = {"onnx": _onnx_steps, "openvino": _openvino_steps}[description.format]
    return profile(folder / description.file, noise_input(description.imgsz), threads)
