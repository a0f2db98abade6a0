"""Who sits at the table, as a save remembers it."""

from collections import Counter
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from treasures_nb.core import limits
from treasures_nb.core.errors import UsageError
from treasures_nb.core.words import tidy


class Seat(NamedTuple):
    """A name, and for a bot its kind: a built-in bot's name, or `OWN_BOT`."""

    name: str
    bot: str | None = None


OWN_BOT = "own"
"""A bot that a user wrote. A save cannot hold it, since loading never runs code."""


def numbered(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """The seats with equal names told apart as Sam 1 and Sam 2. No other name changes."""
    given = tuple(seats)
    totals = Counter(seat.name for seat in given)
    taken = set(totals)

    def free_name(name: str) -> str:
        stem = name[: limits.NAME_LETTERS - len(" 999")].rstrip()
        free = next(one for number in count(1) if (one := f"{stem} {number}") not in taken)
        taken.add(free)
        return free

    return tuple(
        seat._replace(name=free_name(seat.name)) if totals[seat.name] > 1 else seat
        for seat in given
    )


def checked_name(name: str) -> str:
    """`name` as a save keeps it. Raises UsageError if it is empty or too long."""
    name = tidy(storable(name))
    if len(name) > limits.NAME_LETTERS:
        raise UsageError(f"A name has at most {limits.NAME_LETTERS} letters, not {len(name):,}.")
    if not name:
        raise UsageError("A seat's name cannot be empty.")
    return name


def storable(text: str) -> str:
    """`text` without the halves of characters that no file or browser can take."""
    return text.encode(errors="replace").decode()
