"""The board of one seat at a table, or of an onlooker."""

from itertools import repeat
from typing import Any

from traitlets import TraitType

from treasures_nb.core.inputs.files import FilePath
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.moves import Move
from treasures_nb.scene.model import Scene
from treasures_nb.scene.svg import escape
from treasures_nb.session.lock import LOCK
from treasures_nb.session.scheduler import Worker
from treasures_nb.session.session import Session
from treasures_nb.session.shared import presence
from treasures_nb.session.shared.hosting import find_seat
from treasures_nb.session.shared.shared_session import SharedSession
from treasures_nb.ui.board import curtains
from treasures_nb.ui.board.recent import setting_for
from treasures_nb.ui.board.showing import Showing
from treasures_nb.ui.controls import Tone, heading, html, set_shown
from treasures_nb.ui.explorer.secrecy import Secrecy
from treasures_nb.ui.explorer.widget import Explorer
from treasures_nb.ui.layout.frame import Frame, full_screen_button
from treasures_nb.ui.pane import Pane
from treasures_nb.ui.panel import Panel
from treasures_nb.ui.play.coach import Coach
from treasures_nb.ui.screen import Screen
from treasures_nb.ui.table import words

_MOVES_IN_A_FILM = 3  # quick ones can arrive together


def join(code: str, folder: FilePath = ".") -> "TableBoard":
    """The board of the seat that `code` opens, at a table that `host` has made in `folder`."""
    session = SharedSession(*find_seat(code, folder))
    with LOCK:
        return TableBoard(session)


