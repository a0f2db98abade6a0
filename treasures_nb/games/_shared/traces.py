"""What a seat's latest moves leave on a board, in that seat's colour."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import atan2, degrees, dist

from treasures_nb.kit import Box, Circle, Group, Icon, Path, Shape, line, palette

Point = tuple[float, float]

_BOWS = (1, 0.4, 1.7, 2.4, 3.2, 4, 5)  # as shares of the usual one, the best first
_SAMPLES = 60

ALERT: Icon = (
    Path("M0-13L13.5 11H-13.5Z", palette.INK, palette.INK, 5),
    Path("M0-13L13.5 11H-13.5Z", palette.WHITE, palette.WHITE, 2),
    Path("M0-4.5V2.5M0 7.5v.1", "", palette.WRONG, 3.6),
)
"""Stands beside whatever has just happened to the viewer."""


def alert(at: Point, arrow_from: Point) -> Group:
    """The alert beside a piece, on the side that leaves the arrow to it in sight."""
    x = at[0] + (21 if arrow_from[0] < at[0] or at[0] < 36 else -21)
    return Group(ALERT, round(x), round(max(at[1] - 15, 14)), 0.85)


def trail(stretches: Sequence[tuple[Point, Point]], colour: palette.Colour) -> Iterator[Shape]:
    """A way that was walked. Each stretch is its own shape, so that little is repainted."""
    yield from (Path(line(*ends), "", palette.WHITE, 6.5) for ends in stretches)
    yield from (Path(line(*ends), "", colour.dark, 4) for ends in stretches)


def tip(start: Point, end: Point, colour: palette.Colour, size: float = 1) -> Group:
    """An arrow's head, with its point at `end`."""
    angle = round(degrees(atan2(end[1] - start[1], end[0] - start[0])))
    return Group((Path("M0 0L-14-7.5V7.5Z", colour.dark, palette.WHITE, 1.6),), *end, size, angle)


@lru_cache(maxsize=64)
def leap(
    start: Point,
    end: Point,
    colour: palette.Colour,
    face: Icon,
    middle: Point,
    *,
    bold: bool,
    avoid: tuple[Box, ...] = (),
) -> Group:
    """A dashed arrow for a jump, with the `face` of whoever caused it.

    It bows toward the board's `middle`, unless another bow keeps better clear of `avoid`.
    """
    length = max(dist(start, end), 1)
    across = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    half = _between(start, end, 0.5)
    bow = min(60, 24 + length / 6)
    bends: list[Point] = []
    for share in _BOWS if avoid else _BOWS[:1]:
        sides = (bow * share, -bow * share)
        both = ((half[0] + across[0] * side, half[1] + across[1] * side) for side in sides)
        bends += sorted(both, key=lambda point: dist(point, middle))
    board = Box(0, 0, 2 * middle[0], 2 * middle[1])
    bend = min(bends, key=lambda one: _strays(start, one, end, avoid, board)) if avoid else bends[0]
    first, neck, last = nudged(start, bend, 16), nudged(end, bend, 28), nudged(end, bend, 17)
    way = f"M{first[0]} {first[1]}Q{bend[0]:.0f} {bend[1]:.0f} {neck[0]} {neck[1]}"
    width = 5.5 if bold else 3
    x, y = _between(_between(first, neck, 0.5), bend, 0.5)
    return Group(
        (
            Path(way, "", palette.WHITE, width + 3),
            Path(way, "", colour.dark, width, 0 if bold else 7),
            tip(bend, last, colour, 1.4 if bold else 1),
            Group((Circle(0, 0, 13, palette.WHITE), *face), round(x), round(y), 1 if bold else 0.8),
        )
    )


def _strays(start: Point, bend: Point, end: Point, avoid: Sequence[Box], board: Box) -> int:
    """How much of a curve lies on `avoid`. To leave the board is worse."""
    shares = (step / _SAMPLES for step in range(1, _SAMPLES))
    points = (_between(_between(start, bend, t), _between(bend, end, t), t) for t in shares)
    return sum(
        any(box.holds(*point) for box in avoid) if board.holds(*point) else _SAMPLES
        for point in points
    )


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def nudged(point: Point, toward: Point, gap: float) -> Point:
    """`point` moved by `gap` toward another, such as from a space's middle to its rim."""
    x, y = _between(point, toward, min(0.9, gap / max(dist(point, toward), 1)))
    return round(x), round(y)
