"""Which goal each rival holds, judged as a player would: by the symbols that they have laid."""

from functools import lru_cache
from itertools import product
from math import exp

from treasures_nb.games.nobeard.engine.chart import Chart, counts, with_card
from treasures_nb.games.nobeard.engine.moves import Placement
from treasures_nb.games.nobeard.engine.position import Goal

_KEENNESS = 1.2  # how much likelier a move is, in powers of e, for each symbol that it gains
_LESSER = 0.5  # what a symbol of the kind that lacks fewer counts for
_USUAL_ADDITIONS = [added for added in product(range(3), repeat=3) if sum(added) <= 2]


@lru_cache(maxsize=8)
def suspicions(
    goals: tuple[Goal, ...], laid: tuple[Placement, ...], turn: int, players: int
) -> tuple[dict[str, float], ...]:
    """For each seat, how well each goal explains its cards, as weights.

    The map does not say who laid a card, so turns are counted back from now. That goes wrong
    before an exchange, but those come mostly while the map is small.
    """
    weights = tuple({goal.name: 1.0 for goal in goals} for _ in range(players))
    chart = with_card(Chart(), laid[0])
    for when, lay in enumerate(laid[1:], turn - len(laid) + 1):
        before, chart = counts(chart), with_card(chart, lay)
        for goal in goals:
            weights[when % players][goal.name] *= _likelihood(goal, before, counts(chart))
    return weights


def _likelihood(goal: Goal, before: tuple[int, ...], after: tuple[int, ...]) -> float:
    """Of this step from a holder of `goal`, next to one who lays cards blindly."""

    def appeal(shown: tuple[int, ...]) -> float:
        return exp(_KEENNESS * (_distance(goal, before) - _distance(goal, shown)))

    others = [appeal(tuple(map(int.__add__, before, added))) for added in _USUAL_ADDITIONS]
    return appeal(after) * len(others) / sum(others)


def _distance(goal: Goal, shown: tuple[int, ...]) -> float:
    lesser, greater = sorted(goal.lacks(shown))
    return greater + _LESSER * lesser
