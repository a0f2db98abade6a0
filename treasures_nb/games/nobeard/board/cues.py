"""How events are acted out."""

from collections.abc import Iterator

from treasures_nb.games.nobeard.board import art, layout, selection
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.chart import counts
from treasures_nb.games.nobeard.engine.faces import SYMBOLS, size
from treasures_nb.games.nobeard.engine.position import HIDDEN
from treasures_nb.games.nobeard.engine.view import NobeardView
from treasures_nb.kit import Box, Cue, Event, Group, Icon, icon

_IN_FLIGHT = Box.around(0, 0, 34)


def cues_for(event: Event, before: NobeardView, after: NobeardView) -> Iterator[Cue]:
    if event.seat is None:
        return
    holder = "hand" if event.seat == before.seat and before.goal_card else spots.seat(event.seat)
    match event.kind:
        case "placed":
            is_own_goal = holder == "hand" and after.treasure
            yield _lay(layout.GOAL_CARD if is_own_goal else holder, event, before, after)
            totals = zip(counts(before.raw.chart), counts(after.raw.chart), strict=True)
            for symbol, (old, new) in enumerate(totals):
                if new > old:
                    yield Cue("gain", (SYMBOLS[symbol],), "", art.medal(symbol), f"+{new - old}")
        case "drew":
            card = event.thing or HIDDEN
            yield Cue("fly", (event.places[0], holder), card, _card(card))
        case "discarded":  # a hand that goes under the deck is shown to all
            for card in after.raw.under[-(event.amount or 0) :]:
                yield Cue("fly", (holder, spots.UNDER), card, _card(card))


def _lay(source: str | Box, event: Event, before: NobeardView, after: NobeardView) -> Cue:
    """On the map as it lay before, since the new card may make the camera draw back."""
    lay, camera = after.treasure or after.laid[-1], selection.camera_for(before, None)
    box = camera.box(lay.x, lay.y, *size(lay.face))
    face = art.card(lay.face, art.detail(camera.cell))
    card = Group(face, -box.w / 2, -box.h / 2, camera.cell / art.UNIT)
    return Cue("lay", (source, box), event.thing or "", (card,))


def _card(card: str) -> Icon:
    if card == HIDDEN:
        return (icon(art.back(False, False), 0, 0, _IN_FLIGHT.w),)
    return (art.card_in(card, _IN_FLIGHT),)
