"""The explorer: a board, a timeline, and tabs that look into the position."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from traitlets import Bunch, TraitType, observe, validate

from treasures_nb.bots.advice import Estimate, Mistake
from treasures_nb.core.errors import PositionError, UsageError, quoted
from treasures_nb.core.inputs.arguments import checked_seat, whole
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.scene.model import Scene
from treasures_nb.session.kept_games import KeptGame
from treasures_nb.session.lock import LOCK
from treasures_nb.session.session import Session
from treasures_nb.session.sources import Opening
from treasures_nb.ui.controls import heading, html, link
from treasures_nb.ui.explorer.model import ExplorerModel
from treasures_nb.ui.explorer.secrecy import Secrecy
from treasures_nb.ui.explorer.sharing import Sharing
from treasures_nb.ui.explorer.still import with_timeline
from treasures_nb.ui.explorer.tabs.editor import Editor
from treasures_nb.ui.explorer.tabs.inspector import Inspector
from treasures_nb.ui.explorer.tabs.log import Log
from treasures_nb.ui.explorer.tabs.page import Page
from treasures_nb.ui.explorer.tabs.review import Review
from treasures_nb.ui.explorer.tabs.what_if import WhatIf
from treasures_nb.ui.explorer.timeline import Timeline
from treasures_nb.ui.layout.frame import Frame, full_screen_button
from treasures_nb.ui.notices import dismissal, when_saved
from treasures_nb.ui.pane import reports, select
from treasures_nb.ui.panel import Panel
from treasures_nb.ui.patient import PatientWidget
from treasures_nb.ui.screen import Screen

GameOpener = Callable[..., Screen]
"""Takes a state and `seats`, as `tnb.play` does. It is handed in, as a game opens explorers too.

