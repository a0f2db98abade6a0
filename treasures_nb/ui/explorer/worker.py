"""Long work in short slices, which leaves the board answering and can be dropped at any time."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Event, Lock, Thread
from time import monotonic
from typing import Any, Generic, TypeVar

from treasures_nb.ui.screen import Screen

T = TypeVar("T")

_SHOW_EVERY = 0.3  # seconds


class _Job(Generic[T]):
    def __init__(self, slices: Iterator[T], deliver: Callable[[T, bool], None]) -> None:
        self.deliver = deliver
        self.is_done = False
        self.latest: T | None = None
        self._slices = slices
        self._turn = Lock()  # a script may take the job over from the thread

    def advance(self) -> None:
        with self._turn:
            try:
                self.latest = next(self._slices)
            except StopIteration:
                self.is_done = True


class Worker:
    """One job at a time. Call it under the lock; the slices run outside it.

    `deliver` gets the latest result and whether it is the last, under the lock. With `pace`,
    every result is delivered, that many seconds apart.
    """

    def __init__(self, screen: Screen, pace: float = 0) -> None:
        self._screen = screen
        self._pace = pace
        self._job: _Job[Any] | None = None
        self._stopped = Event()

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(self, slices: Iterator[T], deliver: Callable[[T, bool], None]) -> None:
        self._job = _Job(slices, deliver)
        self.resume()

    def cancel(self) -> None:
        self.pause()
        self._job = None

    def pause(self) -> None:
        self._stopped.set()

    def resume(self) -> None:
        """Nothing runs until a browser shows the screen."""
        self.pause()
        if self._job is None or not self._screen.stage.is_visible:
            return
        self._stopped = Event()
        run = self._run(self._job, self._stopped)
        try:
            Thread(
                target=_wait_through, args=(run, self._stopped), name="tnb-work", daemon=True
            ).start()
        except RuntimeError:  # JupyterLite has no threads
            self._run_without_a_thread(run)

    def finish(self) -> None:
        """Do the rest now."""
        job = self._job
        self.cancel()
        if job:
            while not job.is_done:
                job.advance()
            job.deliver(job.latest, True)

    def _run(self, job: _Job[Any], stopped: Event) -> Iterator[float]:
        """Yields the seconds to wait before each slice."""
        due = 0.0
        yield self._pace or 0.05  # someone who is scrubbing has moved on by then
        while not stopped.is_set():
            failure = None
            try:
                job.advance()
            except Exception as error:
                failure = error
            if failure or job.is_done or self._pace or monotonic() >= due:
                with self._screen.handling():
                    if stopped.is_set():
                        return
                    if failure or job.is_done:
                        self.cancel()
                    if failure:
                        raise failure
                    job.deliver(job.latest, job.is_done)
                due = monotonic() + _SHOW_EVERY
            yield self._pace

    def _run_without_a_thread(self, run: Iterator[float]) -> None:
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            self.finish()
            return

        def turn() -> None:
            with suppress(StopIteration):
                loop.call_later(next(run), turn)

        turn()


def _wait_through(run: Iterator[float], stopped: Event) -> None:
    for seconds in run:
        stopped.wait(seconds)
