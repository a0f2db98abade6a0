"""Help with the keywords of a game's `position`."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def if_any(entries: Iterable[T]) -> tuple[T, ...]:
    """The entries, or none if all are 0 or empty."""
    every = tuple(entries)
    return every if any(every) else ()
