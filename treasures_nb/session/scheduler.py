"""All background work: in short slices, so that the board answers and a job can be dropped.

Each job has a thread of its own, so that a user's bot that never returns holds up no other board.
Where there are no threads, as in JupyterLite, the slices take turns on the event loop.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from threading import Event, Lock, Thread
from time import monotonic
from typing import Any, Generic, Protocol, TypeVar

T = TypeVar("T")

# In seconds.
_HEAD_START = 0.1  # lets the last change reach the screen, and someone who is scrubbing move on
_SHOW_EVERY = 0.3
# In JupyterLite a message takes many turns of the loop. With no rest, each would wait for a slice.
_BURST, _REST = 0.03, 0.015


class Owner(Protocol):
    @property
    def is_watched(self) -> bool:
        """Nothing runs in the background unless a browser shows its result."""

    def handling(self) -> AbstractContextManager[None]:
        """Takes the lock, and shows an error that is raised within."""


class _Job(Generic[T]):
    def __init__(
        self, slices: Iterator[T], deliver: Callable[[T, bool], None], at_least: float
    ) -> None:
        self.deliver = deliver
        self.at_least = at_least
        self.is_done = False
        self.latest: T | None = None
        self._slices = slices
        self._failure: Exception | None = None
        self._turn = Lock()  # a script may take the job over from the thread

    def advance(self) -> None:
        with self._turn:
            try:
                self.latest = next(self._slices)
            except StopIteration:
                self.is_done = True
            except Exception as error:
                self.is_done, self._failure = True, error

    def report(self) -> None:
        if self._failure:
            raise self._failure
        deliver: Callable[[Any, bool], None] = self.deliver
        deliver(self.latest, self.is_done)


class Worker:
    """One job at a time. Call it under the lock; the slices run outside it.

    `deliver` gets the latest result and whether it is the last, under the lock. With `pace`,
    every result is delivered, that many seconds apart.
    """

    def __init__(self, owner: Owner, pace: float = 0) -> None:
        self._owner = owner
        self._pace = pace
        self._not_before = 0.0
        self._job: _Job[Any] | None = None
        self._stopped = Event()
        self._is_finishing = False

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def take(
        self, slices: Iterator[T], deliver: Callable[[T, bool], None], at_least: float = 0
    ) -> None:
        """Drop any job for this one. In the background, it takes `at_least` that many seconds."""
        self.pause()
        self._job = _Job(slices, deliver, at_least)

    def start(self, slices: Iterator[T], deliver: Callable[[T, bool], None]) -> None:
        self.take(slices, deliver)
        self.resume()

    def put_off(self, seconds: float) -> None:
        """Call from `deliver`, to have the next slice wait at least this long."""
        self._not_before = monotonic() + seconds

    def shorten(self, at_least: float) -> None:
        """Let a job that is running end sooner than it was told to."""
        if self._job and at_least < self._job.at_least and not self._stopped.is_set():
            self._job.at_least = at_least
            self.resume()

    def cancel(self) -> None:
        """A slice that is running comes to its end, and its result is dropped."""
        self.pause()
        self._job = None

    def pause(self) -> None:
        self._stopped.set()

    def resume(self) -> None:
        self.pause()
        if self._job is None or self._is_finishing or not self._owner.is_watched:
            return
        self._stopped = stopped = Event()
        run = self._run(self._job, stopped)
        try:
            Thread(target=_wait_through, args=(run, stopped), name="tnb-work", daemon=True).start()
        except RuntimeError:
            self._run_without_a_thread(run)

    def finish(self) -> None:
        """Do the rest now, and each job that its delivery starts in turn."""
        if self._is_finishing:
            return
        self._is_finishing = True
        try:
            while job := self._job:
                self.cancel()
                while not job.is_done:
                    job.advance()
                job.report()
        finally:
            self._is_finishing = False

    def _run(self, job: _Job[Any], stopped: Event) -> Iterator[float]:
        """Yields the seconds to wait before each slice."""
        end, next_report = monotonic() + job.at_least, 0.0
        yield self._pace or min(_HEAD_START, job.at_least or _HEAD_START)
        while not stopped.is_set():
            job.advance()
            if job.is_done:
                yield max(0, end - monotonic())
            if job.is_done or self._pace or monotonic() >= next_report:
                with self._owner.handling():
                    if stopped.is_set():
                        return
                    if job.is_done:
                        self.cancel()
                    job.report()
                next_report = monotonic() + _SHOW_EVERY
            yield max(self._pace, self._not_before - monotonic())

    def _run_without_a_thread(self, run: Iterator[float]) -> None:
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            self.finish()
            return

        def turn() -> None:
            end = monotonic() + _BURST
            for seconds in run:
                if seconds > 0 or monotonic() >= end:
                    loop.call_later(max(seconds, _REST), turn)
                    return

        turn()


def _wait_through(run: Iterator[float], stopped: Event) -> None:
    for seconds in run:
        stopped.wait(seconds)
