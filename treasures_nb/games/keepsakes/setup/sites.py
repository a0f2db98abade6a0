"""Finds ground for the shops' buildings, in a town that does not say where they stand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from math import dist, hypot
from typing import TYPE_CHECKING

from treasures_nb.games.keepsakes.engine.components.town import HOME, SHOP

if TYPE_CHECKING:
    from treasures_nb.games.keepsakes.setup.pack import Space, TownPlan

TOWN_WIDTH, TOWN_HEIGHT = 704, 400
SPACE_RADIUS = 16
BUILDING_WIDTH, BUILDING_HEIGHT = 132, 80
CLEARANCE = 12  # the least from a wall to the middle of a space

Site = tuple[int, int]
"""The middle of a building."""
Sites = dict[str, Site]

_HALF_WIDTH, _HALF_HEIGHT = BUILDING_WIDTH // 2, BUILDING_HEIGHT // 2
_GRID = 4
_XS = range(_HALF_WIDTH, TOWN_WIDTH - _HALF_WIDTH + 1, _GRID)
_YS = range(_HALF_HEIGHT, TOWN_HEIGHT - _HALF_HEIGHT + 1, _GRID)
_GAP = SPACE_RADIUS + 4  # from the doormat's middle to the wall
_HOME_RADIUS = 38

# Each fault of a site counts as a drive that is so much longer.
_NOT_ABOVE, _TIGHT, _ON_ROAD, _CROSSING = 8, 12, 70, 90
_TRIES = 6


def is_in_town(site: Site) -> bool:
    return _XS[0] <= site[0] <= _XS[-1] and _YS[0] <= site[1] <= _YS[-1]


def covers(site: Site, x: float, y: float, margin: float = CLEARANCE) -> bool:
    return abs(x - site[0]) < _HALF_WIDTH + margin and abs(y - site[1]) < _HALF_HEIGHT + margin


def collide(one: Site, other: Site) -> bool:
    return abs(one[0] - other[0]) < BUILDING_WIDTH and abs(one[1] - other[1]) < BUILDING_HEIGHT


def above(doormat: "Space") -> Site:
    """Where a building stands if there is room."""
    return doormat.x, doormat.y - _GAP - _HALF_HEIGHT


def door(doormat: "Space", site: Site) -> Site:
    """The point, just inside the walls, to which the drive leads."""
    reach_x, reach_y = _HALF_WIDTH - _GAP, _HALF_HEIGHT - _GAP
    x, y = site
    return min(max(doormat.x, x - reach_x), x + reach_x), min(
        max(doormat.y, y - reach_y), y + reach_y
    )


def find_sites(plan: "TownPlan") -> Sites | None:
    """A site for each shop that names none, or None if no room was found for all."""
    shops = [space for space in plan.spaces if space.kind == SHOP]
    fixed = [shop.building for shop in shops if shop.building]
    loose = {shop.name: shop for shop in shops if not shop.building}
    usual = {name: above(shop) for name, shop in loose.items()}
    if all(_is_free(site, plan, fixed) for site in usual.values()) and not any(
        collide(*pair) for pair in combinations(usual.values(), 2)
    ):
        return usual
    survey = _Survey(plan, loose, fixed)
    return min(map(survey.improved, survey.drafts()), key=survey.total, default=None)


def _is_free(site: Site, plan: "TownPlan", buildings: Iterable[Site]) -> bool:
    return (
        is_in_town(site)
        and not any(covers(site, space.x, space.y) for space in plan.spaces)
        and not any(collide(site, other) for other in buildings)
    )


def _covering(points: Iterable[tuple[float, float]], margin: float) -> set[Site]:
    """The sites of the grid that would cover any of the points."""
    covering: set[Site] = set()
    for x, y in points:
        xs = [one for one in _XS if abs(one - x) < _HALF_WIDTH + margin]
        ys = [one for one in _YS if abs(one - y) < _HALF_HEIGHT + margin]
        covering.update((one, other) for one in xs for other in ys)
    return covering


def _along(start: Site, end: Site, pitch: int) -> Iterator[tuple[float, float]]:
    """Points between the two, without either."""
    steps = int(dist(start, end) / pitch) + 1
    for step in range(1, steps):
        yield (
            start[0] + (end[0] - start[0]) * step / steps,
            start[1] + (end[1] - start[1]) * step / steps,
        )


class _Survey:
    """The free ground, and how well each part of it would suit each shop."""

    def __init__(self, plan: "TownPlan", shops: Mapping[str, "Space"], fixed: list[Site]) -> None:
        self._shops = shops
        self._middles = middles = {space.name: (space.x, space.y) for space in plan.spaces}
        taken = _covering(middles.values(), CLEARANCE)
        self._free = [
            site
            for site in ((x, y) for y in _YS for x in _XS)
            if site not in taken and not any(collide(site, other) for other in fixed)
        ]
        stretches = {frozenset(pair) for road in plan.roads for pair in pairwise(road)}
        ends = (sorted(middles[name] for name in stretch) for stretch in stretches)
        # Rounded, so that a town with many long roads has no more points than it has ground.
        road_points = {
            (x // 8 * 8 + 4, y // 8 * 8 + 4) for a, b in ends for x, y in _along(a, b, 24)
        }
        on_road = _covering(road_points, 4) | _covering([middles[HOME]], _HOME_RADIUS)
        tight = _covering(middles.values(), SPACE_RADIUS + 2)
        self._faults = {s: _ON_ROAD * (s in on_road) + _TIGHT * (s in tight) for s in self._free}
        self._ranked = {
            name: sorted((self._rough_cost(shop, site), site) for site in self._free)
            for name, shop in shops.items()
        }
        self._costs: dict[tuple[str, Site], float] = {}

    def drafts(self) -> Iterator[Sites]:
        """The shops choose in turn, and whichever came off worst chooses first in the next try.

        Choosing can waste room, so they are also packed in rows from each corner of the town.
        """
        order = list(self._shops)
        for _ in range(_TRIES):
            sites: Sites = {}
            for name in order:
                if site := self._best(name, sites.values()):
                    sites[name] = site
            homeless = [name for name in order if name not in sites]
            if not homeless:
                yield sites
            worst = (
                homeless[0] if homeless else max((self._cost(*s), s[0]) for s in sites.items())[1]
            )
            order.sort(key=worst.__ne__)
        for across, down in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
            packed: list[Site] = []
            for _, _, site in sorted((down * y, across * x, (x, y)) for x, y in self._free):
                if not any(collide(site, other) for other in packed):
                    packed.append(site)
            if len(packed) >= len(order):
                yield dict(zip(order, packed, strict=False))

    def improved(self, draft: Sites) -> Sites:
        """Shops change places and move, for as long as that helps."""
        sites, before = dict(draft), None
        while before is None or self.total(sites) < before:
            before = self.total(sites)
            for one, other in combinations(sites, 2):
                swapped = sites | {one: sites[other], other: sites[one]}
                sites = min(sites, swapped, key=self.total)
            for name in sites:
                others = [site for other, site in sites.items() if other != name]
                sites[name] = self._best(name, others) or sites[name]
        return sites

    def total(self, sites: Sites) -> float:
        """In squares, as one long drive is worse than two short ones."""
        return sum(self._cost(name, site) ** 2 for name, site in sites.items())

    def _best(self, name: str, buildings: Iterable[Site]) -> Site | None:
        best, least = None, float("inf")
        for rough_cost, site in self._ranked[name]:
            if rough_cost >= least:
                break
            is_free = not any(collide(site, other) for other in buildings)
            if is_free and (cost := self._cost(name, site)) < least:
                best, least = site, cost
        return best

    def _rough_cost(self, shop: "Space", site: Site) -> float:
        """All but the drive's crossings, which take longer to find."""
        across, down = abs(site[0] - shop.x), abs(site[1] - shop.y)
        drive = dist((shop.x, shop.y), door(shop, site))
        off_centre = hypot(across, down) / 8
        return drive + off_centre + _NOT_ABOVE * (site[1] > shop.y) + self._faults[site]

    def _cost(self, name: str, site: Site) -> float:
        if (name, site) not in self._costs:
            shop = self._shops[name]
            others = [middle for other, middle in self._middles.items() if other != name]
            crossings = _passed((shop.x, shop.y), door(shop, site), others)
            self._costs[name, site] = self._rough_cost(shop, site) + _CROSSING * crossings
        return self._costs[name, site]


def _passed(start: Site, end: Site, middles: Sequence[Site]) -> int:
    """How many spaces a drive would touch, and so seem to lead from."""
    (x, y), length = start, dist(start, end)
    east, south = (end[0] - x) / length, (end[1] - y) / length
    return sum(
        0 < (mx - x) * east + (my - y) * south < length
        and abs((mx - x) * south - (my - y) * east) < 1.5 * SPACE_RADIUS
        for mx, my in middles
    )
