"""Where everything lies: the ring, the trails inside it, and the column beside it."""

from collections.abc import Iterable
from itertools import accumulate, pairwise
from math import cos, dist, sin, tau

from treasures_nb.games._shared import Point
from treasures_nb.games.treasure_quest.board.scenery import LANDSCAPES
from treasures_nb.games.treasure_quest.engine.atlas import Atlas
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, SIDE, SQUARES, Place
from treasures_nb.kit import Box

BOARD = Box(5, 5, 650, 490)
INSIDE = Box(55, 50, 550, 400)
MIDDLE = Box(265, 204, 130, 92)  # the last roll, the card just drawn, or the odds of going in
ABOVE_MIDDLE = Box(268, 163, 108, 38)  # the last roll, while another card has the middle
TRAY = Box(663, 5, 232, 142)
NODE = 20  # the radius of a challenge

_XS = (BOARD.x, *(INSIDE.x + INSIDE.w * n / 10 for n in range(11)), BOARD.right)
_YS = (BOARD.y, *(INSIDE.y + INSIDE.h * n / 10 for n in range(11)), BOARD.bottom)


def panel(index: int) -> Box:
    """A seat's panel. Those of missing seats hold reminders."""
    return Box(TRAY.x, TRAY.bottom + 5 + 87 * index, TRAY.w, 82)


def reminders(players: int) -> dict[str, Box]:
    """The reminders that there is room for, the more useful first."""
    return dict(zip(("asks", "prices"), map(panel, range(players, 4)), strict=False))


def square_box(square: Place) -> Box:
    side, step = divmod(square, SIDE)
    column, row = ((step, 0), (SIDE, step), (SIDE - step, SIDE), (0, SIDE - step))[side]
    return Box(_XS[column], _YS[row], _XS[column + 1] - _XS[column], _YS[row + 1] - _YS[row])


def tag_for(place: Place, box: Box) -> Box:
    """Room for a few letters beside a space: under it on a trail, and inside the ring."""
    x, y = box.centre
    if place >= SQUARES:
        return Box(x - 18, box.bottom - 6, 36, 15)
    x, y = (
        min(max(x, INSIDE.x + 14), INSIDE.right - 14),
        min(max(y, INSIDE.y + 4), INSIDE.bottom - 4),
    )
    if not place % SIDE:  # a corner has no inner edge, so its tag covers its own picture
        x, y = box.centre[0], box.centre[1] - 7
    return Box(x - 18, y - 7.5, 36, 15)


def from_corner(corner: int, point: Point) -> Point:
    """A point of a landscape, measured from its own corner, on the board."""
    x = INSIDE.right - point[0] if corner in (1, 2) else INSIDE.x + point[0]
    return round(x, 1), round(INSIDE.bottom - point[1] if corner > 1 else INSIDE.y + point[1], 1)


def boxes_of(atlas: Atlas) -> tuple[Box, ...]:
    """Each place's box. A trail's spaces are spread evenly, however many the pack has."""
    boxes = [square_box(square) for square in range(SQUARES)]
    for name, trail in zip(ADVENTURES, atlas.trails, strict=True):
        for place, point in zip(trail[1:], _spread(name, len(trail) - 1), strict=True):
            radius = {"free": 15, "treasure": 25}.get(atlas.spaces[place].kind, NODE)
            boxes.append(Box.around(*from_corner(trail[0] // SIDE, point), radius))
    return tuple(boxes)


def beside(place: Place, neighbours: Iterable[int], boxes: tuple[Box, ...]) -> Point:
    """The clearest ground at the rim of a trail's space, for a piece to stand on.

    It is off the trail, where a piece would seem to be between two spaces.
    """
    (x, y), reach = boxes[place].centre, boxes[place].w / 2 + 6
    others = [box for box in boxes if box != boxes[place]] + [MIDDLE, ABOVE_MIDDLE]
    for far_x, far_y in (boxes[one].centre for one in neighbours if one != place):
        share = reach / dist((x, y), (far_x, far_y))
        others.append(Box.around(x + (far_x - x) * share, y + (far_y - y) * share, 14))

    def room(point: Point) -> float:
        return min(dist(point, nearest(box, point)) for box in others)

    is_treasure = boxes[place].w > 2 * NODE  # its price hangs below it
    turns = (tau * step / 12 for step in (range(-3, 4) if is_treasure else range(12)))
    return max(((round(x + reach * sin(a)), round(y - reach * cos(a))) for a in turns), key=room)


def nearest(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)


def _spread(adventure: str, count: int) -> list[Point]:
    bends = LANDSCAPES[adventure].bends
    marks = [0.0, *accumulate(dist(*pair) for pair in pairwise(bends))]
    points: list[Point] = []
    for number in range(count):
        along = marks[-1] * number / (count - 1)
        leg = max(at for at, mark in enumerate(marks[:-1]) if mark <= along)
        share = (along - marks[leg]) / (marks[leg + 1] - marks[leg])
        (x, y), (far_x, far_y) = bends[leg : leg + 2]
        points.append((round(x + (far_x - x) * share), round(y + (far_y - y) * share)))
    return points
