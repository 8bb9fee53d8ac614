"""Spreads per-image work over the cores. OpenCV and hashlib release the GIL, so threads are enough."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ricecompress.progress import track

T = TypeVar("T")
R = TypeVar("R")

_MAX_THREADS = 8  # each may hold a decoded photo
_BATCH = 256  # bounds the results that wait, and the delay after Ctrl-C


def map_images(work: Callable[[T], R], items: Sequence[T], label: str) -> Iterator[R]:
    """Yields the results in order."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

    def results() -> Iterator[R]:
        with ThreadPoolExecutor(min(cores, _MAX_THREADS)) as pool:
            for start in range(0, len(items), _BATCH):
                yield from pool.map(work, items[start : start + _BATCH])

    return track(results(), label, len(items)) if items else iter(())
