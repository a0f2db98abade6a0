"""The table itself, with all that never changes on it."""

from functools import lru_cache

from treasures_nb.games._shared import CHEST
from treasures_nb.games.silver_and_gold.board import layout
from treasures_nb.games.silver_and_gold.board.art import icons
from treasures_nb.games.silver_and_gold.board.art.card_faces import NIGHT
from treasures_nb.games.silver_and_gold.board.art.islands import coast
from treasures_nb.kit import Box, Group, Path, Rect, Shape, card, icon, label, palette, table

_KEY = (
    (icons.COIN, "Coin: 1 point", "4 coins win a trophy."),
    (icons.PALM, "Palm: 1 point", "+1 per palm in the display."),
    (icons.RED_CROSS, "Red cross: 1 more field", "On either of your maps."),
    (icons.SOURCES["seals"], "Seal: pays its number", "Per full map of its colour."),
)


@lru_cache(maxsize=4)
def backdrop(players: int) -> tuple[Shape, ...]:
    papers = (layout.ROUND, layout.TROPHIES, layout.SHEET, *layout.rival_panels(players))
    shapes = [*table(), *map(card, papers)]
    if players == 1:
        shapes += _chart(layout.side_panel(0, 2))
    if players < 4:
        shapes += _key(layout.side_panel(2))
    return tuple(shapes)


def _key(box: Box) -> list[Shape]:
    shapes: list[Shape] = [card(box, palette.PARCHMENT)]
    for row, (symbol, what, more) in enumerate(_KEY):
        y = box.y + 22 + 37.5 * row
        shapes += [
            icon(symbol, box.x + 21, y, 26),
            label(box.x + 41, y - 7, what, bold=True),
            label(box.x + 41, y + 8, more, fill=palette.SOFT_INK),
        ]
    return shapes


def _chart(box: Box) -> list[Shape]:
    """Fills the rivals' room when there are none."""
    x, y = box[:2]
    shore = coast(0b0110_1111_0111)
    isle = (Path(shore, "", "#4aa3cb", 30), Path(shore, palette.SAND, "#9fdcea", 8))
    waves = ((36, 100), (186, 92), (120, 188), (34, 205), (190, 226), (112, 298), (80, 128))
    return [
        card(box, NIGHT, palette.DEEP_SEA),
        Rect(x + 6, y + 62, box.w - 12, box.h - 68, palette.SEA, radius=6),
        label(x + 110, y + 24, "Silver & Gold", 26, palette.GOLD, align="center", serif=True),
        label(x + 110, y + 49, "Can you beat your best?", 12, palette.PAPER, align="center"),
        *(icon(icons.WAVES, x + dx, y + dy, 28) for dx, dy in waves),
        Group(isle, x + 26, y + 232, 0.42),
        icon(icons.PALM, x + 50, y + 234, 46),
        icon(CHEST, x + 80, y + 262, 28),
        Path(f"M{x + 128} {y + 166}q-6 30-26 30t-16 28", "", palette.PAPER, 2, 5),
        icon(icons.SHIP, x + 142, y + 128, 76),
        icon(icons.WHALE, x + 46, y + 160, 40),
        icon(icons.COMPASS, x + 174, y + 274, 58),
    ]
