"""What a study's rows add up to.

The rows of one game are not independent: if one seat wins, the others lose. So every interval
here counts games, never rows. `by` names the columns to group by, your own included.
The options of a sweep are always among them.
"""

from statistics import NormalDist
from typing import Any

import pandas as pd

from treasures_nb.study.grouping import (
    GAME,
    By,
    column_names,
    grouped,
    played_out,
    swept,
    whole_games,
)

_Z = NormalDist().inv_cdf(0.975)


def win_rates(results: pd.DataFrame, by: By = "bot", *, decided: bool = False) -> pd.DataFrame:
    """Wins for each seat played, with a 95% interval from `low` to `high`.

    A shared win is split. `fair` is the rate of equal players. With `decided`, only the games
    with exactly one winner count.
    """
    rows, keys = whole_games(results, by)
    games = rows.groupby(GAME)["won"]
    winners = games.transform("sum")
    rows = rows.assign(
        _share=rows["won"] / winners.clip(lower=1), _fair=(winners > 0) / games.transform("size")
    )
    if decided:
        rows = rows[winners == 1]
    totals = grouped(rows, keys).agg(
        games=(GAME, "nunique"),
        seats=(GAME, "size"),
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
    rows, keys = played_out(results, by)
    return _spread(rows, keys, "score")


def lengths(results: pd.DataFrame, by: By = ()) -> pd.DataFrame:
    """The turns that a player takes: the mean with its 95% interval, the least, median and most."""
    rows, keys = played_out(results, by)
    return _spread(rows, keys, "turns")


def endings(results: pd.DataFrame, by: By = ()) -> pd.DataFrame:
    """The share of games that ended for each reason, with its 95% interval."""
    others = [name for name in column_names(by) if name != "reason"]
    rows, keys = whole_games(results, others)
    rows = rows.assign(_of=grouped(rows, keys)[GAME].transform("nunique"))
    others = keys if others or swept(results) else []
    totals = grouped(rows, [*others, "reason"]).agg(games=(GAME, "nunique"), of=("_of", "first"))
    low, high = wilson(totals["games"], totals["of"])
    return totals[["games"]].assign(share=totals["games"] / totals["of"], low=low, high=high)


def wilson(successes: Any, trials: Any) -> tuple[Any, Any]:
    """Wilson's 95% interval, which stays sound for few trials and for rates near 0 or 1."""
    middle = (successes + _Z**2 / 2) / (trials + _Z**2)
    variance = (successes * (trials - successes) / trials).clip(lower=0)
    reach = _Z * (variance + _Z**2 / 4) ** 0.5 / (trials + _Z**2)
    rate = successes / trials
    return (middle - reach).clip(0, rate), (middle + reach).clip(rate, 1)


def _spread(rows: pd.DataFrame, keys: list[str], column: str) -> pd.DataFrame:
    groups = grouped(rows, keys)
    # The cluster-robust error: a game's residuals are added up before they are squared.
    residuals = rows[column] - groups[column].transform("mean")
    of_the_game = residuals.groupby([groups.ngroup(), rows[GAME]]).sum()
    squares = (of_the_game**2).groupby(level=0).sum().to_numpy()
    table = groups.agg(
        games=(GAME, "nunique"),
        mean=(column, "mean"),
        least=(column, "min"),
        median=(column, "median"),
        most=(column, "max"),
    )
    games = table["games"]
    reach = student(games - 1) * (games * squares / (games - 1)) ** 0.5 / groups.size()
    table.insert(2, "low", table["mean"] - reach)
    table.insert(3, "high", table["mean"] + reach)
    return table


def student(freedom: "pd.Series[int]") -> "pd.Series[float]":
    """Student's t at 97.5%, to within 0.2%."""
    series = _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 2.3 / freedom**4
    return series.where(freedom != 1, 12.706)
