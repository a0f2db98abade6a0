"""Which rows of a table make one game, whatever their order and their index."""

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import pandas as pd

from treasures_nb.core.errors import UsageError, quoted, unknown
from treasures_nb.core.registry import GAMES
from treasures_nb.core.words import listed
from treasures_nb.study.rows import COLUMNS, FORFEIT, SWEPT

if TYPE_CHECKING:
    from pandas.api.typing import DataFrameGroupBy

By: TypeAlias = str | Sequence[str]

GAME = "_game"  # a number for each game, even where several studies were joined
_NUMBERS = ("game", "seed", "seat", "score", "won", "turns")


def column_names(by: By) -> list[str]:
    return list(dict.fromkeys(by)) if isinstance(by, list | tuple) else [str(by)]


def grouped(rows: pd.DataFrame, keys: Sequence[str]) -> "DataFrameGroupBy[Any, Any]":
    """A group for each label that occurs, a missing one included."""
    return rows.groupby(list(keys), dropna=False, observed=True)


def swept(results: pd.DataFrame) -> list[str]:
    """The options that a sweep varied, and of which these rows still have several values."""
    if not isinstance(results, pd.DataFrame):
        return []
    names = [name for name in results.attrs.get(SWEPT, ()) if name in results.columns]
    return [name for name in names if results[name].nunique(dropna=False) > 1]


def whole_games(results: pd.DataFrame, by: By) -> tuple[pd.DataFrame, list[str]]:
    """The rows in one fixed order, each with its game's number, and the columns to group by.

    A sweep's options are always among those columns.
    Raises UsageError if a game lacks a seat, or cannot be told from another.
    """
    keys = column_names(by)
    rows = _checked_rows(results, keys)
    options = swept(results)
    keys = [name for name in options if name not in keys] + keys
    rows[GAME], labels = _game_numbers(rows, options)
    _warn_of_pooling([name for name in labels if name not in keys])
    rows = rows.sort_values([GAME, "seat"], ignore_index=True)
    return (rows, keys) if keys else (rows.assign(study="all"), ["study"])


def played_out(results: pd.DataFrame, by: By) -> tuple[pd.DataFrame, list[str]]:
    """`whole_games` without a tournament's forfeits, which have no score and no length."""
    rows, keys = whole_games(results, by)
    if rows["score"].isna().all():
        raise UsageError("Every game in these results was forfeited.")
    return rows[rows["score"].notna()], keys


def _checked_rows(results: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    if not isinstance(results, pd.DataFrame):
        raise UsageError(f"Expected the table that simulate returns, not {quoted(results)}.")
    for name in (*COLUMNS, *keys):
        if name not in results.columns:
            raise UsageError(unknown("column", name, map(str, results.columns)))
    if results.empty:
        raise UsageError("There are no games in these results.")
    rows = results.reset_index(drop=True)
    for name in _NUMBERS:
        numbers = pd.to_numeric(rows[name], errors="coerce")
        wrong = numbers.isna()
        if name == "score":
            wrong &= rows["reason"] != FORFEIT
            numbers = numbers.astype(float) if numbers.hasnans else numbers
        if wrong.any():
            value = rows[name][wrong].tolist()[0]
            raise UsageError(f"The column {name!r} holds {quoted(value)}, which no study gives.")
        rows[name] = numbers
    return rows


def _game_numbers(rows: pd.DataFrame, options: list[str]) -> tuple["pd.Series[int]", list[str]]:
    """Joined studies of one seed share `game` and `seed`, so only the user's labels part them.

    Also returns the labels that did.
    """
    games, labels = grouped(rows, ["game", "seed", *options]).ngroup(), []
    if not _has_every_seat(rows, games):
        raise UsageError("Some games lack a seat. Keep whole games, and choose rows with `by`.")
    for label in _own_columns(rows):
        if not _is_doubled(rows, games).any():
            break
        parted = games.groupby([games, rows[label].astype(str)], dropna=False).ngroup()
        if _has_every_seat(rows, parted) and not _pairs_strangers(rows, parted, label):
            if parted.nunique() > games.nunique():
                labels.append(label)
            games = parted
    doubled = _is_doubled(rows, games)
    if not doubled.any():
        return games, labels
    shared = doubled & (rows["seat"].groupby(games).transform("max") > 0)
    if shared.any():
        raise UsageError(
            f"Game {rows['game'][shared].min()} is here more than once, with one seed, and no "
            "column tells which rows belong together. Label each study before you join them, as "
            "in pd.concat([one.assign(study=1), other.assign(study=2)]), or give each its own seed."
        )
    # What is still doubled is games for one player, so each of those rows is a game.
    copies = rows.sort_values(list(_NUMBERS)).groupby([games, "seat"]).cumcount()
    return games.groupby([games, copies]).ngroup(), labels


def _is_option(name: str) -> bool:
    return name == "pack" or any(name in game.options_type.model_fields for game in GAMES.values())


def _warn_of_pooling(labels: list[str]) -> None:
    """A sweep that went through a file has lost its `attrs`, and looks like studies joined by hand.

    Those may be pooled on purpose, so this is no error.
    """
    if options := list(filter(_is_option, labels)):
        warnings.warn(
            f"This pools games with different values of {listed(options)}. To keep them apart, add "
            f"{listed(map(repr, options))} to `by`. To pool them on purpose, rename the column.",
            stacklevel=4,
        )


def _own_columns(rows: pd.DataFrame) -> list[str]:
    """The user's columns, with those last that may describe a seat and not a study."""
    own = [name for name in rows.columns if name not in COLUMNS]
    return sorted(
        own, key=lambda name: (_follows_the_player(rows, name), not _is_option(name), str(name))
    )


def _is_doubled(rows: pd.DataFrame, games: "pd.Series[int]") -> "pd.Series[bool]":
    return pd.DataFrame({"game": games, "seat": rows["seat"]}).duplicated()


def _has_every_seat(rows: pd.DataFrame, games: "pd.Series[int]") -> bool:
    """Whether each row has one of its own for the seat before it."""
    counts = rows["seat"].groupby([games, rows["seat"]]).size()
    numbers, seats = (counts.index.get_level_values(level) for level in (0, 1))
    before = counts.reindex(pd.MultiIndex.from_arrays([numbers, seats - 1]), fill_value=0)
    return bool(((seats == 0) | (before.to_numpy() >= counts.to_numpy())).all())


def _follows_the_player(rows: pd.DataFrame, label: str) -> bool:
    """Whether the label could have been worked out from who played, or from who won."""
    values = rows[label].astype(str)
    return any(
        values.groupby(rows[source], dropna=False, observed=True).nunique(dropna=False).max() == 1
        for source in ("bot", "won")
    )


def _pairs_strangers(rows: pd.DataFrame, games: "pd.Series[int]", label: str) -> bool:
    """Whether a label such as a bot's author joins that bot's rows from two games into one.

    Studies of self-play are labelled just so, and only the outcomes show the difference: a real
    game ends for one reason, and its joint winners have one score.
    """
    if not _follows_the_player(rows, label):
        return False
    reasons = rows["reason"].groupby(games).nunique()
    winning_scores = rows["score"].where(rows["won"].astype(bool)).groupby(games).nunique()
    return bool(((reasons > 1) | (winning_scores > 1)).any())
