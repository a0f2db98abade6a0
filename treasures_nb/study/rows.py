"""A study's results, kept as compactly as the table that they become."""

import sys
from array import array
from typing import NamedTuple

import numpy as np
import pandas as pd

from treasures_nb.core.model.rules import Result
from treasures_nb.study.lineup import Lineup

COLUMNS = ("game", "seed", "seat", "bot", "score", "won", "turns", "reason")


class Played(NamedTuple):
    number: int
    result: Result
    turns: tuple[int, ...]


class Rows:
    """Takes finished games in any order. Game `n` has the seed `first_seed + n`."""

    def __init__(self, lineup: Lineup, first_seed: int) -> None:
        self._lineup = lineup
        self._first_seed = first_seed
        self._seats = range(len(lineup.bots))
        self._numbers = array("q")  # for each row: game, bot, score, won, turns
        self._reasons: list[str] = []

    def __len__(self) -> int:
        return len(self._reasons)

    def add(self, played: Played) -> None:
        number, result, turns = played
        for seat, bot in enumerate(self._lineup.seating(number)):
            won = seat in result.winners
            self._numbers.extend((number, bot, result.scores[seat], won, turns[seat]))
        self._reasons.append(sys.intern(result.reason))  # last: only now does the game count

    def count_before(self, number: int) -> int:
        """How many of the games before `number` are in."""
        return sum(game < number for game in self._numbers[:: 5 * len(self._seats)])

    def frame(self) -> pd.DataFrame:
        players = len(self._seats)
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
        return pd.DataFrame(dict(zip(COLUMNS, columns, strict=True)), copy=False)
