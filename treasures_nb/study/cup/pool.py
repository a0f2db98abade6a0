"""A tournament's worker processes, which share out its games."""

import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import cpu_count

from treasures_nb.core.model.state import State
from treasures_nb.study.cup.entrants import Entrant
from treasures_nb.study.cup.judging import Task
from treasures_nb.study.cup.referee import Papers
from treasures_nb.study.cup.reports import Report
from treasures_nb.study.cup.worker import TICK, Worker
from treasures_nb.study.parcel import pack


@contextmanager
def on_workers(
    start: State, entrants: list[Entrant], seconds_per_move: float, n_jobs: int, games: int
) -> Iterator[Callable[[Iterable[tuple[Task, bool]]], Iterator[tuple[Task, Report]]]]:
    """Gives the function that has tasks played, and ends every process afterwards."""
    cores = n_jobs if n_jobs > 0 else max(1, int(cpu_count()) + 1 + n_jobs)
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        _write_code(Papers(folder), start, entrants)
        workers = [Worker(Papers(folder, n), seconds_per_move) for n in range(min(cores, games))]
        for worker in workers:
            cleanup.callback(worker.end)
        yield partial(_reports, workers)


def _reports(
    workers: list[Worker], tasks: Iterable[tuple[Task, bool]]
) -> Iterator[tuple[Task, Report]]:
    """Each task with its report, in order. One that is not wanted gets an empty one."""
    waiting = enumerate(tasks)
    busy: dict[Worker, tuple[int, Task]] = {}
    done: dict[int, tuple[Task, Report]] = {}
    given = 0
    while True:
        for worker in workers:
            while worker not in busy and (following := next(waiting, None)):
                number, (task, is_wanted) = following
                if is_wanted:
                    worker.begin(task)
                    busy[worker] = number, task
                else:
                    done[number] = task, Report()
        if busy:
            wait([worker.pipe for worker in busy], TICK)
        elif not done:
            return
        for worker in list(busy):
            if report := worker.report():
                number, task = busy.pop(worker)
                done[number] = task, report
        while given in done:
            yield done.pop(given)
            given += 1


def _write_code(papers: Papers, start: State, entrants: list[Entrant]) -> None:
    # With the game's module, so that a file that imports a user's game gets the very same moves.
    module = sys.modules.get(type(start.game).__module__)
    is_importable = module is not None and module.__name__ != "__main__"
    papers.code(None).write_bytes(pickle.dumps(pack((start, module if is_importable else None))))
    for bot, entrant in enumerate(entrants):
        papers.code(bot).write_bytes(pickle.dumps(entrant.code))
