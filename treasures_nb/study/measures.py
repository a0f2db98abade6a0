"""What a study takes from each finished game, in the worker that played it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.rules import Result

Measure: TypeAlias = Callable[[Match, int], object]

_PLAIN = (type(None), bool, int, float, str, Fraction, Decimal)


class MeasureFailure(UsageError):
    """A measure raised, or gave what a table should not hold."""


class Played(NamedTuple):
    result: Result
    turns: tuple[int, ...]
    measured: tuple[tuple[object, ...], ...] = ()  # for each measure, a value for each seat


class Fact(NamedTuple):
    turn: int
    seat: int | None
    rule: str
    kind: str
    thing: str | None
    amount: int | None
    place: str | None


@dataclass(frozen=True)
class Measures:
    """The user's own columns."""

    functions: Mapping[str, Measure]

    @classmethod
    def of(cls, measure: Mapping[str, Measure] | None, taken: Collection[str]) -> "Measures":
        """Raises UsageError unless `measure` gives functions, under names that are not `taken`."""
        if not isinstance(measure, Mapping | None):
            raise UsageError(f"measure is {{column: f(match, seat)}}, not {quoted(measure)}.")
        for name, function in (measure or {}).items():
            if not isinstance(name, str) or name.startswith("_") or name in taken:
                raise UsageError(
                    f"A measure cannot be called {quoted(name)}. Its name is text that does not "
                    f"begin with _, and is none of: {', '.join(taken)}."
                )
            if not callable(function):
                raise UsageError(
                    f"The measure {quoted(name)} is a function of (match, seat), "
                    f"not {quoted(function)}."
                )
        return cls(dict(measure or {}))

    def __call__(self, match: Match) -> Played:
        """Raises MeasureFailure."""
        end, seats = match.state, range(match.game.players)
        assert end.result is not None
        values = (tuple(self._take(name, match, seat) for seat in seats) for name in self.functions)
        return Played(end.result, end.turns, tuple(values))

    def _take(self, name: str, match: Match, seat: int) -> object:
        end = match.step
        try:
            value = self.functions[name](match, seat)
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise MeasureFailure(f"the measure {name!r} raised {cause}") from error
        finally:
            match.go_to(end)  # a measure may have looked back with undo
        try:
            return _plain(value)
        except TypeError:
            raise MeasureFailure(
                f"the measure {name!r} returned {quoted(value)}. Return a number, text, "
                "True, False or None, or a tuple, list or dict of those."
            ) from None


def facts(match: Match) -> list[Fact]:
    """All that happened in a match, secrets included. The deal is turn 0."""
    told, turn, names = [], 0, match.names
    for before, step in pairwise(reversed(list(match.step.back()))):
        if step.mover is not None:
            turn = max(turn, match.game.rules.turn_of(before.state.raw, step.mover))
        for one in step.events(names):
            place = one.places[-1] if one.places else None
            told.append(Fact(turn, one.seat, one.rule, one.kind, one.thing, one.amount, place))
    return told


def _plain(value: Any) -> object:
    """`value` as data that any process can read, and that keeps no game alive. Raises TypeError."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if type(value) in _PLAIN:
        return value
    if isinstance(value, dict):
        return {_plain(key): _plain(entry) for key, entry in value.items()}
    for kind in (tuple, list, set, frozenset):
        if isinstance(value, kind):
            return kind(map(_plain, value))
    for scalar in (int, float, str):
        if isinstance(value, scalar):
            return scalar(value)
    raise TypeError
