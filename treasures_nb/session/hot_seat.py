"""People and bots around one screen: whose eyes it shows, and how far undo goes."""

from collections.abc import Sequence

from treasures_nb.bots.simple import Bot
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step


class HotSeat:
    def __init__(self, match: Match, bots: Sequence[Bot | None]) -> None:
        self.match = match
        self.bots = list(bots)
        self._in_front: int | None = None  # the person who had the screen last

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.bots) if bot is None]

    @property
    def bot_to_move(self) -> Bot | None:
        seat = self.match.state.to_move
        return self.bots[seat] if isinstance(seat, int) else None

    @property
    def person_to_move(self) -> int | None:
        seat = self.match.state.to_move
        return seat if isinstance(seat, int) and self.bots[seat] is None else None

    @property
    def _hands_over(self) -> bool:
        return self.match.game.has_secrets and len(self.people) > 1

    @property
    def is_covered(self) -> bool:
        return self._hands_over and self.person_to_move not in (None, self._in_front)

    @property
    def viewer(self) -> int | None:
        """The seat whose view is on the screen. None shows only what is public."""
        if self._hands_over or self._in_front is not None:
            return self._in_front
        return next(iter(self.people), None)

    def follow(self) -> None:
        """Call after every change of position."""
        if not self._hands_over:
            if self.person_to_move is not None:
                self._in_front = self.person_to_move
        elif self._in_front != self.person_to_move:
            self._in_front = None

    def lift_cover(self) -> None:
        self._in_front = self.person_to_move

    def undo_target(self) -> Step | None:
        """Where a person last decided. With only bots at the table, where anyone did."""
        deciders = self.people or range(len(self.bots))
        return next((s.parent for s in self.match.step.back() if s.mover in deciders), None)

    def redo_target(self) -> Step | None:
        """Where a person decides next, or else the end of what was taken back."""
        target = None
        for target in list(self.match.step.onward())[1:]:
            seat = target.state.to_move
            if isinstance(seat, int) and (seat in self.people or not self.people):
                break
        return target

    def undo_spoils(self, target: Step) -> bool:
        """Whether going back there takes back a card that was drawn, or that a rival showed."""
        if not (self.match.game.has_secrets and self.people):
            return False
        for step in self.match.step.back():
            if step is target:
                break
            if step.mover != target.state.to_move:
                return True
        return False
