"""One writer for each export format."""

import contextlib
import io
import json
import logging
import subprocess
import tempfile
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
import yaml

from ricecompress.errors import RiceError
from ricecompress.evaluate.inputs import Calibration
from ricecompress.export.graph import (
    DECODE,
    Deployable,
    layer_of,
    quiet_tracing,
    to_onnx,
    ultralytics_metadata,
)
from ricecompress.export.settings import Target
from ricecompress.models.network import Network
from ricecompress.runtime.engines import require
from ricecompress.runtime.signal_stack import keeping_signal_stack


@dataclass(frozen=True)
class Order:
    network: Network
    target: Target
    calibration: Calibration
    float_layers: Collection[str] = ()  # convolutions to leave unquantised

    def stays_float(self, node_name: str) -> bool:
        """Decoding always does: boxes in pixels and scores below 1 cannot share one INT8 scale."""
        layer = layer_of(node_name)
        return layer in (DECODE, "output0") or (layer in self.float_layers and "/Conv_" in node_name)


@contextlib.contextmanager
def _quiet_quantiser() -> Iterator[None]:
    """NNCF draws progress bars on stdout, and ONNX Runtime logs advice that does not apply here."""
    logging.disable(logging.WARNING)
    try:
        with contextlib.redirect_stdout(None):
            yield
    finally:
        logging.disable(logging.NOTSET)


def write_onnx(order: Order, folder: Path) -> list[Path]:
    model, path = to_onnx(order.network, order.target.opset), folder / "model.onnx"
    onnx.helper.set_model_props(
        model, {key: str(value) for key, value in ultralytics_metadata(order.network).items()}
    )
    float_nodes = [node.name for node in model.graph.node if order.stays_float(node.name)]
    if order.target.precision == "int8":
        _quantise_onnx(order, model, float_nodes, path)
        return [path]
    if order.target.precision == "fp16":
        from onnxruntime.transformers.onnx_model import OnnxModel

        converter = OnnxModel(model)
        with _quiet_quantiser():
            converter.convert_float_to_float16(False, keep_io_types=True, node_block_list=float_nodes)
        converter.topological_sort(is_deterministic=True)
        model = converter.model
    onnx.save(model, path)
    return [path]


def _quantise_onnx(order: Order, model: onnx.ModelProto, float_nodes: list[str], path: Path) -> None:
    from onnxruntime import quantization

    class Reader(quantization.CalibrationDataReader):
        def __init__(self) -> None:
            self.feeds = ({"images": images} for images in order.calibration)

        def get_next(self) -> dict[str, np.ndarray] | None:
            return next(self.feeds, None)

    symmetric = order.target.symmetric
    # ONNX Runtime stays in INT8 only through quantised nodes; TensorRT works that out itself.
    between_convs = ("Relu", "Clip", "Add", "Concat", "Resize", "MaxPool")
    with _quiet_quantiser():
        quantization.quantize_static(
            model,
            path,
            Reader(),
            per_channel=True,
            reduce_range=not symmetric,  # 7-bit weights cannot saturate on x86 without VNNI
            activation_type=quantization.QuantType.QInt8 if symmetric else quantization.QuantType.QUInt8,
            op_types_to_quantize=["Conv", *(() if symmetric else between_convs)],
            nodes_to_exclude=float_nodes,
            extra_options={"ActivationSymmetric": symmetric, "QuantizeBias": not symmetric},
        )


@keeping_signal_stack()
def write_openvino(order: Order, folder: Path) -> list[Path]:
    openvino = require("openvino")
    graph = to_onnx(order.network, order.target.opset, openvino_int8=order.target.precision == "int8")
    # convert_model, unlike read_model, fuses SiLU and GroupNorm before quantisers are put inside them.
    model = openvino.convert_model(io.BytesIO(graph.SerializeToString()))
    if order.target.precision == "int8":
        model = _quantise_openvino(order, model)
    path = _model_folder(order, folder / "model_openvino_model") / "model.xml"
    openvino.save_model(model, path, compress_to_fp16=order.target.precision == "fp16")
    return [path, path.with_suffix(".bin")]


def _quantise_openvino(order: Order, model: Any) -> Any:
    import nncf
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    float_nodes = [
        op.get_friendly_name() for op in model.get_ops() if order.stays_float(op.get_friendly_name())
    ]
    # These run in float whatever they are given, so quantising their inputs only adds steps.
    float_types = ["GroupNormalization", "MVN", "MatMul"]
    tuning = nncf.AdvancedQuantizationParameters(
        # 7-bit weights in every layer, and not only the first: 8 saturate on x86 without VNNI.
        overflow_fix=nncf.OverflowFix.ENABLE,
        # The default, the mean of each image's maximum, clips the rare peaks that are the detections.
        activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
    )
    with _quiet_quantiser():
        return nncf.quantize(
            model,
            nncf.Dataset(order.calibration),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(order.calibration),
            ignored_scope=nncf.IgnoredScope(float_nodes, types=float_types, validate=False),
            advanced_parameters=tuning,
        )


def write_torchscript(order: Order, folder: Path) -> list[Path]:
    deployable, path = Deployable(order.network), folder / "model.torchscript"
    with quiet_tracing():
        traced: Any = torch.jit.trace(deployable, deployable.network.blank_input(), check_trace=False)
        traced.save(str(path), _extra_files={"config.txt": json.dumps(ultralytics_metadata(order.network))})
    return [path]


def write_ncnn(order: Order, folder: Path) -> list[Path]:
    converter = require("pnnx", "pnnx ncnn").EXEC_PATH
    path = _model_folder(order, folder / "model_ncnn_model").resolve() / "model.ncnn.param"
    side = order.network.imgsz
    with tempfile.TemporaryDirectory(dir=folder) as scratch:  # pnnx leaves many files beside its input
        (script,) = write_torchscript(order, Path(scratch))
        options = [f"inputshape=[1,3,{side},{side}]", f"fp16={int(order.target.precision == 'fp16')}"]
        outputs = [f"ncnnparam={path}", f"ncnnbin={path.with_suffix('.bin')}"]
        done = subprocess.run(
            [converter, script.name, *options, *outputs], cwd=scratch, capture_output=True, text=True
        )
    if done.returncode:
        raise RiceError(
            f"pnnx could not convert this model. Use another --format. It said: {done.stderr[-300:]}"
        )
    return [path, path.with_suffix(".bin")]


def _model_folder(order: Order, folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "metadata.yaml").write_text(yaml.safe_dump(ultralytics_metadata(order.network)))
    return folder


@dataclass(frozen=True)
class Writer:
    write: Callable[[Order, Path], list[Path]]  # returns the file to open first, and the weights last
    engine_package: str


WRITERS = {
    "onnx": Writer(write_onnx, "onnxruntime"),
    "openvino": Writer(write_openvino, "openvino"),
    "ncnn": Writer(write_ncnn, "ncnn"),
    "torchscript": Writer(write_torchscript, "torch"),
}
