"""A scene's groups unfolded into single strokes, each knowing where it lies."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from math import cos, radians, sin
from typing import NamedTuple
from weakref import WeakValueDictionary

from treasures_nb.scene.geometry import bounds, box_of, corners
from treasures_nb.scene.shapes import Box, Circle, Group, Path, Rect, Shape, Text
from treasures_nb.ui.canvas.tiles import tiles, tiles_within


class Frame(NamedTuple):
    """Where a group's own coordinates lie in the scene."""

    x: float = 0
    y: float = 0
    cos: float = 1  # both times the scale
    sin: float = 0
    opacity: float = 1

    def within(self, group: Group) -> "Frame":
        turn = radians(group.angle)
        c, s = group.scale * cos(turn), group.scale * sin(turn)
        return Frame(
            *self.point(group.x, group.y),
            self.cos * c - self.sin * s,
            self.sin * c + self.cos * s,
            self.opacity * group.opacity,
        )

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.x + self.cos * x - self.sin * y, self.y + self.sin * x + self.cos * y

    def box(self, box: Box) -> Box:
        if self.sin or self.cos < 0:
            return box_of(self.point(*corner) for corner in corners(box))
        return Box(*self.point(box.x, box.y), box.w * self.cos, box.h * self.cos)


class Stroke:
    """`strokes` makes only one for the same ink in the same place, so they compare quickly."""

    __slots__ = ("__weakref__", "frame", "hides", "shape", "tiles")

    def __init__(self, shape: Rect | Circle | Path | Text, frame: Frame) -> None:
        self.shape = shape
        self.frame = frame
        self.tiles = tiles(*frame.box(bounds(shape)))
        self.hides = 0  # the tiles in which nothing shows through it
        if isinstance(shape, Rect) and not frame.sin:
            rim = shape.width / 2 + min(shape.radius, shape.w / 2, shape.h / 2) * 0.3
            inside = tiles_within(*frame.box(Box(*shape[:4]).grown(-rim)))
            if not shape.fill:  # a ring around a card must not cost a repaint of the card
                self.tiles &= ~inside
            elif len(shape.fill) == len("#rrggbb") and frame.opacity == 1:
                self.hides = inside


_in_use: WeakValueDictionary[tuple[Shape, Frame], Stroke] = WeakValueDictionary()


def strokes(shapes: Iterable[Shape]) -> list[Stroke]:
    return list(chain.from_iterable(map(_strokes_of, shapes)))


def damage(old: list[Stroke], new: list[Stroke]) -> int:
    """The tiles in which two pictures may differ."""
    changed = set(old) ^ set(new)
    before, after = ([one for one in each if one not in changed] for each in (old, new))
    # Of the strokes that both have, those between the first and the last difference changed order.
    if before == after:
        before, after = [], []
    for _ in range(2):
        while before and after and before[-1] == after[-1]:
            before.pop()
            after.pop()
        before.reverse()
        after.reverse()
    region = 0
    for stroke in chain(changed, before, after):
        region |= stroke.tiles
    return region


def showing(picture: list[Stroke], region: int) -> list[Stroke]:
    """The strokes that may be seen in `region`, bottom first."""
    found = []
    for stroke in reversed(picture):
        if stroke.tiles & region:
            found.append(stroke)
            if stroke.hides:
                region &= ~stroke.hides
    return found[::-1]


@lru_cache(maxsize=2048)
def _strokes_of(shape: Shape) -> tuple[Stroke, ...]:
    return tuple(_unfolded(shape, Frame()))


def _unfolded(shape: Shape, frame: Frame) -> Iterator[Stroke]:
    if isinstance(shape, Group):
        inner = frame.within(shape)
        for child in shape.shapes:
            yield from _unfolded(child, inner)
    else:
        if (stroke := _in_use.get((shape, frame))) is None:
            stroke = _in_use[shape, frame] = Stroke(shape, frame)
        yield stroke
