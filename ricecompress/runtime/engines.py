"""Loads an export folder into its inference engine. Each engine is imported only when it is used."""

from __future__ import annotations

import importlib
import json
from pathlib import Path
from typing import Any, Callable, NamedTuple

import numpy as np

from ricecompress.errors import InputError, RiceError
from ricecompress.runtime.signal_stack import keeping_signal_stack

DESCRIPTION = "model.json"
# In order of preference.
PROVIDERS = {
    "tensorrt": "TensorrtExecutionProvider",
    "cuda": "CUDAExecutionProvider",
    "cpu": "CPUExecutionProvider",
}


class Description(NamedTuple):
    """What `model.json` says about the export beside it."""

    format: str
    precision: str
    file: str
    imgsz: int
    names: list[str]
    weights_sha256: str

    @classmethod
    def read(cls, folder: Path) -> Description:
        try:
            fields = json.loads((folder / DESCRIPTION).read_bytes())
            return cls(*(fields[name] for name in cls._fields))
        except (OSError, ValueError, KeyError) as error:
            raise InputError(
                f"{folder} is not a whole export folder: {DESCRIPTION} is unreadable."
            ) from error


class Options(NamedTuple):
    precision: str
    threads: int | None
    provider: str | None


class Engine(NamedTuple):
    name: str
    device: str
    run: Callable[[np.ndarray], np.ndarray]  # (1, 3, S, S) to (1, 4 + classes, points)

    def run_each(self, images: np.ndarray) -> np.ndarray:
        return np.concatenate([self.run(image[None]) for image in images])


def require(module: str, package: str | None = None) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise RiceError(
            f"This needs {module}, which failed to load ({error}). Run: pip install {package or module}"
        ) from error


def onnx_session(
    model: Path, threads: int | None, provider: str | None, profile_prefix: Path | None = None
) -> Any:
    ort = require("onnxruntime")
    available = [name for name, known in PROVIDERS.items() if known in ort.get_available_providers()]
    if provider and provider not in available:
        raise InputError(f"--provider {provider}: this ONNX Runtime offers {', '.join(available)}.")
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads or 0
    options.log_severity_level = 3
    options.add_session_config_entry("session.force_spinning_stop", "1")  # frees the cores between runs
    if profile_prefix:
        options.enable_profiling, options.profile_file_prefix = True, str(profile_prefix)
    wanted = available[available.index(provider) :] if provider else available
    session = ort.InferenceSession(str(model), options, providers=[PROVIDERS[name] for name in wanted])
    if provider and session.get_providers()[0] != PROVIDERS[provider]:
        raise RiceError(
            f"ONNX Runtime could not start {provider}. Check its libraries, or use --provider cpu."
        )
    return session


def _open_onnx(model: Path, options: Options) -> Engine:
    session = onnx_session(model, options.threads, options.provider)
    device = next(name for name, known in PROVIDERS.items() if known == session.get_providers()[0])
    return Engine("onnxruntime", device, lambda images: session.run(None, {"images": images})[0])


@keeping_signal_stack()
def openvino_request(model: Path, threads: int | None, profile: bool = False) -> Any:
    config = {
        "PERFORMANCE_HINT": "LATENCY",
        "INFERENCE_PRECISION_HINT": "f32",  # else some CPUs drop to 16 bits, which was not what we verified
        "INFERENCE_NUM_THREADS": threads or 0,
        "PERF_COUNT": profile,
    }
    return require("openvino").Core().compile_model(str(model), "CPU", config).create_infer_request()


def _open_openvino(model: Path, options: Options) -> Engine:
    request, tensor = openvino_request(model, options.threads), require("openvino").Tensor

    def run(images: np.ndarray) -> np.ndarray:
        request.set_input_tensor(tensor(np.ascontiguousarray(images), shared_memory=True))
        return request.infer()[0]

    return Engine("openvino", "cpu", run)


def _open_ncnn(model: Path, options: Options) -> Engine:
    ncnn = require("ncnn")
    net = ncnn.Net()
    net.opt.use_vulkan_compute = False
    net.opt.use_bf16_storage = False
    # Arm CPUs would otherwise run an FP32 export in half precision, which is not what we verified.
    net.opt.use_fp16_packed = net.opt.use_fp16_storage = net.opt.use_fp16_arithmetic = (
        options.precision == "fp16"
    )
    net.opt.num_threads = options.threads or net.opt.num_threads
    if net.load_param(str(model)) or net.load_model(str(model.with_suffix(".bin"))):
        raise InputError(f"ncnn cannot load {model}. Copy the export folder again.")

    def run(images: np.ndarray) -> np.ndarray:
        planes = np.ascontiguousarray(images[0])  # ncnn.Mat borrows this memory
        with net.create_extractor() as extractor:
            extractor.input("in0", ncnn.Mat(planes))
            return np.array(extractor.extract("out0")[1])[None]

    return Engine("ncnn", "cpu", run)


def _open_torchscript(model: Path, options: Options) -> Engine:
    torch = require("torch")  # here PyTorch is the engine
    torch.set_num_threads(options.threads or torch.get_num_threads())
    module = torch.jit.load(str(model))
    return Engine(
        "torchscript", "cpu", torch.no_grad()(lambda images: module(torch.from_numpy(images)).numpy())
    )


OPENERS = {
    "onnx": _open_onnx,
    "openvino": _open_openvino,
    "ncnn": _open_ncnn,
    "torchscript": _open_torchscript,
}


def open_engine(folder: Path, threads: int | None = None, provider: str | None = None) -> Engine:
    """`provider` (cpu, cuda or tensorrt) applies to ONNX; by default the fastest that is installed."""
    description = Description.read(folder)
    if provider not in (None, "cpu") and description.format != "onnx":
        raise InputError(f"--provider {provider} needs an ONNX export, and this one is {description.format}.")
    if not (folder / description.file).is_file():
        raise InputError(f"{folder / description.file} is missing. Copy the whole export folder.")
    return OPENERS[description.format](
        folder / description.file, Options(description.precision, threads, provider)
    )
