"""What every referee does, in a worker or in the kernel: play a game out, and word a fault."""

import random
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from traceback import StackSummary, TracebackException
from typing import NamedTuple

from treasures_nb.bots.asking import ask
from treasures_nb.core.errors import BotError, UsageError
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.chance import digest
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.study.cup.reports import Fault, Kind, Report

IN_WORKER = "TREASURES_NB_REFEREE"  # set in the environment that bots run in
OUR_FILES = (str(Path(__file__).parent), ask.__code__.co_filename)
_MESSAGE_LETTERS, _TRACEBACK_LETTERS = 500, 10_000


class Task(NamedTuple):
    bots: tuple[int, ...]  # by seat
    seed: int | None = None  # None only loads them


class Overtime(BaseException):
    """Not an Exception, so that a bot's own `except Exception` lets it through."""


class Forfeit(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def play_out(
    start: State,
    bots: tuple[int, ...],
    seed: int,
    move_of: Callable[[int, Match], Move],
    note: Callable[[str], bool],
) -> Report:
    """`note` keeps a move, and says whether there was room for it. Raises Forfeit."""
    match = Match(start, seed)
    _seed_the_libraries(digest(seed, "libraries") % 2**32)
    while isinstance(seat := match.state.to_move, int):
        move = move_of(bots[seat], match)
        try:
            match.play(move)
            has_room = note(str(move))
        except UsageError:
            has_room = False
        if not has_room:
            movers = Counter(step.mover for step in match.step.back())
            busiest = bots[max(range(len(bots)), key=movers.__getitem__)]
            raise Forfeit(Fault(busiest, "time", "kept the game from ending", "", True))
    return Report(result=match.state.result, turns=match.state.turns)


def fault_of(bot: int, error: BaseException, is_loading: bool) -> Fault:
    if isinstance(error, BotError) and not is_loading:
        if error.__cause__ is None:
            return Fault(bot, "illegal move", str(error).removeprefix("It ")[:_MESSAGE_LETTERS])
        error = error.__cause__
    told = TracebackException.from_exception(error)
    theirs = [frame for frame in told.stack if not frame.filename.startswith(OUR_FILES)]
    if isinstance(error, SyntaxError):
        theirs = [frame for frame in theirs if Path(frame.filename).name != "ast.py"]
    told.stack = StackSummary.from_list(theirs)
    lines = list(told.format())
    if isinstance(error, Overtime):
        lines[-1] = "It was stopped here."
    traceback = "".join(line[: _TRACEBACK_LETTERS // 4] for line in lines)[-_TRACEBACK_LETTERS:]
    kind: Kind = "exit" if isinstance(error, SystemExit) else "error"
    kind = "import" if is_loading else "memory" if isinstance(error, MemoryError) else kind
    message = f"raised {type(error).__name__}: {error}".removesuffix(": ")
    if is_loading and isinstance(error, UsageError) and not theirs:
        message, traceback = str(error), ""
    return Fault(bot, kind, message[:_MESSAGE_LETTERS], traceback.rstrip())


def _seed_the_libraries(seed: int) -> None:
    """Beginners take their luck from `random` and not from `rng`. Their games should repeat too."""
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed)
