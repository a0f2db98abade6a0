"""Changed copies of tuples, which positions are made of."""

from typing import TypeVar

T = TypeVar("T")


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items` with `item` at `index`."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def removed(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """`items` without the first `item`."""
    rest = list(items)
    rest.remove(item)
    return tuple(rest)
