"""Moves and chance outcomes, and their text."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from string import Formatter
from typing import Any, ClassVar, get_type_hints

from treasures_nb.core import limits
from treasures_nb.core.words import plain


@dataclass(frozen=True, slots=True)
class Move:
    """A player's decision.

    A subclass is a frozen dataclass whose `form` names every field, such as
    "swap {give} for {take}". The form both writes and reads the move. A field is an int, a
    lower-case str, or a non-empty tuple of ints or of single words.
    """

    form: ClassVar[str]

    def __str__(self) -> str:
        return self.form.format_map(
            {name: _spell(getattr(self, name)) for name in _reader(type(self))[1]}
        )


@dataclass(frozen=True, slots=True)
class Outcome(Move):
    """What chance does: a roll, or a card that is drawn."""


def read_move(
    text: str, kinds: Iterable[type[Move]], respell: Callable[[str], str] = str
) -> Move | None:
    """The move that `text` spells in the first form that fits, legal or not."""
    if len(text) > limits.MOVE_LETTERS:
        return None
    words = respell(plain(text))
    for kind in kinds:
        pattern, converters = _reader(kind)
        if found := pattern.fullmatch(words):
            return kind(**{name: read(found[name]) for name, read in converters.items()})
    return None


def is_well_formed(move: Move) -> bool:
    """Whether each field has its declared type, so that the rules may trust that much."""
    hints = get_type_hints(type(move))
    return all(_is_a(getattr(move, name), hints[name]) for name in _reader(type(move))[1])


def _is_a(value: object, hint: object) -> bool:
    if isinstance(value, tuple):
        return any(
            hint == kind and all(type(item) is item_type for item in value)
            for kind, item_type in ((tuple[int, ...], int), (tuple[str, ...], str))
        )
    return type(value) is hint


def _spell(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)


_NUMBER = r"-?[0-9]{1,9}"
_FIELD_TYPES: dict[object, tuple[str, Callable[[str], Any]]] = {
    int: (_NUMBER, int),
    str: (r".+?", str),
    tuple[int, ...]: (rf"{_NUMBER}(?: {_NUMBER})*", lambda text: tuple(map(int, text.split()))),
    tuple[str, ...]: (r"\S+(?: \S+)*?", lambda text: tuple(text.split())),
}


_Reader = tuple[re.Pattern[str], dict[str, Callable[[str], Any]]]
_readers: dict[type[Move], _Reader] = {}


def _reader(kind: type[Move]) -> _Reader:
    if kind not in _readers:
        _readers[kind] = _compile(kind)
    return _readers[kind]


def _compile(kind: type[Move]) -> _Reader:
    hints = get_type_hints(kind)
    pattern, converters = "", {}
    for literal, name, _, _ in Formatter().parse(kind.form):
        pattern += re.escape(literal).replace(",", " ?, ?").replace(r" ?\ ", " ?")
        if name:
            field, converters[name] = _FIELD_TYPES[hints[name]]
            pattern += f"(?P<{name}>{field})"
    return re.compile(pattern), converters
