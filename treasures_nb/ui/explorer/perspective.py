"""From whose seat a match is seen. Pictures and words of a step are made only here."""

from itertools import groupby
from typing import Any, NamedTuple

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.inputs.arguments import checked_seat
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.events import Event, Reader
from treasures_nb.core.model.moves import Move, Outcome
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import View
from treasures_nb.ui.board.recent import setting_for


class Perspective(NamedTuple):
    seat: int | None = None  # None is an onlooker
    revealed: bool = False

    def view(self, step: Step) -> View[Any, Any]:
        state = step.state
        if not self.revealed:
            return state.view(self.seat)  # type: ignore[no-any-return]
        return state.game.view_type(state.game, _in_front(step), state.raw, revealed=True)

    def setting(self, match: Match, step: Step) -> Setting:
        seat = None if self.revealed else self.seat
        return setting_for(match, seat, revealed=self.revealed, at=step)

    def sees_all(self, state: State) -> bool:
        return self.revealed or not state.game.has_secrets

    def words(self, step: Step, names: tuple[str, ...]) -> str:
        """What happened at `step`, as it could be read at the time."""
        if step.parent is None:
            return "The start."
        return self._told(step, names) or self.move_words(step, names)

    def by_seat(self, step: Step, names: tuple[str, ...]) -> list[tuple[int | None, str]]:
        """The same words, in runs that are each about one seat or about the table."""
        runs = groupby(self._events(step, names), lambda event: event.seat)
        told = [(seat, " ".join(event.text for event in run)) for seat, run in runs]
        return told or [(step.mover, self.words(step, names))]

    def move_words(self, step: Step, names: tuple[str, ...]) -> str:
        """The move itself, which tells two variations apart where their events may not."""
        assert step.parent is not None
        assert step.move is not None
        who = "Chance" if step.mover is None else names[step.mover]
        # A move's own words may name a secret card.
        if self.sees_all(step.state) or (step.mover is not None and step.mover == self.seat):
            return f"{who}: {described(step.parent.state, step.move)}."
        unseen = "Something is drawn in secret." if step.mover is None else f"{who} makes a move."
        return self._told(step, names) or unseen

    def _told(self, step: Step, names: tuple[str, ...]) -> str:
        return " ".join(event.text for event in self._events(step, names))

    def _events(self, step: Step, names: tuple[str, ...]) -> list[Event]:
        return Reader(self.seat, revealed=self.revealed).read_all(step.events(names))


ALL = Perspective(revealed=True)


def described(state: State, move: Move) -> str:
    """A legal move or an outcome of chance, in the words of the board."""
    if isinstance(move, Outcome):
        return state.game.board.describe_outcome(state.revealed(), move)
    assert isinstance(state.to_move, int)
    return state.game.board.describe(state.view(state.to_move), move)


def guards_secrets(match: Match) -> bool:
    return match.game.has_secrets and not match.state.is_over


def first_perspective(match: Match, seat: int | None, reveal: bool) -> Perspective:
    """Unless told otherwise, a game in play keeps its secrets from all but its only person."""
    people = [seat for seat, one in enumerate(match.seats) if one.bot is None]
    return perspective_for(match.state, seat, reveal, people[0] if len(people) == 1 else None)


def perspective_for(
    state: State, seat: int | None, reveal: bool, only_person: int | None = None
) -> Perspective:
    """Raises UsageError for a wrong `seat` or `reveal`."""
    if not isinstance(reveal, bool):
        raise UsageError(f"reveal is True or False, not {quoted(reveal)}.")
    if seat is not None:
        return Perspective(checked_seat(seat, state.game.players))
    if reveal or state.is_over or not state.game.has_secrets:
        return ALL
    return Perspective(only_person)


def _in_front(step: Step) -> int | None:
    """The seat to move, or else the last that was, so that a roll does not turn the table."""
    seats = (earlier.state.to_move for earlier in step.back())
    return next((seat for seat in seats if isinstance(seat, int)), None)
