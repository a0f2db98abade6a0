"""A round robin, played on worker processes."""

import os
import pickle
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from math import inf
from multiprocessing.connection import wait
from numbers import Real
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import cpu_count

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.inputs.arguments import checked_count
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.state import State
from treasures_nb.core.registry import game_type
from treasures_nb.core.words import counted
from treasures_nb.study.cup.bot_file import FarEnough
from treasures_nb.study.cup.cup import Cup
from treasures_nb.study.cup.entrants import Entrant, Entries, Field
from treasures_nb.study.cup.referee import IN_WORKER, Papers, Task
from treasures_nb.study.cup.reports import Fault, Report
from treasures_nb.study.cup.schedule import Fixture, fixtures, round_robin
from treasures_nb.study.cup.worker import TICK, Worker
from treasures_nb.study.lineup import Source
from treasures_nb.study.parcel import pack
from treasures_nb.study.running import checked_jobs, first_seed, progress_bar, warn_of_interrupt

_STRIKES = 10  # costly faults before a bot can be withdrawn


def tournament(
    game: Source,
    bots: Entries,
    games: int = 20,
    seed: int | None = 0,
    seconds_per_move: float = 2,
    *,
    n_jobs: int = -1,
    progress: bool = True,
) -> Cup:
    """Let every bot play `games` games against every other, on the same deals, seats rotated.

    `bots` is a list, {name: bot}, or a folder of .py files. A bot that fails in any way forfeits
    that game, and the rest go on. An interrupt returns the games already finished.

    This is no sandbox: the bots can do all that you can. Run only code that you trust.
    Raises UsageError for a wrong argument.
    """
    if IN_WORKER in os.environ:
        raise FarEnough("A bot cannot hold a tournament.")
    start, games, deal = _start(game), checked_count(games, "games"), first_seed(seed)
    seconds, cores = _checked_seconds(seconds_per_move), _cores(n_jobs)
    entrants, left_out = Field.of(bots)
    if len(entrants) < (seats := start.game.players):
        raise UsageError(f"This game has {seats} seats, but only {counted(len(entrants), 'bot')}.")
    tables = round_robin(len(entrants), seats)
    ledger, total = _Ledger(entrants), len(tables) * games
    try:
        with ExitStack() as cleanup:
            folder = cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            papers = Papers(Path(folder))
            _write_code(papers, start, entrants)
            workers = [Worker(Papers(papers.folder, n), seconds) for n in range(min(cores, total))]
            for worker in workers:
                cleanup.callback(worker.end)
            bar = cleanup.enter_context(progress_bar(total, progress))
            for _, report in _reports(workers, ledger.trials()):
                ledger.out.update({fault.bot: fault for fault in report.faults})
            for task, report in _reports(workers, ledger.tasks(fixtures(tables, games, deal))):
                ledger.enter(task, report)
                bar.update()
    except KeyboardInterrupt:
        warn_of_interrupt(len(ledger.games), total, stacklevel=2)
    return Cup(start, [entrant.name for entrant in entrants], ledger.games, left_out)


class _Ledger:
    """The games in their order, and who is out. So nothing hangs on which worker was quicker."""

    def __init__(self, entrants: list[Entrant]) -> None:
        self.games: list[tuple[Fixture, Report]] = []
        self.out = {
            bot: Fault(bot, "import", entrant.code)
            for bot, entrant in enumerate(entrants)
            if isinstance(entrant.code, str)
        }
        self._bots = range(len(entrants))
        self._played: Counter[int] = Counter()
        self._strikes: Counter[int] = Counter()

    def trials(self) -> Iterator[tuple[Task, bool]]:
        """Loading each bot once, so that one that cannot be loaded wins no game by forfeit."""
        return ((Task((bot,)), bot not in self.out) for bot in self._bots)

    def tasks(self, schedule: Iterable[Fixture]) -> Iterator[tuple[Task, bool]]:
        return ((Task(bots, seed), self.out.keys().isdisjoint(bots)) for seed, bots in schedule)

    def enter(self, task: Task, report: Report) -> None:
        assert task.seed is not None
        if absent := tuple(self.out[bot] for bot in task.bots if bot in self.out):
            report = Report(faults=absent)
        else:
            self._played.update(task.bots)
            for fault in report.faults:
                self._judge(fault)
        self.games.append((Fixture(task.seed, task.bots), report))

    def _judge(self, fault: Fault) -> None:
        self._strikes[fault.bot] += fault.is_costly or fault.kind == "import"
        strikes, played = self._strikes[fault.bot], self._played[fault.bot]
        if strikes >= _STRIKES and 3 * strikes > played:
            message = f"held up {strikes} of its first {played} games, and played no more"
            self.out[fault.bot] = Fault(fault.bot, "withdrawn", message)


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


def _start(source: Source) -> State:
    game = source if isinstance(source, Game | State) else game_type(source)()
    start = game.start() if isinstance(game, Game) else game
    if start.game.players < 2:
        raise UsageError("A tournament needs a game for two or more. For one, use simulate.")
    return start


def _checked_seconds(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0 < float(seconds) < inf:
        raise UsageError(f"seconds_per_move is a number above 0, not {quoted(seconds)}.")
    return float(seconds)


def _cores(n_jobs: int) -> int:
    jobs = checked_jobs(n_jobs) or -1
    return jobs if jobs > 0 else max(1, int(cpu_count()) + 1 + jobs)
