"""Pupils' names, which are typed by children and may be anything."""

import re
from difflib import SequenceMatcher
from unicodedata import category, normalize

from treasures_nb.core import limits
from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.words import tidy

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_ALIKE = 0.6  # "Anm" and "Ann" are, "Ann" and "Ben" are not


def printable(text: str) -> str:
    """`text` on one line, without what a file, a page or a spreadsheet cannot hold."""
    return tidy(_UNPRINTABLE.sub("", tidy(text)))


def checked_pupil(name: object) -> str:
    """`name` as a record shows it. It is empty for nobody in particular. Raises UsageError."""
    if not isinstance(name, str):
        raise UsageError(f"A pupil's name is a text, not {quoted(name)}.")
    if len(name := tidy(name)) > limits.PUPIL_LETTERS:
        raise UsageError(f"A name has at most {limits.PUPIL_LETTERS} letters, not {len(name):,}.")
    return printable(name) if identity(name) else ""


def identity(name: str) -> str:
    """The same for names that differ only in case, in spacing or in the keyboard used."""
    letters = normalize("NFKC", printable(name)).casefold().replace("’", "'")
    return "".join(letter for letter in letters if letter != " " and category(letter) != "Cf")


def are_alike(name: str, other: str) -> bool:
    """Whether one may be a slip for the other, or a part of it."""
    one, two = identity(name), identity(other)
    return one in two or two in one or SequenceMatcher(None, one, two).ratio() >= _ALIKE


def file_stem(name: str) -> str:
    """As much of `name` as any system takes in a file's name."""
    kept = (letter if category(letter)[0] in "LMN" else " " for letter in name.lower())
    return "_".join("".join(kept).split())[:40] or "pupil"
