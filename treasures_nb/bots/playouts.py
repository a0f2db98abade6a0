"""Trying moves out: each is followed by greedy play, in worlds that fit the view."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from treasures_nb.core.model.chance import CHANCE, weighted
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.view import View


class Mean(NamedTuple):
    value: float
    error: float  # its standard error


def mean_of(samples: Sequence[float], doubt: float = 0.0) -> Mean:
    """`doubt` is one imagined deviation, so that a few samples that agree prove little."""
    count = len(samples)
    value = sum(samples) / count
    squares = sum([(sample - value) ** 2 for sample in samples]) + doubt**2
    return Mean(value, sqrt(squares / max(count - 1, 1) / count))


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


class World:
    """One guess at all that a seat cannot know: the secrets, and the luck to come.

    Every move tried in it meets the same cards and rolls and stops at the same turn, so two
    results differ by the moves and little else.
    """

    def __init__(self, view: View[Any, Any], rng: Random) -> None:
        assert view.seat is not None
        self._game, self._seat, self._rng = view.game, view.seat, rng
        self._start = view.game.strategy.guess(view, rng)
        self._luck: defaultdict[str | int, list[float]] = defaultdict(list)
        self._last_turn: int | None = None  # fixed by the first playout

    def worth(self, move: Move) -> float:
        """What `move` leads to here. This is the hot loop, so it skips the checks of `State`."""
        game = self._game
        rules, rate, view_type = game.rules, game.strategy.rate, game.view_type
        used: defaultdict[str | int, int] = defaultdict(int)
        decisions_left = game.strategy.horizon
        solo = plays_for_score(game)
        position = rules.apply(self._start, move, None)
        while (seat := rules.to_move(position)) is not None:
            if self._last_turn is not None and sum(rules.turns(position)) >= self._last_turn:
                break
            if seat is CHANCE:
                source = rules.chance_source(position)
                move = weighted(rules.odds(position), self._point(source, used))
            else:
                decisions_left -= 1
                if decisions_left <= 0 and self._last_turn is None and not solo:
                    self._last_turn = sum(rules.turns(position)) + 1
                moves = rules.moves(position)
                if len(moves) > 1:
                    view = view_type(game, seat, rules.hide(position, seat), offered=moves)
                    ratings = rate(view, moves)
                    best = max(ratings)
                    moves = [move for move, r in zip(moves, ratings, strict=True) if r == best]
                move = moves[int(self._point(seat, used) * len(moves))]
            position = rules.apply(position, move, None)
        if solo:
            return rules.result(position).scores[0]
        return chances_at(game, position)[self._seat]

    def _point(self, source: str | int, used: dict[str | int, int]) -> float:
        """The next number of a die, a deck, or a seat that has to break a tie."""
        points, index = self._luck[source], used[source]
        used[source] = index + 1
        if index == len(points):
            points.append(self._rng.random())
        return points[index]


class Trials:
    """The results of some moves, world by world. Each is compared with the first, the anchor."""

    def __init__(self, view: View[Any, Any], moves: Sequence[Move], rng: Random) -> None:
        self._view, self._rng = view, rng
        self._worlds: list[World] = []
        self.anchor = moves[0]
        self.results: dict[Move, list[float]] = {move: [] for move in moves}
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

    def gain(self, move: Move, over: Move, doubt: float = 0.0) -> Mean:
        """How much better `move` did than `over`, in the worlds that both have met."""
        pairs = zip(self.results[move], self.results[over], strict=False)
        return mean_of([one - other for one, other in pairs], doubt * self.unit)
