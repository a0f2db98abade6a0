"""The game's own icons, each drawn around (0, 0) and 24 across."""

from treasures_nb.games._shared import CHEST, TROPHY, emblem
from treasures_nb.games.silver_and_gold.engine.cards import COLOURS
from treasures_nb.kit import Circle, Icon, Path, icon, palette

PEN = "#27304f"
_RED, _DARK_RED = "#e0392f", "#8e1b16"

COIN: Icon = (
    Circle(0, 1, 10.5, palette.DARK_GOLD),
    Circle(0, -0.4, 10.2, palette.GOLD, "#8a5a08", 1.2),
    Circle(0, -0.4, 7.2, "#ffdc6b", "#d39a1e", 1),
    Path("M0-5.6L1.6-2L5.2-.4L1.6 1.2L0 4.8L-1.6 1.2L-5.2-.4L-1.6-2Z", palette.DARK_GOLD),
)

RED_CROSS: Icon = (
    Circle(0, 0, 10.8, palette.WHITE, _DARK_RED, 1.1),
    Path("M-4-7L0-3L4-7L7-4L3 0L7 4L4 7L0 3L-4 7L-7 4L-3 0L-7-4Z", _RED, _DARK_RED, 0.7),
)

PALM: Icon = (
    Path("M-8 11.5Q-1 6.5 7 11.5Z", "#7fb857"),
    Path("M-3 10.5Q-3 2 0-4L2.2-3.6Q.4 3 1.4 10.5Z", palette.WOOD, "#5d3a17", 0.7),
    Path(
        "M1-5Q-9-7-11.5 2Q-6-3 1-5Q-3-13-9.5-9Q-4-8 1-5Q3-14 9.5-10.5Q4.5-9 1-5"
        "Q10-9 12 0Q7-4 1-5Q8-3 7.5 4Q4-1 1-5Q-6-3-6 4.5Q-3-1 1-5Z",
        "#3fa24a",
        "#1d5a28",
        0.9,
    ),
    Circle(0.8, -3.6, 1.7, "#6b4219"),
)

SYMBOLS = {"coin": COIN, "cross": RED_CROSS, "palm": PALM}

PEN_CROSS: Icon = (Path("M-7.5-8Q0-1 8 7.5M8-8Q-1-1-7.5 8", "", PEN, 3.2),)

WAVES: Icon = (Path("M-10-3q3 3 6-1q3 4 6 1M-2 5q3 3 6-1q3 4 6 1", "", "#8fd0e6", 1.1),)

SHIP: Icon = (
    Path("M0 5V-12", "", "#5d3a17", 1),
    Path("M1-10Q10-4 8.5 3H1ZM-1-7Q-3-1-8 3H-1Z", palette.PAPER),
    Path("M0-12.5L-5-11L0-9.5Z", _RED),
    Path("M-11 4.5H11Q9 10 5 10H-6Q-9 9-11 4.5Z", palette.WOOD, "#5d3a17", 0.7),
    Path("M-12 10q3 2 6 0t6 0t6 0t6 0", "", "#cdeef7", 1.2),
)

WHALE: Icon = (
    Path("M-11 6Q-11-3-3-3Q4-3 7 3Q9 1 7-3Q10-3 10.5-1Q12-3 13-2Q13 4 9 6Z", "#17496b"),
    Circle(-6.5, 2, 0.9, palette.WHITE),
    Path("M-4-5Q-4-9-7.5-8.5M-4-5Q-4-9-.5-8.5M-12 6.5q3 2 6 0t6 0t6 0t6 0", "", "#cdeef7", 1.1),
)

COMPASS: Icon = (
    Circle(0, 0, 8, "", palette.GOLD, 0.7),
    Path("M6-6L2.5 0L6 6L0 2.5L-6 6L-2.5 0L-6-6L0-2.5Z", palette.SILVER),
    Path("M0-12L2.2-2.2L12 0L2.2 2.2L0 12L-2.2 2.2L-12 0L-2.2-2.2Z", palette.GOLD),
    Path("M0 0V-12L2.2-2.2ZH12L2.2 2.2ZV12L-2.2 2.2ZH-12L-2.2-2.2Z", "#c98f17"),
)

FLAG: Icon = (
    Path("M-7-10Q-2-13 2-9.5T11-9V2Q6 4.5 2 1.5T-7 1Z", _RED, _DARK_RED, 1),
    Path("M-7-11V11", "", "#5d3a17", 2.2),
)

PIN: Icon = (Circle(0, 0, 10, palette.CHOSEN, palette.WHITE, 4),)

WAX = "M0-11Q4-13 6.5-9Q11-8 10.5-3.5Q13 0 10.5 3.5Q11 8 6.5 9Q4 13 0 11"
WAX += "Q-4 13-6.5 9Q-11 8-10.5 3.5Q-13 0-10.5-3.5Q-11-8-6.5-9Q-4-13 0-11Z"


def seal(name: str) -> Icon:
    colour = palette.COLOURS[name]
    return (
        Path(WAX, colour.main, colour.dark, 1.6),
        icon(emblem(colour.emblem, palette.WHITE), 0, 0, 12),
    )


_ANY_SEAL: Icon = (
    Path(WAX, palette.PARCHMENT, palette.SOFT_INK, 1.2),
    *(
        Circle(7.6 * (at % 2) - 3.8, 7.6 * (at // 2) - 3.8, 3.7, palette.COLOURS[name].main)
        for at, name in enumerate(COLOURS)
    ),
)

SOURCES = {
    "coins": COIN,
    "trophies": TROPHY,
    "palms": PALM,
    "full": CHEST,
    "seals": _ANY_SEAL,
}
