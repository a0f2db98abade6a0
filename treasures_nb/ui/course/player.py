"""The course player: it turns the pages, and records what happens on them."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import index

from treasures_nb.core.errors import IllegalMove, UsageError, quoted, unknown
from treasures_nb.core.inputs.files import FilePath
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move
from treasures_nb.core.record.mark import Mark
from treasures_nb.core.teaching.attempt import Attempt
from treasures_nb.core.teaching.chapters import Chapter, Task, chapters_shown
from treasures_nb.core.teaching.lesson import Lesson
from treasures_nb.core.teaching.question import Question
from treasures_nb.core.words import counted, plain
from treasures_nb.scene.model import Scene
from treasures_nb.scene.svg import escape
from treasures_nb.session.lock import LOCK
from treasures_nb.session.record.progress import Progress
from treasures_nb.ui.board import guides
from treasures_nb.ui.controls import html, link, set_shown
from treasures_nb.ui.course.lesson_page import LessonPage
from treasures_nb.ui.course.overview import Overview
from treasures_nb.ui.course.page import PageParts
from treasures_nb.ui.course.question_page import QuestionPage
from treasures_nb.ui.course.signing import keeping
from treasures_nb.ui.course.still import page_still
from treasures_nb.ui.course.summary import SummaryPage
from treasures_nb.ui.layout.frame import Frame, full_screen_button
from treasures_nb.ui.notices import dismissal
from treasures_nb.ui.panel import Panel
from treasures_nb.ui.screen import Screen

_LEGEND_WIDTH = 220  # beside the board
_MOVES_ACTED_OUT = 12  # the rivals answer the learner all at once


class Course(Screen):
    """Lessons and questions one after another, then a summary. `state` is an observable trait.

    A course in several chapters has a map, to which the end of each chapter leads.
    """

    _onward = "Next"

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
        self.chapters = chapters_shown(self.lessons)
        self.place = 0  # one past the last lesson is the summary
        self.is_at_map = False  # which lies over the page at `place`
        self._ended: Chapter | None = None  # whose last page has led to the map
        self._covered_note = ""
        self._may_resume = start is None
        game = type(self.lessons[-1].position.game)
        self._play = partial(real_game, game) if real_game else None
        self._left_game: Callable[[], Screen] | None = None
        self._lay_out()
        self._page = self._page_at(start or 0)
        self._open_page()

    @property
    def lesson(self) -> Task:
        """The lesson or question that was opened last."""
        return self._page.task

    @property
    def attempt(self) -> Attempt | None:
        """None at a question."""
        return self._page.attempt if isinstance(self._page, LessonPage) else None

    def go(self, place: int | str) -> None:
        """Open a lesson or question afresh, by its title or counting from 0. Raises UsageError."""
        with LOCK:
            place = self._place_of(place)
            if self.board.is_visible:
                self.progress.recall()  # another notebook may have added to it
            if place == len(self.lessons):
                self.place, self.is_at_map = place, False
                self._cover_page()
            else:
                page = self._page_at(place)
                self._page.close()
                self._page = page
                self._open_page()

    def answer(self, answer: object) -> bool | None:
        """Answer the open question: True if right, False if wrong, and None if it cannot be read.

        Raises UsageError if no question is open.
        """
        with self.scripted():
            if not (isinstance(self._page, QuestionPage) and self._is_at_page):
                raise UsageError("No question is open. course.go(title) opens one.")
            return self._page.answer(answer)

    def summary(self) -> str:
        """What the pupil has done, as text to hand in."""
        return self._summary.text()

    def save(self, path: FilePath) -> None:
        """Write the pupil's hand-in. Raises UsageError if it has no name, and SaveError."""
        with self.scripted():
            self._summary.save(path)

    def solution_move(self) -> Move | None:
        """The move that Show me is leading to."""
        return self._page.solution_move() if isinstance(self._page, LessonPage) else None

    # What a screen answers.

    @property
    def is_opening(self) -> bool:
        return True

    def take_move(self, move: Move) -> None:
        assert isinstance(self._page, LessonPage)  # a question's board is frozen
        self._page.take_move(move)

    def on_refusal(self, refusal: IllegalMove) -> None:
        assert isinstance(self._page, LessonPage)
        self._page.take_refusal(refusal)

    def on_shown(self) -> None:
        self.progress.recall()
        if self._may_resume and self.place == 0:
            self._resume()
        self._may_resume = False
        self._summary.greet()
        self._show_progress()

    def come_back(self) -> None:
        if self.guest:
            self._left_game = self.guest.way_back_in()
        super().come_back()

    def still(self) -> tuple[Scene, str]:
        task, place = self._page.task, self._page.place
        chapter = self._chapter_at(place)
        kind = "Question" if isinstance(task, Question) else "Lesson"
        what = f"{chapter.name}," if len(self.chapters) > 1 else kind
        title = f"{what} {chapter.places.index(place) + 1} of {len(chapter.places)}: {task.title}"
        return page_still(title, task, *super().still())

    # Laying out.

    def _lay_out(self) -> None:
        self.add_class("tnb-course")
        self.actions |= {"go": self._turn_to, "next": self._leave, "retry": self._again}
        self.actions |= {"answer": self._take_answer, "show": self._lead, "map": self._open_map}
        self.actions |= {"restart": self._ask_to_restart, "erase": self._restart}
        self.actions |= {"go on": self._go_on, "game": self._back_to_game}
        if self._play:
            self.actions["play"] = self._play
        self.board.projector.most_moves = _MOVES_ACTED_OUT
        self.panel = Panel(self)
        self._title, self._bar = html("tnb-grow"), html("tnb-lesson-steps")
        self._text = html("tnb-lesson")
        self._answers, self._map = self.pane("tnb-answers"), self.pane("tnb-map")
        self._hint = self.button("Hint", self._give_hint)
        self._show_me = self.button("Show me", lambda: self._lead(self.place))
        self._retry = self.button("Try again", self._again)
        self._back = self.button("Back", self._go_back, css="tnb-turns")
        self._next = self.button("Next", lambda: self._leave(self.place), css="tnb-turns")
        self._to_game = self.button("Back to the game", self._back_to_game)
        self._summary = SummaryPage(
            self, self.progress, self._ask_to_restart, self._play, self._show_progress
        )
        self.toolbar.children = (
            *(self._to_game, self._title, self._bar, self._hint, self._show_me, self._retry),
            *(self._back, self._next, self._summary.button, full_screen_button()),
        )
        self._frame = Frame(self, self.panel.tabs, lead=(self._text, self._answers))
        self._frame.sheet.children = (self._map, self._summary.box)

    def _page_at(self, place: int) -> LessonPage | QuestionPage:
        task, record = self.lessons[place], partial(self._record, place)
        parts = PageParts(
            place, self.board, self.panel, self._answers, record, self._onward, self._follow_page
        )
        return LessonPage(task, parts) if isinstance(task, Lesson) else QuestionPage(task, parts)

    def _open_page(self) -> None:
        task = self._page.task
        self.place, self.is_at_map = self._page.place, False
        self._text.value = escape(str(task.text)) + guides.legends_html(task.marks, _LEGEND_WIDTH)
        self.board.forget_focus()
        self._page.open()
        self._show_frame()
        self.board.announce(self._title.value, escape(str(task.text)))

    def _cover_page(self) -> None:
        self.board.say("")
        self.bridge.stamp += 1  # so that no click meant for the page counts any more
        self._show_frame()

    def _show_frame(self) -> None:
        is_at_page = self._is_at_page
        title = "Your chapters" if self.is_at_map else "Your summary"
        title = self._title_of_page() if is_at_page else title
        self._title.value = f'<h2 class="tnb-title">{escape(title)}</h2>'
        for button in (self._hint, self._show_me, self._retry, self._next):
            set_shown(button, is_at_page)  # on every page alike, so that Next stays in its place
        set_shown(self._map, self.is_at_map)
        set_shown(self._summary.box, not self.is_at_map)
        self._back.disabled = is_at_page and self.place == 0
        self._frame.show_sheet(not is_at_page)
        self._show_progress()
        self.bridge.come_into_view()

    def _title_of_page(self) -> str:
        return f"{self.place + 1}. {self.lesson.title}"

    def _follow_page(self) -> None:
        page = self._page
        self._hint.disabled = page.status != "open" or not page.task.hint
        self._show_me.disabled = isinstance(page, QuestionPage) and page.status != "open"
        for button, status in ((self._next, "met"), (self._retry, "missed")):
            (button.add_class if page.status == status else button.remove_class)("tnb-primary")
        self.set_trait("state", page.state)

    def _show_progress(self) -> None:
        overview, here = self._overview(), self._page.place
        chapter = self._chapter_at(here) if self._is_at_page or len(self.chapters) == 1 else None
        self._bar.value = "" if self.is_at_map else overview.steps_html(chapter, self.place)
        if self.is_at_map:
            self._map.value = overview.map_html(
                here, self._ended, can_play=bool(self._play), has_game=bool(self._left_game)
            )
        # The map has its own button, and a page's toolbar has no room.
        set_shown(self._to_game, self._left_game and not (self._is_at_page or self.is_at_map))
        self._summary.refresh()

    def _overview(self) -> Overview:
        return Overview(self.lessons, self.chapters, self.progress.marks)

    # Turning pages.

    @property
    def _is_at_page(self) -> bool:
        return not self.is_at_map and self.place < len(self.lessons)

    def _is_at(self, place: int) -> bool:
        return self._is_at_page and place == self.place

    def _chapter_at(self, place: int) -> Chapter:
        return next(chapter for chapter in self.chapters if place in chapter.places)

    def _place_of(self, place: int | str) -> int:
        if isinstance(place, str):
            titles = [str(task.title) for task in self.lessons]
            if plain(place) not in map(plain, titles):
                raise UsageError(unknown("lesson or question", place, titles))
            return [*map(plain, titles)].index(plain(place))
        if not hasattr(place, "__index__"):
            raise UsageError(f"go takes a title or a number, not {quoted(place)}.")
        return max(0, min(index(place), len(self.lessons)))

    def _turn_to(self, place: int) -> None:
        self.go(place)
        self._hand_over_keyboard()

    def _go_on(self) -> None:
        onward = self._overview().next_to_do()
        self._turn_to(len(self.lessons) if onward is None else onward)

    def _back_to_game(self) -> None:
        if self._left_game:
            self.visit(self._left_game(), "Lessons")

    def _hand_over_keyboard(self) -> None:
        """The control that was used is gone, or is not the one that is needed next."""
        if self.by_person and (self.is_at_map or self._is_at_page):
            self.bridge.reveal(".tnb-map .tnb-primary" if self.is_at_map else self._page.focus)

    def _leave(self, place: int) -> None:
        if not self._is_at(place):
            return
        chapter = self._chapter_at(place)
        if place == chapter.places[-1] and chapter != self.chapters[-1]:
            self._open_map(chapter)
        else:
            self._turn_to(place + 1)

    def _go_back(self) -> None:
        if not self.is_at_map:
            self._turn_to(self.place - 1)
            return
        self.is_at_map = False
        self.bridge.stamp += 1
        self.board.note.value = self._covered_note
        self._show_frame()
        self._hand_over_keyboard()

    def _open_map(self, ended: Chapter | None = None) -> None:
        self._show_map(ended)
        self._hand_over_keyboard()

    def _show_map(self, ended: Chapter | None = None) -> None:
        if self.is_at_map:
            return
        if self.board.is_visible:
            self.progress.recall()
        self.is_at_map, self._ended, self._covered_note = True, ended, self.board.note.value
        self._cover_page()

    def _resume(self) -> None:
        """Within the chapter that was left halfway, or else at the map."""
        overview = self._overview()
        onward = overview.next_to_do()
        if onward is None:
            self.go(len(self.lessons))
        elif onward and overview.is_begun(self._chapter_at(onward)):
            self.go(onward)
        elif onward or any(map(overview.is_begun, self.chapters[1:])):
            self._show_map()
        else:
            return
        self.board.say(f"Welcome back! {link('Start the course again', 'restart')}")

    # Trying, and being helped.

    def _record(self, place: int, news: Mark) -> None:
        with keeping(self):
            self.progress.add(place, news, by_person=self.by_person)
        self._show_progress()

    def _take_answer(self, place: int, given: str) -> None:
        if isinstance(self._page, QuestionPage) and self._is_at(place) and self._page.answer(given):
            self.bridge.reveal(".tnb-note button")

    def _give_hint(self) -> None:
        if self._is_at_page and self._page.status == "open":
            self._record(self.place, Mark(hinted=True))
            self.board.say(escape(str(self._page.task.hint)), "hint")

    def _lead(self, place: int) -> None:
        if not self._is_at(place):
            return
        self._record(place, Mark(shown=True))
        if isinstance(self._page, LessonPage):
            self.go(place)
        self._page.show_solution()
        self._hand_over_keyboard()

    def _again(self) -> None:
        if self._is_at_page:
            self._turn_to(self.place)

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
