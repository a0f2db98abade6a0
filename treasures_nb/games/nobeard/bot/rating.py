"""Greedy's rule of thumb: how the race stands after a move, against each goal that it fears."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt

from treasures_nb.games.nobeard.engine.chart import Chart, Counts, additions, counts, part_under
from treasures_nb.games.nobeard.engine.fitting import fits_after
from treasures_nb.games.nobeard.engine.moves import Placement
from treasures_nb.games.nobeard.engine.rules import NobeardRules

Names = tuple[str, ...]  # of goals
Laid = tuple[Placement, ...]  # the cards of a map

# A goal's distance is measured in symbols lacking, and so are these.
_LESSER = 0.25  # what a symbol of the kind that lacks fewer counts for
_NO_SPOT = 1.64  # for a goal card that fits nowhere, once its targets are met
_WAITING = 0.05  # as the rivals move first
_SPREAD = 0.24  # the lead that makes a win e times as likely at the finish
_SPREAD_GROWTH = 0.8  # and more, by the square root of what the leader lacks
_SPOT_MATTERS = 2  # with this few lacking, look for a place for the goal card


class Rater:
    def __init__(self, rules: NobeardRules, hurry: float) -> None:
        self._rules, self._hurry = rules, hurry
        self._others = {mine: tuple(n for n in rules.goals if n != mine) for mine in rules.goals}
        self._distances = lru_cache(maxsize=8192)(self._measure)
        self._outlook = lru_cache(maxsize=32_768)(self._judge)

    def rate(self, chart: Chart, laid: Laid, mine: str, lays: Sequence[Placement]) -> list[float]:
        """For the holder of the goal `mine`, who lays one of these map cards."""
        rivals = self.feared(chart, laid, mine)
        groves, rivers, mountains = counts(chart)
        added, worth = additions(chart, lays), {}
        close: set[str] = set()
        for gain in set(added):
            shown = groves + gain[0], rivers + gain[1], mountains + gain[2]
            worth[gain], goals = self._outlook(mine, rivals, shown)
            if goals:
                close.update(goals)
        ratings = [worth[gain] for gain in added]

        # That took for granted that each goal card has a spot. Near the finish, make sure.
        spotless: dict[int, Names] = {}
        for name in sorted(close):
            for index, has_spot in enumerate(fits_after(chart, self._rules.goals[name].face, lays)):
                if not has_spot:
                    spotless[index] = (*spotless.get(index, ()), name)
        for index, names in spotless.items():
            grove, river, mountain = added[index]
            shown = groves + grove, rivers + river, mountains + mountain
            ratings[index], _ = self._outlook(mine, rivals, shown, names)
        return ratings

    def feared(self, chart: Chart, laid: Laid, mine: str) -> Names:
        """The goals to fear. Nobody holds one that could have been laid all through last round."""
        rules, others = self._rules, self._others[mine]
        if max(counts(chart)) < rules.targets[0]:
            return others
        if not (ready := [name for name in others if rules.can_lay_goal(chart, name)]):
            return others
        earlier = part_under(chart, laid[: 1 - rules.players])
        passed_up = [name for name in ready if rules.can_lay_goal(earlier, name)]
        return tuple([name for name in others if name not in passed_up]) or others

    def _judge(
        self, mine: str, rivals: Names, shown: Counts, spotless: Names = ()
    ) -> tuple[float, Names]:
        """Mostly the chance of beating all rivals. Then the goals whose spots would change it."""
        distances, players = self._distances(shown), self._rules.players
        own, lacking = distances[mine]
        close = [mine] if lacking <= _SPOT_MATTERS else []
        if close and mine in spotless:
            own += _NO_SPOT / (1 + own)
        own += _WAITING
        beaten = 0.0
        for rival in rivals:
            distance, _ = distances[rival]
            if distance:
                beaten += _beats(own, distance)
            else:
                close.append(rival)
                beaten += _beats(own, _NO_SPOT) if rival in spotless else 0.0
        return (beaten / len(rivals)) ** (players - 1) - self._hurry * own / players, tuple(close)

    def _measure(self, shown: Counts) -> dict[str, tuple[float, int]]:
        """Each goal's distance, and the symbols that it lacks."""
        distances = {}
        for name, goal in self._rules.goals.items():
            lesser, greater = sorted(goal.lacks(shown))
            distances[name] = greater + _LESSER * lesser, greater + lesser
        return distances


@lru_cache(maxsize=8192)
def _beats(own: float, distance: float) -> float:
    """The chance of getting there before a rival who is at `distance`."""
    return 1 / (1 + exp((own - distance) / (_SPREAD + _SPREAD_GROWTH * sqrt(min(own, distance)))))
