"""Scripted clicks on any widget with a board. Bots answer before each call returns."""

from random import Random
from typing import TYPE_CHECKING

from treasures_nb.core.errors import UsageError, unknown
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.view import View
from treasures_nb.scene.geometry import Point

if TYPE_CHECKING:
    from treasures_nb.ui.screen import Screen


def size(widget: "Screen") -> tuple[int, int]:
    """The board's width and height, in the units of `targets`."""
    scene = widget.front.board.scene
    return scene.width, scene.height


def targets(widget: "Screen") -> dict[str, Point]:
    """What can be clicked now, and where. The names are opaque and may change."""
    with widget.scripted() as screen:
        return {spot.name: spot.box.centre for spot in screen.board.stops().spots if spot.live}


def click(widget: "Screen", name: str) -> None:
    """Click a target or a place as the mouse would. Errors are raised, not shown."""
    with widget.scripted() as screen:
        scene = screen.board.scene
        spot = scene.spot(name) or screen.board.place(name)
        if spot is None:
            raise UsageError(
                unknown("target", name, (s.name for s in screen.board.stops().spots if s.live))
            )
        screen.board.click(spot.box.centre, touch=True)


def clicks_for(widget: "Screen", move: Move | str) -> list[str]:
    """The targets that make a legal move, lifting any cover first."""
    with widget.scripted() as screen:
        state, pointer, showing = screen.state, screen.board.pointer, screen.board.showing
        if state is None or pointer is None or showing is None:
            raise UsageError("No game is on this board yet.")
        if isinstance(state, View):  # any state that fits it has the same moves
            state = state.resample(Random(0))
        move = state.checked(move)
        if showing.curtain is None:
            return pointer.clicks_for(move)
        dismiss = showing.curtain.spots[0].name
        view = state.view(state.to_move if isinstance(state.to_move, int) else None)
        return [dismiss, *state.game.board.clicks_for(view, move)]
