"""One palette and one type scale for all games."""

from typing import NamedTuple

TABLE = "#5e3d26"
TABLE_GRAIN = "#6a472d"
PAPER = "#fbf3df"
PARCHMENT = "#efdcb0"
PAPER_EDGE = "#c9ad78"
INK = "#33241a"
SOFT_INK = "#65503d"
WHITE = "#ffffff"
SHADOW = "#1c0f0630"
SEA = "#2f86b5"
DEEP_SEA = "#1d5f8a"
SHALLOWS = "#7cc7dd"
SAND = "#f6e0a4"
GRASS = "#a5cf7c"
LEAF = "#3f8f45"
WOOD = "#96622f"
GOLD = "#f6c23e"
DARK_GOLD = "#a9740f"
SILVER = "#cfd6dc"

GLOW = "#ffe14d"  # can be clicked
CHOSEN = "#12b5a5"  # is selected, or previewed
RECENT = "#e8590c"  # has just changed
WRONG = "#d6222a"  # is why a move was refused
POINTER = "#c2188f"  # is what a lesson or a hint speaks of

SMALL, BODY, LARGE, TITLE = 12, 14, 18, 26


class Colour(NamedTuple):
    """White text reads on `dark`, and INK on `light`. `emblem` names its shape in `icons`."""

    main: str
    dark: str
    light: str
    emblem: str


COLOURS = {
    "red": Colour("#dc4a41", "#a82620", "#fad3cd", "heart"),
    "orange": Colour("#f2942c", "#a1520a", "#fde2bd", "triangle"),
    "green": Colour("#4aa653", "#256b30", "#d3edc9", "clover"),
    "blue": Colour("#3c8adb", "#1c589c", "#d0e5fa", "drop"),
    "purple": Colour("#9760c9", "#65379a", "#e7d7f6", "diamond"),
    "gray": Colour("#8f98a1", "#525b64", "#e3e6e9", "square"),
    "teal": Colour("#1fa6a0", "#0c6965", "#c8efec", "hexagon"),
    "pink": Colour("#e668a7", "#a62a68", "#fbd8ea", "star"),
    "yellow": Colour("#ecc531", "#7a6100", "#fbf0bd", "moon"),
}

# Seats have shapes of their own, since those of the colours are suits, lives and seals in games.
_SEAT_EMBLEMS = {
    "red": "bolt",
    "blue": "anchor",
    "teal": "paw",
    "pink": "crown",
    "yellow": "plane",
    "purple": "bell",
}
SEATS = tuple(COLOURS[name]._replace(emblem=shape) for name, shape in _SEAT_EMBLEMS.items())


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02x}"
