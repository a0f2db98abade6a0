"""Where a pupil is in a course: the row of steps above a page, and the map of all chapters."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from treasures_nb.core.record.mark import Mark
from treasures_nb.core.teaching.chapters import Chapter, Task
from treasures_nb.core.teaching.lesson import BASICS
from treasures_nb.core.teaching.question import Question
from treasures_nb.scene.svg import escape
from treasures_nb.ui.controls import link
from treasures_nb.ui.pane import row_button


@dataclass(frozen=True)
class Overview:
    tasks: Sequence[Task]
    chapters: Sequence[Chapter]
    marks: Sequence[Mark]

    def is_begun(self, chapter: Chapter) -> bool:
        return any(self.marks[place].is_begun for place in chapter.places)

    def first_undone(self, chapter: Chapter) -> int | None:
        return next((place for place in chapter.places if not self.marks[place].done), None)

    def next_to_do(self, after: Chapter | None = None) -> int | None:
        """In the chapters that follow `after`, or else from the last one that was worked on."""
        if after:
            start = self.chapters.index(after) + 1
        else:
            dated = [(mark.date, place) for place, mark in enumerate(self.marks) if mark.date]
            latest = max(dated)[1] if dated else 0
            start = next(n for n, one in enumerate(self.chapters) if latest in one.places)
        undone = map(self.first_undone, (*self.chapters[start:], *self.chapters[:start]))
        return next((place for place in undone if place is not None), None)

    def steps_html(self, chapter: Chapter | None, here: int) -> str:
        """The pages of `chapter`, and the way to the map if there is one."""
        row = "".join(self._step_html(place, here) for place in (chapter.places if chapter else ()))
        if len(self.chapters) > 1:
            name = f"<span>{escape(chapter.name)}</span>" if chapter else ""
            row = f"{name}{row}{link('All chapters', 'map')}"
        return f'<div class="tnb-progress" role="group" aria-label="Progress">{row}</div>'

    def map_html(self, here: int, ended: Chapter | None, *, can_play: bool, has_game: bool) -> str:
        """`ended` is the chapter whose last page the pupil has just left. `has_game`: one waits."""
        cards = "".join(self._card_html(chapter, here) for chapter in self.chapters)
        return (
            f'<div class="tnb-map-lead">{self._lead_html(ended, can_play, has_game)}</div>'
            f'<div class="tnb-map-scroll"><div class="tnb-chapters">{cards}</div></div>'
        )

    def _step_html(self, place: int, here: int) -> str:
        mark = self.marks[place]
        more = f'tabindex="-1" title="{self._title(place)}: {escape(str(mark))}"'
        more += " aria-current=step" if place == here else ""
        return row_button("", f"tnb-step {'tnb-done' if mark.done else ''}", "go", place, more=more)

    def _lead_html(self, ended: Chapter | None, can_play: bool, has_game: bool) -> str:
        first, onward = self.chapters[0], self.next_to_do(ended)
        has_basics = first.is_called(BASICS)
        knows_basics = has_basics and self.first_undone(first) is None
        words = []
        if ended and self.first_undone(ended) is None:
            words.append(f"<b>{escape(ended.name)}: all done!</b>")
        elif ended:
            words.append(f"<b>{escape(ended.name)}: {self._count(ended)} done.</b>")
        if has_game:
            words.append("Your game is waiting, just as you left it.")
        elif has_basics and can_play:
            ready = "You are ready" if knows_basics else "Basics is all that you need"
            words.append(f"{ready} to play against the easy bot. The other chapters are optional.")

        has_gone_on = any(map(self.is_begun, self.chapters[1:]))
        is_time_to_play = ended == first if ended else knows_basics and not has_gone_on
        if onward is None:
            choices = [partial(link, "Your summary", "go", len(self.tasks))]
        else:
            choices = [partial(link, f"Go on: {self.tasks[onward].chapter}", "go", onward)]
        if has_game:
            back = partial(link, "Back to the game", "game")
            choices = [back, *choices, partial(link, "Start another game", "play")]
        elif can_play:
            play = partial(link, "Play now", "play")
            choices = [play, *choices] if has_basics and is_time_to_play else [*choices, play]
        looks = ("tnb-button tnb-primary", "tnb-button", "tnb-button")
        buttons = "".join(choice(css=css) for choice, css in zip(choices, looks, strict=False))
        return f"<p>{' '.join(words)}</p>{buttons}"

    def _card_html(self, chapter: Chapter, here: int) -> str:
        undone = self.first_undone(chapter)
        heading = f"<b>{escape(chapter.name)}</b> <span>{self._count(chapter)}</span>"
        start = chapter.places[0] if undone is None else undone
        rows = "".join(self._row_html(place, here) for place in chapter.places)
        return (
            f'<section class="{"tnb-done" if undone is None else ""}">'
            f"<h3>{row_button(heading, 'tnb-chapter', 'go', start)}</h3>{rows}</section>"
        )

    def _row_html(self, place: int, here: int) -> str:
        mark, is_question = self.marks[place], isinstance(self.tasks[place], Question)
        sign = "✓" if mark.done else "?" if is_question else ""
        about = f"{self._title(place)}: {'a question, ' if is_question else ''}{escape(str(mark))}"
        more = f'title="{about}" aria-label="{about}"'
        more += " aria-current=step" if place == here else ""
        css = f"tnb-task {'tnb-done' if mark.done else ''}"
        return row_button(f"<i>{sign}</i>{self._title(place)}", css, "go", place, more=more)

    def _title(self, place: int) -> str:
        return escape(f"{place + 1}. {self.tasks[place].title}")

    def _count(self, chapter: Chapter) -> str:
        done = sum(self.marks[place].done for place in chapter.places)
        return f"{done} of {len(chapter.places)}"
