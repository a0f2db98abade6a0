"""Reading text as people really save it, and writing it so that a failure loses nothing."""

import codecs
import os
import shutil
from pathlib import Path
from secrets import token_hex

from treasures_nb.core import limits
from treasures_nb.core.errors import FileError, Problem

FilePath = str | os.PathLike[str]


def read_bytes(path: FilePath, limit: int, error: type[FileError]) -> bytes:
    """At most one byte more than `limit`, so that `decode` can refuse a huge file at once."""
    try:
        file = Path(path).expanduser()
        if file.exists() and not file.is_file():
            raise error(str(path), [Problem("", "this is not a file")])
        with file.open("rb") as stream:
            return stream.read(limit + 1)
    except (OSError, ValueError, RuntimeError) as failure:
        raise error(str(path), [Problem("", f"it cannot be read: {_why(failure)}")]) from None


def decode(data: bytes, file: str, limit: int, error: type[FileError]) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, any line ends."""
    if len(data) > limit:
        raise error(file, [Problem("", "the file is too big", f"at most {limit:,} bytes")])
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    raise error(file, [Problem("", "this is not a text file", "UTF-8, UTF-16 or Windows-1252")])


def too_deep(file: str, error: type[FileError]) -> FileError:
    return error(file, [Problem("", "it is nested too deeply", f"at most {limits.NESTING} levels")])


def check_nesting(data: object, file: str, error: type[FileError]) -> None:
    level = [data]
    for _ in range(limits.NESTING + 1):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    if level:
        raise too_deep(file, error)


def write_atomically(path: FilePath, text: str, error: type[FileError]) -> None:
    """Afterwards the file is either wholly new or wholly as it was."""
    try:
        target = Path(path).expanduser().resolve()
        draft = target.with_name(f".{token_hex(8)}.draft")
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError, RuntimeError) as failure:
        raise error(str(path), [Problem("", f"it cannot be written: {_why(failure)}")]) from None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2]:  # our files begin with ASCII, so this is UTF-16 with no mark
        return ("utf-16-be",) if data[0] == 0 else ("utf-16-le",)
    return ("utf-8", "cp1252")


def _why(failure: Exception) -> str:
    return (getattr(failure, "strerror", None) or str(failure)).lower()
