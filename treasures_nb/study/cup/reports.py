"""What a worker tells the kernel: after each game, and all the while in shared memory."""

import ctypes
import mmap
import zlib
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from treasures_nb.core import limits
from treasures_nb.core.model.rules import Result

Kind: TypeAlias = Literal["import", "error", "illegal move", "time", "memory", "exit", "withdrawn"]

_MOVES_BYTES = 40 * limits.MATCH_STEPS


class Fault(NamedTuple):
    bot: int
    kind: Kind
    message: str
    traceback: str = ""
    is_costly: bool = False  # it kept the others waiting

    @classmethod
    def overtime(cls, bot: int, is_loading: bool, seconds: float, traceback: str) -> "Fault":
        message = f"took more than {seconds:g} s {'to load' if is_loading else 'for a move'}"
        return cls(bot, "import" if is_loading else "time", message, traceback, True)

    @classmethod
    def overweight(cls, bot: int, is_loading: bool, traceback: str = "") -> "Fault":
        when = "to load" if is_loading else "in one game"
        message = f"took more than {memory_allowed(is_loading) // 10**6:,} MB of memory {when}"
        return cls(bot, "import" if is_loading else "memory", message, traceback, True)


class Report(NamedTuple):
    """A game's `result`, or its `faults`. The moves are the seats' own: the seed gives the rest."""

    packed_moves: bytes = zlib.compress(b"")
    result: Result | None = None
    turns: tuple[int, ...] = ()
    faults: tuple[Fault, ...] = ()

    @property
    def moves(self) -> list[str]:
        return zlib.decompress(self.packed_moves).decode().splitlines()


def seconds_allowed(seconds_per_move: float, is_loading: bool) -> float:
    return max(limits.BOT_LOAD_SECONDS, 10 * seconds_per_move) if is_loading else seconds_per_move


def memory_allowed(is_loading: bool) -> int:
    return limits.BOT_MEMORY * (2 if is_loading else 1)  # a library for learning is large


class Slate(ctypes.Structure):
    """Who is thinking, and the moves so far. It can still be read when the worker has died."""

    length: int

    _fields_ = (
        ("pid", ctypes.c_int64),
        ("call", ctypes.c_int64),  # counts up as a call begins and ends: odd while a bot runs
        ("bot", ctypes.c_int64),  # the last that was called
        ("is_loading", ctypes.c_int64),
        ("most_bytes", ctypes.c_int64),  # that the process may hold during this call
        ("stopped_call", ctypes.c_int64),  # the only field that the kernel writes
        ("length", ctypes.c_int64),
        ("text", ctypes.c_ubyte * _MOVES_BYTES),
    )

    @classmethod
    def at(cls, path: Path) -> "Slate":
        with path.open("a+b") as file:
            file.truncate(ctypes.sizeof(cls))
            return cls.from_buffer(mmap.mmap(file.fileno(), 0))

    def note(self, move: str) -> bool:
        """False if there is no room for it."""
        line = f"{move}\n".encode()
        if (end := self.length + len(line)) > _MOVES_BYTES:
            return False
        memoryview(self.text).cast("B")[self.length : end] = line
        self.length = end
        return True

    def packed_moves(self, length: int) -> bytes:
        return zlib.compress(memoryview(self.text)[:length])
