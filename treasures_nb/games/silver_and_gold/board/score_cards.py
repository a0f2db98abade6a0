"""Score cards: the viewer's own along the bottom, and the rivals' in the right-hand column."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from treasures_nb.games._shared import CHEST, TROPHY, Item, Seat, emblem
from treasures_nb.games.silver_and_gold.board import layout
from treasures_nb.games.silver_and_gold.board.art import icons
from treasures_nb.games.silver_and_gold.board.art.card_faces import FRAMES
from treasures_nb.games.silver_and_gold.engine import spots
from treasures_nb.games.silver_and_gold.engine.cards import COLOURS
from treasures_nb.games.silver_and_gold.engine.position import (
    COIN_BOXES,
    COIN_ROW,
    PALM_BOXES,
    Sheet,
)
from treasures_nb.games.silver_and_gold.engine.scoring import Score
from treasures_nb.kit import (
    Box,
    Circle,
    Group,
    Rect,
    Shape,
    Spot,
    counted,
    icon,
    label,
    listed,
    name_plate,
    palette,
)

_EMPTY_COIN = (Circle(0, 0, 10, palette.PARCHMENT, palette.PAPER_EDGE, 1.2),)


class Standing(NamedTuple):
    """All that a score card shows."""

    seat: Seat
    name: str
    sheet: Sheet
    score: Score
    colours: tuple[int, ...]
    seal_rates: tuple[int, ...]
    to_move: bool
    starts: bool
    fresh: frozenset[str]  # its parts that have just changed
    new_coins: int


@lru_cache(maxsize=64)
def own_card(who: Standing) -> tuple[Item, ...]:
    x, y = layout.SHEET[:2]
    return (
        *_name(who, Box(x + 8, y + 8, 148, 26)),
        *_total(who, Box(x + 8, y + 40, 148, 36)),
        *_coin_rows(who, x + 168, y + 4),
        *_next_coin_box(who, x + 168, y + 4),
        *_palms(who, x + 322, y + 6),
        *_pile(who, x + 446, y + 6),
        *_seals(who, Box(x + 586, y + 6, 64, 70)),
    )


@lru_cache(maxsize=64)
def tall_card(who: Standing, panel: Box) -> tuple[Item, ...]:
    """For a single rival, who has the room for a whole score card."""
    x, y = panel[:2]
    return (
        *_rival_heading(who, panel),
        *_coin_rows(who, x + 6, y + 163),
        *_seals(who, Box(x + 150, y + 165, 64, 70)),
        *_palms(who, x + 6, y + 244, step=22),
        *_pile(who, x + 100, y + 244, step=28),
    )


@lru_cache(maxsize=128)
def short_card(who: Standing, panel: Box) -> tuple[Item, ...]:
    x, y = panel[:2]
    items: list[Item] = [*_rival_heading(who, panel)]
    coins = Box(x + 166, y + 34, 50, 40)
    boxes = (
        _coin(who, at, coins.x + 7 + at % COIN_ROW * 12, coins.y + 7 + at // COIN_ROW * 13, 11.5)
        for at in range(COIN_BOXES)
    )
    items += [Group(tuple(boxes)), _spot(who, "coins", coins)]
    for part, points, box in (
        ("trophies", who.score.trophies, Box(x + 167, y + 79, 48, 22)),
        ("palms", who.score.palms, Box(x + 167, y + 104, 48, 22)),
        ("seals", who.score.seals, Box(x + 167, y + 129, 48, 22)),
    ):
        middle = box.centre[1]
        shapes = (
            *_highlight(who, part, box),
            icon(icons.SOURCES[part], box.x + 11, middle, 18),
            label(box.x + 34, middle, points, palette.BODY, bold=True, align="center"),
        )
        items += [Group(shapes), _spot(who, part, box)]
    pile = Box(x + 4, y + 131, 160, 21)
    counts: list[Shape] = [*_highlight(who, "full", pile), icon(CHEST, x + 16, y + 142, 17)]
    for at, (name, count) in enumerate(zip(COLOURS, who.colours, strict=True)):
        colour, left = palette.COLOURS[name], x + 37 + 33 * at
        counts += [
            icon(emblem(colour.emblem, colour.main), left, y + 142, 13),
            label(left + 8, y + 142, count, bold=count > 0),
        ]
    return (*items, Group(tuple(counts)), _spot(who, "full", pile))


def _rival_heading(who: Standing, panel: Box) -> tuple[Item, ...]:
    box = Box(panel.x + 167, panel.y + 5, 47, 24)
    total = (
        Rect(*box, palette.INK, radius=12),
        label(*box.centre, who.score.total, palette.BODY, palette.GOLD, align="center", bold=True),
    )
    name = _name(who, Box(panel.x + 5, panel.y + 5, 158, 24))
    return (*name, Group(total), _spot(who, "total", box))


def _name(who: Standing, box: Box) -> tuple[Item, ...]:
    plate = box._replace(w=box.w - 28)
    shapes = [name_plate(who.seat, who.name, plate, to_move=who.to_move)]
    if who.starts:
        shapes.append(icon(icons.FLAG, box.right - 15, box.centre[1], 18)._replace(key="flag"))
    words = f"{who.name}. The flag marks the start player." if who.starts else who.name
    return Group(tuple(shapes)), Spot(spots.sheet(who.seat, "name"), box, words, radius=6)


def _total(who: Standing, box: Box) -> tuple[Item, ...]:
    x, y = box.x + 74, box.centre[1]
    unit = "point" if who.score.total == 1 else "points"
    shapes = (
        label(x, y, who.score.total, palette.TITLE, align="right", bold=True, serif=True),
        label(x + 6, y + 3, unit, palette.BODY, palette.SOFT_INK),
    )
    return Group(shapes), _spot(who, "total", box)


def _coin(who: Standing, index: int, x: float, y: float, size: float) -> Group:
    fresh = index >= who.sheet.coins - who.new_coins
    filled = (
        (Circle(0, 0, 14.5, palette.SEATS[who.seat].dark), *icons.COIN) if fresh else icons.COIN
    )
    return icon(filled if index < who.sheet.coins else _EMPTY_COIN, x, y, size)


def _coin_box(index: int, x: float, y: float) -> Box:
    return Box.around(x + 12 + index % COIN_ROW * 23, y + 13 + index // COIN_ROW * 24, 11)


def _next_coin_box(who: Standing, x: float, y: float) -> Iterator[Spot]:
    if (at := who.sheet.coins) < COIN_BOXES:
        words = f"{who.name}'s next coin goes here."
        yield Spot(spots.coin_box(who.seat, at), _coin_box(at, x, y), words, radius=11)


def _coin_rows(who: Standing, x: float, y: float) -> tuple[Item, ...]:
    """Three rows of coin boxes, each leading to the place for its trophy."""
    coins = [_coin(who, at, *_coin_box(at, x, y).centre, 22) for at in range(COIN_BOXES)]
    column = Box(x + 96, y + 1, 42, 72)
    prizes: list[Shape] = []
    for row in range(COIN_BOXES // COIN_ROW):
        won, middle = who.sheet.trophies[row : row + 1], y + 13 + row * 24
        fresh = "trophies" in who.fresh and row == len(who.sheet.trophies) - 1
        prizes += [
            _box(who, Box(column.x, middle - 10.5, column.w, 21), fresh),
            Group(TROPHY, column.x + 13, middle, 0.68, opacity=1 if won else 0.3),
            *(label(column.x + 27, middle, points, palette.BODY, bold=True) for points in won),
        ]
    return (
        Group(tuple(coins)),
        Group(tuple(prizes)),
        _spot(who, "coins", Box(x, y + 1, 94, 72)),
        _spot(who, "trophies", column),
    )


def _palms(who: Standing, x: float, y: float, step: float = 28) -> tuple[Item, ...]:
    shapes = list(_title(x, y, "palms", "Palms"))
    for at in range(PALM_BOXES):
        box, written = Box(x + at * step, y + 29, step - 3, 36), who.sheet.palms[at : at + 1]
        shapes.append(_box(who, box, "palms" in who.fresh and at == len(who.sheet.palms) - 1))
        shapes += [label(*box.centre, n, palette.BODY, bold=True, align="center") for n in written]
    return Group(tuple(shapes)), _spot(who, "palms", Box(x - 2, y, step * PALM_BOXES + 1, 70))


def _pile(who: Standing, x: float, y: float, step: float = 32) -> tuple[Item, ...]:
    box = Box(x - 2, y, step * len(COLOURS) + 1, 70)
    words = f"Maps: {who.score.maps} pts"
    shapes = [*_highlight(who, "full", box), *_title(x, y, "full", words)]
    for at, (name, count) in enumerate(zip(COLOURS, who.colours, strict=True)):
        colour, card = palette.COLOURS[name], Box(x + at * step, y + 29, step - 3, 36)
        fill, ink = (FRAMES[name], palette.INK) if count else (colour.light, palette.SOFT_INK)
        middle = card.centre[0]
        shapes += [
            Rect(*card, fill, colour.dark if count else "", radius=5),
            icon(emblem(colour.emblem, colour.dark if count else colour.main), middle, y + 38, 12),
            label(middle, y + 53, count, palette.BODY, ink, align="center", bold=count > 0),
        ]
        if rate := who.seal_rates[at]:
            tag = Box(card.x - 1, y + 61, card.w + 2, 14)
            shapes += [
                Rect(*tag, colour.dark, palette.WHITE, 1, 7),
                label(*tag.centre, f"+{rate}", fill=palette.WHITE, align="center", bold=True),
            ]
    return Group(tuple(shapes)), _spot(who, "full", box)


def _seals(who: Standing, box: Box) -> tuple[Item, ...]:
    place = Box(box.x + 2, box.y + 29, box.w - 6, 36)
    shapes = (
        *_title(box.x, box.y, "seals", "Seals"),
        _box(who, place, "seals" in who.fresh),
        label(*place.centre, who.score.seals, palette.BODY, bold=True, align="center"),
    )
    return Group(shapes), _spot(who, "seals", box)


def _title(x: float, y: float, part: str, words: str) -> Iterator[Shape]:
    yield icon(icons.SOURCES[part], x + 11, y + 13, 20)
    yield label(x + 25, y + 14, words, fill=palette.SOFT_INK, bold=True)


def _box(who: Standing, box: Box, fresh: bool) -> Rect:
    if fresh:
        colour = palette.SEATS[who.seat]
        return Rect(*box, colour.light, colour.dark, 2, 5)
    return Rect(*box, "#fffaf0", palette.PAPER_EDGE, 1, 5)


def _highlight(who: Standing, part: str, box: Box) -> Sequence[Shape]:
    return [_box(who, box, fresh=True)] if part in who.fresh else []


def _spot(who: Standing, part: str, box: Box) -> Spot:
    sheet, score = who.sheet, who.score
    colours = zip(COLOURS, who.colours, strict=True)
    full = listed(counted(count, f"full {name} map") for name, count in colours if count)
    rates = zip(COLOURS, who.seal_rates, strict=True)
    paid = listed(f"{rate} for each full {name} map" for name, rate in rates if rate)
    seals = counted(score.seals, "point")
    trophies = counted(len(sheet.trophies), "trophy", "trophies")
    words = {
        "total": f"{counted(score.total, 'point')} so far.",
        "coins": f"{sheet.coins} of {COIN_BOXES} coins. Each row of 4 here wins a trophy.",
        "trophies": f"{trophies}, for {counted(score.trophies, 'point')}."
        if sheet.trophies
        else "no trophy yet.",
        "palms": f"{len(sheet.palms)} of {PALM_BOXES} palms, for {counted(score.palms, 'point')}.",
        "full": f"{full}, for {counted(score.maps, 'point')}." if full else "no full map yet.",
        "seals": f"seals that pay {seals}: {paid}." if paid else "no seal yet.",
    }[part]
    return Spot(spots.sheet(who.seat, part), box, f"{who.name} has {words}")
