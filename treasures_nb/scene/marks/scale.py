"""The colours of a heat map, and its legend."""

from collections.abc import Sequence

from treasures_nb.scene import palette
from treasures_nb.scene.model import WIDTH
from treasures_nb.scene.shapes import Group, Rect, Shape
from treasures_nb.scene.text import fitted, label, text_width

# Each is darker than the one before, so the scale reads in gray and without colour vision.
_STOPS = ("#fffbd6", "#ffd166", "#f47c3c", "#c22f5e", "#6b1a78", "#220f47")
_BLACK = "#000000"

LEGEND_HEIGHT = 40
_BAR_WIDTH, _SWATCHES = 320, 32


def heat_colour(share: float) -> str:
    """From 0, the palest, to 1, the darkest."""
    along = share * (len(_STOPS) - 1)
    stop = min(int(along), len(_STOPS) - 2)
    pairs = zip(_channels(_STOPS[stop]), _channels(_STOPS[stop + 1]), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * (along - stop)):02x}" for a, b in pairs)


def ink_on(colour: str) -> str:
    """Black or white. One of them always has a contrast of 4.5."""
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (channel / 255 for channel in _channels(colour))
    )
    return _BLACK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else palette.WHITE


def legend(title: str, ticks: Sequence[str]) -> Shape:
    """A strip as wide as a board. `ticks` are evenly spaced figures, or the only one there is."""
    title = fitted(title, palette.BODY, WIDTH - _BAR_WIDTH - 120, bold=True)
    lead = text_width(title, palette.BODY, True) + 24 if title else 0
    width = _BAR_WIDTH if len(ticks) > 1 else _BAR_WIDTH / 8
    left, step = round((WIDTH - width + lead) / 2), width / _SWATCHES
    shapes: list[Shape] = [Rect(0, 0, WIDTH, LEGEND_HEIGHT, palette.PAPER)]
    if title:
        shapes.append(label(left - 24, 14, title, palette.BODY, align="right", bold=True))
    for n in range(_SWATCHES):  # each reaches to the end, or a seam would show between them
        colour = heat_colour(n / (_SWATCHES - 1) if len(ticks) > 1 else 1)
        shapes.append(Rect(left + n * step, 7, width - n * step, 13, colour))
    shapes.append(Rect(left, 7, width, 13, "", palette.INK))
    for n, tick in enumerate(ticks):
        x = left + width * (n / (len(ticks) - 1) if len(ticks) > 1 else 0.5)
        shapes.append(Rect(x - 0.5, 20, 1, 3, palette.INK))
        shapes.append(label(x, 31, tick, palette.SMALL, align="center", width=_BAR_WIDTH / 2 - 8))
    return Group(tuple(shapes))


def _channels(colour: str) -> list[int]:
    return [int(colour[at : at + 2], 16) for at in (1, 3, 5)]
