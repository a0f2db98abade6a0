"""A folder of hand-ins as one table."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from treasures_nb.core import limits
from treasures_nb.core.errors import SaveError, UsageError, nearest, quoted
from treasures_nb.core.inputs.files import FilePath
from treasures_nb.core.record.hand_in import Entry, HandIn, read_hand_in
from treasures_nb.core.record.mark import Mark
from treasures_nb.core.record.names import identity, printable
from treasures_nb.core.words import counted

COLUMNS = {
    "pupil": str,
    "game": str,
    "lesson": str,
    "done": bool,
    "tries": int,
    "help": str,
    "answer": str,
}
_HARDEST = 3
_LINES = 30  # of a list that is printed
_LEFT_BY_SYSTEMS = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")
# Where commas are decimal points, a spreadsheet begins a new cell after each semicolon.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[ \"]*[-=+@\uff1d\uff0b\uff0d\uff20])")
_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?%?")

Lesson = tuple[str, str, int]  # game, title, and which of that title in its course


class _Copy(NamedTuple):
    file: str
    hand_in: HandIn

    def entries(self) -> dict[Lesson, Entry]:
        seen: Counter[tuple[str, str]] = Counter()
        entries = {}
        for entry in self.hand_in.lessons:
            entries[entry.game, entry.lesson, seen[entry.game, entry.lesson]] = entry
            seen[entry.game, entry.lesson] += 1
        return entries


class _Pupil(NamedTuple):
    name: str
    marks: dict[Lesson, Mark]
    remarks: list[str]


def collect(folder: FilePath) -> pd.DataFrame:
    """A row for each pupil and lesson, from the hand-ins in `folder` and in the folders within.

    It prints the lessons that the class found hardest, and the files that it could not read,
    which are also in `table.attrs["unreadable"]`. A hand-in can be edited, so it rests on trust.
    Raises UsageError if there is no such folder.
    """
    root = _checked_folder(folder)
    copies: defaultdict[str, list[_Copy]] = defaultdict(list)
    unreadable: dict[str, str] = {}
    for path in _files(root):
        file = printable(path.relative_to(root).as_posix())
        try:
            hand_in = read_hand_in(path)
        except SaveError as error:
            unreadable[file] = str(error.problems[0])
        else:
            copies[identity(hand_in.pupil)].append(_Copy(file, hand_in))
    pupils = [_latest(copies[name]) for name in sorted(copies)]
    rows = [
        _row(pupil.name, lesson, mark) for pupil in pupils for lesson, mark in pupil.marks.items()
    ]
    table = pd.DataFrame(rows, columns=list(COLUMNS)).astype(COLUMNS)
    table.attrs["unreadable"] = unreadable
    print("\n".join(_report(pupils, unreadable)))
    return table


def _checked_folder(folder: FilePath) -> Path:
    if not isinstance(folder, str | os.PathLike):
        raise UsageError(f"collect takes the path of a folder, not {quoted(folder)}.")
    root = Path(folder).expanduser()
    if os.path.isdir(root):  # noqa: PTH112 (it raises for no path, however wrong)
        return root
    if os.path.exists(root):  # noqa: PTH110
        advice = "Unpack it" if root.suffix.lower() == ".zip" else "Put the hand-ins"
        raise UsageError(f"{quoted(str(folder))} is a file. {advice} into a folder, and name that.")
    beside = next(os.walk(root.parent), ("", [], []))[1]
    raise UsageError(f"There is no folder {quoted(str(folder))}.{nearest(root.name, beside)}")


def _files(root: Path) -> list[Path]:
    found = list(islice(_walk(root), limits.HAND_IN_FILES + 1))
    if len(found) > limits.HAND_IN_FILES:
        raise UsageError(
            f"{quoted(str(root))} holds more than {limits.HAND_IN_FILES:,} files. "
            "Name the folder that holds just the hand-ins."
        )
    return sorted(found)


def _walk(root: Path) -> Iterator[Path]:
    """A folder that cannot be entered is given as a file, so that it is reported."""
    closed: list[OSError] = []
    for folder, inner, files in os.walk(root, onerror=closed.append):
        inner[:] = filter(_is_a_persons, inner)
        yield from (Path(folder, name) for name in filter(_is_a_persons, files))
        yield from (path for name in inner if (path := Path(folder, name)).is_symlink())
    yield from (Path(error.filename) for error in closed)


def _is_a_persons(name: str) -> bool:
    return not name.startswith(".") and name not in _LEFT_BY_SYSTEMS


def _latest(copies: list[_Copy]) -> _Pupil:
    """Lesson by lesson, since a pupil may hand in several courses."""
    copies.sort(key=lambda copy: copy.hand_in.date)
    name = copies[-1].hand_in.pupil
    marks: dict[Lesson, Mark] = {}
    remarks = []
    for copy in reversed(copies):
        entries = copy.entries()
        for lesson, entry in entries.items():
            marks.setdefault(lesson, entry.mark)
        # The pupil has lost a session or started again, or two pupils have one name.
        if lost := sum(one.mark.done and not marks[at].done for at, one in entries.items()):
            remarks.append(f"{copy.file}: {name} has {counted(lost, 'more lesson')} done in it")
    return _Pupil(name, marks, remarks)


def _row(pupil: str, lesson: Lesson, mark: Mark) -> tuple[object, ...]:
    names = map(_as_text, (pupil, lesson[0], _title(lesson)))
    answer = printable(mark.answers[0]) if mark.answers else ""
    return (*names, mark.done, max(mark.tries, int(mark.done)), mark.help, _as_text(answer))


def _title(lesson: Lesson) -> str:
    _, title, repeat = lesson
    return f"{title} ({repeat + 1})" if repeat else title


def _as_text(cell: str) -> str:
    """An apostrophe in the table itself holds however it is reshaped and saved."""
    return cell if _NUMBER.fullmatch(cell) else _FORMULA.sub("'", cell)


def _report(pupils: Sequence[_Pupil], unreadable: dict[str, str]) -> Iterator[str]:
    yield f"{counted(len(pupils), 'pupil')} handed in." if pupils else "There is no hand-in here."
    yield from _section("Hardest, by how many missed or needed help", _hardest(pupils))
    earlier = [remark for pupil in pupils for remark in pupil.remarks]
    yield from _section("Left out for a later copy that shows less", earlier)
    yield from _section("Not read", [f"{file}: {why}" for file, why in unreadable.items()])


def _section(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield f"{heading}:"
        yield from (f"  {line}" for line in lines[:_LINES])
    if len(lines) > _LINES:
        yield f"  and {len(lines) - _LINES:,} more"


def _hardest(pupils: Sequence[_Pupil]) -> list[str]:
    """A lesson that a pupil never reached says nothing about how hard it is."""
    begun: Counter[Lesson] = Counter()
    hard: Counter[Lesson] = Counter()
    for pupil in pupils:
        for lesson, mark in pupil.marks.items():
            begun[lesson] += mark.is_begun
            hard[lesson] += mark.is_begun and mark.was_hard
    ranked = sorted(+hard, key=lambda lesson: (-hard[lesson], begun[lesson]))[:_HARDEST]
    has_games = len({game for game, *_ in begun}) > 1
    return [
        f"{_title(lesson)}{f' ({lesson[0]})' if has_games else ''}: "
        f"{hard[lesson]} of the {begun[lesson]} who began it"
        for lesson in ranked
    ]
