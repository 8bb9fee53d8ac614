"""Lets long loops report progress without knowing who displays it, and stops them at a time limit."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from ricecompress.errors import OutOfTime

type Display = Callable[[Iterable[Any], str, int], Iterable[Any]]

_display: ContextVar[Display | None] = ContextVar("display", default=None)
_deadline = ContextVar("deadline", default=math.inf)


def show_progress_with(display: Display | None) -> None:
    _display.set(display)


@contextmanager
def time_limit(minutes: float | None) -> Iterator[None]:
    token = _deadline.set(time.monotonic() + 60 * minutes if minutes else math.inf)
    try:
        yield
    finally:
        _deadline.reset(token)


def check_time_limit() -> None:
    if time.monotonic() > _deadline.get():
        raise OutOfTime("The time limit has passed.")


def track[T](items: Iterable[T], label: str, total: int) -> Iterator[T]:
    display = _display.get()
    for item in display(items, label, total) if display else items:
        check_time_limit()
        yield item


def duration_text(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    if not hours:
        return f"{minutes} min"
    return f"{hours} h {minutes} min" if minutes else f"{hours} h"
