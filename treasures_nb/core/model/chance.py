"""Luck that can be repeated: the same on every machine, in every Python."""

from collections.abc import Iterable, Sequence
from enum import Enum
from hashlib import blake2b
from random import Random
from typing import Final, TypeVar

from treasures_nb.core.errors import UsageError, quoted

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


def wrong_rng(rng: object) -> UsageError:
    """The error for an `rng` that failed. It is not checked beforehand, to save the time."""
    return UsageError(f"rng is a source of luck, such as random.Random(1), not {quoted(rng)}.")


# Python promises only that `random()` stays the same, so these use nothing else.


def random_point(rng: Random) -> float:
    """A number in [0, 1). Raises UsageError if `rng` cannot give one."""
    try:
        return rng.random()
    except (AttributeError, TypeError):
        raise wrong_rng(rng) from None


def pick(items: Sequence[T], rng: Random) -> T:
    """One of `items`, at random. Raises UsageError for a wrong `rng`."""
    try:  # not `random_point`, to spare every move of a random game a call
        point = rng.random()
    except (AttributeError, TypeError):
        raise wrong_rng(rng) from None
    return items[int(point * len(items))]


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """A new list of `items`, in random order. Raises UsageError for a wrong `rng`."""
    mixed = list(items)
    try:
        mixed.sort(key=lambda _: rng.random())
    except (AttributeError, TypeError):
        raise wrong_rng(rng) from None
    return mixed
