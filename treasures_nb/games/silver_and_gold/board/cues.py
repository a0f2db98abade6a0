"""How events are acted out."""

from collections.abc import Iterator

from treasures_nb.games._shared import CHEST, TROPHY
from treasures_nb.games.silver_and_gold.board.art import icons
from treasures_nb.games.silver_and_gold.board.art.islands import crossed_field
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.kit import Cue, Event

_PICTURES = icons.SYMBOLS | {"trophy": TROPHY, "seal": icons.SOURCES["seals"]}


def cues_for(event: Event, usual: Cue) -> Iterator[Cue]:
    match event.kind, event.thing:
        case "placed", _:
            yield usual._replace(art=crossed_field("", fresh=True))
        case "gained", "cross":
            yield Cue("say", event.places[:1], art=_PICTURES["cross"], words=usual.words)
        case "gained", thing:
            yield usual._replace(art=_PICTURES.get(thing or "", CHEST))
            yield Cue("gain", (spots.sheet(event.seat or 0, "total"),))
        case "revealed", _ if event.places == (spots.EXPEDITION,):
            yield usual._replace(thing=spots.EXPEDITION)
        case _:
            yield usual
