"""The exact distribution of what chance brings."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from math import isnan, nan
from numbers import Real
from typing import Any

from treasures_nb.core import limits
from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.inputs.arguments import plain_scalar
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.moves import Move, Outcome
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import View
from treasures_nb.core.words import percent
from treasures_nb.scene.marks.bars import Bar, bar_chart
from treasures_nb.scene.svg import to_svg

_MOST_BARS = 30


class Odds(dict[Any, Fraction]):
    """{value: probability}. What cannot happen is not listed, and has the probability 0."""

    def __missing__(self, value: object) -> Fraction:
        return Fraction(0)

    def _bars(self) -> list[Bar]:
        likeliest = set(sorted(self, key=self.__getitem__, reverse=True)[:_MOST_BARS])
        rows = [(str(value)[:200], chance) for value, chance in self.items() if value in likeliest]
        if others := [chance for value, chance in self.items() if value not in likeliest]:
            rows.append((f"{len(others):,} more", sum(others, Fraction(0))))
        return [Bar(name, float(one), percent(one, 1), _if_short(one)) for name, one in rows]

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        if not (bars := self._bars()):
            return {"text/plain": "{}"}
        text = "\n".join(f"{bar.name}: {bar.figure} {bar.remark}".rstrip() for bar in bars)
        return {"text/plain": text, "image/svg+xml": to_svg(bar_chart(bars), text)}


def odds(
    state: State | View[Any, Any], move: Move | str | None = None, *, of: Callable[[State], Any]
) -> Odds:
    """Make `move`, follow chance until someone must decide, and say how likely each `of(state)` is.

    Leave `move` out where chance is to move. Raises IllegalMove or UnreadableMove, and UsageError
    for too many branches or a view that does not know the odds.
    """
    start = _whole(state)
    if not callable(of):
        raise UsageError(f"of is a function of the state, not {quoted(of)}.")
    if move is not None:
        start = start.after(move)
    elif isinstance(start.to_move, int):
        example = quoted(str(start.legal_moves()[0]))
        raise UsageError(f"A player decides now, so name a move, such as {example}.")
    found: dict[Any, Fraction] = defaultdict(Fraction)
    for raw, chance in _endings(start).items():
        value = plain_scalar(of(State(start.game, raw)))
        if isinstance(value, float) and isnan(value):
            value = nan  # a dict finds a NaN only as the very same object
        try:
            found[value] += chance
        except TypeError:
            raise UsageError(
                f"of must give something that can be a dict's key, such as a number, text or a "
                f"tuple, not {quoted(value)}."
            ) from None
    return Odds({value: found[value] for value in _in_order(list(found), start)})


def _in_order(values: list[Any], start: State) -> list[Any]:
    """Numbers by size, places as the board has them, and anything else as it was met."""
    if all(isinstance(value, Real) for value in values):
        return sorted(values, key=lambda value: (value is nan, value))
    if all(isinstance(value, str) for value in values):
        places = start.place_names()
        if set(values) <= set(places):
            return sorted(values, key=places.index)
    return values


def _if_short(chance: Fraction) -> str:
    return str(chance) if chance.denominator < 10**9 else ""


def _whole(source: object) -> State:
    if isinstance(source, State):
        return source
    if not isinstance(source, View):
        raise UsageError(f"odds starts from a state, such as match.state, not {quoted(source)}.")
    if source.game.has_secrets and not source.is_revealed:
        raise UsageError(
            f"The odds in {source.game.title} depend on cards that this view does not know. "
            "Give a state, or one that fits the view: view.resample(rng)."
        )
    return State(source.game, source.raw)


def _endings(start: State) -> dict[Hashable, Fraction]:
    """Ways that meet in one position go on as one.

    A position's branches are counted when it is reached, long before they are followed. So too
    many are refused after a small part of the work.
    """
    rules = start.game.rules
    if start.to_move is not CHANCE:
        return {start.raw: Fraction(1)}
    endings: dict[Hashable, Fraction] = defaultdict(Fraction)
    layer = {start.raw: Fraction(1)}
    outcomes: dict[Hashable, Sequence[tuple[Outcome, int]]] = {start.raw: rules.odds(start.raw)}
    branches = len(outcomes[start.raw])
    for _ in range(limits.ODDS_DEPTH):
        following: dict[Hashable, Fraction] = {}
        for raw, chance in layer.items():
            unit = chance / sum(weight for _, weight in outcomes[raw])
            for outcome, weight in outcomes[raw]:
                if not weight:
                    continue
                after, share = rules.apply(raw, outcome, None), unit * weight
                if rules.to_move(after) is not CHANCE:
                    endings[after] += share
                elif after in following:
                    following[after] += share
                else:
                    following[after], outcomes[after] = share, rules.odds(after)
                    if (branches := branches + len(outcomes[after])) > limits.ODDS_BRANCHES:
                        raise _too_much(f"has more than {limits.ODDS_BRANCHES:,} branches")
        if not (layer := following):
            return endings
    raise _too_much(f"can act more than {limits.ODDS_DEPTH} times in a row")


def _too_much(what: str) -> UsageError:
    return UsageError(
        f"Chance {what} here, which is too many for exact odds. "
        "Start later, or count in many matches with different seeds."
    )
