"""From clicks to a move: point → spot → selection → Move."""

from collections.abc import Hashable
from typing import Any

from treasures_nb.core.marking.places import Places
from treasures_nb.core.model.board import CANCEL, Setting
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.view import View
from treasures_nb.scene.model import Scene


class Pointer:
    """One seat's clicks in one position."""

    def __init__(self, view: View[Any, Any], setting: Setting) -> None:
        self.view = view
        self.setting = setting
        self.selection: Hashable | None = None
        self._board = view.game.board
        self._places: dict[Hashable, Places] = {}
        self._scenes: dict[Hashable, Scene] = {}

    @property
    def scene(self) -> Scene:
        return self.picture(self.selection)

    def picture(self, selection: Hashable | None) -> Scene:
        if selection not in self._scenes:
            self._scenes[selection] = self._board.picture(self.view, selection, self.setting)
        return self._scenes[selection]

    @property
    def places(self) -> Places:
        if self.selection not in self._places:
            self._places[self.selection] = Places(self.view, self.selection)
        return self._places[self.selection]

    def press(self, spot: str) -> Move | None:
        """Click a spot. Returns the move that this completes, which the engine has yet to judge."""
        answer = None if spot == CANCEL else self._board.click(self.view, self.selection, spot)
        if isinstance(answer, Move):
            return answer
        self.selection = answer
        return None

    def clicks_for(self, move: Move) -> list[str]:
        clicks = list(self._board.clicks_for(self.view, move))
        return clicks if self.selection is None else [CANCEL, *clicks]
