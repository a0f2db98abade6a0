"""The part of the picture that never changes: the ring, the landscapes and the reminders."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle, pairwise
from math import atan2, degrees, dist

from treasures_nb.games._shared import CHEST, Point, curve
from treasures_nb.games.treasure_quest.board import art, layout
from treasures_nb.games.treasure_quest.board.layout import BOARD, INSIDE, NODE
from treasures_nb.games.treasure_quest.board.scenery import LANDSCAPES, Landscape
from treasures_nb.games.treasure_quest.engine import terms
from treasures_nb.games.treasure_quest.engine.atlas import Atlas, Space
from treasures_nb.games.treasure_quest.engine.rules import QuestRules
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, GOODS, SIDE, SQUARES
from treasures_nb.kit import (
    Box,
    Circle,
    Group,
    Icon,
    Path,
    Rect,
    Shape,
    card,
    icon,
    label,
    line,
    palette,
    table,
)

_TILES = {
    "pay day": ("Pay Day", palette.GOLD),
    "trading post": ("Trade", "#b5e6e1"),
    "provision store": ("Store", "#fac9c1"),
    "chest": ("Chest", "#e8c795"),
    "map room": ("+1 map", "#cbe8bb"),
    "time warp": ("Warp", "#dcc6f3"),
    "go directly": ("Jump", "#bfdcf8"),
    "five gold": ("+5", "#fbe88f"),
}
_CHEVRON: Icon = (Path("M-2-3.5L2 0L-2 3.5", "", palette.WHITE, 2),)
_CLOCKWISE: Icon = (Path("M-3-5L4 0L-3 5Z", "#d9822b", "#4a2e19", 1.2),)


def backdrop(rules: QuestRules, boxes: Sequence[Box]) -> tuple[Shape, ...]:
    atlas = rules.atlas
    shapes = [*table(), card(BOARD.grown(2), "#4a2e19", "#2e1b0d", 9)]
    for adventure in range(4):
        shapes += _landscape(atlas, boxes, adventure)
    shapes += _crossroads()
    for space, box in zip(atlas.spaces, boxes, strict=True):
        shapes.append(Group(face(space, box.w, box.h), *box.centre))
    for square, box in enumerate(boxes[:SQUARES]):
        (x, y), side = box.centre, square // SIDE
        edge = ((box.right, y), (x + 18, box.bottom), (box.x, y), (x - 18, box.y))[side]
        shapes.append(Group(_CLOCKWISE, *edge, 1, side * 90))
    for name, box in layout.reminders(rules.players).items():
        shapes.append(_needs(atlas, box) if name == "asks" else _prices(rules, box))
    return tuple(shapes)


def face(space: Space, w: float, h: float) -> tuple[Shape, ...]:
    """A space, drawn around (0, 0)."""
    if space.depth:
        return _node(space)

    def tile(fill: str) -> Rect:
        return Rect(1 - w / 2, 1 - h / 2, w - 2, h - 2, fill, radius=5)

    if space.kind == "supply":
        return tile(palette.PAPER), icon(art.THINGS[GOODS[space.goods[0]]], 0, 0, 30)
    if space.kind == "entrance":
        return (
            tile(art.COLOUR_OF[space.name].dark),
            Circle(0, -7, 12.5, palette.WHITE),
            icon(art.gem(space.name), 0, -7, 19),
            label(0, 13, space.name.title(), fill=palette.WHITE, align="center", bold=True),
        )
    words, fill = _TILES[space.kind]
    return (
        tile(fill),
        icon(art.LANDMARKS[space.kind], 0, -6.5, 22 if h < 42 else 25),
        label(0, h / 2 - 8.5, words, align="center", bold=True),
    )


def making_room(space: Space, w: float, h: float, pieces: int) -> tuple[Shape, ...]:
    """Laid over an outer space, this moves its picture out of the way of the pieces on it."""
    if space.kind == "supply":
        thing = art.THINGS[GOODS[space.goods[0]]]
        moved = icon(thing, 13 - w / 2, 3, 23) if pieces == 1 else icon(thing, 0, h / 2 - 9, 16)
        return Rect(1 - w / 2, 1 - h / 2, w - 2, h - 2, palette.PAPER, radius=5), moved
    if space.kind == "entrance":
        fill = art.COLOUR_OF[space.name].dark
        picture: Icon = (Circle(0, 0, 12, palette.WHITE), icon(art.gem(space.name), 0, 0, 18))
    else:
        fill, picture = _TILES[space.kind][1], art.LANDMARKS[space.kind]
    blank = Rect(3 - w / 2, 1 - h / 2, w - 6, h - 15.5, fill, radius=3)
    return (blank, icon(picture, 13 - w / 2, -6.5, 20)) if pieces == 1 else (blank,)


_KEY_PRICE: Icon = (
    Rect(-18, -8.5, 36, 17, palette.INK, palette.WHITE, 1, 8),
    label(-9, 0, terms.TREASURE_KEYS, fill=palette.WHITE, align="center", bold=True),
    icon(art.THINGS["key"], 5.5, 0.5, 16),
)


@cache
def _disc(radius: float, fill: str, rim: str, width: float) -> Icon:
    return Circle(0.5, 2, radius + 0.5, "#00000040"), Circle(0, 0, radius - 1, fill, rim, width)


def _node(space: Space) -> tuple[Shape, ...]:
    name = ADVENTURES[space.adventure]
    if space.kind == "free":
        stone = _disc(13, LANDSCAPES[name].stone, art.COLOUR_OF[name].dark, 1)
        return Group(stone), label(0, 0, space.depth, fill=palette.SOFT_INK, align="center")
    if space.kind == "treasure":
        return (
            icon(art.STARBURST, 0, 0, 50),
            icon(art.gem(name), 0, -4, 25),
            Group(_KEY_PRICE, 0, 17),
        )
    if space.kind == "secret passage":
        return (
            Group(_disc(NODE, palette.PARCHMENT, palette.DARK_GOLD, 2)),
            icon(art.LANDMARKS[space.kind], 0, -2, 25),
            icon(art.THINGS["map"], 10, 11, 17),
        )
    size, spots = {
        1: (27, [(0, 0)]),
        2: (21, [(-7, -4), (7, 5)]),
        3: (17, [(0, -8), (-8, 5), (8, 5)]),
    }[len(space.goods)]
    needs = zip(space.goods, spots, strict=True)
    return (
        Group(_disc(NODE, palette.PAPER, palette.COLOURS["red"].dark, 2.5)),
        *(icon(art.THINGS[GOODS[good]], *spot, size) for good, spot in needs),
    )


def _landscape(atlas: Atlas, boxes: Sequence[Box], adventure: int) -> Iterator[Shape]:
    land, trail = LANDSCAPES[ADVENTURES[adventure]], atlas.trails[adventure]
    corner = trail[0] // SIDE
    (x, y), (middle_x, middle_y) = layout.from_corner(corner, (0, 0)), INSIDE.centre
    area = Box(min(x, middle_x), min(y, middle_y), INSIDE.w / 2, INSIDE.h / 2)
    stops = [boxes[place].centre for place in trail[1:]]
    road = curve([boxes[trail[0]].centre, *stops])
    yield Rect(*area, land.ground)
    yield Path(curve(stops), "", land.patch, 40)
    yield Path(road, "", "#00000028", 13)
    yield Path(road, "", land.road, 9)
    halfway = _halfway([boxes[trail[0]].centre, *stops, stops[-1]])
    taken = [(boxes[place].centre, boxes[place].w / 2) for place in trail[1:]]
    if land.shrine:
        middle = stops[-1][0], stops[-1][1] - 14
        taken.append((middle, 40))
        yield icon(land.shrine, *middle, 84)
    yield from _sights(land, area, [*taken, *((point, 7) for point in halfway), ((x, y), 16)])
    for (start, end), point in zip(pairwise(stops), halfway, strict=True):
        angle = round(degrees(atan2(end[1] - start[1], end[0] - start[0])))
        yield Group(_CHEVRON, *point, 0.8, angle)


def _halfway(points: Sequence[Point]) -> list[Point]:
    """The middle of each bend of `curve`, but for the first and the last."""
    fours = zip(points, points[1:], points[2:], points[3:], strict=False)
    return [
        ((9 * (b[0] + c[0]) - a[0] - d[0]) / 16, (9 * (b[1] + c[1]) - a[1] - d[1]) / 16)
        for a, b, c, d in fours
    ]


def _sights(land: Landscape, area: Box, taken: list[tuple[Point, float]]) -> Iterator[Shape]:
    """Scenery for the clearings that this pack's trail leaves, the widest first."""
    room: dict[Point, float] = {
        (area.x + x, area.y + y): min(x, y, area.w - x, area.h - y) - 1
        for x in range(10, int(area.w), 8)
        for y in range(10, int(area.h), 8)
    }
    sights, specks = iter(land.sights), cycle(land.specks)
    fresh = [*taken, (INSIDE.centre, 44)]
    for _ in range(17):
        for centre, radius in fresh:
            room = {point: min(free, dist(point, centre) - radius) for point, free in room.items()}
            room = {point: free for point, free in room.items() if free >= 8}
        if not room:
            return
        best = max(room, key=room.__getitem__)
        sight = next(sights, None)
        radius = min(room[best], 30 if sight else 13)
        yield icon(sight or next(specks), *best, round(1.8 * radius))
        fresh = [(best, radius + 2)]


