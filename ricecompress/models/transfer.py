"""Starts a network from another's weights."""

import logging
from collections.abc import Sequence

from ricecompress.errors import InputError
from ricecompress.models.network import Network
from ricecompress.models.registry import build_network

log = logging.getLogger(__name__)


def starting_network(arch: str, names: Sequence[str], imgsz: int, donor: Network | None) -> Network:
    """A new network, or `donor` with fresh class outputs unless it already has exactly these classes."""
    if donor is None:
        return build_network(arch, names, imgsz, pretrained=True)
    if donor.arch != arch:
        raise InputError(f"--weights holds a {donor.arch}, which cannot start a {arch}. Leave out --model.")
    if donor.names != tuple(names):
        log.info("Replacing the outputs for %d classes with new ones for %d.", len(donor.names), len(names))
        donor.head.reset_classes(len(names))
        donor.names = tuple(names)
    donor.set_imgsz(imgsz)
    return donor
