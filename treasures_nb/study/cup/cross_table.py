"""A tournament's standings and cross table as a picture."""

from collections.abc import Iterator, Sequence
from math import ceil, isnan

import pandas as pd

from treasures_nb.scene import palette
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Circle, Group, Rect, Shape
from treasures_nb.scene.text import label, text_width, wrapped

_MARGIN, _ROW, _PLACE, _RATE, _INTERVAL = 12, 22, 26, 96, 60
_LONGEST_NAME, _LONGEST_HEADING, _LEAST_WIDTH = 150, 100, 560
_AHEAD, _BEHIND = (palette.COLOURS[name].main for name in ("blue", "orange"))


def cross_table_scene(
    title: str, standings: pd.DataFrame, shares: pd.DataFrame, fair: float, notes: Sequence[str]
) -> Scene:
    """A row for each bot: its rank, name, win rate and interval, then a cell for each rival."""
    names = list(standings.index)
    widest = max(text_width(name, palette.SMALL) for name in names)
    cell = 36 if len(names) <= 16 else 23
    rates_x = _MARGIN + _PLACE + ceil(min(widest, _LONGEST_NAME)) + 10
    cells_x = rates_x + _RATE + _INTERVAL + 10
    top = 44 + ceil(min(widest, _LONGEST_HEADING)) + 8
    width = max(cells_x + cell * len(names) + _MARGIN, _LEAST_WIDTH)
    shapes: list[Shape] = [
        label(_MARGIN, 22, title, palette.LARGE, bold=True, width=width - 2 * _MARGIN),
        label(rates_x, top - 11, "wins, with 95% interval", fill=palette.SOFT_INK),
    ]
    for index, (name, row) in enumerate(standings.iterrows()):
        y, ink = top + index * _ROW, palette.WRONG if row["forfeits"] else palette.INK
        middle = y + _ROW / 2
        heading = label(0, 0, name, fill=ink, width=_LONGEST_HEADING)
        shapes += [
            Group((heading,), cells_x + (index + 0.5) * cell, top - 5, angle=-90),
            Rect(_MARGIN, y, cells_x - _MARGIN, _ROW, "" if index % 2 else palette.PAPER),
            label(_MARGIN + _PLACE - 8, middle, int(row["rank"]), align="right"),
            label(_MARGIN + _PLACE, middle, name, fill=ink, width=_LONGEST_NAME),
            *_rate(rates_x, middle, row["win_rate"], row["low"], row["high"]),
        ]
        for column, share in enumerate(shares.iloc[index]):
            shapes += _cell(cells_x + column * cell, y, cell, share, fair)
    y = top + len(names) * _ROW + 16
    key = "Each cell is the percentage of their games that the row's bot won against the column's."
    for note, ink in [(key, palette.SOFT_INK), *((note, palette.WRONG) for note in notes)]:
        for line in wrapped(note, palette.SMALL, width - 2 * _MARGIN, 2):
            shapes.append(label(_MARGIN, y, line, fill=ink))
            y += 17
    return Scene((Rect(0, 0, width, y, palette.WHITE),), tuple(shapes), (), width, y)


def _rate(x: float, y: float, rate: float, low: float, high: float) -> Iterator[Shape]:
    if isnan(rate):
        return
    left = x + _RATE
    yield label(x + 32, y, f"{rate:.0%}", align="right", bold=True)
    yield label(x + 38, y, f"{low * 100:.0f}–{high * 100:.0f}", fill=palette.SOFT_INK)
    yield Rect(left, y - 0.5, _INTERVAL, 1, palette.PAPER_EDGE)
    yield Rect(left + low * _INTERVAL, y - 1.5, (high - low) * _INTERVAL, 3, palette.SOFT_INK)
    yield Circle(left + rate * _INTERVAL, y, 2.5, palette.INK)


def _cell(x: float, y: float, width: float, share: float, fair: float) -> Iterator[Shape]:
    if isnan(share):
        yield Rect(x, y, width, _ROW, palette.COLOURS["gray"].light, palette.WHITE)
        return
    lead = (share - fair) / (1 - fair if share > fair else fair)
    fill = palette.faded(_AHEAD if lead > 0 else _BEHIND, 0.7 * abs(lead))
    yield Rect(x, y, width, _ROW, fill, palette.WHITE)
    yield label(x + width / 2, y + _ROW / 2, f"{share * 100:.0f}", align="center")
