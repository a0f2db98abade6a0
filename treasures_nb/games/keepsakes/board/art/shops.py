"""The shop fronts, and the goods that they sell.

A front is drawn from (0, 0) and is 132 by 80. Its roof is a giant thing of the kind that it sells.
"""

from functools import lru_cache
from typing import NamedTuple

from treasures_nb.games._shared import rows_of
from treasures_nb.kit import (
    Circle,
    Group,
    Icon,
    Path,
    Rect,
    Shape,
    icon,
    label,
    palette,
    text_width,
)

_RED, _PINK, _BLUE, _GREEN, _TAN = "#dc4a41", "#f8b4cf", "#3c8adb", "#4aa653", "#d9a05b"
_CREAM = "#fff6e3"

WINDOW = (33, 33, 96, 25)  # where the keepsakes stand
PRICE_MIDDLE = (66, 69)
_SIGN_WIDTH = 126


def _solid(d: str, fill: str) -> Path:
    return Path(d, fill, palette.INK, 0.8)


def _dots(colour: str, width: float, *points: tuple[float, float]) -> Path:
    return Path("".join(f"M{x:g} {y:g}h.1" for x, y in points), "", colour, width)


def blossom(x: float, y: float, petals: str, size: float = 1) -> Group:
    ring = _dots(petals, 4.6, (0, -3.3), (3.1, -1), (1.9, 2.7), (-1.9, 2.7), (-3.1, -1))
    return Group((ring, Circle(0, 0, 2, palette.GOLD)), x, y, size)


GOODS: dict[str, Icon] = {
    "bakery": (
        _solid("M-8 1H8L6 11H-6Z", _TAN),
        Path("M-3.5 3l.5 6M0 3v6M3.5 3l-.5 6", "", "#a56c2c", 0.9),
        _solid("M-8 2C-13 0-9-4-7-4C-8-10 8-10 7-4C9-4 13 0 8 2Z", _PINK),
        Circle(0, -9, 2.6, _RED, palette.INK, 0.7),
        _dots(palette.WHITE, 1.6, (-4, -3), (1, -4), (5, -1), (-1, -0.5)),
    ),
    "toys": (
        Path("M-9 10Q0 14 10 9", "", _RED, 2.2),
        _solid("M-7 10L-6 3V-3L-10-2L-12-5L-6-10L-5-12L-1-3H6Q9-2 8 3L8 9H5L3 4H-2L-4 10Z", _CREAM),
        Path("M-4-10L0-4M8-2q3 0 3 5", "", "#a56c2c", 2.2),
        Path("M1-3h4v4h-4Z", _BLUE),
        _dots(palette.INK, 1.5, (-7, -6.5)),
    ),
    "books": (
        _solid("M-12-6V9H12V-6Z", _BLUE),
        _solid("M0-6Q-5-10-10-8V6Q-5 5 0 8Q5 5 10 6V-8Q5-10 0-6ZV8", palette.WHITE),
        Path("M-8-4l5 .6M-8-1l5 .6M-8 2l5 .6M8-4l-5 .6M8-1l-5 .6", "", "#8f98a1", 0.9),
        Path("M4 1h2.5v10l-1.2-1.5L4 11Z", _RED),
    ),
    "flowers": (
        Path("M0 4V-4M0 3L-6-1M0 3L6-1", "", "#256b30", 1.6),
        _solid("M-6 4H6L4.5 12H-4.5Z", "#d4703c"),
        blossom(-7, -2, "#9760c9", 0.8),
        blossom(7, -2, "#f2942c", 0.8),
        blossom(0, -6.5, "#e8508f", 1.05),
    ),
    "music": (
        Path("M-4 7V-7L9-10V4", "", "#65379a", 2),
        Path("M-4-7L9-10V-6L-4-3Z", "#65379a"),
        Path("M-7.5 8l1.2-.6M5.5 5l1.2-.6", "", "#65379a", 6.5),
    ),
    "pets": (
        _solid("M-7-9H7Q6-7 8-5C15 4 8 11 5 11H-5C-8 11-15 4-8-5Q-6-7-7-9Z", "#bfe6f5"),
        Path("M-7 3Q-2-4 3 2L7-1V7L3 4Q-2 10-7 3Z", "#f2762c"),
        _dots(palette.INK, 1.4, (-3.8, 2.4)),
        _dots(palette.WHITE, 2, (-4, -3), (-2, -6)),
    ),
    "paints": (
        _solid("M0-10C15-10 14 3 7 3Q2 3 3 7Q3 11-2 10C-15 8-14-10 0-10Z", "#f0d09a"),
        _dots(_RED, 4.6, (-6.5, -2)),
        _dots(_BLUE, 4.6, (-1, -6)),
        _dots(_GREEN, 4.6, (5.5, -4)),
        _dots("#9760c9", 4.6, (-4, 4.5)),
        Path("M3 0L11 11", "", "#7a4a22", 2),
    ),
    "sweets": (
        Path("M0 4V12", "", "#a56c2c", 2.2),
        Circle(0, -3.5, 8.5, palette.WHITE, palette.INK, 0.8),
        Path("M0-3.5a1.6 1.6 0 0 1 3 0a3.2 3.2 0 0 1-6.4 0a5 5 0 0 1 10 0", "", _RED, 2),
        Path("M6.6-3.5A6.6 6.6 0 0 1-4 1.8", "", _RED, 2),
    ),
}


