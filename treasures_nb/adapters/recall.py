"""Perfect recall, which a state does not have: all that each seat has seen and done."""

from hashlib import blake2b
from typing import Any

from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State


class Trail:
    """A state and the way to it. It never changes, so clones share it.

    A memory is worked out only when asked for, so that a rollout pays nothing for it.
    """

    __slots__ = ("_before", "_memories", "_move", "state")

    def __init__(self, state: State, memories: dict[int, str] | None = None) -> None:
        self.state = state
        self._memories = memories or {}
        self._before: Trail | None = None
        self._move: Move | None = None

    def after(self, move: Move) -> "Trail":
        trail = Trail(self.state.after(move))
        trail._before, trail._move = self, move
        return trail

    def memory(self, seat: int) -> str:
        """A digest of every view that `seat` has had, and of its own moves."""
        unread, trail = [], self
        while seat not in trail._memories:
            unread.append(trail)
            if trail._before is None:
                break
            trail = trail._before
        for trail in reversed(unread):
            before = trail._before
            own = trail._move if before and before.state.to_move == seat else None
            seen = (before and before._memories[seat], own, seat, trail.state.view(seat).raw)
            trail._memories[seat] = blake2b(repr(seen).encode(), digest_size=16).hexdigest()
        return self._memories[seat]

    def __deepcopy__(self, memo: dict[int, Any]) -> "Trail":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        seats = range(self.state.game.players)
        return Trail, (self.state, {seat: self.memory(seat) for seat in seats})
