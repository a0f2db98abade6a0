"""What the latest moves changed, read from their facts."""

from collections import Counter
from collections.abc import Sequence

from treasures_nb.games._shared import Kind, Seat, summed, without
from treasures_nb.games.keepsakes.engine import facts
from treasures_nb.games.keepsakes.engine.components.cards import spoken
from treasures_nb.kit import Event, Setting, counted

_MOST_NAMED = 3  # more cards than this are only counted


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


def retold(setting: Setting) -> Sequence[Event]:
    """All of a seat's cards from the deck in one sentence, and all of its discards in another."""
    setting = without(setting, lambda one: one.kind == "chose" and one.amount)
    # The row marks its own new cards, which leaves the room to the players.
    setting = without(setting, lambda one: one.kind == "revealed" and one.seat is None)
    setting = summed(
        setting,
        lambda one: one.kind == "drew" and one.places[0] == facts.DECK,
        lambda got: f"{'is dealt' if got[-1].rule == 'setup' else 'draws'} {_cards(got)}.",
    )
    setting = summed(
        setting,
        lambda one: one.kind == "discarded",
        lambda gone: f"has too many cards, and discards {_cards(gone)}.",
    )
    return setting.recent


def _cards(events: Sequence[Event]) -> str:
    cards = [event.thing for event in events if event.thing]
    is_named = len(cards) == len(events) <= _MOST_NAMED
    return f"the {spoken(cards)}" if is_named else counted(len(events), "card")
