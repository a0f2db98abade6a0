"""Decides when a change of the board is a story to act out, and sends its film."""

from collections.abc import Callable
from time import monotonic
from typing import Any, NamedTuple

from treasures_nb.core.match.storyboard import Shot, Storyboard, seen_like, steps_between
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.view import View
from treasures_nb.core.pointer import Pointer
from treasures_nb.scene.motion.director import direct
from treasures_nb.scene.motion.film import Film
from treasures_nb.ui.canvas.painter import CanvasPainter, give_way
from treasures_nb.ui.motion.reel import reel

_FIRST_FRAME = 0.025  # seconds. Else the browser would first paint the result, which the film hides


class Take(NamedTuple):
    """What a board shows."""

    step: Step | None
    pointer: Pointer
    is_curtained: bool


class _Screening(NamedTuple):
    made_from: tuple[object, ...]
    reel: bytes | None = None  # None if nothing moves
    seconds: float = 0  # until the story is told


class Projector:
    """Only the steps that lead from one position on the board to the next are acted out.

    Any other change, such as an undo, a jump or other eyes, stops the film and shows at once.
    """

    def __init__(self, send: Callable[..., None], painter: CanvasPainter) -> None:
        self.most_moves = 1  # more decisions than this are a jump
        self.on_skip: Callable[[], object] = lambda: None
        self._send = send
        self._painter = painter
        self._settles: float | None = None  # when the browser should be through with the story
        self._prepared: _Screening | None = None

    @property
    def seconds_left(self) -> float:
        return max(0, self._settles - monotonic()) if self._settles else 0

    def change(self, old: Take, new: Take) -> None:
        """Call just before the new position is painted, since the film has to hide the result."""
        was, now = old.pointer.view, new.pointer.view
        if (old.step, old.is_curtained, was) == (new.step, new.is_curtained, now):
            return
        screening, self._prepared = self._screening(old, new), None
        if screening.reel is None:
            self.stop()
            return
        hush = not _is_secret_between(was, now)
        message = {"do": "move", "backdrop": self._painter.backdrop_id, "hush": hush}
        self._send(message, [screening.reel])
        self._settles = monotonic() + screening.seconds
        give_way(_FIRST_FRAME)

    def prepare(self, old: Take, new: Take) -> None:
        """Work out the film for a change that may come next. Nothing is sent."""
        self._prepared = self._screening(old, new)

    def skip(self) -> None:
        """The browser has finished the film at a click or a key."""
        if self.seconds_left:
            self._settles = monotonic()
            self.on_skip()

    def stop(self) -> None:
        if self._settles is not None:
            self._settles = None
            self._send({"do": "stop moving"})

    def _screening(self, old: Take, new: Take) -> _Screening:
        # The screen may pass to someone else, so nothing of the old picture or words may stay.
        is_handed_over = _is_secret_between(old.pointer.view, new.pointer.view)
        painted = None if is_handed_over else self._painter.painted
        # A foreseen step is no part of the match, so the way is told by its moves.
        moves = [step.move for step in _steps(old, new, self.most_moves)]
        made_from = (old, old.pointer.selection, painted, moves, new.pointer, new.is_curtained)
        if self._prepared and self._prepared.made_from == made_from:
            return self._prepared
        story = storyboard_between(old, new, self.most_moves)
        if story and (film := film_of(story, old, new)):
            return _Screening(made_from, reel(film, painted), film.settles / 1000)
        return _Screening(made_from)


def _steps(old: Take, new: Take, most_moves: int) -> list[Step]:
    return steps_between(old.step, new.step, most_moves) if old.step and new.step else []


def storyboard_between(old: Take, new: Take, most_moves: int = 1) -> Storyboard | None:
    """None unless the one leads to the other, in a way that whoever is looking may see."""
    if not (old.step and (steps := _steps(old, new, most_moves))):
        return None
    start, now = old.pointer.view, new.pointer.view
    if _is_secret_between(start, now):
        if now.seat is not None or now.is_revealed:
            return None
        start = seen_like(now, old.step)  # as the whole table saw it, since the screen passes on
    return Storyboard(start, steps, new.pointer.setting.names)


def film_of(story: Storyboard, old: Take, new: Take) -> Film | None:
    """If the table turns to the next player, it does so once the move has been seen."""
    start, end, now = story.views[0], story.views[-1], new.pointer.view
    setting, is_same_start = new.pointer.setting, start is old.pointer.view
    first = _shot(old.pointer) if is_same_start else Shot.of(start, setting._replace(recent=()))
    last = _shot(new.pointer) if end == now else Shot.of(end, setting)
    return direct(
        story.acts(first, last),
        on_show=old.pointer.scene.shapes if is_same_start else (),
        lingers=new.is_curtained or end != now,
        winners=[now.game.board.colour(now, seat) for seat in now.result.winners]
        if now.result
        else (),
    )


def _is_secret_between(one: View[Any, Any], other: View[Any, Any]) -> bool:
    if not one.game.has_secrets or (one.is_revealed and other.is_revealed):
        return False
    return (one.seat, one.is_revealed) != (other.seat, other.is_revealed)


def _shot(pointer: Pointer) -> Shot:
    return Shot(pointer.view, pointer.setting, pointer.picture(None))
