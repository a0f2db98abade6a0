"""How events are acted out, and the keys of what moves."""

from collections.abc import Iterator

from treasures_nb.games._shared import Seat
from treasures_nb.games.treasure_quest.board import art, layout
from treasures_nb.games.treasure_quest.engine.narration import CHEST, slot
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES
from treasures_nb.kit import Cue, Event, Icon

DIE, ROLL_CARD, CHEST_CARD = "die", "last roll", "chest card"


def piece(seat: Seat) -> str:
    return f"piece {seat}"


def cues_for(event: Event, usual: Cue) -> Iterator[Cue]:
    assert event.seat is not None
    picture = _picture_of(event.thing or "")
    match event.kind, event.thing:
        case "rolled", _:
            yield Cue("put", thing=ROLL_CARD)
            yield usual._replace(thing=DIE)
        case "walked" | "jumped", _:
            yield usual._replace(thing=piece(event.seat))
        case "drew", _:
            yield from (Cue("put", thing=ROLL_CARD), Cue("put", thing=DIE))
            yield Cue("show", (CHEST,), CHEST_CARD)
            kept, _, owner = event.places[-1].rpartition(" ")
            if kept in art.THINGS and owner == str(event.seat):
                yield Cue("gain", event.places, art=art.THINGS[kept], words="+1")
        case "gained", "turn":
            yield Cue("say", (layout.MIDDLE._replace(h=0),), words="Doubles! Go again")
        case "lost", "game":
            yield Cue("lose", (slot("life", event.seat),), words="Out!")
        case "discarded", _:
            yield Cue("lose", event.places, art=picture, words=f"−{event.amount}")
        case "gained", _ if event.rule == "chest":
            yield usual._replace(places=(CHEST, event.places[-1]), art=picture)
        case _:
            yield usual._replace(art=picture)


def _picture_of(thing: str) -> Icon:
    adventure = thing.removesuffix(" treasure")
    return art.gem(adventure) if adventure in ADVENTURES else art.THINGS.get(thing, ())
