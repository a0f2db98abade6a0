"""The marks that the latest moves leave: each seat's way, and what changed in its panel."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from treasures_nb.games._shared import Point, Seat, seat_badge, traces
from treasures_nb.games.treasure_quest.board import layout, news, panels
from treasures_nb.games.treasure_quest.engine.narration import slot
from treasures_nb.games.treasure_quest.engine.terms import SQUARES, Place
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.kit import Box, Event, Group, Path, Rect, Setting, Shape, icon, palette

_BROKEN_HEART = (Path("M1-7L-3-1L3 2L-1 9", "", palette.WHITE, 2.2),)


def ways(view: QuestView, setting: Setting, boxes: tuple[Box, ...]) -> Iterator[Shape]:
    """Each walk and jump in its seat's colour. A jump that a rival forced on the viewer is bold."""
    places = view.rules.atlas.places
    for event in setting.recent:
        if event.seat is None or event.kind not in ("walked", "jumped", "swapped"):
            continue
        route = tuple(places[name] for name in event.places)
        if event.kind == "walked":
            yield from _walk(event.seat, route, boxes)
        elif route[0] != route[-1]:
            yield from _jump(event, event.seat, view.seat, [boxes[one].centre for one in route])


def alert(view: QuestView, setting: Setting, boxes: tuple[Box, ...]) -> Iterator[Shape]:
    """At the viewer's space, once something has befallen them."""
    if view.seat is not None and any(event.strikes(view.seat) for event in setting.recent):
        box = boxes[view.raw.players[view.seat].place]
        yield icon(traces.ALERT, max(box.x + 4, 14), max(box.y + 2, 14), 21)


def changes(view: QuestView, setting: Setting, seat: Seat) -> Iterator[Shape]:
    """A frame round what the seat has got or lost, and a crack in the heart for a life."""
    marked, colour = news.marked(setting), palette.SEATS[seat]
    boxes = panels.slots(seat)
    for thing, box in boxes.items():
        if slot(thing, seat) in marked:
            yield Rect(*box.grown(-1), "", colour.dark, 2, 5)
    lives = boxes["lives"]
    if any(slot("life", seat) in one.places for one in setting.recent if one.kind == "lost"):
        yield icon(_BROKEN_HEART, lives.x + 10, lives.centre[1], 22)
        if seat == view.seat:
            yield Rect(*lives, "", palette.WRONG, 3.5, 6)
            yield icon(traces.ALERT, lives.right - 8, lives.y - 3, 17)


def _jump(event: Event, seat: Seat, viewer: Seat | None, ends: list[Point]) -> Iterator[Shape]:
    colour, face, middle = palette.SEATS[seat], (seat_badge(seat, 0, 0, 11),), layout.INSIDE.centre
    start, end = ends
    if event.strikes(viewer):
        yield traces.leap(end, start, colour, face, middle, bold=True)
        return
    yield traces.leap(start, end, colour, face, middle, bold=False)
    if event.kind == "swapped":
        yield traces.leap(end, start, colour, face, middle, bold=False)


@lru_cache(maxsize=64)
def _walk(seat: Seat, route: tuple[Place, ...], boxes: tuple[Box, ...]) -> Sequence[Shape]:
    """Each seat has a lane of its own, inside the ring and from rim to rim on a trail."""
    lane, colour = layout.INSIDE.grown(-4 - 5 * seat), palette.SEATS[seat]

    def point(place: Place, toward: Place) -> Point:
        box = boxes[place]
        if place < SQUARES:
            return layout.nearest(lane, box.centre)
        x, y = traces.nudged(box.centre, boxes[toward].centre, box.w / 2 + 2)
        return x + 4 * seat - 6, y + 4 * seat - 6

    stretches = [(point(one, other), point(other, one)) for one, other in pairwise(route)]
    stretches = [(start, end) for start, end in stretches if start != end]
    if not stretches:
        return ()
    return (
        *traces.trail(stretches, colour),
        traces.tip(*stretches[-1], colour),
        Group((seat_badge(seat, 0, 0, 8.5),), *stretches[0][0]),
    )
