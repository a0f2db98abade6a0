"""Map cards and expedition cards, at any size."""

from functools import lru_cache

from treasures_nb import kit
from treasures_nb.games._shared import CHEST, emblem
from treasures_nb.games.silver_and_gold.board import layout
from treasures_nb.games.silver_and_gold.board.art import icons
from treasures_nb.games.silver_and_gold.board.art.islands import (
    crossed_field,
    inked_field,
    island,
    on_field,
)
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.games.silver_and_gold.engine.cards import Card, Seal
from treasures_nb.games.silver_and_gold.engine.fields import (
    AREA,
    NAMES,
    SIDE,
    Cells,
    Fields,
    indexes,
)
from treasures_nb.kit import Box, Circle, Group, Icon, Rect, Shape, icon, label, palette

NIGHT = "#173a56"
FRAMES = {"gray": "#bfc6cd", "green": "#7cc671", "orange": "#f7a440", "purple": "#bf97e6"}


@lru_cache(maxsize=512)
def map_card(
    card: Card, box: Box, open_fields: Fields | None = None, fresh: Fields = 0, seat: int = 0
) -> Group:
    """A map with all but `open_fields` crossed off, and those in `fresh` just now, by `seat`."""
    colour, water = palette.COLOURS[card.colour], layout.sea(box)
    crossed = 0 if open_fields is None else card.land & ~open_fields

    def mark(at: int) -> Icon:
        ink = palette.SEATS[seat] if fresh >> at & 1 else None
        if ink and box.w < layout.LARGE:
            return inked_field(ink)
        return crossed_field(card.symbol_at(at), ink)

    marks = [on_field(mark(at), at) for at in indexes(crossed)]
    scale = water.w / layout.SEA_SIZE
    x, y = water.x + layout.MARGIN * scale, water.y + layout.MARGIN * scale
    return Group(
        (
            kit.card(box, FRAMES[card.colour], colour.dark, min(10, box.w / 12)),
            Group((Group(island(card)), *marks), x, y, scale),
            *_heading(card, Box(water.x, box.y, water.w, water.y - box.y)),
            *(_rows_and_columns(box) if box.w >= layout.LARGE else ()),
        ),
        key=spots.card(card.number),
    )


def _heading(card: Card, strip: Box) -> list[Shape]:
    colour, y = palette.COLOURS[card.colour], strip.centre[1] + 0.5
    shape = emblem(colour.emblem, colour.dark)
    if strip.w < 56:
        return [icon(shape, strip.centre[0], y, 9)]
    size = palette.LARGE if strip.h > 24 else palette.BODY
    points = f"{card.points} points" if strip.w > 120 else card.points
    shapes: list[Shape] = [
        icon(shape, strip.x + size * 0.5, y, size * 0.85),
        label(strip.x + size * 1.1, y, points, size, bold=True, serif=True),
    ]
    if strip.w >= layout.LARGE:
        x = strip.right - (50 if card.seal else 2)
        shapes.append(label(x, y, f"No. {card.number}", align="right"))
    if card.seal:
        shapes.append(_seal(card.seal, strip.right, y, min(strip.h - 5, 23)))
    return shapes


def _seal(seal: Seal, right: float, y: float, size: float) -> Group:
    width = size + 19
    return Group(
        (
            Rect(right - width + 4, y - 7.5, width - 4, 15, palette.PAPER, radius=7.5),
            icon(icons.seal(seal.colour), right - width + size / 2, y, size),
            label(right - 10, y, f"+{seal.points}", bold=True, align="center"),
        )
    )


@lru_cache(maxsize=8)
def _rows_and_columns(box: Box) -> tuple[Shape, ...]:
    first = AREA if box == layout.MAPS[1] else 0
    shapes = []
    for step in range(SIDE):
        x, y = layout.field(box, step * (SIDE + 1)).centre
        shapes += [
            label(x, box.bottom - 8, NAMES[first + step][0], align="center"),
            label(box.x + 8, y, step + 1, align="center"),
        ]
    return tuple(shapes)


