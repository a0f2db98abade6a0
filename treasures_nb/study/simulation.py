"""Many games between bots, and any one of them again."""

import warnings
from collections.abc import Generator
from concurrent.futures import BrokenExecutor
from pickle import PicklingError
from traceback import format_exception
from typing import Any, NamedTuple

import pandas as pd
from joblib import Parallel, delayed
from tqdm.auto import tqdm

from treasures_nb.core.errors import BotError, UsageError, quoted
from treasures_nb.core.inputs.arguments import checked_count, whole
from treasures_nb.core.match.match import Match, checked_seed
from treasures_nb.core.model.chance import digest
from treasures_nb.core.model.state import State
from treasures_nb.study.lineup import Bots, Lineup, Source
from treasures_nb.study.rows import Played, Rows

_SEEDS = 10**12  # few enough digits to survive a spreadsheet, and too many for studies to overlap


class BotFailure(BotError):
    """A bot stopped a study. `results` holds the games that were finished."""

    seed: int
    state: State
    results: pd.DataFrame


class _Failed(NamedTuple):
    number: int
    state: State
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
    """
    lineup = Lineup.of(game, bots)
    games = checked_count(games, "games")
    first_seed = digest(checked_seed(seed), "study") % _SEEDS
    if n_jobs is not None and (type(n_jobs := whole(n_jobs)) is not int or n_jobs == 0):
        raise UsageError(f"n_jobs is a number of cores, or -1 for all, not {quoted(n_jobs)}.")
    rows = Rows(lineup, first_seed)
    tasks = (delayed(_play)(lineup, number, first_seed + number) for number in range(games))
    try:
        with tqdm(total=games, unit=" games", disable=not progress, leave=False) as bar:
            failed = _collect(Parallel(n_jobs, return_as="generator_unordered")(tasks), rows, bar)
    except KeyboardInterrupt:
        warnings.warn(f"Interrupted: {len(rows):,} of {games:,} games finished.", stacklevel=2)
        return rows.frame()
    except PicklingError as error:
        raise UsageError(
            "A bot uses something that cannot be sent to another process, such as an open file "
            "or a widget. Leave that out, or use n_jobs=1."
        ) from error
    except BrokenExecutor as error:
        raise BotError(
            "A worker process died. To find the game at fault, run again with n_jobs=1."
        ) from error
    if failed:
        raise _failure(failed, first_seed + failed.number, rows)
    return rows.frame()


def replay(game: Source, bots: Bots, row: Any) -> Match:
    """The match behind one row of `simulate(game, bots)`, played again move for move."""
    lineup = Lineup.of(game, bots)
    try:
        number, seed, seat, score, turns = (
            int(row[name] if isinstance(row, dict) else getattr(row, name))
            for name in ("game", "seed", "seat", "score", "turns")
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        raise UsageError("replay takes one row of a study, such as results.iloc[0].") from None
    match = lineup.deal(number, seed)
    lineup.finish(match, number)
    result = match.state.result
    assert result is not None
    if (seat, (score, turns)) not in enumerate(zip(result.scores, match.state.turns, strict=True)):
        raise UsageError(
            f"Game {number} went otherwise this time. Give the study's own game and bots, in the "
            "same order, and let each bot take all its luck from `rng`."
        )
    return match


def _play(lineup: Lineup, number: int, seed: int) -> Played | _Failed:
    match = lineup.deal(number, seed)
    try:
        lineup.finish(match, number)
    except BotError as error:
        # As text, since a user's own exception may not survive the way back from a worker.
        lines = format_exception(error.__cause__) if error.__cause__ else []
        return _Failed(number, match.state, str(error), "".join(lines))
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


def _failure(failed: _Failed, seed: int, rows: Rows) -> BotFailure:
    error = BotFailure(
        f"In game {failed.number} (seed {seed}), in seat {failed.state.to_move}, {failed.cause}\n"
        f"The position, also in this error's `state`:\n{failed.state!r}"
    )
    error.seed, error.state, error.results = seed, failed.state, rows.frame()
    if failed.traceback:
        error.add_note(failed.traceback.rstrip())
    return error
