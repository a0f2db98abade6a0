"""Many games between bots, and any one of them again."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.inputs.arguments import whole
from treasures_nb.core.match.match import Match, checked_seed
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.state import State
from treasures_nb.study.lineup import Bots, Lineup, Source
from treasures_nb.study.measures import Measure, Measures, facts
from treasures_nb.study.rows import COLUMNS, SWEPT, EventRows, Rows
from treasures_nb.study.running import Run
from treasures_nb.study.variants import variants, varied_lineup


def simulate(
    game: Source,
    bots: Bots,
    games: int = 1000,
    seed: int | None = 0,
    n_jobs: int | None = None,
    *,
    progress: bool = True,
    measure: Mapping[str, Measure] | None = None,
) -> pd.DataFrame:
    """Play `games` games, rotating the seats, and return a row for each game and seat.

    `game` is a game, its name, or a position to start from. `bots` has one bot for each seat, as
    a list or as {name: bot}. `n_jobs` is joblib's (-1 is every core) and never changes a result.
    `measure` is {column: f}, where f(match, seat) gives a value for a finished match.
    An interrupt returns the games already finished. A bot that fails raises `BotFailure`.
    Raises UsageError if a measure fails, or if the workers cannot be given the code as it is here.
    """
    lineup, measures = Lineup.of(game, bots), Measures.of(measure, COLUMNS)
    run = Run(games, seed, n_jobs, progress)
    rows = Rows(lineup, run.first_seed, measures.functions)
    with run.underway(rows.frame):
        run.fill(rows, lineup, measures)
    return rows.frame()


def sweep(
    game: Source,
    bots: Bots,
    games: int = 200,
    seed: int | None = 0,
    n_jobs: int | None = None,
    *,
    progress: bool = True,
    measure: Mapping[str, Measure] | None = None,
    **options: Any,
) -> pd.DataFrame:
    """`simulate` for each value of an option, as in `hand_limit=range(6, 13)`, on the same seeds.

    Several options give every combination, and each gives a column. The summaries and plots keep
    the values apart. Raises as `simulate` does, and for a wrong value before any game is played.
    """
    tried, measures = variants(options), Measures.of(measure, (*COLUMNS, *options))
    run = Run(games, seed, n_jobs, progress)
    for variant in tried:
        varied_lineup(game, bots, variant.options)  # only to check it: an engine has large tables
    parts: list[pd.DataFrame] = []

    def joined() -> pd.DataFrame:
        filled = [part for part in parts if len(part)] or parts
        table = pd.concat(filled, ignore_index=True) if filled else pd.DataFrame(columns=COLUMNS)
        table = table.infer_objects()  # a measure may have been None throughout one part
        table.attrs[SWEPT] = list(options)
        return table

    with run.underway(joined, len(tried)):
        for variant in tried:
            lineup = varied_lineup(game, bots, variant.options)
            rows = Rows(lineup, run.first_seed, measures.functions)
            try:
                run.fill(rows, lineup, measures)
            finally:
                parts.append(rows.frame().assign(**variant.labels))
    return joined()


def events(
    game: Source,
    bots: Bots,
    games: int = 500,
    seed: int | None = 0,
    n_jobs: int | None = None,
    *,
    progress: bool = True,
) -> pd.DataFrame:
    """A row for all that happens in the games that `simulate` plays, secrets included.

    The columns are game, turn, seat, rule, kind, thing, amount and place. Raises as `simulate`.
    """
    lineup, run, rows = Lineup.of(game, bots), Run(games, seed, n_jobs, progress), EventRows()
    with run.underway(rows.frame):
        run.fill(rows, lineup, facts)
    return rows.frame()


def replay(game: Source, bots: Bots, row: Any) -> Match:
    """The match behind one row of a study or a sweep, played again move for move.

    Raises UsageError if the row's seed is a float, or if the game goes otherwise than it says.
    """
    options = {} if isinstance(game, State) else _swept_options(row)
    if (pack := options.pop("pack", "standard")) != "standard" and not isinstance(game, Game):
        raise UsageError(
            f"This row was played with the pack {quoted(pack)}, and holds only that label. "
            "In place of the game's name, give a game that has the pack."
        )
    lineup = varied_lineup(game, bots, options) if options else Lineup.of(game, bots)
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
    again = lineup.deal(number, checked_seed(seed))
    lineup.finish(again, number)
    match = again.as_match()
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
            "same order and with this row's options, and let each bot take all its luck from `rng`."
        )
    return match


def _cell(row: Any, column: str) -> Any:
    return row.get(column) if isinstance(row, Mapping) else getattr(row, column, None)


def _swept_options(row: Any) -> dict[str, Any]:
    """Those of a sweep's row. It has only a label for a pack."""
    if not isinstance(row, pd.Series):
        return {}
    swept = row.attrs.get(SWEPT, ())
    return {str(name): value for name, value in row.to_dict().items() if name in swept}
