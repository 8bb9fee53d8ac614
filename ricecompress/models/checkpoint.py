"""The checkpoint format: safetensors whose metadata names the architecture and every layer's width."""

import json
from pathlib import Path

from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from ricecompress.artifacts.files import write_atomically
from ricecompress.errors import InputError
from ricecompress.models.network import Network
from ricecompress.models.pretrained import PretrainedBackbone
from ricecompress.models.registry import build_network
from ricecompress.models.stock import build_original, from_original
from ricecompress.models.widths import layer_widths, resize_to

FORMAT_VERSION = 2


def save_network(network: Network, path: Path) -> None:
    description = {
        "format_version": FORMAT_VERSION,
        "arch": network.arch,
        "blueprint": network.blueprint,
        "names": network.names,
        "imgsz": network.imgsz,
        "widths": layer_widths(network),
    }
    tensors = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    # One metadata entry, because safetensors orders several at random and the file's hash would vary.
    write_atomically(path, save(tensors, {"ricecompress": json.dumps(description)}))


def load_network(path: Path) -> Network:
    """Rebuilds a network at its saved widths, on the CPU and in evaluation mode."""
    try:
        with safe_open(path, "pt") as file:
            description = json.loads((file.metadata() or {})["ricecompress"])
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (OSError, SafetensorError, KeyError) as error:
        raise InputError(f"{path} is not a ricecompress checkpoint ({error}).") from error
    if description["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path} was written by a newer ricecompress. Upgrade to read it.")
    arch, names, imgsz, blueprint = (description[key] for key in ("arch", "names", "imgsz", "blueprint"))
    if blueprint:
        network = Network(
            *from_original(build_original(blueprint, blueprint["nc"])), arch, names, imgsz, blueprint
        )
    else:
        network = build_network(arch, names, imgsz)
    resize_to(network, description["widths"])
    if description["format_version"] == 1:
        tensors |= _added_in_version_2(network)
    network.load_state_dict(tensors)
    return network.eval()


def _added_in_version_2(fresh: Network) -> dict[str, Tensor]:
    """The norm layers after a timm backbone, set to change nothing."""
    added: dict[str, Tensor] = {}
    for name, module in fresh.named_modules():
        if isinstance(module, PretrainedBackbone):
            for norm in module.norms.children():
                norm.get_buffer("running_var").sub_(norm.eps)  # type: ignore[arg-type]
            added |= module.norms.state_dict(prefix=f"{name}.norms.")
    return added
