"""A round robin, played on worker processes, or in a browser by the kernel itself."""

import os
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from math import inf
from numbers import Real

from treasures_nb.core import pyodide
from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.inputs.arguments import checked_count
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.state import State
from treasures_nb.core.registry import game_type
from treasures_nb.core.words import counted
from treasures_nb.study.cup.bot_file import FarEnough
from treasures_nb.study.cup.cup import Cup
from treasures_nb.study.cup.entrants import Entrant, Entries, Field
from treasures_nb.study.cup.in_kernel import KernelReferee
from treasures_nb.study.cup.judging import IN_WORKER, Task
from treasures_nb.study.cup.reports import Fault, Report
from treasures_nb.study.cup.schedule import Fixture, fixtures, round_robin
from treasures_nb.study.lineup import Source
from treasures_nb.study.running import checked_jobs, first_seed, progress_bar, warn_of_interrupt

_STRIKES = 10  # costly faults before a bot can be withdrawn
_NO_LIMITS = (
    "In a browser nothing can stop a bot, so there is no limit on its time or memory: "
    "if one never answers, restart the kernel."
)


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
    seconds, jobs = _checked_seconds(seconds_per_move), checked_jobs(n_jobs, stacklevel=2) or -1
    entrants, left_out = Field.of(bots)
    if len(entrants) < (seats := start.game.players):
        raise UsageError(f"This game has {seats} seats, but only {counted(len(entrants), 'bot')}.")
    tables = round_robin(len(entrants), seats)
    ledger, total = _Ledger(entrants), len(tables) * games
    try:
        with (
            _refereed(start, entrants, seconds, jobs, total) as reports,
            progress_bar(total, progress) as bar,
        ):
            for _, report in reports(ledger.trials()):
                ledger.out.update({fault.bot: fault for fault in report.faults})
            for task, report in reports(ledger.tasks(fixtures(tables, games, deal))):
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


def _refereed(
    start: State, entrants: list[Entrant], seconds: float, n_jobs: int, games: int
) -> AbstractContextManager[Callable[[Iterable[tuple[Task, bool]]], Iterator[tuple[Task, Report]]]]:
    if pyodide.IS_RUNNING:
        warnings.warn(_NO_LIMITS, stacklevel=3)
        return nullcontext(KernelReferee(start, entrants).reports)
    from treasures_nb.study.cup.pool import on_workers  # a browser has no psutil

    return on_workers(start, entrants, seconds, n_jobs, games)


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
