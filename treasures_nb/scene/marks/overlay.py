"""Rings, arrows, labels and shading over one picture, kept out of each other's way."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import dist, hypot

from treasures_nb.scene import palette
from treasures_nb.scene.geometry import Point, box_of, corners, line, number, placed
from treasures_nb.scene.marks.scale import ink_on
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Box, Circle, Group, Path, Rect, Shape, Text
from treasures_nb.scene.text import label, text_box, text_width, wrapped

_CASING = palette.WHITE  # around every mark, so that it shows on the cave as on the sand
_TAG_HEIGHT, _WIDEST_TAG = 17, 60  # more words would hide what they are about
_CALLOUT_WIDTH, _CALLOUT_LINES, _LINE, _TAIL = 210, 8, 17, 8
_HEAD = 17


class Overlay:
    """Marks are added in any order. Shading lies at the bottom, and words on top."""

    def __init__(self, scene: Scene) -> None:
        self._frame = Box(0, 0, scene.width, scene.height)
        self._scene = scene
        self._shading: list[Shape] = []
        self._lines: list[Shape] = []
        self._figures: list[tuple[Box, str, str]] = []
        self._labels: list[tuple[Box, str, str]] = []
        self._marked: list[Box] = []

    def ring(self, box: Box, colour: str) -> None:
        rim = _within(box.grown(2), self._frame.grown(-4))
        radius = self._radius(box) + 2
        self._marked.append(box)
        self._lines.append(
            Group((Rect(*rim, "", _CASING, 7.5, radius), Rect(*rim, "", colour, 4, radius)))
        )

    def arrow(self, start: Box, end: Box, colour: str) -> None:
        """It bows to its right, so that it spares the row that it follows, and the way back."""
        if dist(start.centre, end.centre) < 1:
            self.ring(end, colour)
            return
        self._marked += [start, end]
        room = self._frame.grown(-12)
        bend = _bend(start.centre, end.centre, 1)
        if not room.holds(*bend):
            bend = _bend(start.centre, end.centre, -1)
        self._lines.append(_arrow(_edge(start, bend), bend, _edge(end, bend), colour))

    def shade(self, box: Box, colour: str, figure: str) -> None:
        """A tint would mix with the board's own colours, so the rim and the tag are opaque."""
        radius = self._radius(box)
        has_room = _tag_width(figure) <= box.w + 8 and box.h >= _TAG_HEIGHT + 5
        self._marked.append(box)
        if not has_room:
            self._shading.append(Rect(*box, colour, palette.INK, 1, radius))
            return
        # Squares touch each other, so their rims stay inside. A disc has room around it.
        rim = box if self._is_disc(box) else box.grown(-2)
        edge = palette.WHITE if ink_on(colour) == palette.WHITE else palette.INK
        tint = Rect(*rim, palette.faded(colour, 0.36), edge, 6, radius)
        self._shading.append(Group((tint, Rect(*rim, "", colour, 4, radius))))
        self._figures.append((box, figure, colour))

    def label(self, box: Box, words: str, colour: str) -> None:
        self._marked.append(box)
        self._labels.append((box, words, colour))

    def shapes(self) -> list[Shape]:
        shapes, taken = [*self._shading, *self._lines], list[Box]()
        for box, figure, colour in self._figures:
            taken.append(self._tag_box(box, figure))
            shapes.append(_tag(taken[-1], figure, colour))
        for box, words, colour in self._labels:
            tag = self._tag_box(box, words)
            fits = tag.w <= min(box.w + 4, _WIDEST_TAG) and box.h >= _TAG_HEIGHT + 5
            if fits and not any(map(tag.meets, taken)):
                taken.append(tag)
                shapes.append(_tag(tag, words, colour))
            elif rows := wrapped(words, palette.BODY, _CALLOUT_WIDTH, _CALLOUT_LINES, bold=True):
                taken.append(self._room_beside(box, rows, taken))
                shapes.append(_callout(taken[-1], box, rows, colour))
        return shapes

    def _radius(self, box: Box) -> float:
        """A place has the corners of the spot that lies on it, if one does."""
        for spot in self._scene.spots:
            if dist(spot.box[:2], box[:2]) < 12 and dist(spot.box.centre, box.centre) < 1:
                return box.w / 2 if spot.radius >= spot.box.w / 2 - 1 else spot.radius
        return min(6, box.w / 5)

    def _is_disc(self, box: Box) -> bool:
        return self._radius(box) >= box.w / 2

    def _tag_box(self, place: Box, words: str) -> Box:
        """Low on the place, where it leaves the picture to be seen."""
        width, hang = _tag_width(words), 8 if self._is_disc(place) else 0
        top = place.bottom - _TAG_HEIGHT + hang
        return _moved_into(Box(place.centre[0] - width / 2, top, width, _TAG_HEIGHT), self._frame)

    @cached_property
    def _print(self) -> list[Box]:
        """The board's own words."""
        return list(_writing((*self._scene.backdrop, *self._scene.shapes)))

    def _room_beside(self, place: Box, rows: list[str], taken: list[Box]) -> Box:
        width = round(max(text_width(row, palette.BODY, True) for row in rows)) + 16
        room = self._frame.grown(-3)

        def cost(box: Box) -> float:
            words = sum(_shared(box.grown(2), other) for other in taken)
            marks = sum(_shared(box, other) for other in self._marked if not _holds(other, place))
            hidden = sum(_shared(box, other) for other in self._print if box.meets(other))
            return 50 * words + 8 * _shared(box, place) + marks + hidden + 30 * _gap(box, place)

        around = _around(place, width, _LINE * len(rows) + 8)
        return min((_moved_into(box, room) for box in around), key=cost)


