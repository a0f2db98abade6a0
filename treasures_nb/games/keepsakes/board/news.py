"""What the latest moves changed, read from their facts."""

from collections import Counter

from treasures_nb.games._shared import Kind, Seat
from treasures_nb.games.keepsakes.engine import facts
from treasures_nb.kit import Event, Setting


def _events(setting: Setting) -> tuple[Event, ...]:
    """The first deal is no news once it is over, since every card would be marked."""
    for number, event in enumerate(setting.recent):
        if (event.kind, event.thing) == ("ended", facts.FIRST_DEAL):
            return setting.recent[number:]
    return setting.recent


def deeds(setting: Setting, *kinds: Kind) -> list[tuple[Seat, Event]]:
    """The events of these kinds, each with the seat that acted."""
    events = _events(setting)
    return [(one.seat, one) for one in events if one.kind in kinds and one.seat is not None]


def arrivals(setting: Setting) -> set[str]:
    """The places where a card was turned up, or where a keepsake or a winner arrived."""
    kinds = ("revealed", "jumped", "gained", "ended")
    return {event.places[-1] for event in _events(setting) if event.kind in kinds and event.places}


def action_is_fresh(setting: Setting) -> bool:
    """Whether an action card has been turned up or obeyed since the latest travel."""
    for event in reversed(setting.recent):
        if event.kind == "walked":
            break
        if event.kind in ("jumped", "swapped") or facts.ACTION_CARD in event.places:
            return True
    return False


def action_owner(setting: Setting, mover: Seat) -> Seat:
    """Who turned up or obeyed the latest action card."""
    users = deeds(setting, "revealed", "jumped", "swapped")
    return users[-1][0] if users and action_is_fresh(setting) else mover


def new_cards(setting: Setting, seat: Seat) -> tuple[Counter[str | None], str | None]:
    """The cards that a seat got from the deck, and the one among them that was its bonus."""
    cards: Counter[str | None] = Counter()
    bonus, bonus_is_next = None, False
    for event in _events(setting):
        if event.seat != seat:
            continue
        if event.kind == "drew" and event.places[0] == facts.DECK:
            cards[event.thing] += 1
            if bonus_is_next:
                bonus = event.thing
        bonus_is_next = (event.kind, event.thing) == ("gained", facts.BONUS)
    return cards, bonus
