"""How events are acted out."""

from collections.abc import Iterator

from treasures_nb.games._shared import CHEST, TROPHY, Seat
from treasures_nb.games.silver_and_gold.board.art import icons
from treasures_nb.games.silver_and_gold.board.art.islands import crossed_field, inked_field
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.kit import Cue, Event, palette

_PICTURES = icons.SYMBOLS | {"trophy": TROPHY, "seal": icons.SOURCES["seals"]}


def cues_for(event: Event, usual: Cue, viewer: Seat) -> Iterator[Cue]:
    seat = event.seat or 0
    match event.kind, event.thing:
        case "placed", _:
            ink = palette.SEATS[seat]
            yield usual._replace(art=crossed_field("", ink) if seat == viewer else inked_field(ink))
        case "gained", "cross":
            yield Cue("say", event.places[:1], art=_PICTURES["cross"], words=usual.words)
        case "gained", thing:
            yield usual._replace(art=_PICTURES.get(thing or "", CHEST))
            yield Cue("gain", (spots.sheet(seat, "total"),))
        case "revealed", _ if event.places == (spots.EXPEDITION,):
            yield usual._replace(thing=spots.EXPEDITION)
        case _:
            yield usual
