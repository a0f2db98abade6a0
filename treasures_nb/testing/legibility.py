"""Finds what would make a scene hard to read or to hit."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from math import hypot
from typing import NamedTuple

from treasures_nb.scene.geometry import Point, bounds, box_of, corners, path_steps, placed
from treasures_nb.scene.model import HEIGHT, WIDTH, Scene
from treasures_nb.scene.shapes import Box, Circle, Group, Path, Rect, Shape, Text
from treasures_nb.scene.text import text_box

SMALLEST_TEXT = 12
SMALLEST_TARGET = 24
LEAST_CONTRAST = 4.5

Rgb = tuple[float, ...]
Boxed = tuple[tuple[Box, Shape], ...]


class Writing(NamedTuple):
    text: Text
    box: Box
    size: float
    opacity: float


def flaws(scene: Scene) -> Iterator[str]:
    if scene.width > WIDTH or scene.height > HEIGHT:
        yield f"The scene is larger than {WIDTH}×{HEIGHT}"
    yield from _spot_flaws(scene)
    yield from _text_flaws(scene)


def _inside(box: Box, scene: Scene) -> bool:
    return min(box.x, box.y, scene.width - box.right, scene.height - box.bottom) >= -0.5


def _spot_flaws(scene: Scene) -> Iterator[str]:
    for name, count in Counter(spot.name for spot in scene.spots).items():
        if count > 1:
            yield f"{count} spots are called {name!r}"
    for spot in scene.spots:
        if not spot.label:
            yield f"{spot.name!r} has no spoken name"
        if not _inside(spot.box, scene):
            yield f"{spot.name!r} leaves the scene"
        if spot.live and min(spot.box.w, spot.box.h) < SMALLEST_TARGET - 0.01:
            yield f"{spot.name!r} is smaller than {SMALLEST_TARGET} px"
        if spot.live and scene.hit(*spot.box.centre) != spot:
            yield f"The middle of {spot.name!r} is under another live spot"


def _text_flaws(scene: Scene) -> Iterator[str]:
    shapes = (*scene.backdrop, *scene.shapes)
    boxed, shown = _boxed(shapes), []
    for writing in (one for shape in shapes for one in _writings(shape)):
        words = writing.text.text
        paper = _paper_under(writing, boxed)
        if paper is None:  # wholly under a card, so nobody reads it
            continue
        shown.append(writing)
        if writing.size < SMALLEST_TEXT - 0.01:
            yield f"{words!r} is {writing.size:.1f} px high"
        if not _inside(writing.box, scene):
            yield f"{words!r} leaves the scene"
        ratio = contrast(_mixed(paper, writing.text.fill, writing.opacity), paper)
        if ratio < LEAST_CONTRAST:
            yield f"{words!r} at {writing.box.centre} has a contrast of {ratio:.1f}"
    cores = [(writing, writing.box.grown(-0.75)) for writing in shown]
    for (one, core), (other, other_core) in combinations(cores, 2):
        if core.meets(other_core):
            yield f"{one.text.text!r} overlaps {other.text.text!r} at {one.box.centre}"


@lru_cache(maxsize=4096)
def _writings(shape: Shape) -> tuple[Writing, ...]:
    if isinstance(shape, Text) and shape.text.strip():
        return (Writing(shape, text_box(shape), shape.size, 1),)
    if not isinstance(shape, Group):
        return ()
    return tuple(
        Writing(
            inner.text,
            box_of(placed(shape, corner) for corner in corners(inner.box)),
            inner.size * shape.scale,
            inner.opacity * shape.opacity,
        )
        for child in shape.shapes
        for inner in _writings(child)
    )


@lru_cache(maxsize=1024)
def _boxed(shapes: tuple[Shape, ...]) -> Boxed:
    """Looking a group's bounds up hashes all that is in it, which is too dear for every text."""
    return tuple((bounds(shape), shape) for shape in shapes)


def _paper_under(writing: Writing, shapes: Boxed) -> Rgb | None:
    """The colour behind the middle of a text, or None if something opaque lies over it."""
    colour: Rgb = (1, 1, 1)
    paper = None
    for shape, paint, opacity in _layers(shapes, writing.box.centre, 1):
        if shape == writing.text:
            paper = colour
        elif paint:
            colour = _mixed(colour, paint, opacity)
            if opacity == 1 and len(paint) == 7:
                paper = None
    return paper


def _layers(shapes: Boxed, point: Point, opacity: float) -> Iterator[tuple[Shape, str, float]]:
    """Each shape at `point`, bottom first, with the paint that it puts there."""
    x, y = point
    for box, shape in shapes:
        if not box.holds(x, y):
            continue
        if isinstance(shape, Group):
            moved = (x - shape.x, y - shape.y)
            local = placed(Group((), scale=1 / shape.scale, angle=-shape.angle), moved)
            yield from _layers(_boxed(shape.shapes), local, opacity * shape.opacity)
        elif isinstance(shape, Text):
            yield shape, "", opacity
        elif shape.fill and _fills(shape, x, y):
            yield shape, shape.fill, opacity


def _fills(shape: Rect | Circle | Path, x: float, y: float) -> bool:
    if isinstance(shape, Rect):
        return Box(*shape[:4]).holds(x, y)
    if isinstance(shape, Circle):
        return hypot(x - shape.x, y - shape.y) <= shape.r
    winding = 0
    for outline in _outlines(shape.d):
        for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]]):
            if (y1 <= y) != (y2 <= y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                winding += 1 if y2 > y1 else -1
    return winding != 0


def _outlines(d: str) -> list[list[Point]]:
    """A path's control polygons, which are close enough to its curves for this."""
    outlines: list[list[Point]] = []
    for step, points in path_steps(d):
        if step == "moveTo":
            outlines.append([])
        outlines[-1] += points
    return outlines


def rgb(colour: str) -> Rgb:
    return tuple(int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))


def _mixed(under: Rgb, colour: str, opacity: float) -> Rgb:
    alpha = opacity * int(colour[7:] or "ff", 16) / 255
    return tuple(a + (b - a) * alpha for a, b in zip(under, rgb(colour), strict=True))


def contrast(one: Rgb, other: Rgb) -> float:
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: Rgb) -> float:
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b
