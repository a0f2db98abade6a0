"""How far a pupil has come in a course."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, TypeAdapter, ValidationError

from treasures_nb.core.errors import SaveError
from treasures_nb.core.inputs.files import write_atomically
from treasures_nb.core.model.chance import digest
from treasures_nb.core.teaching.chapters import Task
from treasures_nb.core.teaching.question import Question
from treasures_nb.core.words import counted
from treasures_nb.session import stores

FORMAT_VERSION = 2


class Mark(BaseModel):
    """One lesson's record, up to the first time that its goal was met."""

    done: bool = False
    misses: int = 0
    hinted: bool = False
    shown: bool = False

    def plus(self, news: "Mark") -> "Mark":
        """This record, and then `news`."""
        if self.done:
            return self
        return Mark(
            done=news.done,
            misses=self.misses + news.misses,
            hinted=self.hinted or news.hinted,
            shown=self.shown or news.shown,
        )

    def __str__(self) -> str:
        if not self.done:
            return "not done"
        how = "after Show me" if self.shown else "with a hint" if self.hinted else "unaided"
        return f"done {how}, {'first try' if not self.misses else f'try {self.misses + 1}'}"


class _Versioned(BaseModel):
    format: Literal["treasures_nb progress"] = "treasures_nb progress"
    format_version: int = FORMAT_VERSION


class _Kept(_Versioned):
    lessons: dict[str, Mark] = {}  # by `Progress._keys`


_FORMAT_1 = TypeAdapter(dict[str, Mark])  # by title, in a file of its own that is only read
# A list of lessons names its file, so lists that hold a whole course had these titles missing.
_TITLES_SINCE_FORMAT_1 = ("Saved by a card",)


class Progress:
    """Each change is added to what the file holds by then, as other notebooks write it too."""

    def __init__(self, lessons: Sequence[Task]) -> None:
        self._lessons = lessons
        self._game = game = lessons[0].position.game
        self._titles = [lesson.title for lesson in lessons]
        self._own_lessons = game.course() if game.has_course() else ()
        has_own_titles = self._titles == [lesson.title for lesson in self._own_lessons]
        self._name = game.name if has_own_titles else f"{game.name}-{digest(*self._titles):016x}"
        self._kept = [Mark() for _ in lessons]
        self._unwritten = [Mark() for _ in lessons]  # while the folder fails
        self._scripted = [Mark() for _ in lessons]  # shown, and never written

    @property
    def marks(self) -> list[Mark]:
        return list(map(Mark.plus, map(Mark.plus, self._kept, self._unwritten), self._scripted))

    @property
    def first_undone(self) -> int:
        return next((n for n, mark in enumerate(self.marks) if not mark.done), len(self._lessons))

    def recall(self) -> None:
        """Take in what is kept. If that fails, the next `add` says why."""
        with suppress(stores.StoreError), stores.reading():
            self._kept = self._marks_in(self._read())

    def add(self, place: int, news: Mark, *, by_person: bool) -> None:
        """Raises StoreError, and then it is written with the next."""
        marks = self._unwritten if by_person else self._scripted
        marks[place] = marks[place].plus(news)
        if by_person:
            self._rewrite(lambda kept: list(map(Mark.plus, kept, self._unwritten)))

    def erase(self, *, kept_too: bool) -> None:
        """Raises StoreError."""
        for marks in (self._kept, self._unwritten, self._scripted):
            marks[:] = [Mark() for _ in marks]
        if kept_too:
            self._rewrite(lambda kept: [Mark() for _ in kept])

    def summary(self, pupil: str) -> str:
        """Plain text, to copy and hand in."""
        marks = self.marks
        done = sum(mark.done for mark in marks)
        lines = [
            f"{place}. {title}: {mark}"
            for place, (title, mark) in enumerate(zip(self._titles, marks, strict=True), 1)
        ]
        total = f"{self._game.title}: {done} of {counted(len(marks), 'lesson')} done"
        return "\n".join([*filter(None, [pupil.strip()]), total, *lines])

    @cached_property
    def _keys(self) -> list[str]:
        """A game's own lesson goes by its title, so that its mark outlasts a rewording. Any other
        goes by what it asks too, since two teachers may choose the same titles."""
        own = {_fingerprint(lesson) for lesson in self._own_lessons}
        keys: list[str] = []
        for lesson in self._lessons:
            asked = _fingerprint(lesson)
            key = lesson.title if asked in own else f"{lesson.title} #{asked:016x}"
            while key in keys:  # the same lesson, set again
                key += "+"
            keys.append(key)
        return keys

    def _read(self) -> _Kept:
        """A missing or damaged file is a fresh start."""
        content = stores.content_of(stores.folder() / f"progress-{self._name}.json") or b""
        with suppress(ValidationError):
            if _Versioned.model_validate_json(content).format_version > FORMAT_VERSION:
                raise stores.StoreError("a newer treasures_nb has written it. Upgrade to go on")
            return _Kept.model_validate_json(content)
        return _Kept()

    def _marks_in(self, kept: _Kept) -> list[Mark]:
        earlier: dict[str, Mark] = {}
        with suppress(ValidationError):
            titles = [title for title in self._titles if title not in _TITLES_SINCE_FORMAT_1]
            names = self._name, f"{self._game.name}-{digest(*titles):016x}"
            paths = (stores.folder() / f"course-{name}.json" for name in names)
            content = next(filter(None, map(stores.content_of, paths)), None)
            earlier = _FORMAT_1.validate_json(content or b"")
        return [
            kept.lessons.get(key) or earlier.get(title) or Mark()
            for key, title in zip(self._keys, self._titles, strict=True)
        ]

    def _rewrite(self, change: Callable[[list[Mark]], list[Mark]]) -> None:
        with stores.reading():
            path = stores.folder() / f"progress-{self._name}.json"
        with stores.writing(path):
            kept = self._read()
            marks = change(self._marks_in(kept))
            kept.lessons.update(zip(self._keys, marks, strict=True))
            write_atomically(path, kept.model_dump_json(indent=1), SaveError)
        self._kept, self._unwritten = marks, [Mark() for _ in marks]


def _fingerprint(lesson: Task) -> int:
    position = lesson.position
    if isinstance(lesson, Question):
        return digest(repr(position.parts()), lesson.title, lesson.text, lesson.right_answer)
    goal = lesson.goal if isinstance(lesson.goal, str) else ""
    set_up = (position.game.name, position.game.options.model_dump(exclude_defaults=True))
    asked = (lesson.title, lesson.text, goal, *map(str, (*lesson.solution, *lesson.script)))
    return digest(repr(set_up), repr(position.parts()), *asked)
