"""Symbols and cards. A cell is 24 across.

Each step of a path is one canvas command, so a symbol gets only the detail that its size shows.
"""

from collections.abc import Collection
from functools import cache, lru_cache

from treasures_nb.games.nobeard.engine.faces import Cell, marks, size
from treasures_nb.kit import Box, Circle, Group, Icon, Path, Rect, Shape, icon, line, palette

UNIT = 24
SEPIA = "#8a6533"
CRIMSON = "#b3261e"
NAVY = "#23395d"
TRAY = "#38231a"
PAPERS = ("#f7e8c1", "#efdbab", "#fbf0d3", "#f3e1b4")
TINTS = ("#c9e3a0", "#bfe2f0", "#dfcdb9", "#ffe9a0")
STRONG = ("#37873d", "#2378c0", "#7d6660")

_GROVE: Icon = (
    Path("M-5.5 2V8M5.5 2V8M0 3V10", "", "#6b4220", 1.9),
    Circle(-5.5, -0.5, 4.7, "#2f7d3a", "#1d4f26", 0.8),
    Circle(5.5, -0.5, 4.7, "#2f7d3a", "#1d4f26", 0.8),
    Path(
        "M-3.8-4.5Q-4-10 0-10T3.8-4.5Q7-2 5 2Q3.6 5 0 4.6Q-3.6 5-5 2Q-7-2-3.8-4.5Z",
        "#58b04c",
        "#1d4f26",
        0.8,
    ),
    Path("M-1.8-6.2Q-1.4-8 .4-8M-3.4 .6Q-3.8-1.4-2-2.4", "", "#b9e68a", 1.1),
)
_RIVER: Icon = (
    Path(
        "M2.5-10H7C2-7 2-5.5 6-3C12 1.5 8 6.5 2.5 10H-9.5C-3 6 3 3.5-1.5 0C-7-4.5-2-8 2.5-10Z",
        "#3b9be0",
        "#175a96",
        0.9,
    ),
    Path("M1.4-7Q-1.4-4.6 1.6-2.4M4.4 .6Q5.4 3 2.6 5M.2 6.2L-2.6 8", "", "#e8f7ff", 1.1),
    Path("M-7 3L-8.6-1M-6.4 3V-2.4M-5.8 3L-4.4 0", "", "#2f7596", 0.9),
)
_MOUNTAIN: Icon = (
    Path("M0 8L5.8-3.5L11 8Z", "#8d7770", "#43322e", 0.8),
    Path("M-11 8L-2.2-9.5L6.6 8Z", "#a8938a", "#43322e", 0.8),
    Path("M-2.2-9.5L6.6 8H.6L-1.8 2L0-1Z", "#6e5954"),
    Path("M-2.2-9.5L1.3-2.5L-.8-3.6L-2.4-1.2L-3.8-3.6L-5.8-2.4Z", palette.WHITE, "#43322e", 0.7),
)
_CROSS: Icon = (
    Path("M-7-7.5Q0-1.5 7.5 7M7-7.5Q-1-1-7 7.5", "", "#6d130e", 5.2),
    Path("M-7-7.5Q0-1.5 7.5 7M7-7.5Q-1-1-7 7.5", "", "#dd3328", 3.6),
)
_FINE = (_GROVE, _RIVER, _MOUNTAIN, _CROSS)

_PLAIN: tuple[Icon, ...] = (
    (
        Rect(-1.4, 2, 2.8, 8, "#6b4220"),
        Path("M0 3.6C-12 9-13-5-5-4C-6-12 6-12 5-4C13-5 12 9 0 3.6", "#4ca646", "#1d4f26", 0.9),
    ),
    (
        Path(
            "M6.4-9.6C1-6 2-5 5.5-2.6C11 1.5 7 6.5 2 10H-8C-2 6 3 3.5-1 0C-6-4.5-2-8 2.5-9.6Z",
            "#3b9be0",
            "#175a96",
            0.9,
        ),
    ),
    (
        Path("M-10.5 7L-2.2-9.5L3.2 1L5.8-3.5L10.5 7Z", "#8d7770", "#43322e", 0.9),
        Path("M-2.2-8.6L1-2.2L-2.2-3.6L-5.4-2.2", palette.WHITE),
    ),
    _CROSS,
)

# Bold enough to read at 12 px.
_TINY: tuple[Icon, ...] = (
    (Path("M-2 10V3C-15 5-7-10 0-10S15 5 2 3V10", STRONG[0]),),
    (Path("M4-8C-13-2 13 2-4 8", "", STRONG[1], 5.5),),
    (Path("M-9.5 8L0-9L9.5 8", "#66504b"),),
    (Path("M-6-6L6 6M6-6L-6 6", "", CRIMSON, 5),),
)
TINY, PLAIN, FINE = range(3)

