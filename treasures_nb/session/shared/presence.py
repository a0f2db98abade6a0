"""Who is at a table, and whose kernel thinks for the bots.

Both are empty files beside the log, which so grows only with the game. Neither is needed to play,
so whatever goes wrong with them is let pass.
"""

from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from time import monotonic, time

from treasures_nb.session.shared.table import share_like_its_folder

# In seconds.
ROLL_CALL = 4.0  # how often a board asks whether its page is still there
AWAY_AFTER = 10.0
TAKE_OVER_AFTER = 15.0  # from a kernel that has frozen. One that dies lets go at once
_MARK_EVERY = 1.0


class Presence:
    """One board's sign of life is the time of a file that is named after its seat."""

    def __init__(self, home: Path, seat: int | None) -> None:
        self._home = home
        self._own = None if seat is None else home / f"here-{seat}-{token_hex(4)}"
        self._marked: float | None = None

    def mark(self) -> None:
        if self._own and (self._marked is None or monotonic() - self._marked >= _MARK_EVERY):
            self._marked = monotonic()
            with suppress(OSError):
                self._own.touch()

    def leave(self) -> None:
        self._marked = None
        if self._own:
            with suppress(OSError):
                self._own.unlink()

    def seats_here(self) -> set[int]:
        """It clears away the signs that have grown old."""
        seats = set()
        with suppress(OSError):
            for sign in self._home.glob("here-*-*"):
                with suppress(OSError, ValueError):
                    if time() - sign.stat().st_mtime < AWAY_AFTER:
                        seats.add(int(sign.name.split("-")[1]))
                    else:
                        sign.unlink()
        return seats


class BotDuty:
    """It only saves work. If two kernels think at once, the log still takes one move."""

    def __init__(self, home: Path) -> None:
        from filelock import FileLock  # Pyodide has none, and must get as far as its refusal

        self._file = home / "bots.lock"
        self._lock = FileLock(self._file, blocking=False, thread_local=False)
        self._waits_since: float | None = None
        self._holder_is_frozen = False

    def take(self) -> bool:
        """Whether this kernel should think now."""
        if self._lock.is_locked:
            return True
        try:
            with suppress(FileExistsError):
                self._file.touch(exist_ok=False)
                share_like_its_folder(self._file)
            self._lock.acquire()
        except TimeoutError:
            self._waits_since = self._waits_since or monotonic()
            self._holder_is_frozen |= monotonic() - self._waits_since > TAKE_OVER_AFTER
            return self._holder_is_frozen
        except (OSError, NotImplementedError):
            return True
        self._holder_is_frozen = False
        return True

    def give_up(self) -> None:
        self._waits_since = None
        self._lock.release()
