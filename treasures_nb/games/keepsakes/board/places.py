"""Where each place that events and marks name lies in the picture."""

from treasures_nb.games.keepsakes.board import layout
from treasures_nb.games.keepsakes.board.selection import Offer, Picked
from treasures_nb.games.keepsakes.engine import facts
from treasures_nb.games.keepsakes.engine.components.cards import HIDDEN, ROW
from treasures_nb.games.keepsakes.engine.view import KeepsakesView
from treasures_nb.kit import Box


def places_in(view: KeepsakesView, selection: Picked | None = None) -> dict[str, Box]:
    """A space of the town keeps its name, should a pack call it 'deck'."""
    players = view.game.players
    places = {
        facts.DECK: layout.DECK,
        facts.DISCARDS: layout.DISCARDS,
        facts.ACTION_CARD: layout.counter(players),
        **{facts.row(index): layout.row(index) for index in range(ROW)},
        **{facts.trunk(seat): layout.trunk(seat, players) for seat in range(players)},
        **{facts.hand(seat): layout.card_count(seat, players) for seat in range(players)},
        **(_characters(view) if view.step == "choose" else _hand(view, selection)),
    }
    for index, card in enumerate(view.row):
        places.setdefault(card, layout.row(index))
    for space in view.rules.box.spaces:
        places[space.name] = layout.ground(space)
        if space.kind == "shop":
            places[facts.shop(space.name)] = layout.building(space)
            for owner in range(players):
                places[facts.keepsake(space.name, owner)] = layout.keepsake(space, owner, players)
    return places


def _characters(view: KeepsakesView) -> dict[str, Box]:
    everyone = view.rules.box.pack.characters
    return {one.name: layout.character(n, len(everyone)) for n, one in enumerate(everyone)}


def _hand(view: KeepsakesView, selection: Picked | None) -> dict[str, Box]:
    """The hand on show, and the leftmost of each card in it that can be read."""
    places = {facts.hand(_seat_on_show(view)): layout.HAND}
    for card, box in cards_in_hand(view, selection):
        places.setdefault(card, box)
    return places


def cards_in_hand(view: KeepsakesView, selection: Picked | None) -> list[tuple[str, Box]]:
    """Those of the hand on show that can be read, from the left."""
    if view.step == "choose":
        return []
    cards, raised = view.raw.hands[_seat_on_show(view)], Offer(view, selection).slots
    return [
        (card, layout.lifted(box) if slot in raised else box)
        for slot, (card, box) in enumerate(zip(cards, layout.hand(cards), strict=True))
        if card != HIDDEN
    ]


def _seat_on_show(view: KeepsakesView) -> int:
    return view.raw.seat if view.seat is None else view.seat
