"""A move drawn over the picture, before it is made."""

from collections.abc import Sequence

from treasures_nb.games._shared import Point
from treasures_nb.games.keepsakes.board import layout
from treasures_nb.games.keepsakes.board.art import pieces
from treasures_nb.games.keepsakes.board.selection import Offer
from treasures_nb.games.keepsakes.board.town_picture import (
    mover_place,
    outlook,
    pawn_at,
    space_named,
)
from treasures_nb.games.keepsakes.engine import moves
from treasures_nb.games.keepsakes.engine.components.cards import Cards, slots_of
from treasures_nb.games.keepsakes.engine.view import KeepsakesView
from treasures_nb.games.keepsakes.setup.sites import TOWN_WIDTH
from treasures_nb.kit import (
    Box,
    Group,
    Move,
    Path,
    Rect,
    Shape,
    arrow,
    label,
    line,
    palette,
    ring,
    text_width,
)


def route(offer: Offer, move: moves.Travel) -> list[Shape]:
    """The way, with its steps counted out, and what it brings."""
    view, box = offer.view, offer.view.rules.box
    seat, town = view.raw.seat, box.town
    way = town.route(view.raw.places[seat], move.total, town.numbers[move.to])
    points = [layout.middle(box.spaces[space]) for space in way]
    start, (x, y) = mover_place(view, seat), points[-1]
    trace = line(start, *points[1:])
    shapes: list[Shape] = [Path(trace, "", palette.WHITE, 9), Path(trace, "", palette.INK, 5)]
    shapes += [Group(pieces.badge(str(n)), *at) for n, at in enumerate(points[1:-1], 1)]
    shapes += [pawn_at(view, seat, start), pawn_at(view, seat, (x, y - layout.LIFTED))]
    shapes.append(Group(pieces.badge(str(len(way) - 1)), x - 14, y + 11))
    if words := outlook(offer, move):
        shapes.append(_bubble(words.rstrip("."), points))
    return shapes


def _bubble(words: str, way: Sequence[Point]) -> Group:
    """Beside the end of the way, where it hides the fewest of its steps."""
    half, (x, y) = text_width(words, palette.BODY, True) / 2 + 10, way[-1]
    shapes = (
        Rect(-half, -12, 2 * half, 24, palette.INK, palette.WHITE, 1.5, 12),
        label(0, 0, words, palette.BODY, palette.WHITE, align="center", bold=True),
    )
    places = [
        (min(max(x + across, half + 2), TOWN_WIDTH - half), max(y + down, 13))
        for down in (34, -36)
        for across in (0, 20 - half, half - 20)
    ]

    def hidden(place: Point) -> int:
        return sum(abs(x - place[0]) < half + 10 and abs(y - place[1]) < 24 for x, y in way)

    return Group(shapes, *min(places, key=hidden))


def ghost(view: KeepsakesView, move: Move) -> Sequence[Shape]:
    here = mover_place(view, view.raw.seat)
    match move:
        case moves.Travel(cards):
            return [*_ring_cards(view, cards), *route(Offer(view, None), move)]
        case moves.Trade(cards):
            return _ring_cards(view, cards)
        case moves.Discard(card):
            return _ring_cards(view, (card,))
        case moves.Take(card):
            return [_ring(layout.row(view.row.index(card)))]
        case moves.Swap(rival):
            return [arrow(here, mover_place(view, rival))]
        case moves.Visit(shop):
            return [arrow(here, layout.middle(space_named(view, shop)))]
        case moves.MoveKeepsake(owner, shop, to):
            ends = (
                layout.keepsake(space_named(view, n), owner, len(view.places)) for n in (shop, to)
            )
            start, end = ends
            return [_ring(start), arrow(start.centre, end.centre)]
        case moves.Choose(name):
            names = [one.name for one in view.rules.box.pack.characters]
            return [_ring(layout.character(names.index(name), len(names)))]
    return [_ring(layout.DECK)]


def _ring(place: Box) -> Shape:
    return ring(place.grown(1), palette.POINTER)


def _ring_cards(view: KeepsakesView, cards: Cards) -> list[Shape]:
    places, raised = layout.hand(view.hand), Offer(view, None).slots
    return [
        _ring(layout.lifted(places[slot]) if slot in raised else places[slot])
        for slot in slots_of(view.hand, cards)
    ]
