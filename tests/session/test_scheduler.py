"""Background work can be dropped, and runs with or without threads."""

import asyncio
import threading
from contextlib import contextmanager
from itertools import count

import pytest

from tests.ui.person import wait_for_bots
from treasures_nb.session.lock import LOCK
from treasures_nb.session.scheduler import Worker


class Owner:
    is_watched = True

    def __init__(self):
        self.errors, self.heard = [], []

    @contextmanager
    def handling(self):
        with LOCK:
            try:
                yield
            except Exception as error:
                self.errors.append(error)

    def hear(self, result, is_final):
        self.heard.append((result, is_final))


def run_now(worker, slices, deliver):
    worker.take(slices, deliver)
    worker.finish()


def test_nothing_runs_unwatched_until_it_is_resumed():
    owner = Owner()
    owner.is_watched = False
    worker = Worker(owner)
    worker.start(iter([1, 2, 3]), owner.hear)
    wait_for_bots()
    assert owner.heard == []
    owner.is_watched = True
    worker.resume()
    wait_for_bots()
    assert owner.heard[-1] == (3, True)
    assert not worker.is_busy


def test_an_endless_job_ends_when_it_is_cancelled():
    owner, begun = Owner(), threading.Event()
    worker = Worker(owner)
    worker.start(count(), lambda *_: begun.set())
    assert begun.wait(30)
    with LOCK:
        worker.cancel()
        begun.clear()
    wait_for_bots()
    assert not begun.is_set()


def test_a_failure_goes_to_the_owner_in_the_background_and_to_a_script_at_once():
    owner = Owner()
    worker = Worker(owner)
    worker.start((1 / n for n in (1, 0)), owner.hear)
    wait_for_bots()
    assert [type(error) for error in owner.errors] == [ZeroDivisionError]
    with pytest.raises(ZeroDivisionError):
        run_now(worker, (1 / n for n in (1, 0)), owner.hear)


def test_a_long_chain_of_jobs_needs_no_recursion():
    worker, done = Worker(Owner()), []

    def go_on(number, _):
        done.append(number)
        if number < 5000:
            run_now(worker, iter([number + 1]), go_on)

    run_now(worker, iter([1]), go_on)
    assert len(done) == 5000


def test_without_threads_the_slices_take_turns_with_the_event_loop(no_threads, monkeypatch):
    monkeypatch.setattr("treasures_nb.session.scheduler._BURST", 0)  # as if each slice were long
    owner, order = Owner(), []
    worker = Worker(owner)

    async def watch():
        worker.start((order.append("slice") for _ in range(20)), owner.hear)
        while worker.is_busy:
            order.append("loop")
            await asyncio.sleep(0)

    asyncio.run(watch())
    between = order[order.index("slice") : len(order) - order[::-1].index("slice")]
    assert (between.count("slice"), between.count("loop") >= 19) == (20, True)