def _crossroads() -> list[Shape]:
    x, y = INSIDE.centre
    borders = line((x, INSIDE.y), (x, INSIDE.bottom)) + line((INSIDE.x, y), (INSIDE.right, y))
    points = "M0-44L7-7L44 0L7 7L0 44L-7 7L-44 0L-7-7Z"
    return [
        Path(borders, "", "#4a2e19", 3),
        Circle(x, y, 40, palette.PARCHMENT, "#4a2e19", 3),
        Circle(x, y, 33, "", palette.PAPER_EDGE, 1.5, 3),
        Group((Path(points, palette.PAPER_EDGE),), x, y, 0.75, 45),
        Group((Path(points, palette.GOLD, palette.DARK_GOLD),), x, y),
        icon(CHEST, x, y, 42),
    ]


def _prices(rules: QuestRules, box: Box) -> Group:
    rows = (
        ("Buy on a supply space", rules.supply_price),
        ("Buy at the Store", rules.store_price),
        ("Travel to a corner", rules.corner_price),
        ("Sell any supply", f"+{terms.SALE_PRICE}"),
    )
    shapes: list[Shape] = [card(box, palette.PARCHMENT)]
    for row, (words, price) in enumerate(rows):
        y = box.y + 14 + 18 * row
        shapes.append(label(box.x + 12, y, words))
        shapes.append(label(box.right - 30, y, price, align="right", bold=True))
        shapes.append(icon(art.THINGS["gold"], box.right - 19, y, 15))
    return Group(tuple(shapes))


def _needs(atlas: Atlas, box: Box) -> Group:
    """A shopping list for each adventure."""
    shapes: list[Shape] = [card(box, palette.PARCHMENT)]
    for row, (name, trail) in enumerate(zip(ADVENTURES, atlas.trails, strict=True)):
        y = box.y + 12.5 + 19 * row
        goods = sorted(good for place in trail[1:] for good in atlas.spaces[place].goods)
        shown = goods if len(goods) <= 7 else list(dict.fromkeys(goods))
        shapes.append(label(box.x + 12, y, f"{name.title()} asks", fill=palette.INK))
        step = min(20, 100 / max(len(shown), 1))
        shapes += [
            icon(art.THINGS[GOODS[good]], box.x + 94 + step * at, y, step - 2)
            for at, good in enumerate(shown)
        ]
        shapes.append(Group(_KEY_PRICE, box.right - 23, y))
    return Group(tuple(shapes))
