"""The worker's side: it loads bots, plays the games that it is sent, and says who is thinking."""

import faulthandler
import os
import pickle
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from traceback import format_exc
from typing import Any, NamedTuple, TypeVar

import psutil

from treasures_nb.bots.asking import ask
from treasures_nb.bots.simple import Bot
from treasures_nb.core import limits
from treasures_nb.core.errors import TreasuresError
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.study.cup.bot_file import BotFile
from treasures_nb.study.cup.judging import Forfeit, Overtime, Task, fault_of, play_out
from treasures_nb.study.cup.reports import (
    Fault,
    Report,
    Slate,
    memory_allowed,
    seconds_allowed,
)
from treasures_nb.study.cup.room import House, Room
from treasures_nb.study.parcel import Parcel

T = TypeVar("T")

_ORPHAN_SECONDS = 600


class Papers(NamedTuple):
    """The files that the kernel and a worker share. No message is then large enough to block."""

    folder: Path
    worker: int = 0

    def code(self, bot: int | None) -> Path:
        """A pickled bot, or for None the start of every game."""
        return self.folder / f"code {bot}"

    @property
    def slate(self) -> Path:
        return self.folder / f"slate {self.worker}"

    @property
    def last_words(self) -> Path:
        return self.folder / f"last words {self.worker}"


def serve(pipe: Connection, papers: Papers, seconds_per_move: float, kernel: int) -> None:
    """Answers each task with a report and whether this process is spent, or with an error."""
    try:
        _leave_the_kernel(papers, kernel, seconds_per_move)
        referee = _Referee(papers, seconds_per_move)
        while True:
            pipe.send((referee.run(pipe.recv()), referee.is_spent))
    except (EOFError, ConnectionError):
        _end()
    except Exception as error:
        pipe.send(str(error) if isinstance(error, TreasuresError) else format_exc())


class _Referee:
    def __init__(self, papers: Papers, seconds_per_move: float) -> None:
        self.is_spent = False
        self._papers = papers
        self._seconds_per_move = seconds_per_move
        self._process = psutil.Process()
        self._start: State = pickle.loads(papers.code(None).read_bytes()).unpack()[0]
        _ = self._start.game.strategy  # built now, and not on the clock of the first bot to ask
        self._house = House()
        self._house.tidy()
        self._bots: dict[int, tuple[Room, Bot]] = {}
        self._fresh_bytes = self._bytes = 0
        self._taken: Counter[int] = Counter()  # the bytes that each bot has added in this game
        self._slate = Slate.at(papers.slate)
        self._slate.pid = os.getpid()
        if sys.platform != "win32":
            signal.signal(signal.SIGUSR1, self._stop_the_bot)

    def run(self, task: Task) -> Report:
        self._slate.length = 0
        try:
            for bot in task.bots:
                if bot not in self._bots:
                    self._load(bot)
            self._fresh_bytes = self._fresh_bytes or self._bytes
            report = Report() if task.seed is None else self._play(task.bots, task.seed)
        except Forfeit as forfeit:
            if forfeit.fault.is_costly:  # it was cut short anywhere, so it starts afresh
                self._bots.pop(forfeit.fault.bot, None)
            report = Report(faults=(forfeit.fault,))
        self.is_spent |= 0 < self._fresh_bytes < self._bytes - limits.BOT_MEMORY
        return report._replace(packed_moves=self._slate.packed_moves(self._slate.length))

    def _load(self, bot: int) -> None:
        code: BotFile | Parcel = pickle.loads(self._papers.code(bot).read_bytes())
        room = Room(self._house, code.path.parent if isinstance(code, BotFile) else None)
        self._start_counting()
        load = code.load if isinstance(code, BotFile) else code.unpack
        self._bots[bot] = room, self._call(bot, room, load, is_loading=True)

    def _play(self, bots: tuple[int, ...], seed: int) -> Report:
        threads = threading.active_count()
        self._start_counting()
        try:
            return play_out(self._start, bots, seed, self._move_of, self._slate.note)
        finally:
            self.is_spent |= threading.active_count() > threads  # they would run on others' time

    def _move_of(self, bot: int, match: Match) -> Move:
        room, function = self._bots[bot]
        question = partial(ask, function, match.state, match.bot_rng(), name="It")
        return self._call(bot, room, question, is_loading=False)

    def _start_counting(self) -> None:
        self._taken.clear()
        self._bytes = self._process.memory_info().rss

    def _call(self, bot: int, room: Room, job: Callable[[], T], *, is_loading: bool) -> T:
        """Run a bot's code under the kernel's watch. Raises Forfeit."""
        slate, before, fault, traceback = self._slate, self._bytes, None, ""
        slate.bot, slate.is_loading = bot, is_loading
        slate.most_bytes = before + memory_allowed(is_loading) - self._taken[bot]
        call = slate.call + 1
        try:
            slate.call = call
            try:
                with room:
                    answer = job()
            except BaseException as error:  # worded on its clock, as that too can run its code
                fault = fault_of(bot, error, is_loading)
                traceback = fault.traceback
            slate.call = call + 1
        except BaseException:
            slate.call, self.is_spent = call + 1, True
            fault = Fault(bot, "error", "raised an error that cannot be shown", "", True)
        self._bytes = self._process.memory_info().rss
        self._taken[bot] += self._bytes - before
        if self._bytes > slate.most_bytes:
            fault, self.is_spent = Fault.overweight(bot, is_loading, traceback), True
        elif slate.stopped_call == call:
            seconds = seconds_allowed(self._seconds_per_move, is_loading)
            fault = Fault.overtime(bot, is_loading, seconds, traceback)
        if fault:
            raise Forfeit(fault)
        return answer

    def _stop_the_bot(self, *_: object) -> None:
        if self._slate.stopped_call == self._slate.call:  # or the signal came too late
            raise Overtime


def _leave_the_kernel(papers: Papers, kernel: int, seconds_per_move: float) -> None:
    """Print nothing where it does, take none of its interrupts, and do not outlive it."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    last_words = os.open(papers.last_words, os.O_WRONLY | os.O_CREAT)
    faulthandler.enable(last_words, all_threads=False)
    if sys.platform != "win32":
        os.setpgid(0, 0)  # the processes that a bot starts can then be ended with this one
        faulthandler.register(signal.SIGUSR2, last_words, all_threads=False)
    patience = min(_ORPHAN_SECONDS + 10 * seconds_per_move, 10**6)
    watch = partial(_end_with, psutil.Process(kernel), nowhere, patience)
    threading.Thread(target=watch, daemon=True).start()


def _end_with(kernel: Any, nowhere: int, patience: float, sleep: Any = time.sleep) -> None:
    try:
        while kernel.is_running() and kernel.status() != psutil.STATUS_ZOMBIE:
            # This timer needs no GIL, so it also ends a bot that never lets this thread run.
            faulthandler.dump_traceback_later(patience, exit=True, file=nowhere)
            sleep(1)
    finally:
        _end()


def _end() -> None:
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)
