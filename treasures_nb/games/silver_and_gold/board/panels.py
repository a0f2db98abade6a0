"""The small panels that belong to nobody."""

from functools import lru_cache

from treasures_nb.games._shared import TROPHY
from treasures_nb.games.silver_and_gold.board import layout
from treasures_nb.games.silver_and_gold.board.art import icons
from treasures_nb.games.silver_and_gold.board.art.card_faces import NIGHT, pattern_shape
from treasures_nb.games.silver_and_gold.engine.cards import Pattern
from treasures_nb.games.silver_and_gold.engine.position import TROPHIES, TURNS_A_ROUND
from treasures_nb.kit import Box, Circle, Group, Path, Rect, Shape, icon, label, palette, text_width

_MOST_SHOWN = 7


def _heading(first: Box, last: Box, words: str) -> Group:
    """Words on the table, with a line over the cards that they name."""
    x, y, gap = (first.x + last.right) / 2, first.y - 9.5, text_width(words, 12, True) / 2 + 8
    line = f"M{first.x + 6} {y + 3}v-3H{x - gap:.0f}M{x + gap:.0f} {y}H{last.right - 6}v3"
    words_shape = label(x, y, words, fill=palette.PARCHMENT, align="center", bold=True)
    return Group((Path(line, "", "#b08d5f", 1.2), words_shape))


DECK_HEADING = _heading(layout.DECK, layout.DECK, "Deck")
DISPLAY_HEADING = _heading(layout.DISPLAY[0], layout.DISPLAY[-1], "Display")
KEEP_NOTE = Group(
    (
        icon(icons.SHIP, 234, 214, 64),
        label(
            234, 274, "Keep 2", palette.TITLE, palette.GOLD, align="center", bold=True, serif=True
        ),
        label(234, 300, "of these 4 maps", palette.BODY, palette.PAPER, align="center"),
    )
)


@lru_cache(maxsize=32)
def round_track(round_: int, rounds: int, turn: int) -> Group:
    box = layout.ROUND
    words = f"Round {round_} of {rounds}"
    shapes: list[Shape] = [
        label(
            box.centre[0], box.y + 16, words, palette.LARGE, align="center", bold=True, serif=True
        )
    ]
    for number in range(1, TURNS_A_ROUND + 1):
        x, y = box.x - 6 + 21 * number, box.y + 40
        fill = NIGHT if number == turn else palette.PAPER_EDGE if number < turn else palette.PAPER
        ink = palette.WHITE if number == turn else palette.INK
        shapes += [
            Circle(x, y, 9, fill, NIGHT if number == turn else palette.PAPER_EDGE),
            label(x, y, number, fill=ink, align="center", bold=number == turn),
        ]
    return Group(tuple(shapes))


@lru_cache(maxsize=8)
def trophy_shelf(left: tuple[int, ...]) -> Group:
    box = layout.TROPHIES
    shapes: list[Shape] = [Rect(box.x + 5, box.y + 31, box.w - 10, 18, "#7a4c22", radius=4)]
    for at, points in enumerate(TROPHIES):
        x, there = box.x + 18 + 24 * at, points in left
        shapes.append(Group(TROPHY, x, box.y + 21, 0.9, opacity=1 if there else 0.15))
        if there:
            shapes.append(
                label(x, box.y + 40, points, 14, palette.WHITE, align="center", bold=True)
            )
    return Group(tuple(shapes))


@lru_cache(maxsize=64)
def open_stack(left: tuple[Pattern, ...]) -> Group:
    """The cards still to come, in small."""
    box, shown = layout.STACK, left[: _MOST_SHOWN - (len(left) > _MOST_SHOWN)]
    step, y = box.w / max(len(shown) + (len(shown) < len(left)), 5), box.centre[1] + 1
    shapes: list[Shape] = [
        pattern_shape(one.cells, box.x + step * (at + 0.5), y, step / 3.7, NIGHT, "")
        for at, one in enumerate(shown)
    ]
    if len(shown) < len(left):
        shapes.append(label(box.right, y, f"+{len(left) - len(shown)}", align="right"))
    return Group(tuple(shapes))
