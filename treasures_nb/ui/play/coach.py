"""The Hint button of a game widget."""

from treasures_nb.bots.advice import hint_search
from treasures_nb.core.model.moves import Move
from treasures_nb.scene.svg import escape
from treasures_nb.session.scheduler import Worker
from treasures_nb.ui.board import guides
from treasures_nb.ui.screen import Screen


class Coach:
    def __init__(self, screen: Screen) -> None:
        self._board = screen.board
        self.worker = Worker(screen)
        self.button = screen.button("Hint", self._think, "Show a good move, and why it is good")

    def follow(self) -> None:
        """Call whenever the board has been given something new to show."""
        self.stop()
        self.button.disabled = not (self._board.showing and self._board.showing.takes_moves)

    def stop(self) -> None:
        if self.worker.is_busy:
            self.worker.cancel()
            self._board.say("")

    def _think(self) -> None:
        board = self._board
        if self.button.disabled or self.worker.is_busy or board.showing is None:
            return
        view = board.showing.view

        def tell(move: Move, is_final: bool) -> None:
            if is_final:
                words = escape(view.game.board.describe(view, move))
                reason = escape(view.game.strategy.reason(view, move))
                board.guide(guides.leading_to(move))
                board.say(f"<b>Hint:</b> {words}. This {reason}.", "hint")

        board.say("The coach is thinking…", "hint")
        self.worker.start(hint_search(view), tell)
