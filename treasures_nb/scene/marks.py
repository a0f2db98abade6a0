"""What is drawn over any game's picture to guide the eye."""

from collections.abc import Iterable

from treasures_nb.scene import palette
from treasures_nb.scene.furniture import arrow, ring
from treasures_nb.scene.geometry import Point
from treasures_nb.scene.model import Scene, Spot
from treasures_nb.scene.shapes import Box, Shape


def glows(scene: Scene) -> list[Shape]:
    return [
        ring(spot.box, palette.GLOW, spot.radius, 2)
        for spot in scene.spots
        if spot.live and spot.glow
    ]


def focus(spot: Spot) -> Shape:
    return ring(spot.box.grown(1), palette.WHITE, spot.radius + 1, 2.5)


def rings(scene: Scene, names: Iterable[str], colour: str) -> list[Shape]:
    spots = filter(None, map(scene.spot, names))
    return [ring(spot.box.grown(2), colour, spot.radius + 2) for spot in spots]


def pointers(scene: Scene, points: Iterable[str | tuple[str, str]]) -> list[Shape]:
    """A ring for each name, and an arrow for each pair, among the spots now in the scene."""
    shapes: list[Shape] = []
    for point in points:
        if isinstance(point, str):
            shapes += rings(scene, [point], palette.POINTER)
        elif (start := scene.spot(point[0])) and (end := scene.spot(point[1])):
            shapes.append(arrow(_edge(start.box, end.box), _edge(end.box, start.box)))
    return shapes


def _edge(box: Box, toward: Box) -> Point:
    """Where the line between two boxes' middles leaves the first."""
    (x, y), (far_x, far_y) = box.centre, toward.centre
    dx, dy = far_x - x, far_y - y
    share = min(box.w / 2 / (abs(dx) or 1e-9), box.h / 2 / (abs(dy) or 1e-9), 0.35)
    return x + dx * share, y + dy * share
