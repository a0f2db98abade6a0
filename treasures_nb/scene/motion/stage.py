"""The bookkeeping of one act: where each keyed group is, and when each place changes."""

from collections.abc import Iterable, Iterator, Mapping
from math import dist

from treasures_nb.scene.geometry import bounds
from treasures_nb.scene.icons import Icon
from treasures_nb.scene.motion.cues import Act
from treasures_nb.scene.motion.film import Cut, Pose, Sprite
from treasures_nb.scene.motion.keys import is_named, keyed, without
from treasures_nb.scene.shapes import Box, Group

_ASTIR = 4  # pixels. A glow or a ring shifts a group's middle by less


class Stage:
    """A group that moves is lifted out of both pictures, and is a sprite for the whole act.

    All else stays as it was before, until its place is revealed or the act is over.
    """

    def __init__(self, act: Act, start: float, held: Mapping[str, Group]) -> None:
        self.old = {group.key: group for group in keyed(act.before.shapes)}
        self.new = {group.key: group for group in keyed(act.after.shapes)}
        self.moved = [key for key in self.new if key in self.old and self._has_moved(key)]
        self.come = [key for key in self.new if key not in self.old]
        self.gone = [key for key in self.old if key not in self.new]
        self.lifted: set[str] = set()
        self._act, self._start, self._held = act, start, held
        self._resting: dict[str, tuple[Group, float]] = {}  # and since when
        self._rested: list[tuple[str, Sprite]] = []
        self._reveals: dict[Box, float] = {}
        self._extras = 0

    def origin(self, place: str | Box) -> Box | None:
        if isinstance(place, Box):
            return place
        return self._act.before.place(place) or self._act.after.place(place)

    def goal(self, place: str | Box) -> Box | None:
        if isinstance(place, Box):
            return place
        return self._act.after.place(place) or self._act.before.place(place)

    def named(self, thing: str, keys: Iterable[str]) -> list[str]:
        return [key for key in keys if is_named(key, thing)]

    def idle(self, keys: Iterable[str]) -> list[str]:
        return [key for key in keys if key not in self.lifted]

    def where(self, key: str) -> Box:
        """Where a group has got to so far."""
        look = self._resting[key][0] if key in self._resting else self.old.get(key)
        return bounds(look or self.new[key])

    def take(self, key: str, at: float) -> Group | None:
        """Pick a group up, with whatever has been written on it. None if it is not there."""
        if key not in self.lifted and key in self.old:
            self._resting[key] = self._held.get(key, self.old[key]), self._start
        self.lifted.add(key)
        if key not in self._resting:
            return None
        look, since = self._resting.pop(key)
        self._rested.append((key, standing(look, since, at)))
        if key.startswith(_EXTRA):
            return look
        box = bounds(look)
        riders = [
            other
            for other in self._resting
            if other.startswith(_EXTRA) and box.holds(*self.where(other).centre)
        ]
        carried = filter(None, [self.take(rider, at) for rider in riders])
        return Group((look, *carried)) if riders else look

    def set_down(self, key: str, look: Group, at: float) -> None:
        """An empty key is for art that is in neither picture, and stays until the act is over."""
        if not key:
            self._extras += 1
            key = f"{_EXTRA}{self._extras}"
        self.lifted.add(key)
        self._resting[key] = look, at

    def reveal(self, box: Box, at: float) -> None:
        """Only the last time counts, since the new picture shows the sum of all changes."""
        self._reveals[box] = max(at, self._reveals.get(box, at))

    def cuts(self, end: float) -> list[Cut]:
        after = without(self._act.after.shapes, self.lifted)
        reveals = sorted(Cut(min(at, end), (), box.grown(2)) for box, at in self._reveals.items())
        opening = Cut(self._start, without(self._act.before.shapes, self.lifted))
        return [opening, *(cut._replace(shapes=after) for cut in reveals)]

    def resting(self, end: float, fade: float) -> Iterator[Sprite]:
        """The sprites of all that stands still for a while, in the order of the pictures.

        They outlast the table's `fade`, in which those that the new picture lacks fade too.
        """
        still = []
        for key, (look, since) in self._resting.items():
            sprite = standing(look, since, end)
            last = sprite.poses[-1]._replace(at=end + fade, opacity=float(key in self.new))
            still.append((key, sprite._replace(poses=(*sprite.poses, last), calm=0)))
        depth = {key: place for place, key in enumerate([*self.gone, *self.new])}
        for _, sprite in sorted(
            self._rested + still, key=lambda one: depth.get(one[0], len(depth))
        ):
            if sprite.poses[0].at < sprite.poses[-1].at:
                yield sprite

    def _has_moved(self, key: str) -> bool:
        old, new = self.old[key], self.new[key]
        return old != new and dist(bounds(old).centre, bounds(new).centre) > _ASTIR


_EXTRA = "\0"


def centred(look: Group) -> Icon:
    x, y = bounds(look).centre
    return (look._replace(x=look.x - x, y=look.y - y, key=""),)


def standing(look: Group, since: float, until: float) -> Sprite:
    x, y = bounds(look).centre
    return Sprite((centred(look),), (Pose(since, x, y), Pose(until, x, y)))
