"""Rules of thumb: it is a race, and every symbol laid also helps the rivals who want it."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from treasures_nb.games._shared import rated_at_least, weighted
from treasures_nb.games.nobeard.bot.suspicion import suspicions
from treasures_nb.games.nobeard.engine.chart import Chart, additions, counts, placements, with_card
from treasures_nb.games.nobeard.engine.faces import in_words, marks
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
_SPOT_MATTERS = 2  # with this few symbols lacking, look for a place for the goal card


class NobeardStrategy(Strategy[NobeardView]):
    horizon = 5
    effort = 600
    care = 0.5
    weights = Weights()
    hurry = 0.2  # the cost of each symbol lacking. Without it, a seat that is behind just stalls

    def __init__(self, rules: NobeardRules) -> None:
        super().__init__(rules)
        self._rules = rules
        self._others = {mine: tuple(n for n in rules.goals if n != mine) for mine in rules.goals}
        self._outlook = lru_cache(maxsize=16_384)(self._judge_counts)

    def rate(self, view: NobeardView, moves: Sequence[Move]) -> Sequence[float]:
        """How the race stands after each move, against every goal that a rival may hold."""
        lays = [move for move in moves if type(move) is Lay]
        if len(lays) < len(moves):
            return [_WINS if isinstance(move, LayGoal) else 0.0 for move in moves]
        chart, mine = view.raw.chart, view.raw.goals[view.seat or 0]
        rivals = self._rival_goals(view.raw, mine)
        groves, rivers, mountains = counts(chart)
        ratings = []
        for lay, (grove, river, mountain) in zip(lays, additions(chart, lays), strict=True):
            shown = groves + grove, rivers + river, mountains + mountain
            rating, is_close = self._outlook(mine, rivals, shown)
            if is_close:
                after = with_card(chart, lay) if grove or river or mountain else chart
                rating = self._worth(mine, rivals, shown, after)
            ratings.append(rating)
        return ratings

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
        feared = self._rival_goals(seen, mine)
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
        can_lay, rivals = self._rules.goal_moves, self._rival_goals(view.raw, goal.name)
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

    def _rival_goals(self, position: Position, mine: str) -> Names:
        """The goals to fear. Nobody holds one that could have been laid all through last round."""
        can_lay, others = self._rules.goal_moves, self._others[mine]
        if max(counts(position.chart)) < self._rules.targets[0]:
            return others
        if not (ready := [name for name in others if can_lay(position.chart, name)]):
            return others
        earlier = reduce(with_card, position.laid[: 1 - self.players], Chart())
        return tuple(n for n in others if not (n in ready and can_lay(earlier, n))) or others

    def _judge_counts(self, mine: str, rivals: Names, shown: Counts) -> tuple[float, bool]:
        """The worth by the counts alone, and whether the places for goal cards matter too."""
        own, *others = (sum(self._rules.goals[name].lacks(shown)) for name in (mine, *rivals))
        return self._worth(mine, rivals, shown, None), own <= _SPOT_MATTERS or 0 in others

    def _worth(self, mine: str, rivals: Names, shown: Counts, chart: Chart | None) -> float:
        """Mostly the chance of beating all rivals, who move before this seat does again."""
        weights, goals = self.weights, self._rules.goals
        goal = goals[mine]
        is_near = sum(goal.lacks(shown)) <= _SPOT_MATTERS
        has_spot = _has_spot(chart, goal) if chart and is_near else True
        own = self._distance(goal, shown, has_spot) + weights.waiting
        beaten = 0.0
        for rival in map(goals.__getitem__, rivals):
            distance = self._distance(rival, shown)
            if chart and not distance:
                if _has_spot(chart, rival):
                    continue
                distance = weights.no_spot
            beaten += 1 / (1 + exp((own - distance) / self._spread(min(own, distance))))
        return (beaten / len(rivals)) ** (self.players - 1) - self.hurry * own / self.players


@lru_cache(maxsize=2048)
def _holds(card: str, symbol: int) -> tuple[int, bool]:
    """How often a card shows a symbol, and whether twice side by side."""
    cells = {(x, y) for x, y, shown in marks(card) if shown == symbol}
    return len(cells), any((x + 1, y) in cells or (x, y + 1) in cells for x, y in cells)


@lru_cache(maxsize=1024)
def _has_spot(chart: Chart, goal: Goal) -> bool:
    return bool(placements(chart, (goal.face,)))
