"""A picture, with names for its places."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from treasures_nb.scene.shapes import Box, Shape

WIDTH, HEIGHT = 900, 500


class Spot(NamedTuple):
    """A named place: to click, to hover over, or for a lesson to point at."""

    name: str
    box: Box
    label: str  # spoken by screen readers and shown on hover: what it is, what a click does
    live: bool = False  # a click here leads toward a legal move
    radius: float = 6  # of the corners of its glow
    glow: bool = True  # False where the picture shows in its own way that it is live
    ring: bool = True  # False where a ring under the pointer would only spoil its preview


Item: TypeAlias = Shape | Spot


class Scene(NamedTuple):
    """The backdrop is painted once and kept, so it should be the same tuple every time.

    The canvas repaints only where `shapes` have changed, and unfolds each top-level shape once.
    So make each card or piece one top-level Group, and cache those that are costly to build.
    """

    backdrop: tuple[Shape, ...]
    shapes: tuple[Shape, ...]
    spots: tuple[Spot, ...] = ()  # the keyboard visits the live ones in this order
    width: int = WIDTH
    height: int = HEIGHT

    def hit(self, x: float, y: float) -> Spot | None:
        """The topmost live spot at a point, or else the topmost of any."""
        under = [spot for spot in reversed(self.spots) if spot.box.holds(x, y)]
        return next((spot for spot in under if spot.live), under[0] if under else None)

    def spot(self, name: str) -> Spot | None:
        return next((spot for spot in self.spots if spot.name == name), None)

    def with_shapes(self, shapes: Iterable[Shape]) -> "Scene":
        return self._replace(shapes=(*self.shapes, *shapes))


class Sketch:
    """A scene being put together."""

    def __init__(self, backdrop: tuple[Shape, ...] = ()) -> None:
        self._backdrop = backdrop
        self._shapes: list[Shape] = []
        self._spots: list[Spot] = []

    def add(self, *items: Item) -> None:
        for item in items:
            if isinstance(item, Spot):
                self._spots.append(item)
            else:
                self._shapes.append(item)

    def scene(self) -> Scene:
        return Scene(self._backdrop, tuple(self._shapes), tuple(self._spots))
