"""What the ranks other than the leader do."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ricecompress.models.devices import prepare_device
from ricecompress.settings import Hardware
from ricecompress.train.loop import train_epochs
from ricecompress.train.team import Team, joined, share_of


def follow(team: Team, hardware: Hardware) -> None:
    while job := team.receive(prepare_device(hardware)):
        state, samples, settings = job
        for _ in train_epochs(state, samples, settings, hardware, team):
            pass


@contextmanager
def under_torchrun(hardware: Hardware) -> Iterator[Hardware]:
    """Gives the leader its own hardware. The other ranks train for it, and exit when it has finished."""
    own = share_of(hardware, int(os.environ["LOCAL_RANK"]), int(os.environ["LOCAL_WORLD_SIZE"]))
    with joined(own) as team:
        if team.rank == 0:
            yield own
            team.hand_out(None)
        else:
            follow(team, own)
    if team.rank:
        raise SystemExit(0)


def _exit_with_leader() -> None:
    os.read(0, 1)  # returns when the leader's end of the pipe closes, even on kill -9
    os._exit(1)


def _main(meeting_file: str, size: str, rank: str, hardware_json: str) -> None:
    threading.Thread(target=_exit_with_leader, daemon=True).start()
    hardware = Hardware.model_validate_json(hardware_json)
    with joined(hardware, Path(meeting_file), int(rank), int(size)) as team:
        follow(team, hardware)


if __name__ == "__main__":
    _main(*sys.argv[1:])
