"""The folder that outlasts the kernel, and that several kernels may write at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from treasures_nb.core import pyodide
from treasures_nb.core.errors import FileError, TreasuresError
from treasures_nb.core.inputs.files import remove_drafts

FOLDER = ".treasures_nb"
_PATIENCE = 2  # seconds; another kernel's write takes milliseconds
_FOR_ALL = 0o666  # the folder's own permissions say who may write there

_sweep_once = cache(remove_drafts)  # to list a folder, a browser goes through all that it stores


class StoreError(TreasuresError):
    """The folder cannot be used. Play goes on, and the person is told."""


def folder() -> Path:
    """Beside the notebook, so that it moves and is deleted with it."""
    return Path(FOLDER).absolute()


@contextmanager
def reading() -> Iterator[None]:
    """Raises StoreError for whatever goes wrong with the folder within."""
    with _blamed("read"):
        yield


@contextmanager
def writing(file: Path) -> Iterator[None]:
    """Keeps other kernels out while `file` is read and written again. Raises StoreError."""
    with _blamed("written"):
        file.parent.mkdir(exist_ok=True)
        if pyodide.IS_RUNNING:  # a lock there would reach no other tab
            _sweep_once(file.parent)
            yield
            return
        from filelock import FileLock

        with FileLock(file.with_name(".lock"), timeout=_PATIENCE, mode=_FOR_ALL):
            remove_drafts(file.parent, older_than=0)  # nobody else is writing one
            yield


def content_of(file: Path) -> bytes | None:
    """None if there is no such file."""
    try:
        return file.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


@contextmanager
def _blamed(done: str) -> Iterator[None]:
    try:
        yield
    except (OSError, FileError) as error:
        raise StoreError(f"the folder {FOLDER} cannot be {done} ({_cause(error)})") from None


def _cause(error: OSError | FileError) -> str:
    if isinstance(error, FileError):
        return error.problems[0].cause.rpartition(": ")[2]
    if isinstance(error, TimeoutError) and error.errno is None:  # filelock's
        return "another kernel is holding it"
    if isinstance(error, FileExistsError):
        return "a file has its name"
    return (error.strerror or str(error)).lower()