SKULL: Icon = (
    Path("M-10-1L10 10M10-1L-10 10", "", palette.PAPER, 2.4),
    Path("M-4 7V3.6A7.4 7.4 0 1 1 4 3.6V7Z", palette.PAPER, NAVY, 0.9),
    Path("M-7.4-4A7.5 7.5 0 0 1 7.4-4L11-6.5V-1.5Z", "#dd3328"),
    Circle(-2.8, -0.6, 1.8, NAVY),
    Circle(2.8, -0.6, 1.8, NAVY),
    Path("M-1.3 5V7M1.3 5V7", "", NAVY, 0.8),
)

_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
AROUND = ((0, -1), (1, 0), (0, 1), (-1, 0))  # the side from each corner to the next faces so


def detail(cell: float) -> int:
    """How much to draw of a symbol whose cell takes this many pixels."""
    return TINY if cell < 19 else PLAIN if cell < 48 else FINE


@cache
def medal(symbol: int, level: int = PLAIN) -> Icon:
    """A symbol on its patch of colour, or by itself where it is drawn very small."""
    if level == TINY:
        return _TINY[symbol]
    return Circle(0, 0, 12.2, TINTS[symbol]), *(_FINE if level == FINE else _PLAIN)[symbol]


def outline(cells: Collection[Cell], unit: float = UNIT) -> str:
    """Path data for the edge of some cells."""
    return "".join(
        line(*(((x + dx) * unit, (y + dy) * unit) for dx, dy in ends(side)))
        for x, y in sorted(cells)
        for side, (out_x, out_y) in enumerate(AROUND)
        if (x + out_x, y + out_y) not in cells
    )


def ends(side: int) -> tuple[Cell, Cell]:
    return _CORNERS[side], _CORNERS[(side + 1) % 4]


@lru_cache(maxsize=1024)
def blank(face: str, fill: str, edge: str = "", width: float = 1, radius: float = 0) -> Icon:
    """A card without its symbols, whatever its shape."""
    if "." not in face:
        columns, rows = size(face)
        return (Rect(0, 0, columns * UNIT, rows * UNIT, fill, edge, width, radius),)
    cells = [(x, y) for x, y, _ in marks(face)]
    paper = Path("".join(f"M{x * UNIT} {y * UNIT}h24v24h-24z" for x, y in cells), fill)
    return *([paper] if fill else []), *([Path(outline(cells), "", edge, width)] if edge else [])


@lru_cache(maxsize=1024)
def card(face: str, level: int = PLAIN) -> Icon:
    """A card, with its top left corner at (0, 0)."""
    is_goal, tiny = "x" in face, level == TINY
    fill, edge = ("#fff3c4", palette.DARK_GOLD) if is_goal else (PAPERS[2], SEPIA)
    return (
        *blank(face, fill, edge, 2 if tiny or is_goal else 0.9, 0 if tiny else 3),
        *(
            icon(medal(sign, level), (x + 0.5) * UNIT, (y + 0.5) * UNIT, 21)
            for x, y, sign in marks(face)
        ),
    )


@lru_cache(maxsize=1024)
def card_in(face: str, box: Box) -> Group:
    """A card as large as fits in the middle of a box."""
    columns, rows = size(face)
    cell = min(box.w / max(columns, 2), box.h / max(rows, 2))
    x, y = box.centre
    left, top = x - columns * cell / 2, y - rows * cell / 2
    return Group(card(face, detail(cell)), left, top, cell / UNIT)


@cache
def back(is_goal: bool, tiny: bool = True) -> Icon:
    """The back of a card, around (0, 0)."""
    fill, trim = (CRIMSON, palette.GOLD) if is_goal else (NAVY, palette.PARCHMENT)
    shapes: list[Shape] = [Rect(-12, -12, 24, 24, fill, trim, 1.2 if tiny else 0.7, 2 * (not tiny))]
    if is_goal:
        shapes.append(Path("M-4-3Q-4-7 0-7T4-3.4Q4-1.4 0 .6V2.6M0 6.8V7", "", trim, 2.6))
    elif tiny:
        shapes.append(Path("M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9", "#7f9bc6"))
    else:
        shapes += [Rect(-10, -10, 20, 20, "", "#7f9bc6", 0.4, 1), icon(SKULL, 0, 0, 17)]
    return tuple(shapes)
