"""Trying moves out: each is followed by play by rules of thumb, in worlds that fit the view."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from operator import sub
from random import Random
from typing import Any, NamedTuple

from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.strategy import top_rated
from treasures_nb.core.model.view import View


class Mean(NamedTuple):
    value: float
    error: float  # its standard error


class _Tally:
    """The mean of samples that keep coming, by Welford's method, so that none is read twice."""

    def __init__(self) -> None:
        self.count = 0
        self._total = self._mean = self._squares = 0.0

    def add(self, samples: Iterable[float]) -> None:
        for sample in samples:
            self.count += 1
            self._total += sample
            self._squares += (sample - self._mean) ** 2 * (self.count - 1) / self.count
            self._mean = self._total / self.count

    def mean(self, doubt: float) -> Mean:
        variance = (self._squares + doubt**2) / max(self.count - 1, 1)
        return Mean(self._mean, sqrt(variance / self.count))


def plays_for_score(game: Game) -> bool:
    """Alone there is nobody to beat, so a move is worth points and not a chance of winning."""
    return game.players == 1


def most_at_stake(game: Game) -> float:
    """All that a move could be worth."""
    return 50.0 if plays_for_score(game) else 1.0


def chances_at(game: Game, position: Any) -> Sequence[float]:
    """Each seat's chance of winning: exact at the end, and the game's own estimate before."""
    if game.rules.to_move(position) is not None:
        return game.strategy.prospects(position)
    winners = game.rules.result(position).winners
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(game.players)]


_Source = str | int  # of luck: a die or a deck by its name, or a seat that has ties to break


class _Luck(dict[_Source, Iterator[float]]):
    """For one playout, each source's numbers: those that its world has `drawn`, then new ones."""

    def __init__(self, drawn: defaultdict[_Source, list[float]], rng: Random) -> None:
        self._drawn, self._rng = drawn, rng

    def __missing__(self, source: _Source) -> Iterator[float]:
        stream = self[source] = _stream(self._drawn[source], self._rng)
        return stream


def _stream(drawn: list[float], rng: Random) -> Iterator[float]:
    yield from drawn
    while True:
        drawn.append(rng.random())
        yield drawn[-1]


class World:
    """One guess at all that a seat cannot know: the secrets, and the luck to come.

    Every move tried in it meets the same cards and rolls and stops at the same turn, so two
    results differ by the moves and little else.
    """

    def __init__(self, view: View[Any, Any], rng: Random) -> None:
        assert view.seat is not None
        self._game, self._seat, self._rng = view.game, view.seat, rng
        self._start = view.game.strategy.guess(view, rng)
        self._drawn: defaultdict[_Source, list[float]] = defaultdict(list)
        self._last_turn: int | None = None  # fixed by the first playout

    def worth(self, move: Move) -> float:
        """What `move` leads to here."""
        game = self._game
        end = self._played_on(game.rules.apply(self._start, move, None))
        if plays_for_score(game):
            return game.rules.result(end).scores[0]
        return chances_at(game, end)[self._seat]

    def _played_on(self, position: Any) -> Any:
        """Where the playout stops. This is the hot loop, so it skips the checks of `State`."""
        game, luck = self._game, _Luck(self._drawn, self._rng)
        rules, rate, view_type = game.rules, game.strategy.rate_for_search, game.view_type
        decisions_left, turns_left = game.strategy.horizon, 0
        while (seat := rules.to_move(position)) is not None:
            if self._last_turn is not None:
                # Counting turns is dear. Each takes a step at least, so most steps need no count.
                turns_left -= 1
                if turns_left <= 0:
                    turns_left = self._last_turn - sum(rules.turns(position))
                    if turns_left <= 0:
                        break
            elif seat is not CHANCE and not plays_for_score(game):
                decisions_left -= 1
                if decisions_left <= 0:
                    self._last_turn = sum(rules.turns(position)) + 1
            move: Move
            if seat is CHANCE:
                move = rules.outcome_at(position, next(luck[rules.chance_source(position)]))
            else:
                moves = rules.moves(position)
                if len(moves) > 1:
                    view = view_type(game, seat, rules.hide(position, seat), offered=moves)
                    moves = top_rated(moves, rate(view, moves))
                move = moves[int(next(luck[seat]) * len(moves))]
            position = rules.apply(position, move, None)
        return position


class Trials:
    """The results of some moves, world by world. Each is compared with the first, the anchor."""

    def __init__(self, view: View[Any, Any], moves: Sequence[Move], rng: Random) -> None:
        self._view, self._rng = view, rng
        self._worlds: list[World] = []
        self.anchor = moves[0]
        self.results: dict[Move, list[float]] = {move: [] for move in moves}
        self._means: defaultdict[Move, _Tally] = defaultdict(_Tally)
        self._gains: defaultdict[tuple[Move, Move], _Tally] = defaultdict(_Tally)
        self.spent = 0  # playouts
        self.unit = most_at_stake(view.game)

    def run(self, move: Move) -> None:
        """Play `move` out in the next world that it has not met. The anchor meets each first."""
        results = self.results[move]
        if len(results) == len(self._worlds):
            if move != self.anchor:
                self.run(self.anchor)
            else:
                self._worlds.append(World(self._view, self._rng))
        results.append(self._worlds[len(results)].worth(move))
        self.spent += 1

    def mean(self, move: Move, doubt: float = 0.0) -> Mean:
        """`doubt` is one imagined deviation, so that a few samples that agree prove little."""
        tally = self._means[move]
        tally.add(self.results[move][tally.count :])
        return tally.mean(doubt * self.unit)

    def gain(self, move: Move, over: Move, doubt: float = 0.0) -> Mean:
        """How much better `move` did than `over`, in the worlds that both have met."""
        tally = self._gains[move, over]
        ours = self.results[move][tally.count :]
        tally.add(map(sub, ours, self.results[over][tally.count : tally.count + len(ours)]))
        return tally.mean(doubt * self.unit)
