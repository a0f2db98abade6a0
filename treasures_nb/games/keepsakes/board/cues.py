"""How events are acted out, and the keys of what moves."""

from collections.abc import Iterator

from treasures_nb.games._shared import Seat
from treasures_nb.games.keepsakes.board import layout
from treasures_nb.games.keepsakes.board.art import pieces
from treasures_nb.games.keepsakes.board.counter_picture import action_card
from treasures_nb.games.keepsakes.board.town_picture import mover_key, present_of
from treasures_nb.games.keepsakes.engine import facts
from treasures_nb.games.keepsakes.engine.components.cards import HIDDEN
from treasures_nb.games.keepsakes.engine.view import KeepsakesView
from treasures_nb.kit import Cue, Event, Group, Icon, Rect, palette

_BLANK_COUNTER = Rect(-86, -62, 172, 124, palette.PAPER)


def cues_for(event: Event, usual: Cue, before: KeepsakesView) -> Iterator[Cue]:
    seat, thing = event.seat or 0, event.thing or HIDDEN
    match event.kind, thing:
        case "walked", _:
            yield from _spend(seat, thing)
            yield usual._replace(thing=mover_key(seat))
        case "paid", _:
            yield from _spend(seat, thing)
        case "revealed", _ if event.places == (facts.ACTION_CARD,):
            card = action_card(thing, before.rules.box.wordings.get(thing))
            yield Cue("show", event.places, art=(_BLANK_COUNTER, Group(card, 0, -8)))
        case "drew" | "revealed" | "discarded", _:
            yield Cue("fly", event.places, thing, _card(thing))
        case "jumped", facts.KEEPSAKE:
            owner = seat if event.target is None else event.target
            yield Cue("fly", event.places, facts.KEEPSAKE, present_of(before, owner))
        case "jumped", _:
            yield usual._replace(thing=mover_key(seat))
        case "gained", facts.KEEPSAKE:
            yield usual._replace(art=present_of(before, seat))
        case "gained", facts.BONUS:
            yield Cue("say", event.places, art=_card(HIDDEN), words="Bonus")
        case _:
            yield usual


def _spend(seat: Seat, cards: str) -> Iterator[Cue]:
    for card in cards.split():
        yield Cue("fly", (facts.hand(seat), facts.DISCARDS), card, _card(card))


def _card(card: str) -> Icon:
    face = pieces.BACK if card == HIDDEN else pieces.face(card)
    return (Group(face, -layout.DECK.w / 2, -layout.DECK.h / 2, layout.SMALL),)
