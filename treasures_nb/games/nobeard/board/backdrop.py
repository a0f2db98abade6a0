"""What never moves: the table, the sea-green cloth under the map, and a pirate's clutter."""

from functools import cache
from math import cos, radians, sin

from treasures_nb.games._shared import CHEST, COIN
from treasures_nb.games.nobeard.board import art, layout
from treasures_nb.kit import (
    Circle,
    Group,
    Icon,
    Path,
    Rect,
    Shape,
    card,
    icon,
    line,
    palette,
    table,
)

_CLOTH, _THREAD, _STITCH = "#17505c", "#1f5e6a", "#3a7d86"

_POINT: Icon = (Path("M0-12L2-2L0 0Z", _STITCH), Path("M0-12L-2-2L0 0Z", "#5c9aa0"))
_ROSE: Icon = (
    Circle(0, 0, 8.6, _CLOTH, _STITCH, 0.4),
    Circle(0, 0, 7.4, "", _STITCH, 0.7, dash=1),
    *(Group(_POINT, scale=0.62, angle=45 + 90 * turn) for turn in range(4)),
    *(Group(_POINT, angle=90 * turn) for turn in range(4)),
)
_SHIP: Icon = (
    Path("M-11 3H-5L-4 5H8L12 2L8 10H-8Z", _STITCH),
    Path("M-2 5V-12M5 5V-7", "", _STITCH, 0.6),
    Path("M-6-9H1Q3-4 1 2H-6Q-4-4-6-9ZM3.4-6H8Q10-2 8 2H3.4Q5-2 3.4-6ZM-2-12H-7L-2-10Z", "#4b8b92"),
    Path("M-13 11q2 1.6 4 0t4 0t4 0t4 0t4 0t4 0", "", _STITCH, 0.6),
)
_SERPENT: Icon = (
    Path("M-12 6Q-12-1-8.5-1T-5 6M-2 6Q-2-3 1.5-3T5 6M8.5 6V-4Q8.5-8 12-7", "", _STITCH, 2.4),
    Path("M10-9L16-6.5L11-4.5Z", _STITCH, _STITCH, 1),
    Circle(11.6, -7.2, 0.5, _CLOTH),
    Path("M-15 8q2 1.6 4 0t4 0t4 0t4 0t4 0t4 0t4 0", "", _STITCH, 0.6),
)
_WAVE: Icon = (Path("M-12 0q3 3 6-1q3 4 6 0q3 4 6 0q3 4 6 1", "", "#2c707a", 1.1),)
_SPYGLASS: Icon = (
    Rect(-11.6, -1, 24, 3.6, palette.SHADOW, radius=1),
    Rect(-12, -1.2, 9, 2.4, palette.GOLD, palette.DARK_GOLD, 0.2, 0.4),
    Rect(-5, -1.7, 8, 3.4, "#e0a92c", palette.DARK_GOLD, 0.2, 0.4),
    Rect(2, -2.2, 9, 4.4, "#7d2a1f", palette.INK, 0.2, 0.4),
    Rect(10.4, -2.6, 1.8, 5.2, palette.GOLD, palette.DARK_GOLD, 0.2, 0.5),
    Path("M-11-.4H-6M-4-.8H1M3-1.2H9.5", "", "#ffffff70", 0.4),
)


@cache
def backdrop(players: int) -> tuple[Shape, ...]:
    mat = layout.MAT
    waves = ((262, 110), (370, 86), (520, 130), (636, 230), (238, 280), (420, 456), (560, 380))
    return (
        *table(),
        card(mat, _CLOTH, "#0d343d", 14),
        Path(_rhumb_lines(252, 432), "", _THREAD, 1),
        Rect(*mat.grown(-5), "", _STITCH, 1.2, 10, dash=5),
        *(icon(_WAVE, x, y, 34) for x, y in waves),
        icon(_ROSE, 252, 432, 88),
        icon(_SHIP, 630, 110, 62),
        icon(_SERPENT, 620, 448, 56),
        *_clutter(layout.seat_row(players - 1, players).bottom),
    )


def _rhumb_lines(x: float, y: float) -> str:
    """Lines from the compass rose to the cloth's hem."""
    hem, lines = layout.MAT.grown(-6), []
    for degrees in range(0, 360, 15):
        dx, dy = cos(radians(degrees + 0.01)), sin(radians(degrees + 0.01))
        reach = min(
            ((hem.right if dx > 0 else hem.x) - x) / dx,
            ((hem.bottom if dy > 0 else hem.y) - y) / dy,
        )
        lines.append(line((x, y), (x + dx * reach, y + dy * reach)))
    return "".join(lines)


def _clutter(below: float) -> list[Shape]:
    """Fills what room the seats leave."""
    shapes: list[Shape] = []
    if below < 430:
        coins = ((110, 474), (128, 466), (150, 478), (168, 456))
        shapes += [icon(CHEST, 58, 460, 62), *(icon(COIN, x, y, 20) for x, y in coins)]
    if below < 360:
        shapes.append(icon(_SPYGLASS, 104, 392, 140, -12))
    if below < 290:
        flag = Path("M-15-9Q-8-11 0-9T15-9L13 0L15 9Q8 11 0 9T-15 9Z", art.NAVY, "#16243c", 0.4)
        shapes.append(icon((flag, icon(art.SKULL, 0, 0, 16)), 82, 324, 84, -7))
    return shapes
