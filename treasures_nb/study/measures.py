"""What a study takes from each finished game, in the worker that played it."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.playthrough import Playthrough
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

    def __call__(self, game: Playthrough) -> Played:
        """Raises MeasureFailure."""
        end, result = game.state, game.state.result
        assert result is not None
        if not self.functions:
            return Played(result, end.turns)
        seats = range(end.game.players)
        with _match_of(game) as match:
            values = (tuple(self._take(name, match, s) for s in seats) for name in self.functions)
            return Played(result, end.turns, tuple(values))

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


def facts(game: Playthrough) -> list[Fact]:
    """All that happened in a game, secrets included. The deal is turn 0."""
    with _match_of(game) as match:
        return list(_facts(match))


def _facts(match: Match) -> Iterator[Fact]:
    turn, names = 0, match.names
    for before, step in pairwise(match.root.onward()):
        if step.mover is not None:
            turn = max(turn, match.game.rules.turn_of(before.state.raw, step.mover))
        for one in step.events(names):
            place = one.places[-1] if one.places else None
            yield Fact(turn, one.seat, one.rule, one.kind, one.thing, one.amount, place)


@contextmanager
def _match_of(game: Playthrough) -> Iterator[Match]:
    match = game.as_match()
    yield match
    for step in match.step.back():
        step.children.clear()  # without its cycles the tree is freed now, not by a late collection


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
