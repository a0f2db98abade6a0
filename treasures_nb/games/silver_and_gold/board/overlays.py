"""What is drawn on the viewer's own fields: choices, previews, and what the symbols did."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from treasures_nb.games.silver_and_gold.board import layout
from treasures_nb.games.silver_and_gold.board.art import icons
from treasures_nb.games.silver_and_gold.engine.cards import Card
from treasures_nb.games.silver_and_gold.engine.effects import effects
from treasures_nb.games.silver_and_gold.engine.fields import AREA, Fields, indexes
from treasures_nb.games.silver_and_gold.engine.view import SilverView
from treasures_nb.kit import Box, Group, Icon, Rect, Shape, icon, label, palette, text_width

_TILE = Box.around(0, 0, 21)

OPEN: Icon = (Rect(*_TILE.grown(-1), "", "#fffdf0", 2, 9),)
OFFERED: Icon = (Rect(*_TILE.grown(-1.5), "", "#fffbe0", 5, 8), Rect(*_TILE, "", "#f0a000", 1.8, 9))
TOUCHED: Icon = (
    Rect(*_TILE, palette.faded(palette.CHOSEN, 0.55), "#0c6965", 3, 9),
    Group(icons.PEN_CROSS, scale=1.4, opacity=0.6),
)
PINNED: Icon = (icon(icons.PIN, 0, 0, 13),)


def tiles(shapes: Icon, fields: Fields) -> list[Group]:
    return [Group(shapes, *layout.FIELDS[index].centre) for index in indexes(fields)]


@lru_cache(maxsize=8)
def tint(colour: str) -> Icon:
    return (Rect(*_TILE, palette.faded(colour, 0.45), colour, 3, 9),)


def preview_mark(view: SilverView, fields: Fields, colour: str) -> list[Shape]:
    """A mark before it is made, with what each symbol under it would bring."""
    would = effects(view, fields)
    tags = symbol_tags(would.card, fields, would.coins, would.palms, would.crosses, "#0c6965")
    return [*tiles(tint(colour), fields), *tags]


def symbol_tags(
    card: Card, fields: Fields, coins: int, palms: Sequence[int], crosses: int, fill: str
) -> Iterator[Group]:
    """A tag on each symbol among `fields`, for as long as its kind has something to give."""
    gains = {
        "coin": ["+1" for _ in range(coins)],
        "palm": [f"+{points}" for points in palms],
        "cross": ["1 more" for _ in range(crosses)],
    }
    for index in indexes(fields):
        if words := gains.get(card.symbol_at(index % AREA)):
            yield _tag(index, words.pop(), fill)


@lru_cache(maxsize=256)
def _tag(index: int, words: str, fill: str) -> Group:
    width = text_width(words, palette.SMALL, bold=True) + (8 if len(words) > 3 else 14)
    pill = (
        Rect(-width / 2, -8.5, width, 17, fill, palette.WHITE, 1.5, 8.5),
        label(0, 0, words, fill=palette.WHITE, align="center", bold=True),
    )
    box = layout.FIELDS[index]
    return Group(pill, box.right + 7 - width / 2, box.y + 1)  # on the corner, clear of the symbol
