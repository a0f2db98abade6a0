"""What lessons and hints draw on the board."""

from collections.abc import Sequence
from contextlib import suppress

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.model.board import CANCEL
from treasures_nb.core.model.moves import Move
from treasures_nb.core.pointer import Pointer
from treasures_nb.scene import marks
from treasures_nb.scene.shapes import Shape
from treasures_nb.ui.board.board_view import Guide


def pointing_at(points: Sequence[str | tuple[str, str]]) -> Guide:
    return lambda pointer: marks.pointers(pointer.scene, points)


def leading_to(move: Move) -> Guide:
    """Shows `move`, and rings the spot to click next for it."""

    def guide(pointer: Pointer) -> list[Shape]:
        view = pointer.view
        is_legal = move in view.legal_moves()
        ghost = view.game.board.ghost(view, move) if is_legal and pointer.selection is None else ()
        return [*ghost, *marks.pointers(pointer.scene, [next_click(pointer, move)])]

    return guide


def next_click(pointer: Pointer, move: Move) -> str:
    """The next click toward `move`, or CANCEL if what is selected does not lead there."""
    rehearsal = Pointer(pointer.view, pointer.setting)
    with suppress(IllegalMove):
        for spot in rehearsal.clicks_for(move):
            if rehearsal.selection == pointer.selection:
                return spot
            rehearsal.press(spot)
    return CANCEL
