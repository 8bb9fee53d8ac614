"""Training on several processes.

The leader, rank 0, runs the command and alone touches the run folder. Followers wait for it to hand them
a training job, take their share of each batch, and wait for the next.
"""

import io
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, distributed

from ricecompress.models.devices import prepare_device
from ricecompress.settings import Hardware

IDLE_TIMEOUT = timedelta(days=7)  # between two jobs, the leader may prune, score or wait for a lock
CPU = torch.device("cpu")


@dataclass(frozen=True)
class Team:
    rank: int = 0
    size: int = 1

    def hand_out(self, job: Any) -> None:
        """The leader's side of `receive`. Jobs are pickled, but only ever travel between our processes."""
        if self.size > 1:
            torch.save(job, buffer := io.BytesIO())
            distributed.broadcast_object_list([buffer.getvalue()], device=CPU)

    def receive(self, device: torch.device) -> Any:
        def to_own_device(storage: Any, location: str) -> Any:
            return storage if location == "cpu" else storage.to(device=device)

        distributed.broadcast_object_list(message := [b""], device=CPU)
        return torch.load(io.BytesIO(message[0]), to_own_device, weights_only=False)

    def add_up(self, tensors: Sequence[Tensor]) -> None:
        """Sums in place over the ranks. Our models are small, so one message carries everything."""
        if self.size > 1:
            distributed.all_reduce(flat := torch.cat([tensor.reshape(-1) for tensor in tensors]))
            for tensor, part in zip(tensors, flat.split([each.numel() for each in tensors]), strict=True):
                tensor.copy_(part.view(tensor.shape))

    def any(self, vote: bool) -> bool:
        self.add_up([votes := torch.tensor([float(vote)])])
        return bool(votes)


def share_of(hardware: Hardware, local_rank: int, local_size: int) -> Hardware:
    """One process's device, and its part of the host's threads."""
    devices = hardware.devices
    if devices in (["auto"], ["cuda"]) and torch.cuda.is_available():
        devices = [str(local_rank)]
    threads = max(hardware.threads // local_size, 1)
    return hardware.model_copy(update={"device": devices[local_rank % len(devices)], "threads": threads})


@contextmanager
def joined(
    hardware: Hardware, meeting_file: Path | None = None, rank: int = -1, size: int = -1
) -> Iterator[Team]:
    """Joins torchrun's group, or with `meeting_file` one of our own."""
    device = prepare_device(hardware)
    backend = "cpu:gloo,cuda:nccl" if device.type == "cuda" else "gloo"
    store = distributed.FileStore(str(meeting_file), size) if meeting_file else None
    distributed.init_process_group(backend, store=store, rank=rank, world_size=size, timeout=IDLE_TIMEOUT)
    yield Team(distributed.get_rank(), distributed.get_world_size())
    distributed.destroy_process_group()  # not after an error, when it could wait for the others forever


@contextmanager
def assembled(hardware: Hardware, meeting_file: Path) -> Iterator[Team]:
    """The leader's team for one job: torchrun's, one process for each listed device, or itself alone."""
    size = len(hardware.devices)
    if distributed.is_initialized() or size == 1:
        yield Team(0, distributed.get_world_size() if distributed.is_initialized() else 1)
        return
    shares = [share_of(hardware, rank, size) for rank in range(size)]
    for share in shares:
        prepare_device(share)  # an absent GPU should fail here, and not leave us waiting for its process
    meeting_file.unlink(missing_ok=True)
    if sys.platform == "linux":  # on one host, nothing should listen beyond it
        os.environ.setdefault("GLOO_SOCKET_IFNAME", "lo")
        os.environ.setdefault("NCCL_SOCKET_IFNAME", "lo")
    command = [sys.executable, "-m", "ricecompress.train.follower", str(meeting_file), str(size)]
    followers = [
        subprocess.Popen([*command, str(rank), shares[rank].model_dump_json()], stdin=subprocess.PIPE)
        for rank in range(1, size)
    ]
    try:
        with joined(shares[0], meeting_file, 0, size) as team:
            yield team
            team.hand_out(None)
    finally:
        for follower in followers:
            follower.kill()
            follower.communicate()
        if distributed.is_initialized():
            distributed.destroy_process_group()
        torch.set_num_threads(hardware.threads)
