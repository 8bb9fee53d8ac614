"""Lets long loops report progress without knowing who displays it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")
Display = Callable[[Iterable[Any], str, int], Iterable[Any]]

_display: Display | None = None


def show_progress_with(display: Display | None) -> None:
    global _display
    _display = display


def track(items: Iterable[T], label: str, total: int) -> Iterator[T]:
    return iter(_display(items, label, total) if _display else items)
