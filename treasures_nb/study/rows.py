"""A study's results, kept as compactly as the table that they become."""

import sys
from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

import numpy as np
import pandas as pd

from treasures_nb.study.lineup import Lineup
from treasures_nb.study.measures import Fact, Played

COLUMNS = ("game", "seed", "seat", "bot", "score", "won", "turns", "reason")
FORFEIT = "forfeit"  # the reason of a game that a bot broke off
SWEPT = "swept"  # in a table's `attrs`: the columns whose values are never pooled

Report = TypeVar("Report")


class Table(ABC, Generic[Report]):
    """Takes the reports of finished games, in any order."""

    def __init__(self) -> None:
        self._games = array("q")

    def __len__(self) -> int:
        return len(self._games)

    def add(self, number: int, report: Report) -> None:
        self._keep(number, report)
        self._games.append(number)  # last: a game that an interrupt cuts in two does not count

    def count_before(self, number: int) -> int:
        """How many of the games before `number` are in."""
        return sum(game < number for game in self._games)

    @abstractmethod
    def _keep(self, number: int, report: Report) -> None: ...

    @abstractmethod
    def frame(self) -> pd.DataFrame:
        """The rows, in the order of the games."""


class Rows(Table[Played]):
    """A row for each game and seat. Game `n` has the seed `first_seed + n`."""

    def __init__(self, lineup: Lineup, first_seed: int, measures: Iterable[str] = ()) -> None:
        super().__init__()
        self._lineup = lineup
        self._first_seed = first_seed
        self._numbers = array("q")  # for each row: game, bot, score, won, turns
        self._reasons: list[str] = []
        self._measured: dict[str, list[Any]] = {name: [] for name in measures}

    def _keep(self, number: int, report: Played) -> None:
        result, turns, measured = report
        for seat, bot in enumerate(self._lineup.seating(number)):
            won = seat in result.winners
            self._numbers.extend((number, bot, result.scores[seat], won, turns[seat]))
        for column, values in zip(self._measured.values(), measured, strict=True):
            column += map(_shared, values)
        self._reasons.append(sys.intern(result.reason))

    def frame(self) -> pd.DataFrame:
        players = len(self._lineup.bots)
        table = np.frombuffer(self._numbers, np.int64)[: len(self) * players * 5].reshape(-1, 5)
        order = np.argsort(table[:, 0], kind="stable")
        game, bot, score, won, turns = (table[order, column] for column in range(5))
        columns = (
            game,
            game + self._first_seed,
            order % players,
            pd.Index(self._lineup.names, dtype=str).take(bot),
            score,
            won.astype(bool),
            turns,
            pd.Index(self._reasons, dtype=str).take(order // players),
        )
        rows = pd.DataFrame(dict(zip(COLUMNS, columns, strict=True)), copy=False)
        for name, values in self._measured.items():
            rows[name] = pd.Series([values[row] for row in order])
        return rows


class EventRows(Table[list[Fact]]):
    """A row for each event."""

    def __init__(self) -> None:
        super().__init__()
        self._sizes: list[int] = []
        self._columns: dict[str, list[Any]] = {name: [] for name in Fact._fields}

    def _keep(self, number: int, report: list[Fact]) -> None:
        for column, values in zip(self._columns.values(), zip(*report, strict=True), strict=False):
            column += map(_shared, values)
        self._sizes.append(len(report))

    def frame(self) -> pd.DataFrame:
        games = np.repeat(np.array(self._games), self._sizes[: len(self)])
        order = np.argsort(games, kind="stable")
        rows = pd.DataFrame({"game": games[order]})
        kinds: dict[str, Any] = {"turn": "int64", "seat": "Int64", "amount": "Int64"}
        for name, values in self._columns.items():
            column = pd.Series(np.array(values, object)[order])
            rows[name] = column.astype(kinds[name]) if name in kinds else column.infer_objects()
        return rows


def _shared(value: object) -> object:
    """One copy of each word, however many workers sent it."""
    return sys.intern(value) if type(value) is str else value
