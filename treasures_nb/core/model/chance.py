"""Luck that can be repeated: the same on every machine, in every Python."""

from collections.abc import Iterable, Sequence
from enum import Enum
from hashlib import blake2b
from random import Random
from typing import Any, Final, TypeVar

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


class Stream:
    """`digest(seed, source, use)` and `fraction(seed, source, use)`, quickly for many uses."""

    def __init__(self, seed: int, source: str) -> None:
        self._begun = blake2b(f"({seed!r}, {source!r}, ".encode(), digest_size=8)

    def digest(self, use: int) -> int:
        whole = self._begun.copy()
        whole.update(b"%d)" % use)
        return int.from_bytes(whole.digest())

    def fraction(self, use: int) -> float:
        return (self.digest(use) >> 11) / 2**53


class Unseeded(Random):
    """Gives the numbers of `Random(stream.digest(use))`, which it turns into when first asked.

    Seeding takes as long as making a move, and most decisions of most bots need no luck.
    """

    def __init__(self, stream: Stream, use: int) -> None:
        self._stream, self._use = stream, use
        self.skipped = 0  # numbers that count as drawn, though nobody needed their values
        self.gauss_next = None

    # All else that a Random does goes through these six.

    def random(self) -> float:
        return _seeded(self).random()

    def getrandbits(self, k: int, /) -> int:
        return _seeded(self).getrandbits(k)

    def seed(self, *args: Any, **keywords: Any) -> None:
        _seeded(self).seed(*args, **keywords)

    def getstate(self) -> tuple[Any, ...]:
        return _seeded(self).getstate()

    def setstate(self, state: tuple[Any, ...]) -> None:
        _seeded(self).setstate(state)

    def __reduce__(self) -> str | tuple[Any, ...]:
        return _seeded(self).__reduce__()


def _seeded(rng: Random) -> Random:
    if type(rng) is Unseeded:  # not so at the second call of a method that a caller has kept
        rng.__class__ = Random  # type: ignore[assignment]
        rng.seed(rng._stream.digest(rng._use))
        for _ in range(rng.skipped):
            rng.random()
    return rng


def weighted(odds: Sequence[tuple[T, float]], point: float) -> T:
    """The item found at `point`, in [0, 1), when each takes room by its weight."""
    total: float = 0
    for _, weight in odds:  # quicker than `sum`, which needs a list or a generator
        total += weight
    left = point * total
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
    if len(items) == 1 and type(rng) is Unseeded:
        rng.skipped += 1
        return items[0]
    return items[int(random_point(rng) * len(items))]


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """A new list of `items`, in random order. Raises UsageError for a wrong `rng`."""
    mixed = list(items)
    try:
        mixed.sort(key=lambda _: rng.random())
    except (AttributeError, TypeError):
        raise wrong_rng(rng) from None
    return mixed
