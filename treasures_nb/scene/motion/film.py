"""What a browser plays. Times are milliseconds from the start."""

from typing import Literal, NamedTuple

from treasures_nb.scene.icons import Icon
from treasures_nb.scene.shapes import Box, Shape


class Pose(NamedTuple):
    """Where a sprite is at a time. `ease` and `hop` say how it gets here from the pose before."""

    at: float
    x: float
    y: float
    scale: float = 1
    angle: float = 0
    opacity: float = 1
    ease: Literal["none", "both", "out"] = "both"
    hop: float = 0  # the height of an arc, on which it also looks a little larger


class Sprite(NamedTuple):
    """Art that is seen from its first pose until its last."""

    faces: tuple[Icon, ...]  # several flicker in turn
    poses: tuple[Pose, ...]
    calm: int | None = -1  # with reduced motion, the pose that it keeps. None leaves it out


class Cut(NamedTuple):
    """From this time on, the table under the sprites shows `shapes`."""

    at: float
    shapes: tuple[Shape, ...]
    within: Box | None = None  # None is everywhere


class Film(NamedTuple):
    """It hides the real board until `settles`, and then fades into it."""

    cuts: tuple[Cut, ...]  # in the order of time
    sprites: tuple[Sprite, ...]  # bottom first
    settles: float

    @property
    def ends(self) -> float:
        return max([self.settles + FADE, *(sprite.poses[-1].at for sprite in self.sprites)])


FADE = 140