Without one there is no editor, and so no way to another game or to the kept ones.
"""


class _Styles(PatientWidget):
    _css = Path(__file__).with_name("explorer.css").read_text(encoding="utf-8")


class Explorer(Screen):
    """`state` is the position on the board, and an observable trait. So is `step`, the place on
    the timeline, which can be set too.

    Variations and comments are added to `match`, which stays where it stands.
    """

    plays = False
    step: Any = TraitType(0)
    seconds_of_motion = 0  # no bot waits for an explorer

    def __init__(
        self,
        session: Session,
        secrecy: Secrecy,
        open_game: GameOpener | None,
        opening: Opening | None = None,
    ) -> None:
        with LOCK:
            super().__init__()
            self.add_class("tnb-explorer")
            self._open_game, self._opening = open_game, opening
            self._terms = (secrecy.is_due, session.people)
            self._model = model = ExplorerModel(
                self, session, secrecy, self._show, self._show_timeline
            )
            self._timeline, self._sharing = Timeline(model), Sharing(model)
            self._log, self._what_if, self._review = Log(model), WhatIf(model), Review(model)
            self._editor = Editor(model) if open_game else None
            pages = (self._log, self._what_if, self._review, Inspector(model), self._editor)
            self._pages = [page for page in pages if page]
            self._page: Page | None = self._log
            self._on_board: Step | None = None
            self._lay_out()
            self._show()
            self.show_notices()
            session.subscribe(self)

    @property
    def match(self) -> Match:
        return self._model.match

    @validate("step")
    def _checked_step(self, proposal: Bunch) -> int:
        return _step_among(proposal.value, len(self._model.cursor.line))

    @observe("step")
    def _follow_step(self, _: Bunch) -> None:
        with LOCK:
            if self.step != self._model.step.depth:
                self._model.go(self._model.cursor.line[self.step])

    def go(self, step: int) -> None:
        """Show a step of the game as it was played. 0 is the start, and -1 the last."""
        with LOCK:
            played = self._model.cursor.played
            self._model.go(played[_step_among(step, len(played))], onto_the_game=True)

    def play(self, move: Move | str) -> None:
        """Make a move or choose an outcome here. If it is new, it starts a variation."""
        with LOCK:
            self._refuse_if_sealed("A variation")
            self._model.play(move)

    def comment(self, text: str) -> None:
        """Comment on the step that is shown. Empty text removes the comment."""
        if not isinstance(text, str):
            raise UsageError(f"A comment is text, not {quoted(text)}.")
        with LOCK:
            self._model.comment(self._model.step, text)

    def what_if(self) -> list[Estimate]:
        """Open What if, wait for it, and return its ranking. Empty unless the mover is looking."""
        with LOCK:
            self._open(self._what_if.title)
            self._what_if.worker.finish()
            return list(self._what_if.estimates)

    def review(self, seat: int) -> list[Mistake]:
        """Open Review, wait for it, and return the seat's costliest decisions, the worst first."""
        with LOCK:
            self._refuse_if_sealed("A review")
            if seat is None:
                raise UsageError("A review is of one seat, such as review(0).")
            self._review.seat = checked_seat(seat, self.match.game.players)
            self._open(self._review.title)
            self._review.worker.finish()
            return list(self._review.mistakes)

    # What the session asks.

    def refresh(self) -> None:
        model = self._model
        before, self._terms = self._terms, (model.secrecy.is_due, model.session.people)
        if before != self._terms:
            self.on_new_eyes()
        self.refresh_notes()

    def refresh_notes(self) -> None:
        self._model.cursor.survey()
        self._show(keep_board=True)

    def show_notices(self) -> None:
        self.notices.tell_of_saving(self._model.session)

    # What a Screen answers.

    def take_move(self, move: Move) -> None:
        model, before = self._model, self._model.step
        move = before.state.checked(move)

        def play() -> None:
            model.play(move)
            if model.step.state.to_move is CHANCE:
                self._open(self._what_if.title)
            self._review.judge(before, move)

        model.once_revealed("Trying a move can show", play)

    def on_new_eyes(self) -> None:
        if self._model.seal():
            self.come_back()  # a guest was made from what had been revealed
        super().on_new_eyes()

    def on_shown(self) -> None:
        opening, self._opening = self._opening, None
        if opening and (kept := opening.kept_before(unfinished_only=False)):
            self._offer(kept)
        self._sharing.worker.resume()
        if self._page:
            self._page.worker.resume()

    def on_hidden(self) -> None:
        self._timeline.stop()
        for part in (self._sharing, *self._pages):
            part.worker.pause()

    def on_script(self) -> None:
        self._timeline.stop()
        self._sharing.worker.finish()
        if self._page:
            self._page.worker.finish()

    def still(self) -> tuple[Scene, str]:
        if unrevealed := self._model.showing_before_reveal():
            return unrevealed.still()
        scene, text = super().still()
        place = f"Step {self.step} of {len(self._model.cursor.line) - 1}"
        return with_timeline(scene, self._model, place), f"{place}\n{text}"

    def close(self) -> None:
        with LOCK:
            if self.comm is not None:
                self._model.session.unsubscribe(self)
            super().close()

    # The inside.

    def _lay_out(self) -> None:
        self.actions["tab"] = self._open
        if self._editor:
            self.actions["play on"] = lambda: self._go_on(self._game_from)
            self.actions["explore on"] = lambda: self._go_on(self._explorer_from)
        self.panel = Panel(self, **{page.title: page.widget for page in self._pages})
        self.panel.tabs.observe(self.guarded(self._tab_changed), "selected_index")
        self._perspective_menu = self.pane("tnb-perspective")
        title = html("tnb-grow", heading(self.match.game))
        buttons = (*self._sharing.buttons, full_screen_button())
        self.toolbar.children = (title, self._perspective_menu, *buttons)
        self.children = (_Styles(), *self.children)
        Frame(self, self.panel.tabs, under=(self._timeline.widget,))

    def _show(self, *, keep_board: bool = False) -> None:
        """`keep_board` leaves an unchanged board alone, so that a click on its way still counts."""
        model, state = self._model, self._model.step.state
        if self._editor and self._page is self._editor and self._editor.is_open:
            showing, state = self._editor.showing(), self._editor.draft.state
        else:
            showing = model.showing()
        if model.question:
            showing = showing._replace(curtain=model.question, prompt="")
        if not (keep_board and showing == self.board.showing and model.step is self._on_board):
            self._on_board = model.step
            self.board.show(showing)
        self._perspective_menu.value = self._perspective_html()
        if self._page:
            self._page.show()
        else:
            self.panel.show(showing.view, self.match.names)
        self._show_timeline()
        with self.hold_trait_notifications():  # whoever observes one finds the other in step
            self.step = model.step.depth
            self.set_trait("state", state)

    def _show_timeline(self) -> None:
        self._timeline.flagged = [mistake.step for mistake in self._review.mistakes]
        self._timeline.show()

    def _perspective_html(self) -> str:
        perspective = self._model.perspective
        options = [("all", "All revealed"), *enumerate(self.match.names), ("none", "An onlooker")]
        seat = "none" if perspective.seat is None else perspective.seat
        chosen = "all" if perspective.revealed else seat
        return f"<label>Whose eyes {select(reports('Whose eyes', 'look'), options, chosen)}</label>"

    def _open(self, title: str) -> None:
        self.panel.tabs.selected_index = self.panel.tabs.titles.index(title)
        self._show()

    def _tab_changed(self) -> None:
        left, place = self._page, self.panel.tabs.selected_index
        self._page = self._pages[place] if place in range(len(self._pages)) else None
        if left:
            left.worker.pause()
        if self._page is None and not isinstance(left, Editor):  # keeps a refusal beside its rule
            assert self.board.showing is not None
            self.panel.show(self.board.showing.view, self.match.names)
            return
        self._show()
        self.on_shown()

    def _offer(self, kept: KeptGame) -> None:
        """The cell has run again, and has made a match without what a person added to it."""

        def reopen() -> None:
            session, mine = Session.resume(kept.path), self._model.secrecy
            secrecy = Secrecy(session, mine.seat, mine.reveal)
            self.visit(Explorer(session, secrecy, self._open_game), "Back")

        self.actions["reopen"] = reopen
        self.notices.post(
            "interrupted",
            f"What you did with this game is kept from {when_saved(kept)}. "
            f"{link('Open it', 'reopen')} {dismissal('interrupted', 'Not now')}",
            "good",
        )

    def _refuse_if_sealed(self, what: str) -> None:
        if self._model.is_sealed:
            raise UsageError(
                f"{what} would show the secrets of a game that is still in play. "
                "To allow that, open it with explore(..., reveal=True)."
            )

    def _go_on(self, screen_from: Callable[[State], Screen]) -> None:
        assert self._editor is not None
        draft = self._editor.draft
        if draft.refusal:  # a field was applied as the button was pressed
            raise PositionError(draft.refusal)
        self.visit(screen_from(draft.state), "Back to the editor")

    def _game_from(self, state: State) -> Screen:
        assert self._open_game is not None
        return self._open_game(state, seats=self._model.session.players)

    def _explorer_from(self, state: State) -> Screen:
        match = Match(state, seats=self.match.seats)
        match.go_to(match.root)
        session = Session.of(match, practice=True)
        return Explorer(session, Secrecy(session, reveal=True), self._open_game)


def _step_among(step: object, steps: int) -> int:
    """Counted from the end if it is negative. Raises UsageError."""
    if type(number := whole(step)) is not int or not -steps <= number < steps:
        raise UsageError(f"There is no step {quoted(step)}. Steps go from 0 to {steps - 1}.")
    return number % steps
