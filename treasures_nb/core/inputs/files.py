"""Reading text as people really save it, and writing it so that a failure loses nothing."""

import math
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from time import time

from treasures_nb.core import limits, pyodide
from treasures_nb.core.errors import FileError, Problem, UsageError, quoted

FilePath = str | os.PathLike[str]

_LONGEST_WRITE = 60  # seconds
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_DOCUMENTS = {
    b"{\\rtf": "rich text (RTF)",
    b"rtfd": "rich text (RTF)",
    b"PK\x03\x04": "a Word, Pages or OpenDocument file, or a zip archive",
    b"\xd0\xcf\x11\xe0": "a Word document",
    b"%PDF": "a PDF",
    b"<": "a web page or an XML document",
    b"MIME-Version:": "a web page",
    b"bplist": "a web archive",
}


def read_bytes(path: FilePath, limit: int, error: type[FileError]) -> bytes:
    """At most one byte more than `limit`, so that `decode` can refuse a huge file at once.

    Raises `error`, or UsageError if `path` is no path.
    """
    with _report_failure(path, "read", error), _file(path).open("rb") as stream:
        return stream.read(limit + 1)


def decode(data: bytes, file: str, limit: int, error: type[FileError]) -> str:
    """UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, any line ends.

    Raises `error` for anything else, and for more than `limit` bytes.
    """
    _refuse_documents(data, file, error)
    if len(data) > limit:
        raise error(file, [Problem("", "the file is too big", f"at most {limit:,} bytes")])
    text = _likeliest_reading(data)
    if text is None or "\0" in text or not (text.isascii() or _share_of_separators(text)):
        cause = "this is not a text file, or it is cut short"
        raise error(file, [Problem("", cause, "UTF-8, UTF-16 or Windows-1252")])
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def too_deep(file: str, error: type[FileError]) -> FileError:
    return error(file, [Problem("", "it is nested too deeply", f"at most {limits.NESTING} levels")])


def too_many_values(file: str, error: type[FileError]) -> FileError:
    return error(file, [Problem("", "it holds too many values", f"at most {limits.VALUES:,}")])


def check_size(data: object, file: str, error: type[FileError]) -> None:
    """Refuse what is too deep or too much, before anything slower looks at it. Raises `error`."""
    level, values = [data], 0
    for _ in range(limits.NESTING + 1):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
        if (values := values + len(level)) > limits.VALUES:
            raise too_many_values(file, error)
    if level:
        raise too_deep(file, error)


def write_new(path: FilePath, text: str, error: type[FileError]) -> None:
    """Like `write_atomically`, but only where there is no file yet. Raises `error`."""
    with _report_failure(path, "written", error):
        target = Path(path).expanduser()
        try:
            target.touch(exist_ok=False)
        except FileExistsError:
            raise error(str(path), [Problem("", "it exists already", "a new name")]) from None
        try:
            write_atomically(path, text, error)
        except FileError:
            target.unlink()
            raise


def write_atomically(path: FilePath, text: str | bytes, error: type[FileError]) -> None:
    """Afterwards the file is either wholly new or wholly as it was.

    Raises `error`, or UsageError if `path` is no path.
    """
    with _report_failure(path, "written", error):
        content = text.encode() if isinstance(text, str) else text
        if pyodide.IS_RUNNING:
            _write_in_browser(Path(path).expanduser(), content)
            return
        target = _file(path).resolve()
        if target.exists() and not os.access(target, os.W_OK):
            raise ValueError("the file is read-only")
        draft = _draft_for(target)
        try:
            with draft.open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    remove_drafts(target.parent)


def _write_in_browser(target: Path, content: bytes) -> None:
    """JupyterLite's drive has no links or permissions, and each look at it is a slow request."""
    draft = _draft_for(target)
    try:
        draft.write_bytes(content)
        if draft.stat().st_size != len(content):  # it raises nothing when it is full
            raise ValueError("the browser's storage may be full")
        draft.replace(target)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def _draft_for(target: Path) -> Path:
    return target.with_name(f".{token_hex(8)}.draft")


def remove_drafts(folder: Path, older_than: float = _LONGEST_WRITE) -> None:
    """Clear away what killed writes have left, if it is that many seconds old."""
    with suppress(OSError):
        for draft in folder.glob(f".{'[0-9a-f]' * 16}.draft"):
            if time() - draft.stat().st_mtime >= older_than:
                draft.unlink()


def _file(path: FilePath) -> Path:
    file = Path(path).expanduser()
    if file.exists() and not file.is_file():  # reading a pipe or a device might never end
        raise ValueError("this is not a file")
    return file


@contextmanager
def _report_failure(path: FilePath, done: str, error: type[FileError]) -> Iterator[None]:
    if not isinstance(path, str | os.PathLike):
        raise UsageError(f"A file is given by its path, not {quoted(path)}.")
    try:
        yield
    except (OSError, ValueError, RuntimeError) as failure:
        why = (getattr(failure, "strerror", None) or str(failure)).lower()
        raise error(str(path)[:300], [Problem("", f"it cannot be {done}: {why}")]) from None


def _refuse_documents(data: bytes, file: str, error: type[FileError]) -> None:
    start = data[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")  # any mark
    for signature, kind in _DOCUMENTS.items():
        if start.startswith(signature):
            cause = f"this is {kind}. Open it, and save as plain text"
            raise error(file, [Problem("", cause)])


def _likeliest_reading(data: bytes) -> str | None:
    if b"\0" not in data:  # so it is not UTF-16
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    from charset_normalizer import from_bytes  # slow to load, and our own files never need it

    # The library ranks readings as prose, and so gets short files with unusual names wrong.
    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    return max(map(str, readings), key=_share_of_separators, default=None)


def _share_of_separators(text: str) -> float:
    """TOML and JSON are full of these. A wrong encoding loses them, or adds other letters."""
    return sum(map(text.count, ' \n"')) / max(len(text), 1)
