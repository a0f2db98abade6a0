"""Rules of thumb: it is a race, and every symbol laid also helps the rivals who want it."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil
from random import Random

from treasures_nb.games._shared import rated_at_least
from treasures_nb.games.nobeard.bot.estimates import Estimates
from treasures_nb.games.nobeard.bot.rating import Rater
from treasures_nb.games.nobeard.bot.suspicion import Detective
from treasures_nb.games.nobeard.bot.workload import affordable_share
from treasures_nb.games.nobeard.engine.chart import additions, counts, with_card
from treasures_nb.games.nobeard.engine.faces import in_words
from treasures_nb.games.nobeard.engine.fitting import fits
from treasures_nb.games.nobeard.engine.moves import Exchange, Lay, LayGoal, Placement
from treasures_nb.games.nobeard.engine.position import HIDDEN, Position
from treasures_nb.games.nobeard.engine.rules import NobeardRules
from treasures_nb.games.nobeard.engine.view import NobeardView, goal_of
from treasures_nb.kit import Move, Strategy, counted

_WINS = 2.0  # above any chance of winning
_EFFORT = 1600  # with the standard pack
_CARDS_WATCHED = 24  # all of its kinds


class NobeardStrategy(Strategy[NobeardView]):
    horizon = 5
    care = 0.5
    hurry = 0.2  # the cost of each symbol lacking. Without it, a seat that is behind just stalls

    def __init__(self, rules: NobeardRules) -> None:
        super().__init__(rules)
        self._rules = rules
        self._rater = Rater(rules, self.hurry)
        self._estimates = Estimates(rules)

    @cached_property
    def effort(self) -> int:  # type: ignore[override]
        return ceil(_EFFORT * self._share)

    @cached_property
    def _share(self) -> float:
        return affordable_share(self._rules)

    @cached_property
    def _detective(self) -> Detective:
        return Detective(self._rules, self._rater, ceil(_CARDS_WATCHED * self._share))

    def rate(self, view: NobeardView, moves: Sequence[Move]) -> Sequence[float]:
        lays = [move for move in moves if type(move) is Lay]
        if len(lays) < len(moves):
            return [_WINS if isinstance(move, LayGoal) else 0.0 for move in moves]
        seen = view.raw
        return self._rater.rate(seen.chart, seen.laid, seen.goals[view.seat or 0], lays)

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
        return self._estimates.chances(position) if position.laid else super().prospects(position)

    def guess(self, view: NobeardView, rng: Random) -> Position:
        """Deals the rivals the goals and the hands that their cards on the map point to."""
        seen = view.raw
        if view.seat is not None and seen.laid and HIDDEN in seen.goals:
            guessed = self._detective.guess(seen, seen.goals[view.seat], rng)
            if not self._rules.is_dead_end(guessed):
                return guessed
        fair: Position = super().guess(view, rng)
        return fair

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
            if fits(after, goal.face):
                return f"{gain}, so your goal card is ready to lay"
            return f"{gain}, though your goal card has no spot yet"
        if fits(after, goal.face) and not fits(chart, goal.face):
            return "makes a spot where your goal card fits"
        can_lay, rivals = self._rules.can_lay_goal, self._rater.feared(chart, view.laid, goal.name)
        if any(can_lay(chart, other) and not can_lay(after, other) for other in rivals):
            return "takes away the last spot for a goal card that a rival may hold"
        if not any(added):
            return "adds nothing, so it brings no rival closer"
        return f"adds {in_words(added)}, and nothing that you still need"
