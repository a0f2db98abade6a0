"""One try at a lesson, on the course's board."""

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.model.events import Reader
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import at_rest
from treasures_nb.core.record.mark import Mark
from treasures_nb.core.teaching.attempt import Attempt, Status
from treasures_nb.core.teaching.lesson import Lesson
from treasures_nb.core.teaching.rehearsal import spots_to_try
from treasures_nb.scene.svg import escape
from treasures_nb.ui.board import guides
from treasures_nb.ui.board.board_view import Guide
from treasures_nb.ui.board.recent import setting_for
from treasures_nb.ui.board.showing import Showing
from treasures_nb.ui.controls import link
from treasures_nb.ui.course.page import PageParts

_TOLD_EVENTS = 6  # as many as fit beside the board


class LessonPage:
    focus = "canvas"  # where the keyboard is needed

    def __init__(self, lesson: Lesson, parts: PageParts) -> None:
        self.task, self._parts, self._board = lesson, parts, parts.board
        self.place = parts.place
        self.attempt = Attempt(lesson)
        self._is_counted = False
        self._steps_shown: int | None = None  # how far Show me has led through the solution

    @property
    def state(self) -> State:
        return self.attempt.state

    @property
    def status(self) -> Status:
        return self.attempt.status

    def open(self) -> None:
        self._board.more_stops = {*spots_to_try(self.task), *self.task.pointed_spots}
        self._show()

    def close(self) -> None:
        self._board.more_stops = ()

    def take_move(self, move: Move) -> None:
        move, before = self.state.checked(move), len(self.attempt.events)
        self._count()
        self.attempt.play(move)
        self._follow_solution(move)
        self._show()
        told = Reader(self.attempt.seat).read_all(self.attempt.events[before:])
        self._judge(escape(" ".join(event.text for event in told[:_TOLD_EVENTS])))

    def take_refusal(self, refusal: IllegalMove) -> None:
        self.attempt.note(refusal)
        expected = self.solution_move()
        was_asked_for = expected and expected not in self.state.legal_moves()
        if expected and was_asked_for:
            self._follow_solution(expected)
        if was_asked_for or self.status == "met":
            self._show()
            self._board.explain(refusal)
        if self.status == "met":
            self._count()
            self._judge(escape(refusal.sentence))

    def show_solution(self) -> None:
        """From the start of the attempt."""
        self._steps_shown = 0
        self._show()
        self._board.say("Click inside the pink ring, each time that it moves.", "hint")

    def solution_move(self) -> Move | None:
        """The move that Show me is leading to."""
        if self._steps_shown is None or self._steps_shown >= len(self.task.solution):
            return None
        return self.attempt.read(self.task.solution[self._steps_shown])

    def _count(self) -> None:
        """A try counts from its first move, however it ends."""
        if not self._is_counted:
            self._is_counted = True
            self._parts.record(Mark(tries=1))

    def _show(self) -> None:
        attempt, is_open = self.attempt, self.status == "open"
        setting = setting_for(attempt.match, attempt.seat)
        view = attempt.view if is_open else at_rest(attempt.view)
        showing = Showing(view, setting, frozen=not is_open, step=attempt.match.step)
        self._board.show(showing, self._guide() if is_open else None)
        self._parts.panel.show_log(attempt.match, attempt.seat)
        self._parts.panel.show(attempt.view, attempt.match.names)
        self._parts.changed()

    def _guide(self) -> Guide:
        move, lesson = self.solution_move(), self.task
        return guides.leading_to(move) if move else guides.marking(lesson.marks, lesson.points)

    def _follow_solution(self, made: Move) -> None:
        is_on_track = self._steps_shown is not None and made == self.solution_move()
        self._steps_shown = (self._steps_shown or 0) + 1 if is_on_track else None

    def _judge(self, what_happened: str) -> None:
        if self.status == "open":
            self._board.say(what_happened)
        elif self.status == "met":
            self._parts.record(Mark(done=True))
            praise = escape(self.attempt.verdict()) or what_happened
            self._board.say(f"<b>Lesson done!</b> {praise} {self._parts.next_link}", "good")
        else:
            miss = escape(self.attempt.verdict()) or f"{what_happened} That is not the goal here."
            self._board.say(f"<b>Not quite.</b> {miss} {link('Try again', 'retry')}", "hint")
