"""A game played straight through, for studies, which seldom look back."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

from treasures_nb.core import limits
from treasures_nb.core.match.match import BOT_LUCK, Match, match_is_full
from treasures_nb.core.match.record import Record
from treasures_nb.core.match.seats import Seat, numbered
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import CHANCE, Stream, Unseeded
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State


class Playthrough:
    """Meets the luck of a `Match` with the same seed, but builds no tree and checks no move."""

    def __init__(self, start: State, seed: int, names: Sequence[str]) -> None:
        self._start, self._seed, self._names = start, seed, names
        self._game, self._rules = start.game, start.game.rules
        # With the outcomes. Keeping the positions too would keep the garbage collector busy.
        self.moves: list[Move] = []
        self._points: dict[str, Iterator[float]] = {}  # still to come, by die or deck
        self._bots_luck = Stream(seed, BOT_LUCK)
        self.state = self._after_chance(start.raw)

    def bot_rng(self) -> Random:
        return Unseeded(self._bots_luck, len(self.moves))

    def play(self, move: Move) -> None:
        """Make a legal move, and let chance act. Raises UsageError if no match could hold it."""
        self.state = self._after_chance(self._after(self.state.raw, move))

    def as_match(self) -> Match:
        root = step = Step(self._start)
        for move in self.moves:
            position = self._rules.apply(step.state.raw, move, None)
            step.children.append(Step(State(self._game, position), step, move))
            step = step.children[0]
        return Match.of(Record(root, step, self._seed, numbered(map(Seat, self._names))))

    def _after(self, position: Any, move: Move) -> Any:
        if len(self.moves) >= limits.MATCH_STEPS:
            raise match_is_full()
        self.moves.append(move)
        return self._rules.apply(position, move, None)

    def _after_chance(self, position: Any) -> State:
        rules = self._rules
        while rules.to_move(position) is CHANCE:
            source = rules.chance_source(position)
            if source not in self._points:
                self._points[source] = map(Stream(self._seed, source).fraction, count())
            point = next(self._points[source])
            position = self._after(position, rules.outcome_at(position, point))
        return State(self._game, position)
