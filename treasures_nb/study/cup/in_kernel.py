"""The referee for a browser, which has no processes, and so cannot stop a bot or weigh it."""

import os
import random
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import chdir, contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar
from unittest.mock import patch

import numpy as np

from treasures_nb.bots.asking import ask
from treasures_nb.bots.simple import Bot
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.study.cup.bot_file import BotFile
from treasures_nb.study.cup.entrants import Entrant
from treasures_nb.study.cup.judging import IN_WORKER, Forfeit, Task, fault_of, play_out
from treasures_nb.study.cup.reports import Report
from treasures_nb.study.cup.room import House, Room

T = TypeVar("T")


class KernelReferee:
    def __init__(self, start: State, entrants: list[Entrant]) -> None:
        self._start = start
        self._entrants = entrants
        self._house = House()
        self._bots: dict[int, tuple[Room, Bot]] = {}

    def reports(self, tasks: Iterable[tuple[Task, bool]]) -> Iterator[tuple[Task, Report]]:
        """Each task with its report, in order. One that is not wanted gets an empty one."""
        return ((task, self._run(task) if is_wanted else Report()) for task, is_wanted in tasks)

    def _run(self, task: Task) -> Report:
        moves: list[str] = []

        def note(move: str) -> bool:
            moves.append(move)
            return True

        report = Report()
        try:
            with _kernel_put_back():
                self._house.tidy()
                for bot in task.bots:
                    if bot not in self._bots:
                        self._load(bot)
                if task.seed is not None:
                    report = play_out(self._start, task.bots, task.seed, self._move_of, note)
        except Forfeit as forfeit:
            report = Report(faults=(forfeit.fault,))
        return report._replace(packed_moves=zlib.compress("\n".join(moves).encode()))

    def _load(self, bot: int) -> None:
        code = self._entrants[bot].code
        if isinstance(code, BotFile):
            room = Room(self._house, code.path.parent)
            self._bots[bot] = room, _call(bot, room, code.load, is_loading=True)
        else:
            assert callable(code)
            self._bots[bot] = Room(self._house, None), code

    def _move_of(self, bot: int, match: Match) -> Move:
        room, function = self._bots[bot]
        question = partial(ask, function, match.state, match.bot_rng(), name="It")
        return _call(bot, room, question, is_loading=False)


def _call(bot: int, room: Room, job: Callable[[], T], *, is_loading: bool) -> T:
    try:
        with room:
            return job()
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise Forfeit(fault_of(bot, error, is_loading)) from None


@contextmanager
def _kernel_put_back() -> Iterator[None]:
    """The bots print nothing, and the notebook keeps its folder, its path and its luck."""
    streams, path = (sys.stdin, sys.stdout, sys.stderr), sys.path
    luck, numpy_luck = random.getstate(), np.random.get_state()
    try:
        with chdir(Path.cwd()), patch.dict(os.environ, {IN_WORKER: "1"}):
            yield
    finally:
        (sys.stdin, sys.stdout, sys.stderr), sys.path = streams, path
        random.setstate(luck)
        np.random.set_state(numpy_luck)
