"""Paths as drawing steps, and the room that shapes take."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, radians, sin

from treasures_nb.scene.shapes import Box, Circle, Group, Path, Rect, Shape
from treasures_nb.scene.text import text_box

Point = tuple[float, float]

_DRAWS_ON_AFTER_CLOSING = re.compile(r"[Zz](?=\s*[^Mm\s])")


@lru_cache(maxsize=4096)
def path_steps(d: str) -> tuple[tuple[str, tuple[Point, ...]], ...]:
    """Path data as moveTo, lineTo, qCurveTo, curveTo and closePath, in absolute points."""
    # Imported here because playing in code never needs it.
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    # Pyodide's fontTools, being older than 4.64, must be told that a new subpath begins there.
    parse_path(_DRAWS_ON_AFTER_CLOSING.sub("Zm0 0", d), pen)
    return tuple((step, tuple(points)) for step, points in pen.value if step != "endPath")


def line(*points: Point) -> str:
    """Path data for straight lines through `points`."""
    return "M" + "L".join(_pair(point) for point in points)


def curve(points: Sequence[Point], *, closed: bool = False) -> str:
    """Path data for a smooth line through `points`."""
    ends = (points[-1], *points, *points[:2]) if closed else (points[0], *points, points[-1])
    d = "M" + _pair(points[0])
    for before, start, end, after in zip(ends, ends[1:], ends[2:], ends[3:], strict=False):
        out = (start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6)
        into = (end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6)
        d += f"C{_pair(out)} {_pair(into)} {_pair(end)}"
    return d + "Z" if closed else d


def number(value: float) -> str:
    """The shortest spelling to a hundredth, the same on every machine."""
    return f"{round(value, 2) + 0:g}"


def _pair(point: Point) -> str:
    return f"{number(round(point[0], 1))} {number(round(point[1], 1))}"


def placed(group: Group, point: Point) -> Point:
    """Where a point inside `group` ends up."""
    x, y = point[0] * group.scale, point[1] * group.scale
    if group.angle:
        turn = radians(group.angle)
        x, y = x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)
    return group.x + x, group.y + y


def box_of(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def corners(box: Box) -> tuple[Point, ...]:
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def union(boxes: Iterable[Box]) -> Box:
    return box_of(point for x, y, w, h in boxes for point in ((x, y), (x + w, y + h)))


@lru_cache(maxsize=8192)
def bounds(shape: Shape) -> Box:
    """A box that holds all of the shape's ink."""
    if isinstance(shape, Rect):
        return Box(shape.x, shape.y, shape.w, shape.h).grown(shape.width / 2)
    if isinstance(shape, Circle):
        return Box.around(shape.x, shape.y, shape.r + shape.width / 2)
    if isinstance(shape, Path):
        points = [point for _, step in path_steps(shape.d) for point in step]
        return box_of(points or [(0, 0)]).grown(shape.width / 2)
    if isinstance(shape, Group):
        inner = union(map(bounds, shape.shapes)) if shape.shapes else Box(0, 0, 0, 0)
        return box_of(placed(shape, corner) for corner in corners(inner))
    return text_box(shape).grown(shape.size / 3)  # accents and tails reach past the line
