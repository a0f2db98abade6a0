"""Many games between bots, and any one of them again."""

import warnings
from collections.abc import Generator, Mapping
from concurrent.futures import BrokenExecutor
from functools import reduce
from traceback import format_exception
from typing import Any, NamedTuple

import pandas as pd
from joblib import Parallel, delayed, effective_n_jobs
from joblib.parallel import get_active_backend
from tqdm.auto import tqdm

from treasures_nb.core.errors import BotError, UsageError, quoted
from treasures_nb.core.inputs.arguments import checked_count, whole
from treasures_nb.core.match.match import Match, checked_seed
from treasures_nb.core.model.chance import digest
from treasures_nb.core.model.state import State
from treasures_nb.study.lineup import Bots, Lineup, Source
from treasures_nb.study.parcel import Parcel, packed
from treasures_nb.study.rows import Played, Rows

_SEEDS = 10**12  # few enough digits for a float to hold, and too many for studies to overlap


class BotFailure(BotError):
    """A bot stopped a study. `results` holds the games that were finished."""

    seed: int
    state: State
    results: pd.DataFrame


class _Failed(NamedTuple):
    number: int
    moves: tuple[str, ...]  # as text, so that no class of the user's has to travel back
    cause: str
    traceback: str


def simulate(
    game: Source,
    bots: Bots,
    games: int = 1000,
    seed: int | None = 0,
    n_jobs: int | None = None,
    *,
    progress: bool = True,
) -> pd.DataFrame:
    """Play `games` games, rotating the seats, and return a row for each game and seat.

    `game` is a game, its name, or a position to start from. `bots` has one bot for each seat, as
    a list or as {name: bot}. `n_jobs` is joblib's (-1 is every core) and never changes a result.
    An interrupt returns the games already finished. A bot that fails raises `BotFailure`.
    Raises UsageError if the workers cannot be given the bots and the game as they are here.
    """
    lineup = Lineup.of(game, bots)
    games = checked_count(games, "games")
    first_seed = digest(checked_seed(seed), "study") % _SEEDS
    parallel, travels = _workers(n_jobs)
    rows = Rows(lineup, first_seed)
    try:
        with (
            packed(lineup, travels=travels) as parcel,
            tqdm(total=games, unit=" games", disable=not progress, leave=False) as bar,
        ):
            tasks = (delayed(_play)(parcel, number, first_seed + number) for number in range(games))
            failed = _collect(parallel(tasks), rows, bar)
    except KeyboardInterrupt:
        warnings.warn(f"Interrupted: {len(rows):,} of {games:,} games finished.", stacklevel=2)
        return rows.frame()
    except BrokenExecutor as error:
        raise BotError(
            "A worker process died. To find the game at fault, run again with n_jobs=1."
        ) from error
    if failed:
        raise _failure(failed, lineup.start, first_seed + failed.number, rows)
    return rows.frame()


def replay(game: Source, bots: Bots, row: Any) -> Match:
    """The match behind one row of `simulate(game, bots)`, played again move for move.

    Raises UsageError if the row's seed is a float, or if the game goes otherwise than it says.
    """
    lineup = Lineup.of(game, bots)
    try:
        number, seed, seat, score, turns = (
            int(_cell(row, name)) for name in ("game", "seed", "seat", "score", "turns")
        )
    except (OverflowError, TypeError, ValueError):
        raise UsageError("replay takes one row of a study, such as results.iloc[0].") from None
    if not isinstance(given := whole(_cell(row, "seed")), int | str):
        raise UsageError(
            f"This row's seed is the float {given}, which may have lost digits. Take the row from "
            "a table whose seeds are whole numbers, with all its columns."
        )
    match = lineup.deal(number, seed)
    lineup.finish(match, number)
    result = match.state.result
    assert result is not None
    name, won = _cell(row, "bot"), _cell(row, "won")
    if (
        (seat, (score, turns)) not in enumerate(zip(result.scores, match.state.turns, strict=True))
        or (name in lineup.names and name != lineup.names[lineup.seating(number)[seat]])
        or (won in (True, False) and won != (seat in result.winners))
    ):
        raise UsageError(
            f"Game {number} went otherwise this time. Give the study's own game and bots, in the "
            "same order, and let each bot take all its luck from `rng`."
        )
    return match


def _cell(row: Any, column: str) -> Any:
    return row.get(column) if isinstance(row, Mapping) else getattr(row, column, None)


def _workers(n_jobs: int | None) -> tuple[Parallel, bool]:
    """joblib's workers, and whether they may be other processes."""
    if n_jobs is not None and (type(n_jobs := whole(n_jobs)) is not int or n_jobs == 0):
        raise UsageError(f"n_jobs is a number of cores, or -1 for all, not {quoted(n_jobs)}.")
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


def _play(parcel: Parcel, number: int, seed: int) -> Played | _Failed:
    outcome = _outcome(parcel.open(), number, seed)
    parcel.check_imports()
    return outcome


def _outcome(lineup: Lineup, number: int, seed: int) -> Played | _Failed:
    match = lineup.deal(number, seed)
    try:
        lineup.finish(match, number)
    except BotError as error:
        # As text, since a user's own exception may not survive the way back from a worker.
        lines = format_exception(error.__cause__) if error.__cause__ else []
        return _Failed(number, tuple(map(str, match.moves)), str(error), "".join(lines))
    for step in match.step.back():
        step.children.clear()  # without its cycles the tree is freed now, not by a late collection
    assert match.state.result is not None
    return Played(number, match.state.result, match.state.turns)


def _collect(
    outcomes: Generator[Played | _Failed, None, None], rows: Rows, bar: Any
) -> _Failed | None:
    """Fill `rows`. Returns the earliest failure, whichever worker happens to report first."""
    failed = None
    try:
        for outcome in outcomes:
            if isinstance(outcome, Played):
                rows.add(outcome)
                bar.update()
            elif failed is None or outcome.number < failed.number:
                failed = outcome
            if failed and rows.count_before(failed.number) == failed.number:
                break
    finally:
        with warnings.catch_warnings(action="ignore"):  # joblib regrets the cancelled games
            outcomes.close()
    return failed


def _failure(failed: _Failed, start: State, seed: int, rows: Rows) -> BotFailure:
    state = reduce(State.after, failed.moves, start)
    error = BotFailure(
        f"In game {failed.number} (seed {seed}), in seat {state.to_move}, {failed.cause}\n"
        f"The position, also in this error's `state`:\n{state!r}"
    )
    error.seed, error.state, error.results = seed, state, rows.frame()
    if failed.traceback:
        error.add_note(failed.traceback.rstrip())
    return error
