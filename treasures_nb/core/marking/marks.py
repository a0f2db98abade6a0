"""What users put on a board. A mark names places, and knows no position."""

import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from math import isfinite
from numbers import Rational, Real
from typing import Any, TypeAlias

from treasures_nb.core import limits
from treasures_nb.core.errors import UsageError, quoted, unknown
from treasures_nb.core.inputs.arguments import is_missing, plain_scalar
from treasures_nb.core.words import percent, plain, tidy
from treasures_nb.scene import palette

Place: TypeAlias = Hashable
"""One of `place_names()`, or what a view has for it, such as a cell's (x, y)."""


@dataclass(frozen=True)
class _Coloured:
    _: KW_ONLY
    colour: str | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for place in self.places:
            _check_place(place)
        _paint(self.colour)

    @property
    def places(self) -> tuple[Place, ...]:
        raise NotImplementedError

    @property
    def paint(self) -> str:
        return _paint(self.colour)


@dataclass(frozen=True)
class Ring(_Coloured):
    """A ring around a place. `colour` is a name such as "blue", or "#rrggbb"."""

    place: Place

    @property
    def places(self) -> tuple[Place, ...]:
        return (self.place,)

    def __str__(self) -> str:
        return f"A ring around {self.place}."


@dataclass(frozen=True)
class Arrow(_Coloured):
    """An arrow from one place to another. From a place to itself it is a ring."""

    start: Place
    end: Place

    @property
    def places(self) -> tuple[Place, ...]:
        return self.start, self.end

    def __str__(self) -> str:
        return f"An arrow from {self.start} to {self.end}."


@dataclass(frozen=True)
class Label(_Coloured):
    """A few words, or a number: on the place if they fit, and else beside it."""

    place: Place
    text: object

    def __post_init__(self) -> None:
        super().__post_init__()
        text = self.text
        if isinstance(text, Real) and not isinstance(text, Rational):
            text = _short(float(text))
        object.__setattr__(self, "text", _words(text, "A label"))

    @property
    def places(self) -> tuple[Place, ...]:
        return (self.place,)

    def __str__(self) -> str:
        return f"At {self.place}: {self.text}"


@dataclass(frozen=True)
class Heat:
    """Shades places by a number each, from pale to dark, with a legend under the board.

    values: {place: number}, such as a Counter, a pandas Series or `tnb.odds`.
            A missing place or number, such as None or NaN, is left out
    title:  what the numbers are, for the legend
    format: how to write them, as in ".0%" or ".1f". Fractions from 0 to 1 are percentages anyway
    """

    values: Mapping[Any, Any] = field(hash=False)
    _: KW_ONLY
    title: str = ""
    format: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", _numbers(self.values))
        object.__setattr__(self, "title", _words(self.title, "A title"))
        if not (isinstance(self.format, str) and re.fullmatch(r"\+?,?(\.\d)?[efg%]?", self.format)):
            raise UsageError(f'A format is like ".0%" or ".1f", not {quoted(self.format)}.')

    @cached_property
    def _are_chances(self) -> bool:
        numbers = self.values.values()
        return Fraction in map(type, numbers) and all(0 <= one <= 1 for one in numbers)

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(self.values)

    def figure(self, value: float) -> str:
        """A number as the board and the legend write it: short, since a space is small."""
        if self.format:
            return format(float(value), self.format)
        if self._are_chances:
            return percent(value)
        for size, letter in ((1e12, ""), (1e9, "G"), (1e6, "M"), (1e3, "k")):
            if abs(value) >= max(size, 10_000):
                return f"{value / size:.0f}{letter}" if letter else f"{float(value):.0e}"
        return _short(float(value))

    def __str__(self) -> str:
        figures = ", ".join(f"{place} {self.figure(value)}" for place, value in self.values.items())
        return f"{self.title or 'Shaded'}: {figures or 'nothing'}."


Mark: TypeAlias = Ring | Arrow | Label | Heat


def checked_marks(marks: object) -> tuple[Mark, ...]:
    """One mark or several, as a tuple. Raises UsageError."""
    if marks is None:
        return ()
    is_several = isinstance(marks, Iterable) and not isinstance(marks, str | Mapping)
    found: list[Mark] = []
    for mark in marks if is_several and isinstance(marks, Iterable) else [marks]:
        if not isinstance(mark, Mark):
            raise UsageError(
                f"A mark is a tnb.Ring, Arrow, Label or Heat, not {quoted(mark)}. "
                'Give them in a list, as in marks=[tnb.Ring("deck")].'
            )
        if len(found) == limits.MARKS:
            raise UsageError(f"A board takes at most {limits.MARKS:,} marks.")
        found.append(mark)
    return tuple(found)


def _short(number: float) -> str:
    return format(number + 0, ".0f" if 100 <= abs(number) < 1e12 else ".3g")


def _check_place(place: object) -> None:
    parts = place if isinstance(place, tuple) else (place,)
    if not all(isinstance(part, str | Real) and not isinstance(part, bool) for part in parts):
        raise UsageError(f"A place is one of state.place_names(), not {quoted(place)}.")


def _paint(colour: object) -> str:
    if colour is None:
        return palette.POINTER
    if isinstance(colour, str) and re.fullmatch("#[0-9a-fA-F]{6}", colour):
        return colour.lower()
    if isinstance(colour, str) and plain(colour) in palette.COLOURS:
        return palette.COLOURS[plain(colour)].main
    raise UsageError(unknown("colour", colour, [*palette.COLOURS, "#rrggbb"]))


def _words(text: object, what: str) -> str:
    words = str(text)
    if len(words) > limits.LABEL_LETTERS:
        raise UsageError(f"{what} has at most {limits.LABEL_LETTERS} letters: {quoted(words)}.")
    return "".join(letter for letter in tidy(words) if letter.isprintable())


def _numbers(values: Any) -> dict[Place, Any]:
    if not hasattr(values, "items"):
        raise UsageError(f"Heat takes {{place: number}}, not {quoted(values)}.")
    if hasattr(values, "columns"):
        raise UsageError('Heat takes one column of a table, as in table.set_index("place").amount.')
    if len(values) > limits.MARKS:
        raise UsageError(f"Heat takes at most {limits.MARKS:,} places.")
    numbers = {}
    for place, value in values.items():
        if is_missing(place) or is_missing(value := plain_scalar(value)):
            continue
        _check_place(place)
        if place in numbers:
            raise UsageError(
                f"Heat has two numbers for {quoted(place)}. Make one of them first, as with "
                "series.groupby(level=0).sum()."
            )
        try:
            is_number = isinstance(value, Real | Decimal) and isfinite(value)
        except OverflowError:
            is_number = False
        if not is_number:
            raise UsageError(
                f"Heat needs a finite number for {quoted(place)}, not {quoted(value)}."
            )
        numbers[place] = value if isinstance(value, int | Fraction) else float(value)
    return numbers
