"""Icons that several games use. Each is drawn around (0, 0) and is 24 across."""

from functools import cache

from treasures_nb.scene import palette
from treasures_nb.scene.shapes import Group, Path, Shape

Icon = tuple[Shape, ...]

EMBLEMS = {
    "heart": "M0 10C-15 0-11-10-5-10Q-1.5-10 0-6Q1.5-10 5-10C11-10 15 0 0 10Z",
    "triangle": "M0-10.5L11 9H-11Z",
    "clover": "M-4.3-2.5A5.3 5.3 0 1 1 4.3-2.5A5.3 5.3 0 1 1 1.3 5L3 11H-3L-1.3 5"
    "A5.3 5.3 0 1 1-4.3-2.5Z",
    "drop": "M0-11.5C4-5 8-2 8 3A8 8 0 0 1-8 3C-8-2-4-5 0-11.5Z",
    "diamond": "M0-11.5L9.5 0L0 11.5L-9.5 0Z",
    "square": "M-8.5-8.5H8.5V8.5H-8.5Z",
    "hexagon": "M-5.5-9.5H5.5L11 0L5.5 9.5H-5.5L-11 0Z",
    "star": "M0-11L3.3-3.8L11-3L5.2 2.4L6.8 10L0 6.2L-6.8 10L-5.2 2.4L-11-3L-3.3-3.8Z",
    "moon": "M3-10A10.4 10.4 0 1 0 10 4A8 8 0 0 1 3-10Z",
    "bolt": "M5-12L-9 2.5H-1.5L-5 12L9-3H1.5Z",
    "anchor": "M-1.8-6A3.4 3.4 0 1 1 1.8-6V-4.5H6V-1.5H1.8V7.5Q6 7 7 3.5H5L9.5-1L12 4.5H10.5"
    "Q9 11 0 12Q-9 11-10.5 4.5H-12L-9.5-1L-5 3.5H-7Q-6 7-1.8 7.5V-1.5H-6V-4.5H-1.8Z",
    "paw": "M0-1Q4-1 7.5 6Q9 12 0 10Q-9 12-7.5 6Q-4-1 0-1ZM-4-11A3 4 0 0 1-4-3A3 4 0 0 1-4-11Z"
    "M4-11A3 4 0 0 1 4-3A3 4 0 0 1 4-11ZM-9.5-4A2.6 3.4 0 0 1-9.5 2.8A2.6 3.4 0 0 1-9.5-4Z"
    "M9.5-4A2.6 3.4 0 0 1 9.5 2.8A2.6 3.4 0 0 1 9.5-4Z",
    "crown": "M-9 8L-12-7L-5-1L0-10L5-1L12-7L9 8Z",
    "plane": "M-12 0L11-10L6 10L0 5L-3 11L-4 3L6-5L-7 2Z",
    "bell": "M0-11.5Q7-10 7-2Q7 4 11 7H-11Q-7 4-7-2Q-7-10 0-11.5ZM-3.2 8.5H3.2Q0 15-3.2 8.5Z",
}

_SIGNS = {
    "check": "M-8 1L-3 6L8-6",
    "close": "M-6-6L6 6M6-6L-6 6",
    "turn": "M7.5 3A8 8 0 1 1 6-5.5L8-3M8.5-9V-2.5H2",
    "mirror": "M0-10V10M-4-6L-10 6H-4ZM4-6L10 6H4Z",
    "next": "M-8 0H8M2-6L8 0L2 6",
    "swap": "M-8-4H8M4-8L8-4L4 0M8 5H-8M-4 1L-8 5L-4 9",
    "eye": "M-11 0Q0-12 11 0Q0 12-11 0ZM-2.5 0A2.5 2.5 0 1 0 2.5 0A2.5 2.5 0 1 0-2.5 0",
}

TROPHY: Icon = (
    Path("M-7-7H-11Q-11 0-5 1M7-7H11Q11 0 5 1", "", palette.DARK_GOLD, 1.8),
    Path(
        "M-7-10H7V-3Q7 3 1.5 4V7H6V11H-6V7H-1.5V4Q-7 3-7-3Z",
        palette.GOLD,
        palette.DARK_GOLD,
        1.2,
    ),
)

CHEST: Icon = (
    Path("M-11 9V-3Q-11-9-5-9H5Q11-9 11-3V9Z", palette.WOOD, palette.INK, 1),
    Path("M-6.5-8.5V8.5M6.5-8.5V8.5M-10.5-1H10.5", "", palette.GOLD, 1.8),
    Path("M-2.5-3H2.5V3.5H-2.5Z", palette.GOLD, palette.INK, 0.8),
)


def icon(art: Icon, x: float, y: float, size: float = 24, angle: float = 0) -> Group:
    """`art` with its middle at (x, y)."""
    return Group(art, x, y, size / 24, angle)


@cache
def emblem(name: str, fill: str, stroke: str = "") -> Icon:
    """The shape that goes with a colour, so that nothing is told by colour alone."""
    return (Path(EMBLEMS[name], fill, stroke, 1.6),)


@cache
def sign(name: str, colour: str = palette.INK) -> Icon:
    """A line drawing for a button: check, close, turn, mirror, next, swap or eye."""
    return (Path(_SIGNS[name], "", colour, 2.6),)
