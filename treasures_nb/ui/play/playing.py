"""One match being played on a stage."""

from collections.abc import Callable, Sequence
from pathlib import Path

from treasures_nb.bots.simple import Bot
from treasures_nb.core.errors import BotError, SaveError
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.moves import Move
from treasures_nb.scene.svg import escape
from treasures_nb.session.hot_seat import HotSeat
from treasures_nb.session.lock import LOCK
from treasures_nb.session.seating import BUILT_IN, STAND_IN
from treasures_nb.session.stores import Autosave
from treasures_nb.ui.board import curtains
from treasures_nb.ui.board.board_view import Showing
from treasures_nb.ui.board.recent import setting_for
from treasures_nb.ui.controls import link, named
from treasures_nb.ui.play.bot_runner import BotRunner
from treasures_nb.ui.screen import Screen


class Sitting:
    """Keeps the board, the bots and the automatic save in step with a match, whoever changes it.

    After a click in a browser the bots answer on a thread, at a pace that can be followed. After
    a script's move they answer before it returns, so that scripts always see the same game.
    """

    def __init__(
        self,
        screen: Screen,
        match: Match,
        bots: Sequence[Bot | None],
        shown: Callable[[], None],
        autosave: Path | None = None,
    ) -> None:
        self.match = match
        self.table = HotSeat(match, bots)
        self.runner = BotRunner(self.table, self._submit, self._bot_failed)
        self.is_paused = False  # the bots wait to be told to go on
        self._screen = screen
        self._shown = shown
        self._autosave = Autosave(autosave)
        self._was_clicked = False
        self._save_trouble = ""
        self._bot_is_moving = False
        self._score_is_up = True
        self._depth = match.step.depth
        match.lock = LOCK
        match.listeners.append(self._changed)
        screen.actions |= {"go on": self.go_on, "stand in": self._seat_stand_in}

    def end(self) -> None:
        self.runner.stop()
        self.match.listeners.remove(self._changed)

    def play(self, move: Move) -> None:
        self._was_clicked |= self._screen.by_person
        self.match.play(move)

    def undo(self, *, asked: bool = False) -> None:
        target = self.table.undo_target()
        if target is None:
            return
        if asked or not self.table.undo_spoils(target):
            self.match.go_to(target)
            return
        self.runner.stop()
        answers = {"Keep playing": self.go_on, "Take it back": lambda: self.undo(asked=True)}
        words = "Cards have been seen since that move. Is everyone happy to go back?"
        self.show(curtains.question("Take the move back?", words, answers))

    def redo(self) -> None:
        if target := self.table.redo_target():
            self.match.go_to(self.match.play_chance_from(target))

    def refresh(self) -> None:
        """The match stands where it stood, but has gained or lost variations or comments."""
        self.show()
        self._keep()

    def pause(self) -> None:
        self.runner.stop()
        self.is_paused = True
        self.show()

    def go_on(self) -> None:
        self.is_paused = False
        self.show()
        self.wake_bots()

    def wake_bots(self) -> None:
        if self.is_paused:
            return
        if self._screen.by_person:
            self.runner.start()
        else:
            self.runner.finish()

    def show(self, question: curtains.Curtain | None = None) -> None:
        table, match = self.table, self.match
        table.follow()
        view = match.state.view(table.viewer)
        curtain, prompt = question, ""
        if question is None and (seat := table.person_to_move) is not None and table.is_covered:
            curtain = curtains.cover(view, seat, match.names[seat], self._lift_cover)
        elif question is None and view.is_over and self._score_is_up:
            curtain = curtains.final_score(view, match.names, self._hide_score)
        elif self.is_paused and table.bot_to_move and isinstance(view.to_move, int):
            prompt = f"{named(match.names[view.to_move])} is waiting. {link('Go on', 'go on')}"
        setting = setting_for(match, table.viewer)
        self._screen.board.show(Showing(view, setting, curtain, prompt=prompt))
        self._shown()
        if self._save_trouble:
            self._screen.board.say(self._save_trouble)

    def _changed(self) -> None:
        went_back, self._depth = self.match.step.depth < self._depth, self.match.step.depth
        # Else a bot would make its move again at once, and undo could never get past it.
        self.is_paused = went_back and self.table.bot_to_move is not None
        self._score_is_up = True
        if not self._bot_is_moving:
            self.runner.stop()
        self.show()
        self._keep()
        if not self._bot_is_moving:
            self.wake_bots()

    def _submit(self, move: Move, meant_for: Step) -> None:
        if self.match.step is meant_for:
            self._bot_is_moving = True
            try:
                self.match.play(move)
            finally:
                self._bot_is_moving = False

    def _bot_failed(self, error: Exception) -> None:
        self.pause()
        cause = str(error) if isinstance(error, BotError) else f"{type(error).__name__}: {error}"
        self._screen.board.say(
            f"{escape(cause[:600])} The game is kept. {link('Try again', 'go on')} "
            f"{link('Give the seat to the medium bot', 'stand in')}",
            "bad",
        )

    def _seat_stand_in(self) -> None:
        seat = self.match.state.to_move
        if isinstance(seat, int) and self.table.bot_to_move:
            self.table.bots[seat] = BUILT_IN[STAND_IN].bot
            seats = list(self.match.seats)
            seats[seat] = seats[seat]._replace(bot=STAND_IN)
            self.match.seats = seats
        self.go_on()

    def _lift_cover(self) -> None:
        self.table.lift_cover()
        self.show()

    def _hide_score(self) -> None:
        self._score_is_up = False
        self.show()

    def _keep(self) -> None:
        if not self._was_clicked:
            return
        had_trouble = self._save_trouble
        try:
            self._autosave.write(self.match)
            self._save_trouble = ""
        except SaveError as error:
            cause = escape(error.problems[0].cause.removeprefix("it "))
            self._save_trouble = (
                f"This game is not saved automatically: the folder {cause}. Save downloads it."
            )
        if self._save_trouble != had_trouble:
            self._screen.board.say(self._save_trouble)