def _around(place: Box, w: float, h: float) -> Iterator[Box]:
    x, y = place.centre
    for gap in (_TAIL, _TAIL + h + 4, _TAIL + 2 * h + 8):
        for left in (x - w / 2, x - 14, x + 14 - w):
            yield Box(left, place.y - gap - h, w, h)
            yield Box(left, place.bottom + gap, w, h)
        yield Box(place.right + gap, y - h / 2, w, h)
        yield Box(place.x - gap - w, y - h / 2, w, h)


def _tag_width(words: str) -> float:
    return max(_TAG_HEIGHT, round(text_width(words, palette.SMALL, True)) + 8)


def _writing(shapes: Iterable[Shape]) -> Iterator[Box]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield text_box(shape)
        elif isinstance(shape, Group):
            for box in _writing(shape.shapes):
                yield box_of(placed(shape, corner) for corner in corners(box))


def _tag(box: Box, words: str, colour: str) -> Shape:
    ink = ink_on(colour)
    text = label(*box.centre, words, palette.SMALL, ink, align="center", bold=True)
    return Group((Rect(*box, colour, ink, 1, 6), text))


def _callout(box: Box, place: Box, rows: list[str], colour: str) -> Shape:
    root = _nearest(box.grown(-11), place.centre)
    tip = _nearest(place, root)
    dx, dy = _towards(root, tip, 7)
    tail = line((root[0] - dy, root[1] + dx), tip, (root[0] + dy, root[1] - dx)) + "Z"
    ink, x, top = ink_on(colour), box.centre[0], box.y + 4 + _LINE / 2
    return Group(
        (
            Rect(box.x - 1, box.y + 1, box.w + 3, box.h + 3, palette.SHADOW, radius=9),
            Path(tail, _CASING, _CASING, 3),
            Rect(*box, _CASING, _CASING, 3, 7),
            Path(tail, colour),
            Rect(*box, colour, radius=7),
            *(
                label(x, top + _LINE * n, row, palette.BODY, ink, align="center", bold=True)
                for n, row in enumerate(rows)
            ),
        )
    )


def _bend(start: Point, end: Point, side: int) -> Point:
    dx, dy = _towards(start, end, side * min(dist(start, end) / 6, 70))
    return (start[0] + end[0]) / 2 - dy, (start[1] + end[1]) / 2 + dx


def _arrow(start: Point, bend: Point, tip: Point, colour: str) -> Shape:
    dx, dy = _towards(bend, tip, min(_HEAD, 0.7 * dist(start, tip)))
    x, y = tip[0] - dx, tip[1] - dy
    head = line((x - 0.62 * dy, y + 0.62 * dx), tip, (x + 0.62 * dy, y - 0.62 * dx)) + "Z"
    shaft = line(start, (x, y))
    if dist(bend, tip) > 1.5 * _HEAD:
        shaft = "M{} {}Q{} {} {} {}".format(*map(number, (*start, *bend, x, y)))
    return Group(
        (
            Path(shaft, "", _CASING, 9.5),
            Path(head, _CASING, _CASING, 5),
            Circle(*start, 6.5, _CASING),
            Path(shaft, "", colour, 6),
            Path(head, colour, colour, 1.5),
            Circle(*start, 4.8, colour),
        )
    )


def _edge(box: Box, toward: Point) -> Point:
    """A little inside where the way from the middle of `box` leaves it."""
    x, y = box.centre
    dx, dy = toward[0] - x, toward[1] - y
    reach = max(box.w / 2 - 8, 1) / (abs(dx) or 1e-9), max(box.h / 2 - 8, 1) / (abs(dy) or 1e-9)
    share = min(*reach, max(0, 1 - 17 / (hypot(dx, dy) or 1)))
    return round(x + dx * share, 1), round(y + dy * share, 1)


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / (dist(start, end) or 1)
    return (end[0] - start[0]) * share, (end[1] - start[1]) * share


def _nearest(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)


def _within(box: Box, room: Box) -> Box:
    (left, top), (right, bottom) = (_nearest(room, at) for at in (box[:2], (box.right, box.bottom)))
    return Box(left, top, right - left, bottom - top)


def _moved_into(box: Box, room: Box) -> Box:
    return Box(*_nearest(room._replace(w=room.w - box.w, h=room.h - box.h), box[:2]), box.w, box.h)


def _shared(box: Box, other: Box) -> float:
    common = _within(box, other)
    return common.w * common.h


def _holds(outer: Box, inner: Box) -> bool:
    return _shared(inner, outer) >= inner.w * inner.h - 1


def _gap(box: Box, place: Box) -> float:
    """How much longer than usual a tail would be."""
    near = _nearest(box, place.centre)
    return max(0, round(dist(near, _nearest(place, near))) - _TAIL)
