"""The icons of Treasure Quest. Each is drawn around (0, 0) and is 24 across."""

from functools import cache

from treasures_nb.games._shared import CHEST, COIN, EMBLEMS, Seat, emblem
from treasures_nb.kit import Circle, Group, Icon, Path, Rect, icon, palette, sign

_STEEL, _HEMP, _RED = "#c3ced8", "#d9a85b", palette.COLOURS["red"].main


def _rod(d: str, colour: str, width: float) -> Icon:
    """A thick line with an outline."""
    return Path(d, "", palette.INK, width + 1.8), Path(d, "", colour, width)


_ARROW: Icon = (
    Path("M0-7V11", "", "#6b4420", 1.7),
    Path("M0-13L3.4-6H-3.4Z", _STEEL, palette.INK, 0.9),
    Path("M0 5L3 8V13L0 10.5L-3 13V8Z", _RED, palette.INK, 0.7),
)
_COIL = "M-1-1A1.8 1.8 0 0 1 2.5-1A4 4 0 0 1-5.2-1A6.2 6.2 0 0 1 6.8-2A8 8 0 0 1-1 7.5Q-6 7-10 10"

THINGS: dict[str, Icon] = {
    "rope": (*_rod(_COIL, _HEMP, 3), Path(_COIL, "", "#8a5a22", 1, 1.8)),
    "pick": (
        Group(
            (
                *_rod("M0-11V4", palette.WOOD, 1.8),
                Path("M-4 3H4V8Q4 12 0 14Q-4 12-4 8Z", _STEEL, palette.INK),
            ),
            angle=-42,
        ),
        Group(
            (
                *_rod("M0-8V12", _HEMP, 2),
                Path("M-10-5Q0-17 10-5Q0-10-10-5Z", "#7f8f9e", palette.INK),
            ),
            angle=42,
        ),
    ),
    "antidote": (
        Path("M-3-8H3V-3.5A7.8 7.8 0 1 1-3-3.5Z", "#4fc46a", palette.INK, 1.1),
        Rect(-4, -11.5, 8, 4, _HEMP, palette.INK, 1, 1),
        Path("M0 0V7.5M-3.7 3.7H3.7", "", palette.WHITE, 2.4),
    ),
    "hatchet": (
        Group(
            (
                *_rod("M3-10V11", _RED, 2.6),
                Path("M6-9V-3H0Q-4-3-7 1Q-12-6-7-13Q-4-9 0-9Z", _STEEL, palette.INK, 1.1),
            ),
            y=1,
            angle=22,
        ),
    ),
    "knife": (
        Group(
            (
                Path("M-2.6 3V-15Q5-8 3.4 3Z", "#e9eff4", palette.INK, 1.1),
                Rect(-2.2, 4, 4.8, 10, palette.COLOURS["blue"].dark, palette.INK, 1, 2),
                Rect(-4.6, 2.4, 10, 2.6, palette.GOLD, palette.INK, 0.9, 1),
            ),
            angle=45,
        ),
    ),
    "arrows": (Group(_ARROW, -3.4, -2.4, 0.95, 35), Group(_ARROW, 3.4, 2.4, 0.95, 35)),
    "map": (
        Path("M-11-7L-4-9.5L4-7L11-9.5V7L4 9.5L-4 7L-11 9.5Z", "#f3d78f", palette.INK, 1.1),
        Path("M-4-9V6.6L4 9V-6.6Z", "#e2bd68"),
        Path("M-8 5Q-6-3-2 1T3-1", "", palette.INK, 1, 2),
        Path("M4-5.5L8.5-1M8.5-5.5L4-1", "", palette.WRONG, 1.9),
    ),
    "key": (
        Group(
            (*_rod("M-2 0H11M10.5 0V5M6 0V4M-2.5 0A4.4 4.4 0 1 0-2.5.01", palette.GOLD, 2.6),),
            y=-1,
            angle=-35,
        ),
    ),
    "life": (
        Path(EMBLEMS["heart"], _RED, "#7d1712", 1.3),
        Path("M-7-4Q-7-7-4.5-7", "", palette.WHITE, 1.5),
    ),
    "gold": COIN,
    "escape": (
        Path("M-10 10V-4A6.5 6.5 0 0 1 3-4V10Z", "#3b2f4a", palette.INK),
        Path("M-4-1H4V-6L12 2L4 10V5H-4Z", "#5fd37a", palette.INK),
    ),
    "go directly": (
        *_rod("M-2-10V10", palette.WOOD, 2.4),
        Path("M-10-8H6L12-2.5L6 3H-10Z", "#ff9a3c", palette.INK, 1.1),
        Path("M-6-2.5H5M2.5-5L5.3-2.5L2.5 0", "", palette.WHITE, 1.7),
    ),
}

