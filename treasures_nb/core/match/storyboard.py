"""The steps of a match as acts for a film. They are made from one seat's views and events alone."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.events import Event, Reader
from treasures_nb.core.model.view import View
from treasures_nb.scene.model import Scene
from treasures_nb.scene.motion.cues import Act, Cue, Still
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
    steps = [
        step for step, _ in zip(later.back(), range(later.depth - earlier.depth), strict=False)
    ]
    moves = sum(step.mover is not None for step in steps)
    return steps[::-1] if steps[-1].parent is earlier and moves <= most_moves else []


def seen_like(view: View[Any, Any], step: Step) -> View[Any, Any]:
    """`step` through the same eyes as `view`."""
    if view.is_revealed:
        return view.game.view_type(view.game, view.seat, step.state.raw, revealed=True)
    return step.state.view(view.seat)  # type: ignore[no-any-return]


def storyboard(first: Shot, steps: Sequence[Step], last: Shot) -> list[Act]:
    """Both shots are through the same eyes. Empty if the table itself changes on the way."""
    eyes, board = first.view, first.view.game.board
    reader = Reader(eyes.seat, revealed=eyes.is_revealed)
    told = [reader.read_all(step.events(last.setting.names)) for step in reversed(steps)][::-1]
    views = [eyes, *(seen_like(eyes, step) for step in steps[:-1]), last.view]
    cues = [
        [cue for event in events for cue in board.cues(event, before, after)]
        for events, before, after in zip(told, views, views[1:], strict=False)
    ]
    acts, start, before = list[Act](), 0, _still(first)
    for end in [*_breaks(steps, cues), len(steps)]:
        shot = last if end == len(steps) else Shot.of(views[end], _so_far(last.setting, told, end))
        if shot.picture.backdrop != first.picture.backdrop:
            return []
        acts.append(Act(before, [cue for some in cues[start:end] for cue in some], _still(shot)))
        start, before = end, acts[-1].after
    return acts


def _breaks(steps: Sequence[Step], cues: Sequence[Sequence[Cue]]) -> list[int]:
    """After how many steps a picture is needed. Cards that are dealt in a row need none between."""

    def is_deal(at: int) -> bool:
        return steps[at].mover is None and all(cue.verb == "fly" for cue in cues[at])

    acted = [at for at, some in enumerate(cues) if some]
    pairs = pairwise(acted)
    return [at + 1 for at, following in pairs if not (is_deal(at) and is_deal(following))]


def _so_far(setting: Setting, told: Sequence[Sequence[Event]], steps: int) -> Setting:
    """The last setting without what has yet to happen."""
    past = tuple(event for events in told[:steps] for event in events)
    to_come = sum(map(len, told[steps:]))
    known = setting.recent[: max(0, len(setting.recent) - to_come)]
    return setting._replace(recent=max(known, past, key=len))


def _still(shot: Shot) -> Still:
    places: Callable[[], dict[str, Box]] = cache(
        lambda: dict(shot.view.game.board.places(shot.view))
    )
    return Still(shot.picture.shapes, lambda name: places().get(name))
