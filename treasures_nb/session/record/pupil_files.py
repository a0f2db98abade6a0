"""One file for each pupil, with the marks of every course. Work without a name has one too."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import Literal

from pydantic import BaseModel, ValidationError

from treasures_nb.core.errors import SaveError
from treasures_nb.core.inputs.files import write_atomically
from treasures_nb.core.model.chance import digest
from treasures_nb.core.record.mark import Mark
from treasures_nb.core.record.names import identity
from treasures_nb.session import stores

FORMAT_VERSION = 3


class _Versioned(BaseModel):
    format: Literal["treasures_nb progress"] = "treasures_nb progress"
    format_version: int = FORMAT_VERSION


class PupilFile(_Versioned):
    pupil: str
    lessons: dict[str, Mark] = {}  # by `Key`


def read(pupil: str) -> PupilFile:
    """A missing or damaged file is a fresh start. Raises StoreError."""
    with stores.reading():
        return _parsed(_path(pupil)) or PupilFile(pupil=pupil)


def read_all() -> list[PupilFile]:
    """Those that can be read."""
    found = []
    with suppress(OSError):
        for path in sorted(stores.folder().glob("pupil-*.json")):
            with suppress(OSError, stores.StoreError):
                found.append(_parsed(path))
    return list(filter(None, found))


@contextmanager
def changing(pupil: str) -> Iterator[PupilFile]:
    """The file as it is now, to be written back with other kernels kept out. Raises StoreError."""
    with stores.reading():
        path = _path(pupil)
    with stores.writing(path):
        kept = _parsed(path)
        if kept is None and path.exists():
            path.rename(path.with_suffix(f".{token_hex(4)}.damaged"))  # a person may mend it
        kept = kept or PupilFile(pupil=pupil)
        yield kept
        kept.pupil = pupil
        if kept.lessons:
            text = kept.model_dump_json(indent=1, exclude_none=True)
            write_atomically(path, text, SaveError)
        else:
            path.unlink(missing_ok=True)


def _path(pupil: str) -> Path:
    name = f"{digest(identity(pupil)):016x}" if pupil else "unnamed"
    return stores.folder() / f"pupil-{name}.json"


def _parsed(path: Path) -> PupilFile | None:
    content = stores.content_of(path) or b""
    with suppress(ValidationError):
        if _Versioned.model_validate_json(content).format_version > FORMAT_VERSION:
            raise stores.StoreError("a newer treasures_nb has written it. Upgrade to go on")
        return PupilFile.model_validate_json(content)
    return None