class Front(NamedTuple):
    wall: str
    stripes: str
    ink: str  # of the name on the roof
    roof: tuple[Shape, ...]


def _blocks(*colours: str) -> tuple[Shape, ...]:
    return tuple(
        Rect(2 + 19 * n, 0, 14, 10, colour, palette.INK, 0.8, 1.5)
        for n, colour in enumerate(colours)
    )


_FRONTS = {
    "bakery": Front(
        "#ffe9c7",
        "#e8799f",
        palette.INK,
        (
            _solid("M0 24C-3 5 18 2 66 2C114 2 135 5 132 24Z", "#e3a95e"),
            Path("M12 17l7-8M24 16l7-9M103 16l7-9M114 18l6-7", "", "#fbe4b6", 3.4),
        ),
    ),
    "toys": Front(
        "#fff2b8",
        _RED,
        palette.WHITE,
        (
            *_blocks(_RED, palette.GOLD, _GREEN, _PINK, palette.GOLD, _RED, _GREEN),
            Rect(0, 6, 132, 18, "#1c589c", palette.INK, 0.8, 2),
            _dots(palette.GOLD, 5, (10, 15), (122, 15)),
            _dots(palette.WHITE, 4, (22, 15), (110, 15)),
        ),
    ),
    "books": Front(
        "#e9ddc5",
        "#2f8a66",
        palette.WHITE,
        (
            Rect(22, 0, 92, 7, _CREAM, "#1c589c", 1.8, 2),
            Rect(0, 6, 132, 18, "#9c2f35", palette.INK, 0.8, 5),
            Path("M11 7v16M16 7v16M116 7v16M121 7v16", "", palette.GOLD, 1.8),
        ),
    ),
    "flowers": Front(
        "#e6f5d5",
        "#f08fb6",
        palette.WHITE,
        (
            _solid("M0 24Q0 4 22 4H110Q132 4 132 24Z", "#2b7537"),
            blossom(9, 15, "#f8b4cf", 1.2),
            blossom(20, 6, palette.WHITE),
            blossom(112, 6, "#f8b4cf"),
            blossom(123, 15, palette.WHITE, 1.2),
        ),
    ),
    "music": Front(
        "#ecdffa",
        "",
        palette.WHITE,
        (
            _solid("M0 24V9Q0 1 12 1H60Q80 1 96 5H124Q132 5 132 12V24Z", "#4b2a7a"),
            Path("M15 17V7l5 3M119 19V10l5 3", "", palette.GOLD, 1.5),
            _dots(palette.GOLD, 5, (13, 17.5), (117, 19.5)),
        ),
    ),
    "pets": Front(
        "#d5f1ee",
        "#1fa6a0",
        palette.INK,
        (
            _solid("M0 24L12 9H120L132 24Z", "#c8553d"),
            _solid(
                "M30 5H102A6.3 6.3 0 1 1 111 14A6.3 6.3 0 1 1 102 23.5H30"
                "A6.3 6.3 0 1 1 21 14A6.3 6.3 0 1 1 30 5Z",
                _CREAM,
            ),
        ),
    ),
    "paints": Front(
        "#dcecfb",
        _BLUE,
        palette.INK,
        (
            _solid("M20 4H6Q0 4 0 10V18Q0 24 6 24H20Z", _PINK),
            _solid("M110 4L133 14L110 24Z", "#f3dbb6"),
            Path("M124 10L133 14L124 18Z", _RED),
            Rect(14, 4, 96, 20, palette.GOLD, palette.INK, 0.8),
            Rect(14, 4, 7, 20, palette.SILVER, palette.INK, 0.8),
        ),
    ),
    "sweets": Front(
        "#fde3ee",
        "#58c4b0",
        palette.WHITE,
        (
            _solid(
                "M22 13L2 2L5 9L0 13L5 17L2 24ZM110 13L130 2L127 9L132 13L127 17L130 24Z", _PINK
            ),
            Rect(17, 2, 98, 22, "#b92a6b", palette.INK, 0.8, 11),
        ),
    ),
}

