"""Rules of thumb: it is a race, and every symbol laid also helps the rivals who want it."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from random import Random
from typing import NamedTuple

from treasures_nb.games._shared import rated_at_least, weighted
from treasures_nb.games.nobeard.bot.rating import Rater
from treasures_nb.games.nobeard.bot.suspicion import suspicions
from treasures_nb.games.nobeard.engine.chart import Chart, additions, counts, with_card
from treasures_nb.games.nobeard.engine.faces import in_words, marks
from treasures_nb.games.nobeard.engine.fitting import fits
from treasures_nb.games.nobeard.engine.moves import Exchange, Lay, LayGoal, Placement
from treasures_nb.games.nobeard.engine.position import HIDDEN, Goal, Position
from treasures_nb.games.nobeard.engine.rules import NobeardRules
from treasures_nb.games.nobeard.engine.view import NobeardView, goal_of
from treasures_nb.kit import Move, Strategy, counted, shares, shuffled

Counts = tuple[int, ...]
Names = tuple[str, ...]


class Weights(NamedTuple):
    """All in symbols lacking. benchmarks/tuning/nobeard.py fits them to greedy self-play."""

    lesser: float = 0.25  # what a symbol of the kind that lacks fewer counts for
    no_spot: float = 1.64  # for a goal card that fits nowhere, once its targets are met
    waiting: float = 0.05  # for each seat that moves first
    spread: float = 0.24  # the lead that makes a win e times as likely at the finish
    spread_growth: float = 0.8  # and more, by the square root of what the leader lacks
    held: float = 0.22  # for each of the goal's first symbol in the hand
    held_pair: float = 0.55  # and for each card with two of them side by side


_WINS = 2.0  # above any chance of winning
_FAR = 6  # symbols lacking


class NobeardStrategy(Strategy[NobeardView]):
    horizon = 5
    effort = 600
    care = 0.5
    weights = Weights()
    hurry = 0.2  # the cost of each symbol lacking. Without it, a seat that is behind just stalls

    def __init__(self, rules: NobeardRules) -> None:
        super().__init__(rules)
        self._rules = rules
        self._rater = Rater(rules, self.hurry)

    def rate(self, view: NobeardView, moves: Sequence[Move]) -> Sequence[float]:
        lays = [move for move in moves if type(move) is Lay]
        if len(lays) < len(moves):
            return [_WINS if isinstance(move, LayGoal) else 0.0 for move in moves]
        position = view.raw
        return self._rater.rate(position, position.goals[view.seat or 0], lays)

    def plausible(self, view: NobeardView, moves: Sequence[Move]) -> Sequence[Move]:
        """Any card that adds something that the seat lacks, whatever it gives to rivals."""
        lays = [move for move in moves if type(move) is Lay]
        if len(lays) == len(moves):
            chart, goal = view.raw.chart, self._rules.goals[view.raw.goals[view.seat or 0]]
            first, second = goal.lacks(counts(chart))
            useful = [
                lay
                for lay, added in zip(lays, additions(chart, lays), strict=True)
                if (first and added[goal.first]) or (second and added[goal.second])
            ]
            if useful:
                return useful
        ratings = self.rate(view, moves)
        return rated_at_least(max(ratings), moves, ratings)

    def prospects(self, position: Position) -> Sequence[float]:
        rules, weights, chart = self._rules, self.weights, position.chart
        if not position.laid:
            return super().prospects(position)
        shown, distances = counts(chart), []
        for seat, name in enumerate(position.goals):
            goal, wait = rules.goals[name], (seat - position.turn) % self.players
            distance = self._distance(goal, shown, _has_spot(chart, goal))
            if not distance and not wait:
                return [float(other == seat) for other in range(self.players)]
            # Good cards in hand count for less once there is little left to lay.
            distance -= self._promise(position.hands[seat], goal) * min(1, distance / _FAR)
            distances.append(distance + weights.waiting * wait)
        return shares([-distance for distance in distances], self._spread(min(distances)))

    def guess(self, view: NobeardView, rng: Random) -> Position:
        """Deals the rivals the goals that their cards on the map point to."""
        rules, seen = self._rules, view.raw
        fair: Position = super().guess(view, rng)
        if HIDDEN not in seen.goals:
            return fair
        goals, mine = list(seen.goals), seen.goals[view.seat or 0]
        feared = self._rater.feared(seen, mine)
        weights = suspicions(tuple(rules.goals.values()), seen.laid, seen.turn, self.players)
        for seat in shuffled(range(self.players), rng):
            if goals[seat] == HIDDEN:
                free = [name for name in rules.goals if name not in goals]
                likely = [name for name in free if name in feared] or free
                goals[seat] = weighted(
                    [(name, weights[seat][name]) for name in likely], rng.random()
                )
        guessed = fair._replace(goals=tuple(goals))
        return fair if rules.is_dead_end(guessed) else guessed

    def reason(self, view: NobeardView, move: Move) -> str:
        if isinstance(move, LayGoal):
            return "lays your goal card and wins the game"
        if not isinstance(move, Placement):
            return "gets you new cards, as none fits" if move == Exchange() else "is all you can do"
        goal, chart = goal_of(view, view.seat), view.raw.chart
        assert goal is not None
        after, (added,) = with_card(chart, move), additions(chart, [move])
        useful = [0, 0, 0]
        for symbol, lack in zip((goal.first, goal.second), goal.lacks(counts(chart)), strict=True):
            useful[symbol] = min(lack, added[symbol])
        lacking = sum(goal.lacks(counts(after)))
        if any(useful):
            gain = f"adds {in_words(useful)} that you need"
            if lacking:
                return f"{gain}, leaving {counted(lacking, 'symbol')} to go"
            if _has_spot(after, goal):
                return f"{gain}, so your goal card is ready to lay"
            return f"{gain}, though your goal card has no spot yet"
        if _has_spot(after, goal) and not _has_spot(chart, goal):
            return "makes a spot where your goal card fits"
        can_lay, rivals = self._rules.can_lay_goal, self._rater.feared(view.raw, goal.name)
        if any(can_lay(chart, other) and not can_lay(after, other) for other in rivals):
            return "takes away the last spot for a goal card that a rival may hold"
        if not any(added):
            return "adds nothing, so it brings no rival closer"
        return f"adds {in_words(added)}, and nothing that you still need"

    def _distance(self, goal: Goal, shown: Counts, has_spot: bool = True) -> float:
        lesser, greater = sorted(goal.lacks(shown))
        distance = greater + self.weights.lesser * lesser
        return distance if has_spot else distance + self.weights.no_spot / (1 + distance)

    def _promise(self, hand: Names, goal: Goal) -> float:
        """What a hand is worth. Without it, a search would spend its best cards too lightly."""
        held = [_holds(card, goal.first) for card in hand]
        worth = sum([self.weights.held * n + self.weights.held_pair * pair for n, pair in held])
        return min(worth, _FAR - 1)

    def _spread(self, distance: float) -> float:
        return self.weights.spread + self.weights.spread_growth * sqrt(distance)


@lru_cache(maxsize=2048)
def _holds(card: str, symbol: int) -> tuple[int, bool]:
    """How often a card shows a symbol, and whether twice side by side."""
    cells = {(x, y) for x, y, shown in marks(card) if shown == symbol}
    return len(cells), any((x + 1, y) in cells or (x, y + 1) in cells for x, y in cells)


@lru_cache(maxsize=1024)
def _has_spot(chart: Chart, goal: Goal) -> bool:
    return fits(chart, goal.face)
