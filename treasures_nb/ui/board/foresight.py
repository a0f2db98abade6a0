"""What a click would show, worked out while the pointer rests on its spot."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy

from treasures_nb.core.model.moves import Move
from treasures_nb.core.pointer import Pointer
from treasures_nb.session.scheduler import Worker
from treasures_nb.ui.board.showing import Showing
from treasures_nb.ui.canvas.strokes import strokes
from treasures_nb.ui.motion.projector import Projector, Take

_REST = 0.05  # seconds. A pointer that is only passing has left by then


class Foresight:
    """It changes no match and sends nothing, so nobody learns what luck a move would bring.

    Its work is used only if the click turns out exactly as foreseen.
    """

    def __init__(self, worker: Worker, projector: Projector) -> None:
        self.showing_after: Callable[[Move], Showing] | None = None  # for the board's owner to set
        self._worker = worker
        self._projector = projector
        self._pointer: Pointer | None = None  # on the position that was last foreseen

    def consider(self, now: Take, spot: str) -> None:
        # All is done in the delivery, under the lock: a click that comes meanwhile waits for it,
        # and does not do the same work again.
        self._worker.take(iter(()), lambda *_: self._rehearse(now, spot), at_least=_REST)
        self._worker.resume()

    def stop(self) -> None:
        self._worker.cancel()

    def pointer_on(self, showing: Showing) -> Pointer:
        """The one that was foreseen, with its picture, or else a new one."""
        foreseen, self._pointer = self._pointer, None
        if foreseen and (foreseen.view, foreseen.setting) == (showing.view, showing.setting):
            return foreseen
        return Pointer(showing.view, showing.setting)

    def _rehearse(self, now: Take, spot: str) -> None:
        with suppress(Exception):  # the click itself will raise it, and show it
            pointer = copy(now.pointer)  # it shares the pictures, and has its own selection
            if (move := pointer.press(spot)) is not None:
                if self.showing_after is None:
                    return
                showing = self.showing_after(move)
                pointer = self._pointer = self.pointer_on(showing)
                self._projector.prepare(now, Take(showing.step, pointer, bool(showing.curtain)))
            strokes(pointer.scene.shapes)
