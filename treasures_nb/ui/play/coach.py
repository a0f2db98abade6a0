"""Hint, Review and Explore on a game widget."""

from collections.abc import Iterator
from typing import Any

from treasures_nb.bots.advice import Hint, hint
from treasures_nb.core.model.view import View
from treasures_nb.scene.svg import escape
from treasures_nb.session.scheduler import Worker
from treasures_nb.ui.board import guides
from treasures_nb.ui.controls import set_shown
from treasures_nb.ui.explorer.perspective import ALL, Perspective, guards_secrets
from treasures_nb.ui.explorer.widget import Explorer
from treasures_nb.ui.play.playing import Sitting
from treasures_nb.ui.screen import Screen


class Coach:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.worker = Worker(screen)
        self._hint = screen.button("Hint", self._think, "Show a good move, and why it is good")
        self._review = screen.button(
            "Review", lambda: self._explore("Review"), "See what cost most", "tnb-primary"
        )
        explore = screen.button("Explore", lambda: self._explore("Log"), "Look into this game")
        self.buttons = (self._hint, self._review, explore)

    def follow(self, sitting: Sitting) -> None:
        """Call whenever the board has been given something new to show."""
        self._sitting = sitting
        self.worker.cancel()
        is_over, showing = sitting.match.state.is_over, self._screen.board.showing
        self._hint.disabled = not (showing and showing.view.is_my_turn and not showing.curtain)
        set_shown(self._hint, sitting.table.people and not is_over)
        set_shown(self._review, is_over)

    def _think(self) -> None:
        board = self._screen.board
        if self._hint.disabled or self.worker.is_busy or board.showing is None:
            return
        view = board.showing.view

        def tell(found: Hint, is_final: bool) -> None:
            if is_final:
                move = escape(view.game.board.describe(view, found.move))
                board.guide(guides.leading_to(found.move))
                board.say(f"<b>Hint:</b> {move}. This {escape(found.reason)}.", "hint")

        board.say("The coach is thinking…", "hint")
        self.worker.start(_thought(view), tell)

    def _explore(self, tab: str) -> None:
        sitting = self._sitting
        sealed = guards_secrets(sitting.match)
        perspective = Perspective(sitting.table.viewer) if sealed else ALL
        explorer = Explorer(sitting.match, perspective, sealed=sealed)
        explorer.actions["tab"](tab)
        self._screen.visit(explorer, "Back to the game", sitting.refresh)


def _thought(view: View[Any, Any]) -> Iterator[Hint]:
    yield hint(view)
