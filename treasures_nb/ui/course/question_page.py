"""A question, on the course's board."""

import json

from treasures_nb.core.marking.marks import Ring
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import at_rest
from treasures_nb.core.record.mark import Mark
from treasures_nb.core.teaching.attempt import Status, match_for_learner
from treasures_nb.core.teaching.question import Question
from treasures_nb.scene.svg import escape
from treasures_nb.ui.board import guides
from treasures_nb.ui.board.showing import Showing
from treasures_nb.ui.controls import link
from treasures_nb.ui.course.page import PageParts
from treasures_nb.ui.pane import row_button

_LONGEST_ANSWER = 60  # letters
_PROMPTS = {
    "number": "Look at the board, then type a number.",
    "choice": "Look at the board, then choose an answer.",
    "place": "Click your answer on the board.",
}
_UNREADABLE = {
    "number": "Type one number, such as 4 or 1/2.",
    "choice": "Choose one of the answers.",
    "place": "Click a place on the board.",
}
_FOCUS = {"number": ".tnb-answer input", "choice": ".tnb-choices", "place": "canvas"}


class QuestionPage:
    """Nothing that it sends tells the answer, until the learner gives it or asks for it."""

    def __init__(self, question: Question, parts: PageParts) -> None:
        self.task, self._parts, self._board = question, parts, parts.board
        self.place = parts.place
        self.status: Status = "open"
        self.focus = _FOCUS[question.kind]  # where the keyboard is needed
        self._match = match_for_learner(question.position, question.viewer)
        self._wrong: list[str] = []
        self._given = ""  # the right answer, in the learner's words
        self._is_told = False

    @property
    def state(self) -> State:
        return self.task.position

    def open(self) -> None:
        self._parts.panel.show_log(self._match, self.task.viewer)
        self._parts.panel.show(self.task.view, self._match.names)
        self._show()

    def close(self) -> None:
        self._listen(False)
        self._parts.answers.value = ""

    def answer(self, given: object) -> bool | None:
        """Whether it is right. None if it is no answer to this question, which is no try."""
        reading = self.task.read(given)
        is_right = None if reading is None else self.task.is_right(given)
        if self.status != "open":
            return is_right
        if reading is None:
            self._board.say(_UNREADABLE[self.task.kind], "hint")
            return None
        if reading not in self._wrong:  # the same again is a double click, or a slow kernel
            self._parts.record(Mark.answered(reading, is_right=bool(is_right)))
        if is_right:
            self.status, self._given = "met", reading
            self._show()
            why = escape(self.task.why)
            self._board.say(f"<b>Right!</b> {why} {self._parts.next_link}", "good")
        else:
            self._wrong.append(reading)
            self._mark()
            self._board.say(f"<b>Not quite.</b> {self._after_a_miss(reading)}", "hint")
        return is_right

    def show_solution(self) -> None:
        self._is_told = True
        self._mark()
        self._board.say(self._telling(), "hint")

    def _after_a_miss(self, reading: str) -> str:
        if self._is_told:
            return self._telling()
        way_out = link("Show me why", "show", self.place)
        # A place's name is for authors, and is not on the board.
        tried = "in the red ring" if self.task.kind == "place" else f"“{escape(reading)}”"
        return f"It is not {tried}. Try another answer. {way_out}"

    def _telling(self) -> str:
        question = self.task
        if question.kind == "place":
            return f"It is in the green ring. {escape(question.why)} Click it to go on."
        verb = "Type" if question.kind == "number" else "Choose"
        answer = f"The answer is “{escape(question.right_answer)}”."
        return f"{answer} {escape(question.why)} {verb} it to go on."

    def _clicked(self, place: str) -> None:
        self.answer(self.task.meant_by_click(place))

    def _listen(self, is_wanted: bool) -> None:
        self._board.clicks.change(self._clicked, remove=not is_wanted)
        self._board.names_places = is_wanted

    def _show(self) -> None:
        is_open, kind = self.status == "open", self.task.kind
        self._listen(is_open and kind == "place")
        prompt = f"<b>Question.</b> {_PROMPTS[kind]}" if is_open else "<b>Answered.</b>"
        setting = Setting(self._match.names)
        waits = "" if kind == "place" else f"Nothing moves in a question. {_UNREADABLE[kind]}"
        view = at_rest(self.task.view)
        self._board.show(Showing(view, setting, frozen=True, prompt=prompt, why_frozen=waits))
        self._mark()
        self._parts.changed()

    def _mark(self) -> None:
        """Show which answers have been tried, and the right one once it is known."""
        question, marks = self.task, list(self.task.marks)
        right = question.right_answer if self._is_told or self.status == "met" else None
        if question.kind == "place":
            marks += [Ring(right, colour="green")] if right else []
            if self._wrong and self.status == "open":
                marks.append(Ring(self._wrong[-1], colour="red"))
        self._board.guide(guides.marking(marks))
        if question.kind == "choice":
            self._parts.answers.value = self._choices_html(right)
        elif question.kind == "number":
            self._parts.answers.value = self._field_html()

    def _choices_html(self, right: str | None) -> str:
        buttons = []
        for words in self.task.worded_choices:
            look = "tnb-right" if words == right else "tnb-wrong" if words in self._wrong else ""
            is_spent = self.status != "open" or words in self._wrong
            more = 'aria-disabled="true"' if is_spent else ""  # `disabled` would drop the focus
            css = f"tnb-button {look}"
            buttons.append(row_button(escape(words), css, "answer", self.place, words, more=more))
        group = 'class="tnb-choices" role="group" aria-label="Answers" tabindex="-1"'
        return f"<div {group}>{''.join(buttons)}</div>"

    def _field_html(self) -> str:
        if self.status != "open":
            return f"<p>Your answer: <b>{escape(self._given)}</b></p>"
        action = escape(json.dumps(["answer", self.place]))
        return (
            f'<form class="tnb-answer" data-submit="{action}"><input aria-label="Your answer" '
            f'placeholder="Your answer" autocomplete="off" maxlength="{_LONGEST_ANSWER}">'
            '<button class="tnb-button tnb-primary">Check</button></form>'
        )
