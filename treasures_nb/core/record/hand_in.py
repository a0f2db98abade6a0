"""The file that a pupil hands in: who did which course, when, and how each lesson went."""

import json
from itertools import count, groupby
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, ValidationError

from treasures_nb.core import limits
from treasures_nb.core.errors import Problem, SaveError
from treasures_nb.core.inputs import files
from treasures_nb.core.record.mark import Mark
from treasures_nb.core.record.names import file_stem, printable
from treasures_nb.core.words import counted

FORMAT = "treasures_nb hand-in"
FORMAT_VERSION = 1

_Line = Annotated[str, AfterValidator(printable)]


class Entry(BaseModel):
    game: _Line
    chapter: _Line = ""  # if the course has several
    lesson: _Line
    mark: Mark


class HandIn(BaseModel):
    format: str = FORMAT
    format_version: int = FORMAT_VERSION
    pupil: _Line
    course: _Line
    date: AwareDatetime
    lessons: Annotated[list[Entry], Field(min_length=1)]

    @property
    def file_name(self) -> str:
        return f"{file_stem(self.pupil)}-{file_stem(self.course)}.json"

    def to_json(self) -> str:
        """In ASCII, which comes through any program that guesses at encodings."""
        return json.dumps(self.model_dump(mode="json"), indent=1) + "\n"

    def text(self) -> str:
        """For people to read."""
        done = sum(entry.mark.done for entry in self.lessons)
        total = f"{done} of {counted(len(self.lessons), 'lesson')} done"
        day, numbers = f"{self.date.day} {self.date:%b %Y}", count(1)
        lines = [*filter(None, [self.pupil]), f"{self.course}: {total}, {day}"]
        for chapter, run in groupby(self.lessons, lambda entry: entry.chapter):
            entries = list(run)
            if chapter:
                lines += [
                    "",
                    f"{chapter}: {sum(one.mark.done for one in entries)} of {len(entries)}",
                ]
            lines += (f"{next(numbers)}. {one.lesson}: {one.mark}" for one in entries)
        return "\n".join(lines)


def read_hand_in(path: files.FilePath) -> HandIn:
    """Raises SaveError."""
    file, limit = str(path), limits.HAND_IN_BYTES

    def refusal(cause: str, place: str = "") -> SaveError:
        return SaveError(file, [Problem(place, cause)])

    content = files.read_bytes(path, limit, SaveError)
    if not content.strip():
        raise refusal("it is empty")
    if content.startswith(b"PK") and file.lower().endswith(".zip"):
        raise refusal("it is a zip archive. Unpack it into the folder")
    if FORMAT.encode() not in content.replace(b"\0", b""):  # whatever its encoding
        raise refusal("it is no hand-in")
    text = files.decode(content, file, limit, SaveError)
    try:
        data = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        raise refusal("it is cut short, or was changed after it was downloaded") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise refusal("it is no hand-in, or was changed after it was downloaded")
    if isinstance(version := data.get("format_version"), int) and version > FORMAT_VERSION:
        raise refusal("a newer treasures_nb has written it. Upgrade to read it")
    try:
        hand_in = HandIn.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise refusal(first["msg"].lower(), ".".join(map(str, first["loc"]))) from None
    if not hand_in.pupil:
        raise refusal("it names no pupil")
    return hand_in
