"""How far the pupil at a screen has come in a course."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from treasures_nb.core.record.hand_in import Entry, HandIn
from treasures_nb.core.record.mark import BLANK, Mark, now
from treasures_nb.core.record.names import checked_pupil, identity
from treasures_nb.core.teaching.chapters import Task, chapters, chapters_shown
from treasures_nb.core.teaching.question import Question
from treasures_nb.core.words import listed
from treasures_nb.session import stores
from treasures_nb.session.record import pupil_files
from treasures_nb.session.record.earlier import earlier_marks
from treasures_nb.session.record.keys import Key, games_of, keys_of, own_tasks
from treasures_nb.session.record.pupil_files import PupilFile

Marks = dict[str, Mark]  # by `Key`


@dataclass
class _Work:
    """One pupil's marks, as this screen knows them."""

    kept: Marks = field(default_factory=dict)
    taken: Marks = field(default_factory=dict)  # from another name, and not written yet
    unwritten: Marks = field(default_factory=dict)  # while the folder fails
    scripted: Marks = field(default_factory=dict)  # shown, and never written

    def earned(self, key: str) -> Mark:
        before = self.kept.get(key, BLANK).joined(self.taken.get(key, BLANK))
        return before.plus(self.unwritten.get(key, BLANK))

    def mark(self, key: str) -> Mark:
        return self.earned(key).plus(self.scripted.get(key, BLANK))


class Progress:
    """Each change is added to what the pupil's file holds by then, as other notebooks write it too.

    Nothing is read before `recall` or a person's change, so a script sees the same in any folder.
    """

    def __init__(self, lessons: Sequence[Task], pupil: str | None = None) -> None:
        """Raises UsageError for what is no name."""
        self.pupil = "" if pupil is None else checked_pupil(pupil)  # empty until one is given
        self._lessons = lessons
        self._work_of: defaultdict[str, _Work] = defaultdict(_Work)  # by `identity`

    @property
    def marks(self) -> list[Mark]:
        return [self._work.mark(key) for key in self._names]

    def recall(self) -> None:
        """Take in what is kept. If that fails, the next `add` says why."""
        self.marks_of(self.pupil)

    def add(self, place: int, news: Mark, *, by_person: bool) -> None:
        """Record what has just happened. Raises StoreError, and then it is written with the next.

        A try is `Mark(tries=1)` at its first move, so that it counts however it ends, and
        `Mark(done=True)` if it meets the goal. An answer is `Mark.answered(...)`.
        """
        marks, key = self._work.unwritten if by_person else self._work.scripted, self._names[place]
        marks[key] = marks.get(key, BLANK).plus(news.model_copy(update={"date": now()}))
        if by_person:
            self._write()

    def erase(self, *, kept_too: bool) -> None:
        """This course only. A lesson that took help or a miss will say so. Raises StoreError."""
        if kept_too:
            self.recall()
        afresh = {
            key: Mark(restarted=mark.was_hard)
            for key, mark in zip(self._names, self.marks, strict=True)
        }
        self._work_of[identity(self.pupil)] = _Work(afresh)
        if kept_too:
            with pupil_files.changing(self.pupil) as file:
                file.lessons |= afresh

    def hand_in(self, *, with_unnamed: bool = False) -> HandIn:
        """`with_unnamed` gives it as it would be after `take_over("")`."""
        marks = self.marks
        if with_unnamed:
            marks = list(map(Mark.joined, marks, map(self._work_of[""].mark, self._names)))
        entries = [
            Entry(game=key.game, chapter=chapter, lesson=key.title, mark=mark)
            for key, chapter, mark in zip(self._keys, self._chapters, marks, strict=True)
        ]
        return HandIn(pupil=self.pupil, course=self._course_name, date=now(), lessons=entries)

    # Pupils who share the folder, or the screen.

    def marks_of(self, pupil: str) -> list[Mark]:
        """What `pupil` has in this course by now."""
        work = self._work_of[identity(pupil)]
        with suppress(stores.StoreError):
            work.kept = self._marks_in(pupil_files.read(pupil))
        return [work.mark(key) for key in self._names]

    def known_pupils(self) -> list[str]:
        """The names under which this course was begun in the folder, the latest first."""
        changes = [
            (date, file.pupil)
            for file in pupil_files.read_all()
            for key in self._names
            if file.pupil and (date := file.lessons.get(key, BLANK).date)
        ]
        return list(dict.fromkeys(pupil for _, pupil in sorted(changes, reverse=True)))

    def switch_to(self, pupil: str) -> None:
        """Go on with that pupil's record. The one before stays as it is."""
        self.pupil = checked_pupil(pupil)
        self.recall()

    def take_over(self, other: str) -> None:
        """Make the work under the name `other` the present pupil's. Raises StoreError.

        Of work without a name it takes only this course, since the rest may be anyone's.
        """
        if identity(other) == identity(self.pupil):
            return
        self.marks_of(other)
        theirs, mine = self._work_of.pop(identity(other)), self._work
        taken = {*self._names, *((*theirs.kept, *theirs.taken) if other else ())}
        for key in taken:
            mine.taken[key] = mine.taken.get(key, BLANK).joined(theirs.earned(key))
            mine.scripted[key] = mine.scripted.get(key, BLANK).plus(theirs.scripted.get(key, BLANK))
        self._write()  # first, so that a failure between the two loses nothing
        with pupil_files.changing(other) as file:
            if other:
                file.lessons = {key: one for key, one in file.lessons.items() if key not in taken}
            else:
                file.lessons |= dict.fromkeys(taken, BLANK)  # which hides the earlier formats

    @property
    def _work(self) -> _Work:
        return self._work_of[identity(self.pupil)]

    @cached_property
    def _keys(self) -> list[Key]:
        return keys_of(self._lessons)

    @cached_property
    def _names(self) -> list[str]:
        return list(map(str, self._keys))

    @cached_property
    def _chapters(self) -> list[str]:
        shown = chapters_shown(self._lessons)
        return [one.name if len(shown) > 1 else "" for one in shown for _ in one.places]

    @cached_property
    def _course_name(self) -> str:
        """The game's title, and for less or other than its whole course, what there is."""
        games, own = (
            listed(game.title for game in games_of(self._lessons)),
            own_tasks(self._lessons),
        )
        if all(key.is_games_own for key in self._keys):
            titles = {key.title for key in self._keys}
            if titles >= {task.title for task in own if not isinstance(task, Question)}:
                return games
            for chapter in chapters(own):
                if titles == {own[place].title for place in chapter.places}:
                    return f"{games} ({chapter.name})"
        first = self._lessons[0].title
        return f"{games} ({first}{', …' if len(self._lessons) > 1 else ''})"

    @cached_property
    def _earlier(self) -> Marks:
        with stores.reading():
            marks = earlier_marks(self._keys, {task.title for task in own_tasks(self._lessons)})
        return {str(key): mark for key, mark in marks.items()}

    def _marks_in(self, file: PupilFile) -> Marks:
        return file.lessons if file.pupil else self._earlier | file.lessons

    def _write(self) -> None:
        work = self._work
        with pupil_files.changing(self.pupil) as file:
            work.kept = self._marks_in(file)
            changed = {key: work.earned(key) for key in (*work.taken, *work.unwritten)}
            file.lessons = file.lessons | {key: one for key, one in changed.items() if one != BLANK}
        work.kept, work.taken, work.unwritten = self._marks_in(file), {}, {}
