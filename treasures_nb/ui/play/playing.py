"""A session on one board: the cover between people, the question before Undo, the final score."""

from collections.abc import Callable
from copy import copy

from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.moves import Move
from treasures_nb.scene.svg import escape
from treasures_nb.session import undo
from treasures_nb.session.hot_seat import HotSeat
from treasures_nb.session.session import Session
from treasures_nb.ui.board import curtains
from treasures_nb.ui.board.recent import setting_for
from treasures_nb.ui.board.showing import Showing
from treasures_nb.ui.controls import link, named
from treasures_nb.ui.screen import Screen


class Playing:
    """Subscribes to the session. `shown` is called whenever the board is given something new."""

    plays = True

    def __init__(self, screen: Screen, session: Session, shown: Callable[[], None]) -> None:
        self.session = session
        self.hot_seat = HotSeat(session)
        self.is_set_aside = False  # the start screen is in the board's place
        self._screen = screen
        self._shown = shown
        self._step = session.match.step  # the one on the board
        self._asks_to_undo = False
        self._score_is_up = True
        screen.actions |= {"go on": self._go_on, "stand in": self._replace_bot}
        screen.board.projector.on_skip = session.hurry_bots
        screen.board.foresight.showing_after = self._showing_after
        session.subscribe(self)

    def leave(self) -> None:
        self.session.unsubscribe(self)

    # What the session asks.

    @property
    def is_watched(self) -> bool:
        return self._screen.is_watched and not self.is_set_aside

    @property
    def seconds_of_motion(self) -> float:
        return self._screen.board.projector.seconds_left if self.is_watched else 0

    def refresh(self) -> None:
        self._score_is_up |= self._step is not self.session.match.step
        self._asks_to_undo = False
        self.show()

    def refresh_notes(self) -> None:
        self._shown()  # a line tried beyond the end is there for Redo

    def show_notices(self) -> None:
        self._screen.notices.tell_of_saving(self.session)

    # What the person does.

    def play(self, move: Move) -> None:
        seat = self.hot_seat.viewer
        self.session.submit(move, self._step, seat, by_person=self._screen.by_person)

    def undo(self) -> None:
        if not undo.needs_consent(self.session.match, self.session.people):
            self._take_back()
            return
        self.hot_seat.cover()  # the question is for the whole table
        self.session.pause()
        self._asks_to_undo = True
        self.show()

    def redo(self) -> None:
        self.session.redo(by_person=self._screen.by_person)

    def toggle_score(self) -> None:
        self._score_is_up = not self._score_is_up
        self.show()

    def cover(self) -> None:
        if self.hot_seat.hands_over and self.hot_seat.viewer is not None:
            self.hot_seat.cover()
            self.show()

    # The board.

    def show(self) -> None:
        self._step = self.session.match.step
        self.hot_seat.follow(self._step)
        self._screen.board.show(self.showing(self.hot_seat.viewer))
        self._shown()
        if failure := self.session.failure:
            self._screen.board.say(
                f"{escape(failure[:600])} The game is kept. {link('Try again', 'go on')} "
                f"{link('Give the seat to the medium bot', 'stand in')}",
                "bad",
            )

    def showing(self, viewer: int | None, step: Step | None = None) -> Showing:
        session, match = self.session, self.session.match
        step = step or match.step
        view, person = step.state.view(viewer), session.person_at(step)
        curtain, prompt = None, ""
        if self._asks_to_undo:
            answers = {"Keep playing": self._go_on, "Take it back": self._take_back}
            words = "Cards have been seen since that move. Is everyone happy to go back?"
            curtain = curtains.question("Take the move back?", words, answers)
        elif person is not None and person != viewer:
            curtain = curtains.cover(view, person, match.names[person], self._lift_cover)
        elif view.is_over and self._score_is_up:
            curtain = curtains.final_score(view, match.names, self.toggle_score)
        elif session.is_paused and session.bot_to_move and isinstance(view.to_move, int):
            prompt = f"{named(match.names[view.to_move])} is waiting. {link('Go on', 'go on')}"
        setting = setting_for(match, viewer, at=step)
        return Showing(view, setting, curtain, prompt=prompt, step=step)

    def _showing_after(self, move: Move) -> Showing:
        step, hot_seat = self.session.foresee(move), copy(self.hot_seat)
        hot_seat.follow(step)
        return self.showing(hot_seat.viewer, step)

    def _take_back(self) -> None:
        self.session.undo(by_person=self._screen.by_person)

    def _go_on(self) -> None:
        self.session.go_on(by_person=self._screen.by_person)

    def _replace_bot(self) -> None:
        self.session.replace_bot(by_person=self._screen.by_person)

    def _lift_cover(self) -> None:
        self.hot_seat.lift_cover()
        self.show()
