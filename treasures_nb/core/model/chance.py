"""Luck that can be repeated: the same on every machine, in every Python."""

from collections.abc import Iterable, Sequence
from enum import Enum
from hashlib import blake2b
from random import Random
from typing import Final, TypeVar

T = TypeVar("T")


class Chance(Enum):
    """The type of `CHANCE`, which is `to_move` when a die or a deck acts next."""

    CHANCE = "chance"

    def __repr__(self) -> str:
        return "CHANCE"

    __str__ = __repr__


CHANCE: Final = Chance.CHANCE


def digest(*key: int | str) -> int:
    """A 64-bit number that depends on `key` alone."""
    return int.from_bytes(blake2b(repr(key).encode(), digest_size=8).digest())


def fraction(*key: int | str) -> float:
    """A number in [0, 1) that depends on `key` alone."""
    return (digest(*key) >> 11) / 2**53


def weighted(odds: Sequence[tuple[T, float]], point: float) -> T:
    """The item found at `point`, in [0, 1), when each takes room by its weight."""
    left = point * sum([weight for _, weight in odds])
    for item, weight in odds:
        left -= weight
        if left < 0:
            return item
    return odds[-1][0]


# Python promises only that `random()` stays the same, so these two use nothing else.


def pick(items: Sequence[T], rng: Random) -> T:
    """One of `items`, at random."""
    return items[int(rng.random() * len(items))]


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """A new list of `items`, in random order."""
    return sorted(items, key=lambda _: rng.random())
