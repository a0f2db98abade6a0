"""What a board says by itself: what can be clicked, where the focus is, what has changed."""

from collections.abc import Iterable

from treasures_nb.scene import palette
from treasures_nb.scene.furniture import ring
from treasures_nb.scene.model import Scene, Spot
from treasures_nb.scene.shapes import Shape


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
