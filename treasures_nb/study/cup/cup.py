"""How a tournament went."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from treasures_nb.core import limits
from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.inputs.arguments import whole
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.seats import storable
from treasures_nb.core.model.state import State
from treasures_nb.core.words import counted, listed
from treasures_nb.scene.svg import to_svg
from treasures_nb.study.cup.cross_table import cross_table_scene
from treasures_nb.study.cup.reports import Report
from treasures_nb.study.cup.schedule import Fixture
from treasures_nb.study.rows import COLUMNS, FORFEIT
from treasures_nb.study.summaries import student, wilson

_FAULT_COLUMNS = ("bot", "game", "seed", "seat", "fault", "message", "position", "traceback")


class Cup:
    """`standings`, `cross_table`, `faults` and `results` are DataFrames. It draws itself."""

    def __init__(
        self,
        start: State,
        names: Sequence[str],
        games: Sequence[tuple[Fixture, Report]],
        left_out: Sequence[str],
    ) -> None:
        self._start = start
        self._names = names
        self._games = games
        self._left_out = left_out

    @cached_property
    def results(self) -> pd.DataFrame:
        """`simulate`'s rows, and `forfeit`. The other seats win a forfeit, which has no score."""
        rows = []
        for number, ((seed, bots), report) in enumerate(self._games):
            result, faulty = report.result, {fault.bot for fault in report.faults}
            turns = report.turns or self._forfeits[number].turns
            for seat, bot in enumerate(bots):
                score, reason = (result.scores[seat], result.reason) if result else (None, FORFEIT)
                won = seat in result.winners if result else bot not in faulty
                row = (number, seed, seat, self._names[bot], score, won, turns[seat], reason)
                rows.append((*row, bot in faulty))
        table = pd.DataFrame(rows, columns=[*COLUMNS, "forfeit"])
        return table.astype({"score": "Int64", "won": bool, "forfeit": bool})

    @cached_property
    def standings(self) -> pd.DataFrame:
        """The bots, best first. A shared win is split, and `low` to `high` is a 95% interval."""
        rows = self._with_shares()
        table = rows.groupby("bot").agg(
            games=("game", "size"), wins=("share", "sum"), forfeits=("forfeit", "sum")
        )
        table = table.reindex(pd.Index(self._names, name="bot"), fill_value=0)
        rate = (table["wins"] / table["games"]).astype(float)
        worth = _independent_games(rows, rate, table["games"])
        low, high = wilson(rate * worth, worth)
        table = table.assign(win_rate=rate, low=low.clip(upper=rate), high=high.clip(lower=rate))
        table["rank"] = rate.round(9).rank(method="min", ascending=False, na_option="bottom")
        columns = ["rank", "games", "wins", "win_rate", "low", "high", "forfeits"]
        return table[columns].astype({"rank": int}).sort_values(["rank", "forfeits"], kind="stable")

    @cached_property
    def cross_table(self) -> pd.DataFrame:
        """The share of their games together that each row's bot won, in the standings' order."""
        rows = self._with_shares()[["game", "bot", "share"]]
        pairs = rows.merge(rows[["game", "bot"]].rename(columns={"bot": "against"}), on="game")
        shares = pairs[pairs["bot"] != pairs["against"]].groupby(["bot", "against"])["share"].mean()
        order = self.standings.index
        return shares.unstack().reindex(index=order, columns=order.rename("against")).astype(float)

    @cached_property
    def faults(self) -> pd.DataFrame:
        """A row for each forfeit. `position` is the State in which the game was broken off."""
        rows = [
            (
                *(self._names[bot], number, seed, bots.index(bot), kind, storable(message)),
                *(self._forfeits[number], storable(traceback or message)),
            )
            for number, ((seed, bots), report) in enumerate(self._games)
            for bot, kind, message, traceback, _ in report.faults
        ]
        return pd.DataFrame(rows, columns=list(_FAULT_COLUMNS))

    def replay(self, game: Any) -> Match:
        """A game as it was played, by its number or a row of `results` or `faults`. No bot runs.

        Raises UsageError if there is no such game.
        """
        number = whole(game.get("game") if isinstance(game, dict) else getattr(game, "game", game))
        if type(number) is not int or not 0 <= number < len(self._games):
            raise UsageError(
                f"replay takes a game's number, from 0 to {len(self._games) - 1}, or one row such "
                f"as cup.results.iloc[0], not {quoted(game)}."
            )
        (seed, bots), report = self._games[number]
        match = Match(self._start, seed, seats=[self._names[bot] for bot in bots])
        for move in report.moves:
            match.play(move)
        notes = [f"{self._names[one.bot]} forfeits: {one.message}" for one in report.faults]
        match.annotate(match.step, "\n".join(notes)[: limits.COMMENT_LETTERS])
        return match

    def svg(self) -> str:
        """The standings and the cross table as one picture."""
        tables = self.standings, self.cross_table, 1 / self._start.game.players
        return to_svg(cross_table_scene(self._title(), *tables, self._notes()), repr(self))

    @cached_property
    def _forfeits(self) -> dict[int, State]:
        """Where each ended. Equal games share a position."""
        known: dict[tuple[int, bytes], State] = {}
        positions = {}
        for number, (fixture, report) in enumerate(self._games):
            if report.faults:
                if (key := (fixture.seed, report.packed_moves)) not in known:
                    known[key] = self.replay(number).state
                positions[number] = known[key]
        return positions

    def _with_shares(self) -> pd.DataFrame:
        rows = self.results
        winners = rows.groupby("game")["won"].transform("sum")
        return rows.assign(share=rows["won"] / winners.clip(lower=1))

    def _title(self) -> str:
        bots, games = counted(len(self._names), "bot"), len(self._games)
        return f"{self._start.game.title}: {bots}, {games:,} {'game' if games == 1 else 'games'}"

    def _notes(self) -> list[str]:
        notes = []
        for name, faults in self.faults.groupby("bot", sort=False):
            first = " ".join(faults["message"].iloc[0].split())
            is_out = (faults["fault"] == "withdrawn").any()
            forfeits = counted(len(faults), "game") + (" and was withdrawn" if is_out else "")
            notes.append(f"{name} forfeited {forfeits}: {first}")
        if self._left_out:
            notes.append(storable(f"Left out, with no .py file: {listed(self._left_out)}"))
        return notes

    def __repr__(self) -> str:
        return "\n".join([self._title(), self.standings.round(2).to_string(), *self._notes()])

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": repr(self), "image/svg+xml": self.svg()}


def _independent_games(
    rows: pd.DataFrame, rate: "pd.Series[float]", games: "pd.Series[int]"
) -> "pd.Series[float]":
    """How many games on deals of their own would say as much as each bot's.

    All tables play the same few deals, and a deal may suit a bot. So its games count for less, the
    more its results differ from deal to deal. This is Korn and Graubard's effective sample size.
    """
    residuals = rows["share"] - rows["bot"].map(rate)
    by_deal = residuals.groupby([rows["bot"], rows["seed"]]).sum()
    deals = by_deal.groupby(level=0).size()
    variance = (by_deal**2).groupby(level=0).sum() * deals / (deals - 1) / games**2
    caution = (student(games - 1) / student(deals - 1)) ** 2
    worth = (rate * (1 - rate) / variance * caution).astype(float).fillna(np.inf)
    deals = deals.reindex(games.index)
    return worth.reindex(games.index).clip(deals, games).where(deals != 1, 1.0)
