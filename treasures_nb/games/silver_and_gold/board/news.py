"""What the latest moves changed, read from their facts."""

from collections.abc import Callable, Sequence
from functools import partial

from treasures_nb.games._shared import Seat, summed, without
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.games.silver_and_gold.engine.fields import NAMES, Fields
from treasures_nb.kit import Event, Setting, counted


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


def retold(setting: Setting) -> Sequence[Event]:
    """The deal and each kind of find as a total. Red crosses stand for their extra fields."""
    setting = without(setting, lambda one: (one.rule, one.kind) == ("cross", "placed"))
    # The display marks its own new maps, which leaves the room to the players.
    setting = without(setting, lambda one: one.kind == "revealed" and one.rule != "reveal")
    setting = summed(
        setting,
        lambda one: (one.rule, one.kind) == ("deal", "drew"),
        lambda maps: f"is dealt {counted(len(maps), 'map')}.",
    )
    for seat in range(len(setting.names)):
        if sum(_is_mark(seat, event) for event in setting.recent) > 1:
            setting = summed(setting, partial(_is_mark, seat), _marks_in_words)
    # One sentence, so that a short line cannot tell of the coin and leave out the palm.
    setting = summed(
        setting, lambda one: _is_find("coin", one) or _is_find("palm", one), _finds_in_words
    )
    for thing, deed in _FINDS.items():
        setting = summed(setting, partial(_is_find, thing), deed)
    return setting.recent


def _is_mark(seat: Seat, event: Event) -> bool:
    return (event.kind, event.seat) == ("placed", seat)


def _marks_in_words(marks: Sequence[Event]) -> str:
    fields = sum(len(mark.places) for mark in marks)
    return f"crosses off {fields} fields in {len(marks)} turns."


def _finds_in_words(found: Sequence[Event]) -> str:
    coins, palms = ([one for one in found if one.thing == thing] for thing in ("coin", "palm"))
    parts = [counted(total(coins), "coin")] if coins else []
    if palms:
        parts.append(f"{counted(len(palms), 'palm')} worth {total(palms)}")
    return f"finds {' and '.join(parts)}."


def _is_find(thing: str, event: Event) -> bool:
    return (event.kind, event.thing) == ("gained", thing) and bool(event.amount)


_FINDS: dict[str, Callable[[Sequence[Event]], str]] = {
    "cross": lambda found: f"hits {counted(total(found), 'red cross', 'red crosses')}.",
    "trophy": lambda won: f"wins {counted(len(won), 'trophy', 'trophies')} worth {total(won)}!",
}
