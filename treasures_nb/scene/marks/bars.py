"""A small bar chart, on paper of its own so that it reads in the dark theme."""

from collections.abc import Sequence
from typing import NamedTuple

from treasures_nb.scene import palette
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Rect, Shape
from treasures_nb.scene.text import label, text_width

_ROW, _MARGIN, _LONGEST_BAR, _WIDEST_NAME = 22, 12, 300, 260


class Bar(NamedTuple):
    name: str
    size: float
    figure: str
    remark: str


def bar_chart(bars: Sequence[Bar]) -> Scene:
    size, longest = palette.BODY, max(bar.size for bar in bars) or 1
    names = min(_WIDEST_NAME, max(text_width(bar.name, size) for bar in bars))
    left = round(_MARGIN + names + 10)
    figures = left + _LONGEST_BAR + 10 + max(text_width(bar.figure, size, True) for bar in bars)
    width = round(figures + 14 + max(text_width(bar.remark, size) for bar in bars) + _MARGIN)
    height = _ROW * len(bars) + 2 * _MARGIN - 4
    shapes: list[Shape] = []
    for row, bar in enumerate(bars):
        y = _MARGIN + 9 + _ROW * row
        length = max(1, _LONGEST_BAR * bar.size / longest)
        shapes += [
            label(left - 10, y, bar.name, size, align="right", width=names),
            Rect(left, y - 0.5, _LONGEST_BAR, 1, palette.PARCHMENT),
            Rect(left, y - 8, length, 16, palette.DEEP_SEA, radius=3),
            label(figures, y, bar.figure, size, align="right", bold=True),
            label(figures + 14, y, bar.remark, size, palette.SOFT_INK),
        ]
    paper = Rect(0.5, 0.5, width - 1, height - 1, palette.PAPER, palette.PAPER_EDGE, radius=8)
    return Scene((paper,), tuple(shapes), width=width, height=height)
