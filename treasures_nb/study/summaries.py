"""What a study's rows add up to.

The rows of one game are not independent: if one seat wins, the others lose. So every interval
here counts games, never rows. `by` names the columns to group by, your own included.
"""

from collections.abc import Sequence
from statistics import NormalDist
from typing import Any, TypeAlias

import pandas as pd

from treasures_nb.core.errors import UsageError, quoted, unknown
from treasures_nb.study.rows import COLUMNS

By: TypeAlias = str | Sequence[str]

_Z = NormalDist().inv_cdf(0.975)
_GAME = "_game"  # tells games apart even where several studies were joined


def win_rates(results: pd.DataFrame, by: By = "bot", *, decided: bool = False) -> pd.DataFrame:
    """Wins for each seat played, with a 95% interval from `low` to `high`.

    A shared win is split. `fair` is the rate of equal players. With `decided`, only the games
    with exactly one winner count.
    """
    rows, keys = whole_games(results, by)
    games = rows.groupby(_GAME)["won"]
    winners = games.transform("sum")
    rows = rows.assign(
        _share=rows["won"] / winners.clip(lower=1), _fair=(winners > 0) / games.transform("size")
    )
    if decided:
        rows = rows[winners == 1]
    totals = rows.groupby(keys, observed=True).agg(
        games=(_GAME, "nunique"),
        seats=(_GAME, "size"),
        wins=("_share", "sum"),
        fair=("_fair", "mean"),
    )
    # A bot in three seats still wins a game at most once: bound that, then share it out.
    low, high = wilson(totals["wins"], totals["games"])
    seats_a_game = totals["seats"] / totals["games"]
    return totals[["games", "wins"]].assign(
        win_rate=totals["wins"] / totals["seats"],
        low=low / seats_a_game,
        high=high / seats_a_game,
        fair=totals["fair"],
    )


def scores(results: pd.DataFrame, by: By = "bot") -> pd.DataFrame:
    """The mean score with its 95% interval, and the least, median and most."""
    rows, keys = whole_games(results, by)
    return _spread(rows, keys, "score")


def lengths(results: pd.DataFrame, by: By = ()) -> pd.DataFrame:
    """The turns that a player takes: the mean with its 95% interval, the least, median and most."""
    rows, keys = whole_games(results, by)
    return _spread(rows, keys, "turns")


def endings(results: pd.DataFrame, by: By = ()) -> pd.DataFrame:
    """The share of games that ended for each reason, with its 95% interval."""
    rows, keys = whole_games(results, by)
    rows = rows.assign(_of=rows.groupby(keys, observed=True)[_GAME].transform("nunique"))
    totals = rows.groupby([*keys, "reason"] if by else ["reason"], observed=True).agg(
        games=(_GAME, "nunique"), of=("_of", "first")
    )
    low, high = wilson(totals["games"], totals["of"])
    return totals[["games"]].assign(share=totals["games"] / totals["of"], low=low, high=high)


def wilson(successes: Any, trials: Any) -> tuple[Any, Any]:
    """Wilson's 95% interval, which stays sound for few trials and for rates near 0 or 1."""
    middle = (successes + _Z**2 / 2) / (trials + _Z**2)
    variance = (successes * (trials - successes) / trials).clip(lower=0)
    reach = _Z * (variance + _Z**2 / 4) ** 0.5 / (trials + _Z**2)
    rate = successes / trials
    return (middle - reach).clip(0, rate), (middle + reach).clip(rate, 1)


def whole_games(results: pd.DataFrame, by: By) -> tuple[pd.DataFrame, list[str]]:
    """The rows with a number for each game, and the columns to group them by."""
    if not isinstance(results, pd.DataFrame):
        raise UsageError(f"Expected the table that simulate returns, not {quoted(results)}.")
    keys = list(by) if isinstance(by, list | tuple) else [str(by)]
    for name in (*COLUMNS, *keys):
        if name not in results.columns:
            raise UsageError(unknown("column", name, map(str, results.columns)))
    if results.empty:
        raise UsageError("There are no games in these results.")
    rows = results.reset_index(drop=True)
    own = [name for name in keys if name not in COLUMNS]
    repeat = rows.groupby([*own, "game", "seed", "seat"], dropna=False, observed=True).cumcount()
    games = rows.groupby([*own, "game", "seed", repeat], dropna=False, observed=True)
    if (games["seat"].max() + 1 != games.size()).any():
        raise UsageError("Some games lack a seat. Keep whole games, and choose rows with `by`.")
    rows[_GAME] = games.ngroup()
    return (rows, keys) if keys else (rows.assign(study="all"), ["study"])


def _spread(rows: pd.DataFrame, keys: list[str], column: str) -> pd.DataFrame:
    groups = rows.groupby(keys, observed=True)
    games, mean = groups[_GAME].nunique(), groups[column].mean()
    # The cluster-robust error: a game's residuals are added up before they are squared.
    rows = rows.assign(_off=rows[column] - groups[column].transform("mean"))
    off = rows.groupby([*keys, _GAME], observed=True)["_off"].sum()
    squares = (off**2).groupby(keys, observed=True).sum()
    reach = _student(games - 1) * (squares * games / (games - 1)) ** 0.5 / groups.size()
    table = pd.DataFrame({"games": games, "mean": mean, "low": mean - reach, "high": mean + reach})
    return table.join(groups[column].agg(least="min", median="median", most="max"))


def _student(freedom: "pd.Series[int]") -> "pd.Series[float]":
    """Student's t at 97.5%, to within 0.2%."""
    series = _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 2.3 / freedom**4
    return series.where(freedom != 1, 12.706)
