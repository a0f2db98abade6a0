"""All of the town that never changes: grass, roads, houses, spaces and shop fronts."""

from collections.abc import Iterator
from functools import cache
from math import atan2, degrees

from treasures_nb.games._shared import curve, emblem
from treasures_nb.games.keepsakes.board.art.shops import blossom, front
from treasures_nb.games.keepsakes.engine.box import Box
from treasures_nb.games.keepsakes.setup.pack import Scenery, Space
from treasures_nb.games.keepsakes.setup.sites import TOWN_HEIGHT, TOWN_WIDTH, covers, door
from treasures_nb.kit import Circle, Group, Icon, Path, Rect, Shape, icon, label, line, palette

_ROAD, _KERB = "#f3e6c8", "#c9b488"
_ROOFS = ("#d9604c", "#5b8fd0", "#e9a23b", "#a274cc", "#3fa79c", "#e47fae")

_TREE: Icon = (
    Path("M-7 15h16", "", palette.SHADOW, 5),
    Path("M0 4V14", "", "#8a5a2b", 4),
    Path("M-8 7A7 7 0 0 1-9-6A9 9 0 0 1 9-6A7 7 0 0 1 8 7Q0 10-8 7Z", palette.LEAF, "#2f7436"),
    Path("M-6-6q2-4 6-4", "", "#79bd68", 2.5),
    Path("M5-3h.1M-6 2h.1M3 4h.1", "", "#f0685a", 3.2),
)
_POND: Icon = (
    Path("M-40 2C-42-16-14-20 6-16C34-22 50-6 38 10C26 22-36 22-40 2Z", "#8fd3ea", "#e9f0c4", 3),
    Path("M-30 3q3-3 6 0t6 0M14 10q3-3 6 0t6 0", "", palette.WHITE, 1.2),
    Path("M-10-3Q-4 0 0-3A4 4 0 1 1 6-3Q8 6-2 6Q-9 6-10-3Z", "#ffe066", palette.DARK_GOLD, 0.7),
    Path("M6.5-8l4 1.5l-4 1.2Z", "#f2762c"),
    Path("M4-7h.1", "", palette.INK, 1.4),
    Circle(24, -6, 4.5, "#5cb562"),
    blossom(24, -7, "#fbd8ea", 0.55),
)
_FLOWERS: Icon = (
    blossom(-7, 2, palette.WHITE, 0.7),
    blossom(1, -4, "#f58fb8", 0.7),
    blossom(7, 4, palette.WHITE, 0.6),
)
_HOME: Icon = (
    Circle(0, 0, 36, _ROAD, _KERB, 2),
    Circle(0, 0, 31, "#fdf6e3", "#e2cfa3", 1.5, 4),
    Rect(11, -39, 7, 14, "#b5654a", palette.INK, 0.8),
    Rect(-22, -20, 44, 26, palette.WHITE, palette.INK, 0.8, 2),
    Path("M-29-17L0-40L29-17Z", "#dc4a41", palette.INK, 0.8),
    icon(emblem("heart", palette.WHITE), 0, -26, 11),
    label(0, -6, "Home", 13, align="center", bold=True),
)


@cache
def _house(roof: str) -> Icon:
    return (
        Path("M-12 16h26", "", palette.SHADOW, 5),
        Rect(-13, -2, 26, 18, "#fff8ea", palette.INK, 0.7, 1),
        Path("M7-15h4v8h-4ZM-17-1L0-16L17-1Z", roof, palette.INK, 0.7),
        Path("M-9 16V7a3.5 3.5 0 0 1 7 0V16Z", roof),
        Path("M2 3h8v7H2ZM6 3v7M2 6.5h8", "#bfe6f5", "#7a6a58", 0.7),
    )


@cache
def stone(kind: str) -> Icon:
    """A space of the road, at its true size."""
    shade = Circle(0, 1.5, 15.5, palette.SHADOW)
    if kind == "shop":
        mat = Rect(-14, -13, 28, 26, palette.WOOD, palette.WHITE, 1.6, 6)
        return shade, mat, Path("M0 7V-6M-6-1L0-7L6-1", "", "#ffefc9", 3)
    if kind == "action":
        star = icon(emblem("star", palette.GOLD), 0, 0, 23)
        return shade, Circle(0, 0, 14.5, "#33406e", palette.WHITE, 1.6), star
    colour = palette.COLOURS[kind]
    mark = icon(emblem(colour.emblem, palette.WHITE), 0, 0, 14)
    return shade, Circle(0, 0, 14.5, colour.main, palette.WHITE, 1.6), mark


def facing(space: Space) -> float:
    """The angle that turns a doormat's arrow to its shop."""
    if space.kind != "shop":
        return 0
    x, y = door(space, space.site)
    return degrees(atan2(x - space.x, space.y - y))


def streets(box: Box) -> Iterator[Shape]:
    pack, spaces = box.pack, {space.name: space for space in box.spaces}
    yield Rect(0, 0, TOWN_WIDTH + 2, TOWN_HEIGHT + 3, palette.SHADOW, radius=12)
    yield Rect(0, 0, TOWN_WIDTH, TOWN_HEIGHT, palette.GRASS, radius=10)
    yield Path(_tufts(), "", "#8dbd66", 1.3)
    roads = "".join(_road([spaces[name] for name in road]) for road in pack.town.roads)
    roads += "".join(_drive(spaces[shop.name]) for shop in pack.shops)
    yield Path(roads, "", _KERB, 27)
    yield Path(roads, "", _ROAD, 23)
    for number, thing in enumerate(pack.town.scenery):
        if not any(covers(spaces[shop.name].site, thing.x, thing.y, 4) for shop in pack.shops):
            yield _scenery(thing, number)
    for shop in pack.shops:
        yield Group(front(shop.look, shop.title), *spaces[shop.name].building_corner)
    for space in sorted(spaces.values(), key=lambda space: space.kind != "home"):
        art = _HOME if space.kind == "home" else stone(space.kind)
        yield Group(art, space.x, space.y, angle=facing(space))


def _tufts() -> str:
    places = ((12 + n * 10, 14 + n * 229 % 373) for n in range(68))
    return "".join(f"M{x} {y}l-2-4m4 4v-5m2 5l2-4" for x, y in places)


def _road(spaces: list[Space]) -> str:
    points = [(space.x, space.y) for space in spaces]
    closed = points[0] == points[-1]
    return curve(points[:-1] if closed else points, closed=closed)


def _drive(shop: Space) -> str:
    return line((shop.x, shop.y), door(shop, shop.site))


def _scenery(thing: Scenery, number: int) -> Group:
    art = {"tree": _TREE, "pond": _POND, "flowers": _FLOWERS}.get(thing.kind)
    return Group(art or _house(_ROOFS[number % len(_ROOFS)]), thing.x, thing.y)
