"""Who sits at the table, as a save remembers it."""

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


def checked_name(name: str) -> str:
    name = tidy(storable(name))
    if len(name) > limits.NAME_LETTERS:
        raise UsageError(f"A name has at most {limits.NAME_LETTERS} letters, not {len(name):,}.")
    if not name:
        raise UsageError("A seat's name cannot be empty.")
    return name


def storable(text: str) -> str:
    """`text` without the halves of characters that no file or browser can take."""
    return text.encode(errors="replace").decode()
