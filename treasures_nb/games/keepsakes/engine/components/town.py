"""The town as a graph, with every route through it searched once."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from treasures_nb.games.keepsakes.setup.pack import TownPlan

Place = int
"""A space, by its number in the pack's order."""
Places = int
"""A set of spaces, with a bit for each."""

HOME, SHOP, ACTION = "home", "shop", "action"
MOST_ROUTES = 1_000_000  # from all spaces together: under a second to search


class TooTangled(Exception):
    """The town has more than MOST_ROUTES routes."""


class Town:
    """Its tuples have an entry for each space."""

    def __init__(self, plan: "TownPlan") -> None:
        self.names = tuple(space.name for space in plan.spaces)
        self.kinds = tuple(space.kind for space in plan.spaces)
        self.numbers = {name: number for number, name in enumerate(self.names)}
        self.home = self.kinds.index(HOME)
        self.shops = tuple(n for n, kind in enumerate(self.kinds) if kind == SHOP)
        # What a mover on each space keeps the others off: that space, or none if it is shared.
        self.blocks = tuple((kind not in (HOME, SHOP)) << n for n, kind in enumerate(self.kinds))
        links: list[set[Place]] = [set() for _ in self.names]
        for road in plan.roads:
            for one, other in pairwise(self.numbers[name] for name in road):
                links[one].add(other)
                links[other].add(one)
        self.neighbours = tuple(tuple(sorted(linked)) for linked in links)
        self.distances = tuple(map(self._distances_from, range(len(self.names))))
        self.routes = 0
        self._stops = tuple(map(self._stops_from, range(len(self.names))))

    def stops(self, start: Place) -> tuple[Places, ...]:
        """By total: where a travel from `start` may end in an empty town.

        No route has as many steps as there are spaces, so the last entry holds only shops, and
        stands for every higher total too.
        """
        return self._stops[start]

    def reaches(self, start: Place, total: int, end: Place) -> bool:
        return bool(self._stops[start][min(total, len(self.names))] >> end & 1)

    def route(self, start: Place, total: int, end: Place) -> tuple[Place, ...]:
        """The spaces of one way to make a travel that `reaches` allows, `start` first."""
        steps = self.distances[start][end] if self.kinds[end] == SHOP else total
        return next(self._routes((start,), steps, end))

    def _routes(
        self, begun: tuple[Place, ...], steps: int, end: Place
    ) -> Iterator[tuple[Place, ...]]:
        if begun[-1] == end:
            if not steps:
                yield begun
            return
        for space in self.neighbours[begun[-1]]:
            if space not in begun and self.distances[space][end] < steps:
                yield from self._routes((*begun, space), steps - 1, end)

    def _distances_from(self, start: Place) -> tuple[int, ...]:
        """The fewest steps to each space, or -1 where no road leads."""
        distances = [-1] * len(self.names)
        distances[start] = 0
        queue = [start]
        for space in queue:
            for beside in self.neighbours[space]:
                if distances[beside] < 0:
                    distances[beside] = distances[space] + 1
                    queue.append(beside)
        return tuple(distances)

    def _stops_from(self, start: Place) -> tuple[Places, ...]:
        stops = [0] * (len(self.names) + 1)
        routes = self.routes
        open_routes = [(start, 1 << start, 1)]
        while open_routes:
            space, touched, steps = open_routes.pop()
            for beside in self.neighbours[space]:
                bit = 1 << beside
                if not touched & bit:
                    stops[steps] |= bit
                    open_routes.append((beside, touched | bit, steps + 1))
                    routes += 1
            if routes > MOST_ROUTES:
                raise TooTangled
        self.routes = routes
        for shop in self.shops:
            if self.distances[start][shop] > 0:
                for total in range(self.distances[start][shop], len(stops)):
                    stops[total] |= 1 << shop
        return tuple(stops)


@lru_cache(maxsize=4096)
def spaces_in(spaces: Places) -> tuple[Place, ...]:
    return tuple([space for space in range(spaces.bit_length()) if spaces >> space & 1])


@lru_cache(maxsize=16)
def town_of(plan: "TownPlan") -> Town:
    return Town(plan)
