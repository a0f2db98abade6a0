"""A study's games, played on joblib's workers and gathered in a table."""

import gc
import warnings
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from functools import lru_cache, reduce
from traceback import format_exception
from typing import Any, NamedTuple

import pandas as pd
from joblib import Parallel, delayed, effective_n_jobs
from joblib.parallel import get_active_backend
from tqdm.auto import tqdm

from treasures_nb.core import pyodide
from treasures_nb.core.errors import BotError, UsageError, quoted
from treasures_nb.core.inputs.arguments import checked_count, whole
from treasures_nb.core.match.match import checked_seed
from treasures_nb.core.match.playthrough import Playthrough
from treasures_nb.core.model.chance import digest
from treasures_nb.core.model.game import forget_engines
from treasures_nb.core.model.state import State
from treasures_nb.study.lineup import Lineup
from treasures_nb.study.measures import MeasureFailure
from treasures_nb.study.parcel import Parcel, packed
from treasures_nb.study.rows import Report, Table

_SEEDS = 10**12  # few enough digits for a float to hold, and too many for studies to overlap


class BotFailure(BotError):
    """A bot stopped a study. `results` holds the games that were finished."""

    seed: int
    state: State
    results: pd.DataFrame


class _Failed(NamedTuple):
    moves: tuple[str, ...]  # as text, so that no class of the user's has to travel back
    cause: str
    traceback: str
    by_bot: bool


class Run:
    """One call of a study: its seeds, its workers and its progress bar."""

    def __init__(self, games: int, seed: int | None, n_jobs: int | None, progress: bool) -> None:
        """Raises UsageError for a wrong argument."""
        self.games = checked_count(games, "games")
        self.first_seed = first_seed(seed)
        self._n_jobs = checked_jobs(n_jobs, stacklevel=3)
        self._progress = progress
        self._finished = 0

    @contextmanager
    def underway(self, results: Callable[[], pd.DataFrame], studies: int = 1) -> Iterator[None]:
        """Turns an interrupt into a warning, and gives a failure the `results` so far."""
        total, self._is_sweep = self.games * studies, studies > 1
        try:
            with progress_bar(total, self._progress) as self._bar:
                yield
        except KeyboardInterrupt:
            warn_of_interrupt(self._finished, total, stacklevel=4)
        except BrokenExecutor as error:
            raise BotError(
                "A worker process died. To find the game at fault, run again with n_jobs=1."
            ) from error
        except (BotFailure, MeasureFailure) as failure:
            vars(failure).update(results=results())
            raise

    def fill(
        self, table: Table[Report], lineup: Lineup, report: Callable[[Playthrough], Report]
    ) -> None:
        """Play the games, and add the `report` of each. Raises BotFailure or UsageError."""
        parallel, travels = _workers(self._n_jobs)
        with packed((lineup, report, self._is_sweep), travels=travels) as parcel:
            games = range(self.games)
            tasks = (delayed(_play)(parcel, number, self.first_seed + number) for number in games)
            failures = self._collect(parallel(tasks), table)
        if failures:
            number = min(failures)
            raise _failure(failures[number], lineup.start, number, self.first_seed + number)

    def _collect(
        self, outcomes: Generator[tuple[int, Any], None, None], table: Table[Any]
    ) -> dict[int, _Failed]:
        """Goes on until the earliest failure is known, whichever worker happens to report first."""
        failures: dict[int, _Failed] = {}
        before = self._finished
        try:
            for number, outcome in outcomes:
                if isinstance(outcome, _Failed):
                    failures[number] = outcome
                else:
                    table.add(number, outcome)
                    self._bar.update()
                if failures and table.count_before(min(failures)) == min(failures):
                    break
        finally:
            self._finished = before + len(table)
            with warnings.catch_warnings(action="ignore"):  # joblib regrets the cancelled games
                outcomes.close()
        return failures


def first_seed(seed: int | None) -> int:
    """The seed of a study's first deal. The others count up from it. Raises UsageError."""
    return digest(checked_seed(seed), "study") % _SEEDS


def checked_jobs(n_jobs: int | None, stacklevel: int) -> int | None:
    if n_jobs is not None and (type(n_jobs := whole(n_jobs)) is not int or n_jobs == 0):
        raise UsageError(f"n_jobs is a number of cores, or -1 for all, not {quoted(n_jobs)}.")
    if pyodide.IS_RUNNING and n_jobs and n_jobs > 1:
        message = "A browser gives Python one core, so n_jobs changes nothing here."
        warnings.warn(message, stacklevel=stacklevel + 1)
    return 1 if pyodide.IS_RUNNING else n_jobs


def progress_bar(games: int, is_shown: bool) -> Any:
    if pyodide.IS_RUNNING:
        tqdm.monitor_interval = 0  # or it warns that it cannot start its thread
    return tqdm(total=games, unit=" games", disable=not is_shown, leave=False)


def warn_of_interrupt(finished: int, games: int, stacklevel: int) -> None:
    message = f"Interrupted: {finished:,} of {games:,} games finished."
    warnings.warn(message, stacklevel=stacklevel + 1)


def _workers(n_jobs: int | None) -> tuple[Parallel, bool]:
    """joblib's workers, and whether they may be other processes."""
    if effective_n_jobs(n_jobs) == 1:  # named, since Dask would take no notice of n_jobs=1
        return Parallel(1, backend="sequential", return_as="generator_unordered"), False
    backend, _ = get_active_backend()
    if not backend.supports_return_generator:
        raise UsageError(
            f"A study cannot run on joblib's {type(backend).__name__}, which reports no game "
            'until the last is over. Use the default backend, "loky", or "threading" or "dask".'
        )
    in_threads = getattr(backend, "uses_threads", False)
    return Parallel(n_jobs, return_as="generator_unordered"), not in_threads


def _play(parcel: Parcel, number: int, seed: int) -> tuple[int, object]:
    lineup, report, is_sweep = parcel.open()
    if is_sweep:
        _make_room_for(parcel.key)
    game = lineup.deal(number, seed)
    try:
        lineup.finish(game, number)
        outcome = report(game)
    except (BotError, MeasureFailure) as error:
        # As text, since a user's own exception may not survive the way back from a worker.
        lines = format_exception(error.__cause__) if error.__cause__ else []
        moves = tuple(map(str, game.moves))
        outcome = _Failed(moves, str(error), "".join(lines), isinstance(error, BotError))
    parcel.check_imports()
    return number, outcome


@lru_cache(maxsize=1)
def _make_room_for(_study: str) -> None:
    """Once in each process. Or a sweep would keep the warm caches of every value's engine."""
    forget_engines()
    gc.collect()


def _failure(failed: _Failed, start: State, number: int, seed: int) -> Exception:
    state = reduce(State.after, failed.moves, start)
    game = f"In game {number} (seed {seed})"
    error: Exception = MeasureFailure(f"{game}, {failed.cause}")
    if failed.by_bot:
        error = BotFailure(
            f"{game}, in seat {state.to_move}, {failed.cause}\n"
            f"The position, also in this error's `state`:\n{state!r}"
        )
    vars(error).update(seed=seed, state=state)
    if failed.traceback:
        error.add_note(failed.traceback.rstrip())
    return error
