"""What lessons, hints and users draw on the board."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import lru_cache

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.marking.drawing import mark_shapes, with_legends
from treasures_nb.core.marking.marks import Arrow, Mark, Ring
from treasures_nb.core.model.board import CANCEL
from treasures_nb.core.model.moves import Move
from treasures_nb.core.pointer import Pointer
from treasures_nb.scene.model import WIDTH, Scene
from treasures_nb.scene.shapes import Shape
from treasures_nb.scene.svg import to_svg
from treasures_nb.ui.board.board_view import Guide


def marking(marks: Sequence[Mark], points: Sequence[str | tuple[str, str]] = ()) -> Guide:
    """`marks` name places. `points` name spots, which buttons have too."""
    on_spots = [Ring(point) if isinstance(point, str) else Arrow(*point) for point in points]

    @lru_cache(maxsize=1)  # the board asks again at each move of the mouse
    def drawn(pointer: Pointer, _selection: Hashable) -> list[Shape]:
        scene = pointer.scene
        shapes = mark_shapes(marks, pointer.places.find, scene) if marks else []
        if on_spots:
            spots = {spot.name: spot.box for spot in scene.spots}
            shapes += mark_shapes(on_spots, spots.get, scene)
        return shapes

    return lambda pointer: drawn(pointer, pointer.selection)


def legends_html(marks: Sequence[Mark], width: int = WIDTH) -> str:
    """What `with_legends` puts under a picture, for the page, since the canvas has no room."""
    strip = with_legends(Scene((), (), width=width, height=0), marks)
    words = "Pale is least, and dark is most"
    return f'<div class="tnb-scale">{to_svg(strip, words)}</div>' if strip.height else ""


def leading_to(move: Move) -> Guide:
    """Shows `move`, and rings the spot to click next for it."""

    def guide(pointer: Pointer) -> list[Shape]:
        view = pointer.view
        is_legal = move in view.legal_moves()
        ghost = view.game.board.ghost(view, move) if is_legal and pointer.selection is None else ()
        return [*ghost, *marking((), [next_click(pointer, move)])(pointer)]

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
