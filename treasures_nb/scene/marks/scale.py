"""The colours of a heat map, and its legend."""

from collections.abc import Sequence

from treasures_nb.scene import palette
from treasures_nb.scene.shapes import Group, Rect, Shape
from treasures_nb.scene.text import fitted, label, text_width

# Each is darker than the one before, so the scale reads in gray and without colour vision.
_STOPS = ("#fffbd6", "#ffd166", "#f47c3c", "#c22f5e", "#6b1a78", "#220f47")
_BLACK = "#000000"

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


def legend(title: str, ticks: Sequence[str], room: float) -> tuple[Shape, int]:
    """A strip that is `room` wide, and its height. `ticks` are evenly spaced figures, or one."""
    bar = min(_BAR_WIDTH, room - 56)
    is_narrow = bar < _BAR_WIDTH  # the title then stands above the bar, and not before it
    title = fitted(title, palette.BODY, room - (8 if is_narrow else bar + 120), bold=True)
    lead = text_width(title, palette.BODY, True) + 24 if title and not is_narrow else 0
    top, width = 24 if title and is_narrow else 7, bar if len(ticks) > 1 else bar / 8
    left, step = round((room - width + lead) / 2), width / _SWATCHES
    shapes: list[Shape] = [Rect(0, 0, room, top + 33, palette.PAPER)]
    if title:
        x = room / 2 if is_narrow else left - 12 - lead / 2
        shapes.append(label(x, 13, title, palette.BODY, align="center", bold=True))
    for n in range(_SWATCHES):  # each reaches to the end, or a seam would show between them
        colour = heat_colour(n / (_SWATCHES - 1) if len(ticks) > 1 else 1)
        shapes.append(Rect(left + n * step, top, width - n * step, 13, colour))
    shapes.append(Rect(left, top, width, 13, "", palette.INK))
    for n, tick in enumerate(ticks):
        x = left + width * (n / (len(ticks) - 1) if len(ticks) > 1 else 0.5)
        shapes.append(Rect(x - 0.5, top + 13, 1, 3, palette.INK))
        shapes.append(label(x, top + 24, tick, palette.SMALL, align="center", width=bar / 2 - 8))
    return Group(tuple(shapes)), top + 33


def _channels(colour: str) -> list[int]:
    return [int(colour[at : at + 2], 16) for at in (1, 3, 5)]