_AWNING = "M0 23H132V28" + "a5.5 4.5 0 0 1-11 0" * 12 + "Z"
_STRIPES = "M0 23" + "h11v5a5.5 4.5 0 0 1-11 0Zm22 0" * 6
_PIANO = (
    Rect(0, 23, 132, 10, palette.WHITE, palette.INK, 0.8, 1),
    Path("M11 23" + "v10m11-10" * 11, "", palette.INK, 0.6),
    Path("".join(f"M{11 * n - 3} 23h6v6h-6Z" for n in (1, 2, 4, 5, 6, 8, 9, 11)), palette.INK),
)


@lru_cache(maxsize=64)
def front(look: str, title: str) -> tuple[Shape, ...]:
    wall, stripes, ink, roof = _FRONTS[look]
    awning = (
        (Path(_AWNING, palette.WHITE, palette.INK, 0.6), Path(_STRIPES, stripes))
        if stripes
        else _PIANO
    )
    return (
        Rect(3, 24, 131, 59, palette.SHADOW, radius=4),
        Rect(2, 22, 128, 58, wall, palette.INK, 0.8, 3),
        Rect(WINDOW[0], 28, 94, 30, "#f4fbff", palette.PAPER_EDGE, 1, 3),
        Rect(4, 59, 124, 20, palette.PAPER, palette.PAPER_EDGE, 1, 3),
        icon(GOODS[look], 17.5, 46, 24),
        *awning,
        *roof,
        *_sign(title, ink),
    )


def tag_place(title: str) -> tuple[int, int]:
    """The middle of a tag on the front: on the awning, unless a tall signboard hangs over that."""
    return (15, 28) if text_width(title, palette.SMALL, bold=True) <= _SIGN_WIDTH else (7, 46)


def _sign(title: str, ink: str) -> tuple[Shape, ...]:
    """A name that is too long for the roof hangs on a board in front of it."""
    if text_width(title, 13, bold=True) <= 84:
        return (label(66, 14.5, title, 13, ink, align="center", bold=True),)
    rows = rows_of(title, palette.SMALL, _SIGN_WIDTH, 3, bold=True)
    bold = len(rows) < 3 and " ".join(rows) == title  # lighter letters may save a row or a break
    rows = rows_of(title, palette.SMALL, _SIGN_WIDTH, 3, bold)
    width = max(text_width(row, palette.SMALL, bold) for row in rows) + 6
    top, pitch = ((8, 12), (2, 12), (0, 11))[len(rows) - 1]
    return (
        Rect(66 - width / 2, top - 2, width, pitch * len(rows) + 4, _CREAM, palette.INK, 0.8, 3),
        *(
            label(66, top + 6 + pitch * n, row, align="center", bold=bold)
            for n, row in enumerate(rows)
        ),
    )
