"""What the entries of a table mean. Every kernel replays them, and so reaches the same match."""

import json
from collections.abc import Callable
from typing import Literal, NamedTuple

from treasures_nb.core import limits
from treasures_nb.core.errors import UsageError
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.moves import Move
from treasures_nb.session.move_log import MoveLog
from treasures_nb.session.shared.table import DAMAGED, Entry, Table

# The kinds of entry, and the detail of each.
MOVE, LAST_MOVE = "move", "last move"  # the move and the luck that follows it, as a JSON list
UNDO = "undo"  # the depth to go back to, once all other people have agreed
AGREE, REFUSE = "agree", "refuse"  # nothing. Whoever asked withdraws by refusing

_REWRITTEN = "its file no longer holds the moves that this board has seen. Join it again"


class UndoRequest(NamedTuple):
    number: int  # of its entry
    seat: int
    target: Step
    waits_for: tuple[int, ...]
    fate: Literal["open", "granted", "refused", "overtaken"] = "open"
    ended_by: int | None = None


class SharedLog(MoveLog):
    """An entry takes the number after the last one that was read, which only one kernel can do.

    The match's listeners hear of every entry, whether or not it moves the match. All raise
    SaveError, and then the match stands at the last entry that could be read.
    """

    def __init__(self, table: Table, match: Match) -> None:
        super().__init__(match)
        self.newest: Entry | None = None
        self.request: UndoRequest | None = None  # until the entry after its end
        self._table = table
        self._step = match.step  # ahead of the match while entries are read
        self._people = [seat for seat, one in enumerate(match.seats) if one.bot is None]

    @property
    def open_request(self) -> UndoRequest | None:
        return self.request if self.request and self.request.fate == "open" else None

    def catch_up(self) -> None:
        before = self.newest
        try:
            self._read()
        finally:
            if self.newest != before:
                self._match.go_to(self._step)

    def play(self, move: Move, meant_for: Step) -> None:
        """Raises IllegalMove too."""
        seat = meant_for.state.to_move
        assert isinstance(seat, int)
        line = self.line_after(move, meant_for)  # the tree must hold only what the log holds

        def is_due() -> bool:
            return self._step is meant_for and (seat in self._people or not self.open_request)

        kind = LAST_MOVE if line[-1].state.is_over else MOVE
        self._append(seat, kind, json.dumps([step.text for step in line]), is_due)

    def go_to(self, step: Step, meant_for: Step) -> None:
        raise UsageError("At a table, a move is taken back by asking the others.")

    def ask_to_undo(self, seat: int, target: Step, meant_for: Step) -> None:
        def is_due() -> bool:
            is_full = self._length >= limits.MATCH_STEPS
            return self._step is meant_for and not (self.open_request or is_full)

        self._append(seat, UNDO, str(target.depth), is_due)

    def answer(self, seat: int, number: int, *, agrees: bool) -> None:
        """Dropped unless the request of that number is open."""

        def is_due() -> bool:
            request = self.open_request
            seats = request.waits_for if request and agrees else self._people
            return request is not None and request.number == number and seat in seats

        self._append(seat, AGREE if agrees else REFUSE, "", is_due)

    @property
    def _length(self) -> int:
        return self.newest.number if self.newest else 0

    def _append(self, seat: int, kind: str, detail: str, is_due: Callable[[], bool]) -> None:
        """After a lost race it tries again, unless the winner's entry has made it stale."""
        self.catch_up()
        has_landed = False
        while not has_landed and not self._step.state.is_over and is_due():
            has_landed = self._table.append(Entry(self._length + 1, seat, kind, detail))
            self.catch_up()

    def _read(self) -> None:
        entries = self._table.entries_from(self._length)
        if self.newest and (not entries or entries.pop(0) != self.newest):
            raise self._table.error(_REWRITTEN)
        for entry in entries:
            try:
                self._step, self.request = self._after(entry)
            except Exception:  # the reason could name a secret card
                raise self._table.error(DAMAGED) from None
            self.newest = entry

    def _after(self, entry: Entry) -> tuple[Step, UndoRequest | None]:
        """Raises if the entry cannot stand here."""
        step, request = self._step, self.open_request
        if entry.number != self._length + 1 or step.state.is_over:
            raise ValueError(entry)
        if entry.kind in (MOVE, LAST_MOVE) and entry.seat == step.state.to_move:
            for text in json.loads(entry.detail):
                step = self._match.grow(step, text, main=True)
            if step is self._step or step.state.to_move is CHANCE:
                raise ValueError(entry)
            return step, request and request._replace(fate="overtaken", ended_by=entry.seat)
        if entry.kind == REFUSE and request:
            return step, request._replace(fate="refused", ended_by=entry.seat)
        if entry.kind == UNDO and not request:
            depth = int(entry.detail)
            target = next(one for one in step.back() if one.depth == depth)
            request = UndoRequest(entry.number, entry.seat, target, tuple(self._people))
        elif entry.kind != AGREE or not request:
            raise ValueError(entry)
        if entry.seat not in request.waits_for or request.target.state.to_move != request.seat:
            raise ValueError(entry)
        others = tuple(seat for seat in request.waits_for if seat != entry.seat)
        if others:
            return step, request._replace(waits_for=others)
        return request.target, request._replace(waits_for=(), fate="granted")
