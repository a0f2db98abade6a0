"""The bare board for users: it shows what it is given, and reports what is clicked."""

from collections.abc import Iterable
from random import Random
from typing import Any

from traitlets import Bunch, TraitType, observe, validate

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.inputs.arguments import whole
from treasures_nb.core.marking.drawing import with_legends, with_marks_in_words
from treasures_nb.core.marking.marks import Mark, checked_marks
from treasures_nb.core.marking.places import Places
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.moves import Move
from treasures_nb.scene.model import WIDTH, Scene
from treasures_nb.scene.shapes import Group
from treasures_nb.scene.svg import escape, to_svg
from treasures_nb.session.lock import LOCK
from treasures_nb.session.session import Session
from treasures_nb.ui import stored
from treasures_nb.ui.board import guides
from treasures_nb.ui.board.showing import Showing
from treasures_nb.ui.controls import badge, box, named, set_shown
from treasures_nb.ui.lifetime import close_all
from treasures_nb.ui.screen import Screen
from treasures_nb.ui.show.sources import Shown, Sight, sight_of

USUAL_WIDTH = 800  # with a slider and a legend, it fits a laptop
WIDTHS = range(100, 4001)


def show(
    source: Shown,
    *,
    seat: int | None = None,
    width: int = USUAL_WIDTH,
    marks: Iterable[Mark] = (),
    reveal: bool = False,
) -> "BareBoard":
    """Only the board: no toolbar, bots or saves. It follows and plays a match.

    seat:   show, and send, only what this seat knows
    width:  in pixels, where there is room
    reveal: show every secret of a game that is still in play
    """
    # All is checked before any widget exists.
    if type(whole(width)) is not int or width not in WIDTHS:
        raise UsageError(f"width is {WIDTHS[0]} to {WIDTHS[-1]:,} pixels, not {quoted(width)}.")
    with LOCK:
        view, marks = sight_of(source, seat, reveal).view, checked_marks(marks)
        Places(view).check(marks)
        return BareBoard(source, seat, int(width), marks, reveal)