LANDMARKS: dict[str, Icon] = {
    "pay day": (
        Path(
            "M-3-6L-6-11H6L3-6Q11-1 10 6Q9 11 0 11Q-9 11-10 6Q-11-1-3-6Z", _HEMP, palette.INK, 1.1
        ),
        Path("M-4-6H4", "", _RED, 2),
        icon(COIN, 0, 3, 12),
    ),
    "trading post": (
        Circle(0, 0, 11, palette.COLOURS["teal"].dark),
        icon(sign("swap", palette.WHITE), 0, 0, 18),
    ),
    "provision store": (
        Rect(-9, -3, 18, 13, palette.PAPER, palette.INK),
        Rect(-6, 2, 5, 8, palette.WOOD),
        Rect(1.5, 2, 5, 4.5, palette.SHALLOWS),
        Path("M-9-10H9L12-2Q9 2 6-2Q3 2 0-2Q-3 2-6-2Q-9 2-12-2Z", palette.WHITE, palette.INK),
        Path("M-9-10H-4.5L-6-2Q-9 2-12-2ZM0-10H4.5L6-2Q3 2 0-2Z", _RED),
    ),
    "chest": CHEST,
    "map room": (
        Rect(-10, -3, 20, 14, palette.WHITE, palette.INK),
        Path("M-13-2L0-12L13-2Z", palette.COLOURS["green"].dark, palette.INK),
        icon(THINGS["map"], 0, 4.5, 14),
    ),
    "time warp": (
        Circle(0, 0, 11.5, palette.COLOURS["purple"].dark),
        Path(
            "M0 0A1.6 1.6 0 0 1 3 0A3.6 3.6 0 0 1-4 0A5.5 5.5 0 0 1 7 0A8 8 0 0 1-6 6",
            "",
            palette.WHITE,
            1.7,
        ),
    ),
    "go directly": THINGS["go directly"],
    "five gold": (icon(COIN, -7, 3, 16), icon(COIN, 7, 3, 16), icon(COIN, 0, -3, 17)),
    "secret passage": (
        Path("M-11 10V-1A11 11 0 0 1 11-1V10Z", "#9a938c", palette.INK),
        Path("M-7 10V-1A7 7 0 0 1 7-1V10Z", "#241a2b"),
        Path("M-5 8H5M-3.5 4.5H3.5M-2 1.5H2", "", palette.GOLD, 1.5),
    ),
}

COLOUR_OF = {
    "ocean": palette.COLOURS["blue"],
    "cave": palette.COLOURS["purple"],
    "desert": palette.COLOURS["orange"],
    "jungle": palette.COLOURS["green"],
}
_CUTS = {  # each treasure's outline, and its facets
    "ocean": ("M-10 0A10 10 0 1 1 10 0A10 10 0 1 1-10 0Z", "M-6-1A6.5 6.5 0 0 1 0-6.5"),
    "cave": ("M0-12L7.5-5V6L0 12L-7.5 6V-5Z", "M0-11L-2.5-4V5L0 11M-7-5L-2.5-4H7"),
    "desert": (
        "M0-12L3-7.4L8.5-8.5L7.4-3L12 0L7.4 3L8.5 8.5L3 7.4L0 12L-3 7.4L-8.5 8.5L-7.4 3L-12 0"
        "L-7.4-3L-8.5-8.5L-3-7.4Z",
        "M-4 0A4 4 0 1 1 4 0A4 4 0 1 1-4 0",
    ),
    "jungle": ("M-6-9H6L11.5-2L0 11L-11.5-2Z", "M-11-2H11M-3-8.5L-4.5-2L0 10L4.5-2L3-8.5"),
}


@cache
def gem(adventure: str, *, held: bool = True) -> Icon:
    """A treasure, or the empty setting that waits for it."""
    (outline, facets), colour = _CUTS[adventure], COLOUR_OF[adventure]
    if not held:
        return (Path(outline, "#00000010", palette.faded(colour.dark, 0.45), 1.2),)
    return Path(outline, colour.main, colour.dark, 1.5), Path(facets, "", colour.light, 1.3)


_PIPS = {
    0: [],
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


@cache
def die(pips: int) -> Icon:
    return (
        Rect(-11, -10, 23, 23, "#b9ad98", radius=5),
        Rect(-11.5, -11.5, 22, 22, palette.WHITE, "#8d816c", 0.6, 4.5),
        *(Circle(x * 5.4 - 0.5, y * 5.4 - 0.5, 2.1, palette.INK) for x, y in _PIPS[pips]),
    )


UNROLLED: Icon = (
    *die(0),
    Path("M-4.3-3.8A3.8 3.8 0 1 1 1.6-0.7Q-0.5 0.4-0.5 2.4", "", "#1f5a48", 2.3),
    Circle(-0.5, 6.2, 1.5, "#1f5a48"),
)


@cache
def pawn(seat: Seat) -> Icon:
    """An explorer in a hat, with the seat's colour and shape."""
    colour = palette.SEATS[seat]
    body = "M-8 11Q-8-1-3-3H3Q8-1 8 11Q0 14-8 11Z"
    hat = "M-7.5-7.5Q-5-8-4.5-9.5Q-4-13 0-13Q4-13 4.5-9.5Q5-8 7.5-7.5Q0-5.5-7.5-7.5Z"
    return (
        Path("M-10 12A10 3.5 0 1 0 10 12A10 3.5 0 1 0-10 12", "#00000055"),
        Path(body + hat, palette.WHITE, palette.WHITE, 3.2),
        Circle(0, -5.5, 5.7, palette.WHITE),
        Path(body, colour.dark, palette.INK, 0.8),
        Circle(0, -5.5, 4.2, colour.light, palette.INK, 0.8),
        Path(hat, colour.main, palette.INK, 0.8),
        icon(emblem(colour.emblem, palette.WHITE), 0, 5.5, 9.5),
    )


STARBURST: Icon = (
    Group((Rect(-9.3, -9.3, 18.6, 18.6, palette.GOLD, palette.DARK_GOLD, 0.6, 1.5),), angle=30),
    Group((Rect(-9.3, -9.3, 18.6, 18.6, palette.GOLD, palette.DARK_GOLD, 0.6, 1.5),), angle=60),
    Rect(-9.3, -9.3, 18.6, 18.6, palette.GOLD, palette.DARK_GOLD, 0.6, 1.5),
    Circle(0, 0, 9.6, "#fff6cf", palette.DARK_GOLD, 0.5),
)
