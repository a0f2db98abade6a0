"""The dangers of a walk along a trail, roughly.

The work of the exact odds in `engine/risk` multiplies with each supply in the bag. Here landings
and supplies are taken to be independent, so it only adds up, whatever the pack.
"""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from treasures_nb.games.treasure_quest.engine.atlas import Atlas
from treasures_nb.games.treasure_quest.engine.position import Bag
from treasures_nb.games.treasure_quest.engine.risk import Odds
from treasures_nb.games.treasure_quest.engine.terms import GOODS, MAP, SQUARES, Good, Place

_PIPS = range(1, 7)


class Hazard(NamedTuple):
    odds: Odds
    failures: float  # on average


class Walk:
    """In to the treasure and back, or straight out. Its figures are averages."""

    def __init__(
        self, atlas: Atlas, start: Place, inward: bool, has_map: bool, has_card: bool
    ) -> None:
        self.turns = 0.0
        self.maps = 0.0  # handed in at a Secret Passage
        self.demand = [0.0] * len(GOODS)  # how many of each good are asked for
        self._most = [0] * len(GOODS)
        self.challenges: list[tuple[float, tuple[Good, ...]]] = []  # with the chance of each
        if inward:
            self._go(atlas, start, inward=True, has_map=has_map)
            start = atlas.trails[atlas.spaces[start].adventure][-1]
        if not (inward and has_card):  # a card is played at the treasure
            self._go(atlas, start, inward=False, has_map=False)

    def hazard(self, bag: Bag) -> Hazard:
        return _hazard(self, tuple(map(min, bag, self._most)))

    def _go(self, atlas: Atlas, start: Place, *, inward: bool, has_map: bool) -> None:
        """Adds one way, space by space."""
        here = atlas.spaces[start]
        trail = atlas.trails[here.adventure]
        landing = dict.fromkeys(trail, 0.0) | {start: 1.0}
        for place in trail[here.depth : -1] if inward else trail[here.depth : 0 : -1]:
            space, chance = atlas.spaces[place], landing[place]
            if place != start and space.goods:
                self.challenges.append((chance, space.goods))
                for good in space.goods:
                    self.demand[good] += chance
                    self._most[good] += 1
            if place != start and has_map and space.kind == "secret passage":
                self.maps += chance
                continue
            self.turns += chance
            for pips in _PIPS:
                reached = atlas.inward(place, pips) if inward else atlas.outward(place, pips)[0]
                if reached >= SQUARES:
                    landing[reached] += chance / len(_PIPS)


def walk_of(atlas: Atlas, start: Place, inward: bool, bag: Bag, has_card: bool) -> Walk:
    return _walk(atlas, start, inward, bag[MAP] > 0, has_card)


_walk = lru_cache(maxsize=1024)(Walk)


@lru_cache(maxsize=16384)
def _hazard(walk: Walk, bag: Bag) -> Hazard:
    stocks = [[0.0] * held + [1.0] for held in bag]  # the chances of having none, one, ... left
    odds, failures = [1.0], 0.0
    for chance, goods in walk.challenges:
        paying = chance * prod([1 - stocks[good][0] for good in goods])
        if paying > 1e-9:
            for good in goods:
                _spend(stocks[good], paying)
        if (failing := chance - paying) > 1e-9:
            failures += failing
            odds = [
                as_many * (1 - failing) + one_fewer * failing
                for as_many, one_fewer in zip([*odds, 0.0], [0.0, *odds], strict=True)
            ]
    return Hazard(tuple(odds), failures)


def _spend(stock: list[float], chance: float) -> None:
    """With that chance, one is handed in."""
    share = chance / max(1 - stock[0], chance)  # of the cases in which any is left
    for held in range(1, len(stock)):
        spent = stock[held] * share
        stock[held] -= spent
        stock[held - 1] += spent