class Marks(tuple[Mark, ...]):
    """Adds and compares like a list. It cannot change in place, where no observer would hear."""

    __slots__ = ()
    __hash__ = tuple.__hash__

    def __add__(self, more: Any) -> "Marks":
        return Marks((*self, *([more] if isinstance(more, Mark) else more)))

    def __radd__(self, earlier: Any) -> list[Mark]:
        return [*earlier, *self]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class BareBoard(Screen):
    """`state` and `marks` are traits: set, observe or link them. `tnb.show` makes one."""

    state: Any = TraitType(None)
    marks: Any = TraitType(Marks())

    # For the session: chance and the bots do not move for this board, nor wait for it.
    plays = False
    seconds_of_motion = 0

    def __init__(
        self, source: Shown, seat: int | None, width: int, marks: Iterable[Mark], reveal: bool
    ) -> None:
        super().__init__()
        self._seat, self._width, self._reveal = seat, width, reveal
        self._session = Session.of(source) if isinstance(source, Match) else None
        self._drawn: tuple[Mark, ...] = ()  # the last marks that were found good
        self._lay_out()
        self.state = source.state if isinstance(source, Match) else source
        self.marks = marks
        if self._session:
            self._session.subscribe(self)

    @property
    def match(self) -> Match | None:
        """The match that it follows, if it was given one."""
        return self._session.match if self._session else None

    # The traits.

    @validate("state")
    def _checked_state(self, proposal: Bunch) -> Any:
        with self.telling():
            if isinstance(proposal.value, Match):
                raise UsageError("A board's state is a state or a view. tnb.show follows a match.")
            self._sight_of(proposal.value)
        return proposal.value

    @validate("marks")
    def _checked_marks(self, proposal: Bunch) -> Marks:
        with self.telling():
            marks = Marks(checked_marks(proposal.value))
            if fresh := [mark for mark in marks if mark not in self._drawn]:
                Places(self._sight_of(self.state).view).check(fresh)
        return marks

    @observe("state")
    def _follow_state(self, _: Bunch) -> None:
        self._show()

    @observe("marks")
    def _follow_marks(self, _: Bunch) -> None:
        with LOCK:
            if self.comm is not None:
                self._drawn, self._pictured = self.marks, None
                self._legends.value = guides.legends_html(self.marks)
                self.board.guide(guides.marking(self.marks))
                self.board.note.value = ""
                self.board.announce(*(escape(str(mark)) for mark in self.marks))

    # What the session asks.

    def refresh(self) -> None:
        assert self.match is not None
        is_same = self.state == self.match.state  # the seats have changed, and no observer hears
        self.state = self.match.state
        if is_same:
            self._show()

    def refresh_notes(self) -> None:
        """It shows no variation and no comment."""

    def show_notices(self) -> None:
        """It keeps no save."""

    # What a Screen answers.

    def take_move(self, move: Move) -> None:
        showing, session = self.board.showing, self._session
        assert showing is not None
        if not (session and self._is_live):
            self._check_and_clear(move, showing)
        elif session.is_played:  # a game widget has the match too, with its bots and its save
            session.submit(move, session.match.step, showing.view.seat, by_person=self.by_person)
        else:
            session.match.play(move)

    def on_listeners(self) -> None:
        self._show()

    def still(self) -> tuple[Scene, str]:
        scene, text = super().still()
        return with_legends(scene, self.marks), with_marks_in_words(text.strip(), self.marks)

    def stored_picture(self) -> str:
        scene, text = self.still()
        if self._session or self.board.moves or self.board.clicks:
            scene = stored.captioned(scene)
        scale = self._width / WIDTH
        whole_board = Group((*scene.backdrop, *scene.shapes), scale=scale)
        return to_svg(Scene((), (whole_board,), (), self._width, round(scene.height * scale)), text)

    def close(self) -> None:
        with LOCK:
            if self.comm is not None and self._session:
                self._session.unsubscribe(self)
            super().close()
            close_all(self.toolbar, self.notices.pane)  # every screen has them, and this hides them

    # The inside.

    def _lay_out(self) -> None:
        board = self.board
        self._legends = self.pane("tnb-legends")
        self.add_class("tnb-bare")
        self.layout.width = f"{self._width}px"
        board.names_places = board.awaits_size = True
        canvas = box("tnb-canvas", board.canvas)
        self.body.children = (board.prompt, canvas, self._legends, board.tip, board.note)

    @property
    def _is_live(self) -> bool:
        return self.match is not None and self.state == self.match.state

    def _sight_of(self, state: object) -> Sight:
        """A state that the match has passed through is shown with its names and its last move."""
        if match := self.match:
            for step in match.step.back():
                if step.state is state:
                    return sight_of(match, self._seat, self._reveal, step)
        return sight_of(state, self._seat, self._reveal)

    def _show(self) -> None:
        with LOCK:
            if self.comm is None:
                return
            (view, setting, step), session = self._sight_of(self.state), self._session
            is_bots_turn = self._is_live and session and session.is_played and session.bot_to_move
            takes_moves = view.is_my_turn and not is_bots_turn
            takes_moves = takes_moves and bool(self._is_live or self.board.moves)
            has_prompt, prompt = bool(session or self.board.moves), ""
            if has_prompt and not takes_moves and isinstance(seat := view.to_move, int):
                prompt = f"{badge(seat, view)}{named(setting.names[seat])} is to move."
                if view.seat is None and view.game.has_secrets:
                    prompt += " The cards are secret: to play them, give tnb.show a seat."
            set_shown(self.board.prompt, has_prompt)
            showing = Showing(view, setting, frozen=not takes_moves, prompt=prompt, step=step)
            self.board.show(showing, guides.marking(self._drawn))

    def _check_and_clear(self, move: Move, showing: Showing) -> None:
        """The position stays, and only the selection goes. Raises IllegalMove."""
        # A refusal is told from what the seat knows, so any state that fits its view will do.
        showing.view.resample(Random(0)).checked(move)
        self._show()
