"""The lesson player."""

from collections.abc import Callable, Sequence
from functools import partial

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.inputs.files import FilePath
from treasures_nb.core.marking.drawing import with_legends
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.events import Reader
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move, read_move
from treasures_nb.core.record.mark import Mark
from treasures_nb.core.teaching.attempt import Attempt
from treasures_nb.core.teaching.chapters import Task
from treasures_nb.core.teaching.lesson import Lesson
from treasures_nb.core.teaching.question import Question
from treasures_nb.core.words import counted
from treasures_nb.scene import palette
from treasures_nb.scene.model import WIDTH, Scene
from treasures_nb.scene.shapes import Group, Rect, Shape
from treasures_nb.scene.svg import escape
from treasures_nb.scene.text import label, wrapped
from treasures_nb.session.record.progress import Progress
from treasures_nb.ui.board import guides
from treasures_nb.ui.board.board_view import Guide
from treasures_nb.ui.board.recent import setting_for
from treasures_nb.ui.board.showing import Showing
from treasures_nb.ui.controls import action_attribute, html, link, set_shown
from treasures_nb.ui.course.signing import keeping
from treasures_nb.ui.course.summary import SummaryPage
from treasures_nb.ui.layout.frame import Frame, full_screen_button
from treasures_nb.ui.notices import dismissal
from treasures_nb.ui.panel import Panel
from treasures_nb.ui.screen import Screen

_LEGEND_WIDTH = 220  # beside the board
_MOVES_ACTED_OUT = 12  # the rivals answer the learner all at once
_TOLD_EVENTS = 6  # as many as fit beside the board


