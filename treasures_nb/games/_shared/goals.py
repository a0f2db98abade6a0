"""Lessons' goals, read from the facts of what has happened."""

from collections.abc import Callable

from treasures_nb.core.model.events import Kind
from treasures_nb.kit import Attempt


def did(kind: Kind, thing: str | None = None, *, at: str = "") -> Callable[[Attempt], bool]:
    """The goal that the learner has done this, to any `thing` and `at` any place given."""

    def is_met(attempt: Attempt) -> bool:
        return any(
            (event.seat, event.kind) == (attempt.seat, kind)
            and thing in (None, event.thing)
            and (not at or at in event.places)
            for event in attempt.events
        )

    return is_met


def turn_is_over(attempt: Attempt) -> bool:
    """As a lesson's `lost`, it keeps the rivals from changing the board that a miss speaks of."""
    return attempt.state.to_move != attempt.seat
