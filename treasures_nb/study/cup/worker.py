"""The kernel's side of one worker process: it is given a task, watched, and ended if need be.

A pool's timeout goes by the wall clock and covers a whole task, so it would blame nobody in
particular, and an honest bot on a busy machine. So loky starts the process, and we keep the time.
"""

import os
import signal
import sys
from contextlib import suppress
from time import monotonic, sleep
from typing import Any

import psutil
from joblib.externals.loky.backend import get_context

from treasures_nb.core.errors import UsageError
from treasures_nb.study.cup.judging import IN_WORKER, OUR_FILES, Task
from treasures_nb.study.cup.referee import Papers, serve
from treasures_nb.study.cup.reports import Fault, Report, Slate, seconds_allowed

TICK = 0.02  # seconds between two looks at a worker
_GRACE = 0.5  # for a bot that was told to stop
_ENVIRONMENT = {
    IN_WORKER: "1",
    "JOBLIB_MULTIPROCESSING": "0",  # a study inside a bot stays in the process that is watched
    "MPLBACKEND": "agg",  # plt.show() must not wait for anybody
    "PYTHONHASHSEED": "0",  # sets have one order in every worker
    **{f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")},
}


class Stopwatch:
    """The time that one call has taken: computing or sleeping, but not waiting for a free core."""

    def __init__(self, process: Any, call: int) -> None:
        self.call = call
        self._process = process
        self._seconds = 0.0
        self._looked, self._computed = monotonic(), sum(process.cpu_times()[:2])

    def read(self) -> float:
        now, computed = monotonic(), sum(self._process.cpu_times()[:2])
        passed = min(now - self._looked, 10 * TICK)  # the kernel too may have had to wait
        status = self._process.status()
        if status in (psutil.STATUS_SLEEPING, psutil.STATUS_STOPPED):
            idle = passed
        else:  # only Linux tells a process that waits for a core from one that sleeps
            idle = 0 if psutil.LINUX and status == psutil.STATUS_RUNNING else passed / 10
        self._seconds += max(computed - self._computed, idle)
        self._looked, self._computed = now, computed
        return self._seconds


class Worker:
    """Starts its process when it needs one, and another after each that ends."""

    def __init__(self, papers: Papers, seconds_per_move: float) -> None:
        self.pipe: Any = None
        self._papers = papers
        self._seconds_per_move = seconds_per_move
        self._process: Any = None
        self._watched: Any = None
        self._stopwatch: Stopwatch | None = None
        self._looked = 0.0

    def begin(self, task: Task, *, is_retry: bool = False) -> None:
        self._task, self._is_retry = task, is_retry
        if self._process is None:
            self._start()
        self._first_call = self._slate.call
        with suppress(OSError):  # `report` will find it dead
            self.pipe.send(task)

    def report(self) -> Report | None:
        """None while the task goes on. Raises UsageError if no worker can play this game."""
        try:
            if self.pipe.poll():
                return self._received()
        except (EOFError, OSError):
            return self._after_death()
        if monotonic() - self._looked < TICK:
            return None
        self._looked = monotonic()
        if not self._process.is_alive():
            return None if self.pipe.poll() else self._after_death()
        try:
            return self._look()
        except psutil.NoSuchProcess:
            return None

    def end(self) -> None:
        """End the process, and all that its bots have started."""
        if self._process is None:
            return
        if pid := self._process.pid:
            family = []
            with suppress(psutil.Error):
                if self._process.exitcode is None:
                    family = [root := psutil.Process(pid), *root.children(recursive=True)]
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(pid, signal.SIGKILL)
            for member in family:
                with suppress(psutil.Error):
                    member.kill()
            self._process.join()
        self.pipe.close()
        self._process = self._watched = self._stopwatch = None
        del self._slate

    def _start(self) -> None:
        for file in (self._papers.slate, self._papers.last_words):
            file.write_bytes(b"")
        self._slate = Slate.at(self._papers.slate)
        context = get_context("loky")  # it neither forks the kernel nor runs a user's script again
        self.pipe, far_end = context.Pipe()
        arguments = (far_end, self._papers, self._seconds_per_move, os.getpid())
        with far_end:
            self._process = context.Process(target=serve, args=arguments, env=_ENVIRONMENT)
            self._process.start()

    def _received(self) -> Report:
        answer: tuple[Report, bool] | str = self.pipe.recv()
        if isinstance(answer, str):
            raise UsageError(f"A worker cannot play this game. {answer}")
        report, is_spent = answer
        if is_spent:
            self.end()
        return report

    def _look(self) -> Report | None:
        slate = self._slate
        if (call := slate.call) % 2 == 0:
            return None
        bot, is_loading, length = slate.bot, bool(slate.is_loading), slate.length
        self._watched = self._watched or psutil.Process(slate.pid)
        if self._stopwatch is None or self._stopwatch.call != call:
            self._stopwatch = Stopwatch(self._watched, call)
        seconds = seconds_allowed(self._seconds_per_move, is_loading)
        overtime = self._stopwatch.read() - seconds
        is_overweight = self._watched.memory_info().rss > slate.most_bytes
        if slate.call != call:  # what was measured may be the next bot's
            return None
        if is_overweight:
            return self._forfeit(Fault.overweight(bot, is_loading, self._whereabouts()), length)
        if overtime > _GRACE:
            fault = Fault.overtime(bot, is_loading, seconds, self._whereabouts())
            return self._forfeit(fault, length)
        if overtime > 0 and slate.stopped_call != call:
            slate.stopped_call = call
            if sys.platform != "win32":
                self._watched.send_signal(signal.SIGUSR1)
        return None

    def _after_death(self) -> Report | None:
        self._process.join(1)
        slate, code = self._slate, self._process.exitcode
        is_unclear = slate.call % 2 == 0 or code == -9  # such as the system running out of memory
        if is_unclear and not self._is_retry:
            del slate
            self.end()
            self.begin(self._task, is_retry=True)
            return None
        if slate.call == self._first_call:
            raise UsageError(f"A worker process ended, with code {code}, before any bot ran.")
        how = signal.strsignal(-code) if code and code < 0 else f"exit code {code}"
        kind: Any = "import" if slate.is_loading else "exit"
        fault = Fault(slate.bot, kind, f"ended its process ({how})", self._last_words(), True)
        return self._forfeit(fault, slate.length)

    def _forfeit(self, fault: Fault, length: int) -> Report:
        report = Report(self._slate.packed_moves(length), faults=(fault,))
        self.end()
        return report

    def _whereabouts(self) -> str:
        """Where the bot is, even inside a call that Python cannot interrupt."""
        if sys.platform == "win32":
            return ""
        self._watched.send_signal(signal.SIGUSR2)
        deadline = monotonic() + 5 * TICK
        while "in _call" not in self._dump() and monotonic() < deadline:
            sleep(TICK / 10)
        return self._last_words()

    def _dump(self) -> str:
        return self._papers.last_words.read_text(encoding="utf-8", errors="replace")

    def _last_words(self) -> str:
        """faulthandler's stack, as Python would print the bot's part of it."""
        frames = [line for line in self._dump().splitlines() if line.startswith('  File "')]
        ours = [line.removeprefix('  File "').startswith(OUR_FILES) for line in frames]
        theirs = frames[: [*ours, True].index(True)]
        return "\n".join(["Traceback (most recent call last):", *theirs[::-1]]) if theirs else ""
