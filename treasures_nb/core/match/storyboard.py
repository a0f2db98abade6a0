"""The steps of a match as acts for a film. They are made from one seat's views and events alone."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any, NamedTuple

from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.events import Reader
from treasures_nb.core.model.view import View
from treasures_nb.scene.model import Scene
from treasures_nb.scene.motion.cues import Act, Still
from treasures_nb.scene.shapes import Box

_MOST_STEPS = 80  # a first deal has dozens


class Shot(NamedTuple):
    """A view, and its picture with nothing selected."""

    view: View[Any, Any]
    setting: Setting
    picture: Scene

    @classmethod
    def of(cls, view: View[Any, Any], setting: Setting) -> "Shot":
        return cls(view, setting, view.game.board.picture(view, None, setting))


def steps_between(earlier: Step, later: Step, most_moves: int) -> list[Step]:
    """Oldest first. Empty unless `later` follows within `most_moves` decisions."""
    if not 0 < later.depth - earlier.depth <= _MOST_STEPS:
        return []
    steps = list(islice(later.back(), later.depth - earlier.depth))[::-1]
    moves = sum(step.mover is not None for step in steps)
    return steps if steps[0].parent is earlier and moves <= most_moves else []


def seen_like(view: View[Any, Any], step: Step) -> View[Any, Any]:
    """`step` through the same eyes as `view`."""
    if view.is_revealed:
        return view.game.view_type(view.game, view.seat, step.state.raw, revealed=True)
    return step.state.view(view.seat)  # type: ignore[no-any-return]


class Storyboard:
    """`steps` as they look to the eyes of `start`, the view before them."""

    def __init__(self, start: View[Any, Any], steps: Sequence[Step], names: Sequence[str]) -> None:
        reader, board = Reader(start.seat, revealed=start.is_revealed), start.game.board
        self._steps = steps
        self._told = [reader.read_all(step.events(names)) for step in reversed(steps)][::-1]
        self.views = [start, *(seen_like(start, step) for step in steps)]
        self.cues = [
            [cue for event in events for cue in board.cues(event, before, after)]
            for events, (before, after) in zip(self._told, pairwise(self.views), strict=True)
        ]

    def acts(self, first: Shot, last: Shot) -> list[Act]:
        """From the shot of the first view to that of the last. Empty if the backdrop changes."""
        breaks = self._breaks()
        between = [Shot.of(self.views[at], self._setting_at(at, last.setting)) for at in breaks]
        shots = [first, *between, last]
        if any(shot.picture.backdrop != first.picture.backdrop for shot in shots):
            return []
        spans = pairwise([0, *breaks, len(self._steps)])
        return [
            Act(before, [cue for some in self.cues[start:end] for cue in some], after)
            for (start, end), (before, after) in zip(
                spans, pairwise(map(_still, shots)), strict=True
            )
        ]

    def _breaks(self) -> list[int]:
        """After how many steps a picture is needed. Cards dealt in a row need none between."""

        def is_deal(at: int) -> bool:
            return self._steps[at].mover is None and all(cue.verb == "fly" for cue in self.cues[at])

        acted = [at for at, some in enumerate(self.cues) if some]
        breaks = [at + 1 for at, then in pairwise(acted) if not (is_deal(at) and is_deal(then))]
        # A choice with no cue of its own may have to clear the table for a deal.
        return [acted[0], *breaks] if acted and acted[0] and is_deal(acted[0]) else breaks

    def _setting_at(self, steps: int, last: Setting) -> Setting:
        """The last setting without what has yet to happen."""
        past = tuple(event for events in self._told[:steps] for event in events)
        to_come = sum(map(len, self._told[steps:]))
        known = last.recent[: max(0, len(last.recent) - to_come)]
        return last._replace(recent=max(known, past, key=len))


def _still(shot: Shot) -> Still:
    return Still(shot.picture.shapes, lambda name: _places(shot.view).get(name))


@lru_cache(maxsize=4)  # one film's last view is the next one's first
def _places(view: View[Any, Any]) -> Mapping[str, Box]:
    return view.game.board.places(view)
