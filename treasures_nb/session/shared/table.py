"""A table's file: how the game began, the codes, and the numbered entries of its log."""

import os
import shutil
import stat
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from secrets import compare_digest
from typing import TYPE_CHECKING, NamedTuple

from treasures_nb.core.errors import Problem, SaveError, UsageError, quoted
from treasures_nb.core.inputs.files import FilePath
from treasures_nb.core.match.match import Match
from treasures_nb.session import stores
from treasures_nb.session.shared import codes
from treasures_nb.session.shared.codes import Codes

if TYPE_CHECKING:
    from sqlite3 import Connection

FORMAT_VERSION = 1
PATIENCE = 2.0  # seconds; another kernel's write takes milliseconds

_FILE = "log.sqlite"
_APPLICATION_ID = int.from_bytes(b"tnbT")
_SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE beginning (save TEXT NOT NULL);
    CREATE TABLE codes (code TEXT PRIMARY KEY, seat INTEGER);
    CREATE TABLE entries (
        number INTEGER PRIMARY KEY, seat INTEGER NOT NULL, kind TEXT NOT NULL, detail TEXT NOT NULL
    );
"""

DAMAGED = "its file is damaged, and has been left as it is. A backup of the folder may hold it"
_GONE = "its file has been deleted or moved. The game goes on when the file is back"
_FORBIDDEN = "this account may not open its file. Check the folder's permissions"
_READ_ONLY = "its file or folder is read-only for this account, so nothing was played"
_NEWER = "it comes from a newer treasures_nb. Upgrade to play there"
_CAUSES = {  # by SQLite's name for the error
    "BUSY": "another program has locked its file. The game can go on when the lock is gone",
    "READONLY": _READ_ONLY,
    "CANTOPEN": _READ_ONLY,  # the journal beside it
    "FULL": "the disk is full, so nothing was played",
    "IOERR": "the disk or the file system has failed to read, write or lock its file",
}


class Entry(NamedTuple):
    number: int  # from 1, with no gap
    seat: int
    kind: str
    detail: str


class Table:
    """All its methods raise SaveError, in words that tell no secret and no path.

    Each opens the file anew, which suits any thread, and notices a file that has been deleted or
    replaced. The journal is SQLite's plain one, since WAL would keep all kernels on one machine.
    """

    def __init__(self, home: Path) -> None:
        self.home = home  # a folder of its own
        self.file = home / _FILE
        self._address = f"{self.file.as_uri()}?mode=rw"  # which never creates it

    @classmethod
    def create(cls, folder: FilePath, match: Match) -> "Table":
        """It appears whole or not at all, for all who may use `folder`."""
        import sqlite3

        people = [seat for seat, one in enumerate(match.seats) if one.bot is None]
        try:
            table = cls(_new_home(tables_in(folder)))
            draft = table.file.with_suffix(".draft")
            with closing(sqlite3.connect(draft)) as database, database:
                database.executescript(_SCHEMA)
                database.execute("INSERT INTO beginning VALUES (?)", [match.to_json()])
                rows = [(codes.new_code(table.home.name), seat) for seat in [*people, None]]
                database.executemany("INSERT INTO codes VALUES (?, ?)", rows)
            share_like_its_folder(draft)
            draft.rename(table.file)
        except (OSError, ValueError, sqlite3.Error) as error:
            why = (getattr(error, "strerror", None) or str(error)).lower()
            problem = Problem("", f"no table can be made in this folder: {why}")
            raise SaveError(str(folder)[:300], [problem]) from None
        return table

    @classmethod
    def all_in(cls, folder: FilePath) -> list["Table"]:
        with suppress(OSError):
            homes = sorted(tables_in(folder).iterdir())
            return [cls(one) for one in homes if codes.TABLE_NAME.fullmatch(one.name)]
        return []

    def is_missing(self) -> bool:
        try:
            self.file.stat()
        except OSError as error:
            return not isinstance(error, PermissionError)
        return False

    def is_read_only(self) -> bool:
        return not (os.access(self.file, os.W_OK) and os.access(self.home, os.W_OK))

    def delete(self) -> None:
        try:
            shutil.rmtree(self.home)
        except OSError as error:
            if not self.is_missing():
                raise self.error(f"it cannot be deleted: {str(error.strerror).lower()}") from None

    def error(self, cause: str) -> SaveError:
        return SaveError(f"Table {self.home.name}", [Problem("", cause)])

    def codes(self) -> Codes:
        with self._open() as database:
            by_seat = dict(database.execute("SELECT seat, code FROM codes ORDER BY seat"))
        if None not in by_seat or not all(isinstance(code, str) for code in by_seat.values()):
            raise self.error(DAMAGED)
        onlookers = by_seat.pop(None)
        return Codes(by_seat, onlookers)

    def seats_opened_by(self, code: str) -> list[int | None]:
        """One or none. An onlooker's seat is None."""
        known = self.codes()
        pairs = [*known.items(), (None, known.onlookers)]
        return [seat for seat, right in pairs if compare_digest(code.encode(), right.encode())]

    def beginning(self) -> Match:
        """The match before the first entry, with its pack, its house rules and its seed."""
        with self._open() as database:
            (save,) = database.execute("SELECT max(save) FROM beginning").fetchone()
        try:
            return Match.from_json(save)
        except SaveError as error:  # its other words may quote a hand
            place, cause, *_ = error.problems[0]
            if place == "game":
                raise self.error(f"its game must be registered first. {cause}") from None
            raise self.error(_NEWER if place.endswith("_version") else DAMAGED) from None
        except UsageError:
            raise self.error(DAMAGED) from None

    def newest_entry(self) -> Entry | None:
        (entry,) = self.newest_entries(times=1)
        return entry

    def newest_entries(self, times: int) -> Iterator[Entry | None]:
        """Looks each time that it is asked. In between, the file stays open and is not locked."""
        query = "SELECT * FROM entries ORDER BY number DESC LIMIT 1"
        with self._open() as database:
            for _ in range(times):
                rows = database.execute(query).fetchall()
                yield self._entry(rows[0]) if rows else None

    def entries_from(self, number: int) -> list[Entry]:
        with self._open() as database:
            query = "SELECT * FROM entries WHERE number >= ? ORDER BY number"
            return [self._entry(row) for row in database.execute(query, [number])]

    def append(self, entry: Entry) -> bool:
        """False if another kernel has taken that number first."""
        with self._open() as database, database:
            query = "INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?)"
            return database.execute(query, entry).rowcount == 1

    def _entry(self, row: Sequence[object]) -> Entry:
        match row:
            case (int(number), int(seat), str(kind), str(detail)):
                return Entry(number, seat, kind, detail)
        raise self.error(DAMAGED)

    @contextmanager
    def _open(self) -> Iterator["Connection"]:
        import sqlite3  # not at the top, as a Python in a browser may lack it

        try:
            database = sqlite3.connect(self._address, PATIENCE, check_same_thread=False, uri=True)
            with closing(database):
                if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
                    raise self.error(DAMAGED)
                if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
                    raise self.error(_NEWER)
                yield database
        except sqlite3.Error as error:
            raise self.error(self._cause(getattr(error, "sqlite_errorname", ""))) from None

    def _cause(self, name: str) -> str:
        if self.is_missing():
            return _GONE
        if not os.access(self.file, os.R_OK):
            return _FORBIDDEN
        return _CAUSES.get(name.removeprefix("SQLITE_").partition("_")[0], DAMAGED)


