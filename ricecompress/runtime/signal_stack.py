"""Keeps OpenVINO from leaving the process without a valid stack for signals.

Each instance of its CPU plugin installs an alternate signal stack, and puts the previous one back when it
is freed. Freed out of order, they put back one that is gone, and the next Ctrl-C or SIGTERM is a crash.
"""

import ctypes
import sys
from contextlib import contextmanager
from typing import Iterator


@contextmanager
def keeping_signal_stack() -> Iterator[None]:
    """Wrap whatever creates an OpenVINO core. A plugin whose stack is no longer in use restores nothing."""
    if sys.platform != "linux":
        yield
        return
    libc, saved = ctypes.CDLL(None), (ctypes.c_size_t * 3)()  # a stack_t
    libc.sigaltstack(None, saved)
    try:
        yield
    finally:
        libc.sigaltstack(saved, None)