class Course(Screen):
    """Lessons one after another, then a summary. `state` is an observable trait."""

    def __init__(
        self,
        lessons: Sequence[Task],
        real_game: Callable[[type[Game]], None] | None,
        start: int | None = None,
        pupil: str | None = None,
    ) -> None:
        progress = Progress(tuple(lessons), pupil)  # which checks the name before a widget exists
        super().__init__()
        self.lessons, self.progress = tuple(lessons), progress
        self.place = 0  # one past the last lesson is the summary
        self._may_resume = start is None
        self._steps_shown: int | None = None  # how far Show me has led through the solution
        self._lay_out(real_game)
        self.go(start or 0)

    @property
    def lesson(self) -> Lesson:
        return self.attempt.lesson

    def summary(self) -> str:
        """What the pupil has done, as text to hand in."""
        return self._summary.text()

    def save(self, path: FilePath) -> None:
        """Write the pupil's hand-in. Raises UsageError if it has no name, and SaveError."""
        with self.scripted():
            self._summary.save(path)

    def go(self, place: int) -> None:
        """Open a lesson afresh, counting from 0."""
        self.place = place = max(0, min(place, len(self.lessons)))
        self._steps_shown = None
        if self.board.is_visible:
            self.progress.recall()  # another notebook may have added to it
        at_summary = place == len(self.lessons)
        for widget in (self._hint, self._show_me, self._retry, self._next):
            set_shown(widget, not at_summary)
        self._frame.show_sheet(at_summary)
        self._back.disabled = place == 0
        title = "Your summary"
        if at_summary:
            self.board.say("")
        elif isinstance(task := self.lessons[place], Question):
            self._task: Task = task
            title = f"{place + 1}. {task.title}"
            self._text.value = escape(task.text)
            for widget in (self._hint, self._show_me, self._retry):
                set_shown(widget, False)
            names = tuple(f"Player {seat + 1}" for seat in range(task.position.game.players))
            self.board.show(
                Showing(task.view, Setting(names), frozen=True), guides.marking(task.marks)
            )
        else:
            self._task = task
            self.attempt: Attempt = Attempt(task)
            title = f"{place + 1}. {self.lesson.title}"
            legends = guides.legends_html(self.lesson.marks, _LEGEND_WIDTH)
            self._text.value = escape(self.lesson.text) + legends
            self._show()
            self.board.announce(escape(f"{title}. {self.lesson.text}"))
        self._title.value = f'<h2 class="tnb-title">{escape(title)}</h2>'
        self._show_progress()
        self.bridge.come_into_view()

    @property
    def is_opening(self) -> bool:
        return True

    def take_move(self, move: Move) -> None:
        before = len(self.attempt.events)
        self.attempt.play(self.attempt.state.checked(move))
        if len(self.attempt.moves) == 1:
            self._record(Mark(tries=1))  # now, since it may never be finished
        self._follow_solution(self.attempt.moves[-1])
        self._show()
        told = Reader(self.attempt.seat).read_all(self.attempt.events[before:])
        self._judge(escape(" ".join(event.text for event in told[:_TOLD_EVENTS])))

    def on_refusal(self, refusal: IllegalMove) -> None:
        self.attempt.note(refusal)
        expected = self.solution_move()
        was_asked_for = expected and expected not in self.attempt.state.legal_moves()
        if expected and was_asked_for:
            self._follow_solution(expected)
        if was_asked_for or self.attempt.status == "met":
            self._show()
            self.board.explain(refusal)
        if self.attempt.status == "met":
            if not self.attempt.moves:
                self._record(Mark(tries=1))
            self._judge(escape(refusal.sentence))

    def on_shown(self) -> None:
        self.progress.recall()
        if self._may_resume and self.place == 0 and self.progress.first_undone:
            self.go(self.progress.first_undone)
            self.board.say(f"Welcome back! {link('Start the course again', 'restart')}")
        self._may_resume = False
        self._summary.greet()
        self._show_progress()

    def still(self) -> tuple[Scene, str]:
        task = self._task
        title = f"Lesson {self.lessons.index(task) + 1} of {len(self.lessons)}: {task.title}"
        lines = wrapped(task.text, palette.BODY, WIDTH - 20, 4)
        top = 40 + 19 * len(lines)
        board, text = super().still()
        board = with_legends(board, task.marks)
        shapes: tuple[Shape, ...] = (
            Rect(0, 0, WIDTH, top, palette.PAPER),
            label(10, 18, title, palette.LARGE, bold=True, width=WIDTH - 20),
            *(label(10, 42 + 19 * row, line, palette.BODY) for row, line in enumerate(lines)),
            Group((*board.backdrop, *board.shapes), 0, top),
        )
        return Scene((), shapes, height=board.height + top), f"{title}\n{task.text}\n{text}"

    def _lay_out(self, real_game: Callable[[type[Game]], None] | None) -> None:
        self.actions |= {"go": self.go, "retry": self._again}
        self.actions |= {"restart": self._ask_to_restart, "erase": self._restart}
        self.board.projector.most_moves = _MOVES_ACTED_OUT
        self.panel = Panel(self)
        self._title, self._bar, self._text = (
            html("tnb-grow"),
            html("tnb-lesson-steps"),
            html("tnb-lesson"),
        )
        self._back = self.button("Back", lambda: self.go(self.place - 1))
        self._hint = self.button("Hint", self._give_hint)
        self._show_me = self.button("Show me", self._lead)
        self._retry = self.button("Try again", self._again)
        self._next = self.button("Next", self._onward)
        buttons = (self._hint, self._show_me, self._retry, self._back, self._next)

        game = type(self.lessons[-1].position.game)
        play = partial(real_game, game) if real_game else None
        self._summary = SummaryPage(
            self, self.progress, self._ask_to_restart, play, self._show_progress
        )
        self.toolbar.children = (
            self._title,
            self._bar,
            *buttons,
            self._summary.button,
            full_screen_button(),
        )
        self._frame = Frame(self, self.panel.tabs, lead=(self._text,))
        self._frame.sheet.children = (self._summary.box,)

    def _show(self) -> None:
        attempt = self.attempt
        is_open = attempt.status == "open"
        setting = setting_for(attempt.match, attempt.seat)
        showing = Showing(attempt.view, setting, frozen=not is_open, step=attempt.match.step)
        self.board.show(showing, self._guide() if is_open else None)
        self.panel.show_log(attempt.match, attempt.seat)
        self.panel.show(attempt.view, attempt.match.names)
        self._hint.disabled = not is_open
        for button, status in ((self._next, "met"), (self._retry, "missed")):
            (button.add_class if attempt.status == status else button.remove_class)("tnb-primary")
        self.set_trait("state", attempt.state)

    def _show_progress(self) -> None:
        self._bar.value = self._bar_html()
        self._summary.refresh()

    def _bar_html(self) -> str:
        steps = []
        for place, (lesson, mark) in enumerate(zip(self.lessons, self.progress.marks, strict=True)):
            css = "tnb-done" if mark.done else ""
            current = " aria-current=step" if place == self.place else ""
            steps.append(
                f'<button class="{css}" {action_attribute("go", place)} tabindex="-1" '
                f'title="{place + 1}. {escape(lesson.title)}: {mark}"{current}></button>'
            )
        return (
            f'<div class="tnb-progress" role="group" aria-label="Progress">{"".join(steps)}</div>'
        )

    def _guide(self) -> Guide:
        move, lesson = self.solution_move(), self.lesson
        return guides.leading_to(move) if move else guides.marking(lesson.marks, lesson.points)

    def solution_move(self) -> Move | None:
        """The move that Show me is leading to."""
        if self._steps_shown is None or self._steps_shown >= len(self.lesson.solution):
            return None
        text = str(self.lesson.solution[self._steps_shown])
        return read_move(text, self.attempt.state.game.rules.move_types)

    def _follow_solution(self, made: Move) -> None:
        is_on_track = self._steps_shown is not None and made == self.solution_move()
        self._steps_shown = (self._steps_shown or 0) + 1 if is_on_track else None

    def _judge(self, what_happened: str) -> None:
        status = self.attempt.status
        if status == "open":
            self.board.say(what_happened)
            return
        if status == "met":
            praise = escape(self.attempt.verdict()) or what_happened
            words = f"<b>Lesson done!</b> {praise} {link('Next', 'go', self.place + 1)}"
        else:
            miss = escape(self.attempt.verdict()) or f"{what_happened} That is not the goal here."
            words = f"<b>Not quite.</b> {miss} {link('Try again', 'retry')}"
        self.board.say(words, "good" if status == "met" else "hint")
        if status == "met":
            self._record(Mark(done=True))

    def _record(self, news: Mark) -> None:
        with keeping(self):
            self.progress.add(self.place, news, by_person=self.by_person)
        self._show_progress()

    def _give_hint(self) -> None:
        self._record(Mark(hinted=True))
        self.board.say(escape(self.lesson.hint), "hint")

    def _lead(self) -> None:
        self._record(Mark(shown=True))
        self._again()
        self._steps_shown = 0
        self._show()
        self.board.say("Click inside the pink ring, each time that it moves.", "hint")

    def _again(self) -> None:
        self.go(self.place)

    def _onward(self) -> None:
        self.go(self.place + 1)

    def _ask_to_restart(self) -> None:
        self.progress.recall()
        done = counted(sum(mark.done for mark in self.progress.marks), "lesson")
        self.notices.post(
            "restart",
            f"Starting again erases your record of {done} done. "
            f"{dismissal('restart', 'Keep my progress')} {link('Erase it', 'erase')}",
            "hint",
        )
        self.bridge.reveal(".tnb-notices .tnb-hint button")

    def _restart(self) -> None:
        self.notices.drop("restart")
        with keeping(self):
            self.progress.erase(kept_too=self.by_person)
        self.go(0)
