"""Chooses the torch device and tunes the process for it."""

import ctypes
import platform
from collections.abc import Callable

import numpy as np
import torch

from ricecompress.errors import InputError
from ricecompress.models.cost import evaluating
from ricecompress.models.network import Network
from ricecompress.settings import Hardware

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4  # glibc's mallopt parameters


def prepare_device(hardware: Hardware) -> torch.device:
    torch.set_num_threads(hardware.threads)
    name = hardware.devices[0].removeprefix("cuda:")
    if name == "auto":
        name = "0" if torch.cuda.is_available() else "cpu"
    if name == "cpu":
        torch.set_flush_denormal(True)
        return torch.device("cpu")
    if name != "cuda" and not name.isdecimal():
        raise InputError(f"--device {hardware.device}: use cpu, cuda, or GPU numbers such as 0 or 0,1.")
    index = 0 if name == "cuda" else int(name)
    if index >= torch.cuda.device_count():
        found = torch.cuda.device_count()
        raise InputError(f"--device {hardware.device}: PyTorch sees {found} GPUs here. Try --device cpu.")
    torch.cuda.set_device(index)
    torch.backends.cudnn.benchmark = True
    return torch.device("cuda", index)


def computes_bfloat16(device: torch.device) -> bool:
    """Whether the hardware does. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def reuse_freed_memory() -> None:
    """By default glibc unmaps each large activation, and the next step faults its pages in again."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)


def place(network: Network, device: torch.device) -> Network:
    return network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]


def torch_engine(network: Network) -> Callable[[np.ndarray], np.ndarray]:
    """Runs a network the way that the runtime's engines run an export."""

    def infer(images: np.ndarray) -> np.ndarray:
        with evaluating(network):
            batch = torch.from_numpy(images).to(network.device, memory_format=torch.channels_last)
            return network.detect(batch).cpu().numpy()

    return infer
