"""What a seat is told of the latest moves."""

from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.events import Event, Reader

_MOST_STEPS = 120  # a round of the most players, doubles and all


def setting_for(
    match: Match, seat: int | None, *, revealed: bool = False, at: Step | None = None
) -> Setting:
    """The last decision, and whatever else the others have done since this seat's own."""
    reader, names = Reader(seat, revealed=revealed), match.names
    events: list[Event] = []
    last_mover, at = None, at or match.step
    for step in at.back():
        mover = step.mover
        if mover is not None and last_mover is not None:
            older_turn = mover != last_mover if seat is None else mover == seat
            if older_turn:
                told = filter(None, map(reader.read, reversed(step.events(names))))
                events += (event for event in told if _stays_news(event, seat))
                break
        events += filter(None, map(reader.read, reversed(step.events(names))))
        is_own = mover is not None and mover == seat
        if (is_own and not _follows_up(step)) or at.depth - step.depth >= _MOST_STEPS:
            break
        last_mover = last_mover if mover is None or is_own else mover
    return Setting(names, tuple(reversed(events)))


def _stays_news(event: Event, seat: int | None) -> bool:
    """A loss, or a rival's gain, that the seat's own move brought was on show for only a moment."""
    return seat is not None and (event.strikes(seat) or event.seat not in (None, seat))


def _follows_up(step: Step) -> bool:
    assert step.parent is not None
    before = step.parent.state
    return before.game.board.follows_up(before.view(step.mover))