def tables_in(folder: FilePath) -> Path:
    """Raises UsageError if `folder` is no path."""
    if not isinstance(folder, str | os.PathLike) or "\0" in str(folder):
        raise UsageError(f"A folder is given by its path, not {quoted(folder)}.")
    with suppress(RuntimeError):  # no such user
        folder = Path(folder).expanduser()
    return Path(folder, stores.FOLDER, "tables").absolute()


def share_like_its_folder(path: Path) -> None:
    """The folder's group and permissions say who may play, whatever this account's own habit."""
    folder = path.parent.stat()
    # Without the sticky bit, as a journal that a killed kernel has left is for anyone to clear.
    bits = 0o777 | stat.S_ISGID if path.is_dir() else 0o666
    with suppress(OSError, AttributeError):  # not on every system
        os.chown(path, -1, folder.st_gid)
    with suppress(OSError):
        path.chmod(folder.st_mode & bits | stat.S_IRWXU & bits)


def _new_home(tables: Path) -> Path:
    tables.parent.parent.mkdir(parents=True, exist_ok=True)
    for folder in (tables.parent, tables):
        _make(folder)
    while not _make(home := tables / codes.new_table_name()):
        pass
    return home


def _make(folder: Path) -> bool:
    """False if it is there already."""
    try:
        folder.mkdir()
    except FileExistsError:
        return False
    share_like_its_folder(folder)
    return True