class TableBoard(Screen):
    """`view` is what this seat knows. So is `state`, an observable trait, until the end.

    A page can send any message, and press any button that exists. So all that it is sent is made
    from this seat's view, and what the end allows is not made before the end.
    """

    plays = True
    state: Any = TraitType(None, allow_none=True, read_only=True)

    def __init__(self, session: SharedSession) -> None:
        super().__init__()
        self._session = session
        self._step = session.match.step  # the one on the board
        self._finished: Session | None = None
        self._score_is_up = True
        self._page_has_spoken = False
        self._roll_call = Worker(self, pace=presence.ROLL_CALL)
        self._lay_out()
        self._show()
        self.refresh()
        session.subscribe(self)

    @property
    def view(self) -> Any:
        """Up to date, even if no browser shows the board."""
        with LOCK:
            self._catch_up()
            return self._step.state.view(self._session.own_seat)

    @property
    def match(self) -> Match | None:
        """None until the game is over."""
        with LOCK:
            self._catch_up()
            return self._finished.match if self._finished else None

    # What the session asks.

    @property
    def seconds_of_motion(self) -> float:
        return self.board.projector.seconds_left if self.is_watched else 0

    def refresh(self) -> None:
        session = self._session
        if session.match.state.is_over and self._finished is None:
            self._offer_review()
        if self._step is not session.match.step:
            self._show()
        self.show_notices()
        if session.own_seat is not None:
            self._undo.disabled = session.undo_target is None
        self.set_trait("state", self._step.state if self._finished else self._showing.view)

    def refresh_notes(self) -> None:
        """Nobody adds any to a match at a table."""

    def show_notices(self) -> None:
        session, view = self._session, self._showing.view
        request = session.request
        tone: Tone = "hint" if request and request.fate == "open" else "plain"
        self.notices.post("trouble", escape(session.trouble), "bad")
        self.notices.post("undo", words.request_html(session), tone)
        self._roster.value = words.roster_html(session, view)
        self.board.reword(words.waiting_html(session, view))
        self.bridge.count_frame()

    # What a Screen answers.

    @property
    def is_opening(self) -> bool:
        return True

    def take_move(self, move: Move) -> None:
        self._session.submit(move, self._step, self._session.own_seat, by_person=self.by_person)

    def on_message(self) -> None:
        self._page_has_spoken = True
        if self.is_watched:
            self._session.attend()
        elif self.guest is None:
            self.bridge.call_roll()  # one window has gone, but another may still show this board

    def on_shown(self) -> None:
        self._session.watch()
        if not self._finished:
            self._roll_call.start(repeat(None), self._call_roll)

    def on_hidden(self) -> None:
        if self._coach:
            self._coach.stop()
        self._roll_call.cancel()
        self._session.rest_bots()

    def on_script(self) -> None:
        if self._coach:
            self._coach.worker.finish()
        self._session.attend()
        self._session.catch_up()
        self._session.wake_bots(by_person=False)

    def still(self) -> tuple[Scene, str]:
        """Others may read the notebook."""
        return self._showing_for(None, self._step).still()

    def close(self) -> None:
        with LOCK:
            if self.comm is not None:
                self._session.unsubscribe(self)
            super().close()

    # The inside.

    @property
    def _showing(self) -> Showing:
        assert self.board.showing is not None
        return self.board.showing

    def _lay_out(self) -> None:
        session = self._session
        self.board.projector.most_moves = _MOVES_IN_A_FILM
        self.board.projector.on_skip = session.hurry_bots
        self.board.foresight.showing_after = self._showing_after
        self.panel, self._roster = Panel(self), Pane("tnb-roster")
        self._coach = None if session.own_seat is None else Coach(self)
        self._for_play = []
        if self._coach:
            self.actions["answer"] = self._answer
            self._undo = self.button("Undo", self._ask_to_undo, "Ask to take back your last move")
            self._for_play = [self._coach.button, self._undo]
        title = html("tnb-grow", heading(session.match.game))
        self.toolbar.children = (title, self._roster, *self._for_play, full_screen_button())
        Frame(self, self.panel.tabs, lead=(self.board.news,))

    def _show(self) -> None:
        match, seat = self._session.match, self._session.own_seat
        self._step = match.step
        self.board.show(self._showing_for(seat, self._step))
        self.panel.show_log(match, seat)
        self.panel.show(self._showing.view, match.names)
        if self._coach:
            self._coach.follow()

    def _showing_for(self, seat: int | None, step: Step) -> Showing:
        match, view, curtain = self._session.match, step.state.view(seat), None
        if view.is_over and self._score_is_up:
            curtain = curtains.final_score(view, match.names, self._toggle_score)
        setting, prompt = setting_for(match, seat, at=step), words.waiting_html(self._session, view)
        return Showing(view, setting, curtain, prompt=prompt, step=step)

    def _showing_after(self, move: Move) -> Showing:
        return self._showing_for(self._session.own_seat, self._session.foresee(move))

    def _catch_up(self) -> None:
        """With no browser, nothing runs in the background."""
        if self.comm is not None and not self.is_watched:
            self.on_script()

    def _call_roll(self, *_: object) -> None:
        """A lid closes without a word. A silent page is asked no more, so its kernel goes idle."""
        if self._page_has_spoken:
            self._page_has_spoken = False
            self.bridge.call_roll()

    def _ask_to_undo(self) -> None:
        self._session.undo(by_person=self.by_person)

    def _answer(self, number: int, agrees: bool) -> None:
        self._session.answer(number, agrees=agrees is True, by_person=self.by_person)

    def _toggle_score(self) -> None:
        self._score_is_up = not self._score_is_up
        self._show()

    def _offer_review(self) -> None:
        self._finished = finished = Session(self._session.match.copy(), autosave=None)
        self._roll_call.cancel()

        def review() -> None:
            explorer = Explorer(finished, Secrecy(finished), open_game=None)
            if self._session.own_seat is not None:
                explorer.actions["review"](str(self._session.own_seat))
            explorer.actions["tab"]("Review")
            self.visit(explorer, "Back to the game")

        for button in self._for_play:
            set_shown(button, False)
        for_all = self.toolbar.children
        self.toolbar.children = (
            *for_all[:-1],
            self.button("Review", review, "See what cost most", "tnb-primary"),
            self.button("Score", self._toggle_score, "Show the final score"),
            self.button(
                "Save", lambda: self.bridge.download_save(finished.match), "Download this game"
            ),
            *for_all[-1:],
        )
