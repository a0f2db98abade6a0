"""How far a pupil has come in a course."""

import json
from collections.abc import Sequence
from contextlib import suppress

from pydantic import BaseModel, TypeAdapter

from treasures_nb.core.model.chance import digest
from treasures_nb.core.teaching.lesson import Lesson
from treasures_nb.core.words import counted
from treasures_nb.session import stores


class Mark(BaseModel):
    """One lesson's record, up to the first time that its goal was met."""

    done: bool = False
    misses: int = 0
    hinted: bool = False
    shown: bool = False

    def __str__(self) -> str:
        if not self.done:
            return "not done"
        how = "after Show me" if self.shown else "with a hint" if self.hinted else "unaided"
        return f"done {how}, {'first try' if not self.misses else f'try {self.misses + 1}'}"


_MARKS = TypeAdapter(dict[str, Mark])


class Progress:
    """Kept by lesson title, so that it outlasts a change in the lessons' order."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._lessons = lessons
        self.marks = [Mark() for _ in lessons]
        game = lessons[0].position.game
        self.title = game.title
        is_standard = game.has_course() and _titles(game.course()) == _titles(lessons)
        suffix = "" if is_standard else f"-{digest(*_titles(lessons)):016x}"
        self._path = stores.folder() / f"course-{game.name}{suffix}.json"

    def recall(self) -> None:
        """Take in what was kept. A missing or damaged file is a fresh start."""
        with suppress(OSError, ValueError):
            kept = _MARKS.validate_json(self._path.read_bytes())
            for place, lesson in enumerate(self._lessons):
                if not self.marks[place].done:
                    self.marks[place] = kept.get(lesson.title, self.marks[place])

    def keep(self) -> None:
        marks = zip(_titles(self._lessons), self.marks, strict=True)
        stores.write(self._path, json.dumps({title: mark.model_dump() for title, mark in marks}))

    def forget(self) -> None:
        self.marks = [Mark() for _ in self._lessons]

    @property
    def first_undone(self) -> int:
        return next((n for n, mark in enumerate(self.marks) if not mark.done), len(self.marks))

    def summary(self, pupil: str) -> str:
        """Plain text, to copy and hand in."""
        done = sum(mark.done for mark in self.marks)
        lines = [
            f"{place}. {lesson.title}: {mark}"
            for place, (lesson, mark) in enumerate(zip(self._lessons, self.marks, strict=True), 1)
        ]
        total = f"{self.title}: {done} of {counted(len(self.marks), 'lesson')} done"
        return "\n".join([*filter(None, [pupil.strip()]), total, *lines])


def _titles(lessons: Sequence[Lesson]) -> list[str]:
    return [lesson.title for lesson in lessons]