@lru_cache(maxsize=64)
def empty_place(box: Box, *lines: str) -> Group:
    """Where a card could lie. With words, it is a full map's place."""
    x, y = box.centre
    shapes: list[Shape] = [Rect(*box.grown(-1), "#1c0f0626", "#b08d5f", 1.5, 9, 5)]
    if lines:
        shapes += [Circle(x, y - 36, 54, "#f6c23e22"), icon(CHEST, x, y - 36, 72)]
    for row, words in enumerate(lines):
        size, at = palette.BODY if row else palette.LARGE, y + 40 + 25 * row
        shapes.append(label(x, at, words, size, palette.PAPER, align="center", bold=not row))
    return Group(tuple(shapes))


@lru_cache(maxsize=64)
def tag(card: Box, words: str) -> Group:
    """Words on a map's lower edge. An outline would seem to change the map's colour."""
    water = layout.sea(card)
    bottom = water.bottom if card.w >= layout.LARGE else card.bottom + 3  # clear of the letters
    width = max(32, round(kit.text_width(words, palette.SMALL, True)) + 8)
    box = Box(water.centre[0] - width / 2, bottom - 15, width, 15)
    text = label(*box.centre, words, fill=palette.WHITE, align="center", bold=True)
    return Group((Rect(*box, "#b33f00", palette.WHITE, 1.2, 7.5), text))


@lru_cache(maxsize=64)
def card_back(box: Box, words: str) -> Group:
    x, y = box.centre
    return Group(
        (
            kit.card(box, NIGHT, palette.DEEP_SEA),
            Rect(*box.grown(-5), "", palette.DARK_GOLD, 1, 5),
            icon(icons.COMPASS, x, y - 10, box.w * 0.68),
            label(x, box.bottom - 18, words, fill=palette.PAPER, align="center", bold=True),
        )
    )


def pattern_shape(cells: Cells, x: float, y: float, cell: float, fill: str, edge: str) -> Group:
    """A pattern with its middle at (x, y)."""
    gap = cell / 16
    tile = (Rect(gap, gap, cell - 2 * gap, cell - 2 * gap, fill, edge, gap, cell / 6),)
    left, top = pattern_corner(cells, x, y, cell)
    return Group(tuple(Group(tile, col * cell, row * cell) for col, row in cells), left, top)


def pattern_corner(cells: Cells, x: float, y: float, cell: float) -> tuple[float, float]:
    columns, rows = zip(*cells, strict=True)
    return x - (max(columns) + 1) * cell / 2, y - (max(rows) + 1) * cell / 2


@lru_cache(maxsize=128)
def expedition_card(
    box: Box, cells: Cells, caption: str, pin: tuple[int, int] | None = None
) -> Group:
    """`pin` is the field by which the pattern is held, once it has been picked up."""
    x, y = box.centre[0], box.y + 91
    cell = 36 if max(map(max, cells)) < 3 else 28
    fill, edge = ("#7fdcd0", "#0c6965") if pin else (palette.GOLD, "#8a5a08")
    shapes: list[Shape] = [
        kit.card(box, palette.PARCHMENT, palette.PAPER_EDGE, 10),
        Rect(box.x + 5, box.y + 28, box.w - 10, 126, NIGHT, radius=7),
        Group(icons.COMPASS, x, y, 4.9, opacity=0.16),
        label(x, box.y + 15, "Expedition", palette.LARGE, align="center", bold=True, serif=True),
        pattern_shape(cells, x, y, cell, fill, edge),
    ]
    lines = caption.splitlines()
    for row, words in enumerate(lines):
        at = box.bottom - 10.5 - 7 * len(lines) + 14 * row
        shapes.append(label(x, at, words, fill=palette.SOFT_INK, align="center"))
    if pin:
        left, top = pattern_corner(cells, x, y, cell)
        shapes.append(
            icon(icons.PIN, left + (pin[0] + 0.5) * cell, top + (pin[1] + 0.5) * cell, 15)
        )
    return Group(tuple(shapes), key=spots.EXPEDITION)
