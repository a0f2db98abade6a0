"""What the latest moves changed, read from their facts."""

from collections.abc import Sequence

from treasures_nb.games._shared import Seat
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.games.silver_and_gold.engine.fields import NAMES, Fields
from treasures_nb.kit import Event


def arrivals(events: Sequence[Event]) -> set[str]:
    """The places at which a card from the deck or the display has come to lie."""
    return {event.places[-1] for event in events if event.kind in ("drew", "revealed")}


def gains(events: Sequence[Event], seat: Seat, thing: str) -> list[Event]:
    wanted = ("gained", seat, thing)
    return [one for one in events if (one.kind, one.seat, one.thing) == wanted and one.amount]


def total(events: Sequence[Event]) -> int:
    return sum(event.amount or 0 for event in events)


def since_last_mark(events: Sequence[Event]) -> Sequence[Event]:
    marks = [at for at, event in enumerate(events) if event.kind == "placed"]
    return events[max(marks, default=0) :]


def fields_in(events: Sequence[Event], seat: Seat) -> Fields:
    """The seat's fields among the places of `events`."""
    places = {place for event in events for place in event.places}
    return sum(1 << at for at, name in enumerate(NAMES) if spots.field(seat, name) in places)
