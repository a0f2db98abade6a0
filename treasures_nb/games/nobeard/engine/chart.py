"""The map as one big integer for each symbol.

The bits cover a square that reaches `reach` cells each way from (0, 0). It keeps a bare margin
as wide as a card can stick out, so shifting a row never brings in a symbol of the next.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from treasures_nb.games.nobeard.engine.faces import CROSS, SIDE, Cell, marks, size
from treasures_nb.games.nobeard.engine.moves import Placement

_MARGIN = SIDE - 1
_GROWTH = 4
_MOST_FACES = 1024  # whose stamps are kept, for each reach
_MOST_OVERLAPS = 64  # whose additions are kept, for each stamp

Mask = int  # a set of cells, one bit for each
Counts = tuple[int, int, int]  # of groves, rivers and mountains


class Chart(NamedTuple):
    reach: int = 12
    groves: Mask = 0
    rivers: Mask = 0
    mountains: Mask = 0

    def __repr__(self) -> str:
        """In hexadecimal, as Python refuses to write a very long number in decimal."""
        return f"Chart({self.reach}, {self.groves:#x}, {self.rivers:#x}, {self.mountains:#x})"


def counts(chart: Chart) -> Counts:
    return chart.groves.bit_count(), chart.rivers.bit_count(), chart.mountains.bit_count()


def symbols(chart: Chart) -> dict[Cell, int]:
    """The symbol on each cell, in reading order."""
    found = sorted((bit, symbol) for symbol, plane in enumerate(chart[1:]) for bit in _bits(plane))
    return {cell_of(bit, chart.reach): symbol for bit, symbol in found}


def footprint(lay: Placement) -> dict[Cell, int]:
    """The symbol that a card puts on each cell."""
    return {(lay.x + x, lay.y + y): symbol for x, y, symbol in marks(lay.face)}


def cell_of(bit: int, reach: int) -> Cell:
    y, x = divmod(bit, 2 * reach)
    return x - reach, y - reach


def bit_of(x: int, y: int, reach: int) -> int:
    return (y + reach) * 2 * reach + x + reach


def with_card(chart: Chart, lay: Placement) -> Chart:
    reach, groves, rivers, mountains = chart
    x, y = lay.x, lay.y
    stamp = _stamps(reach).get(lay.face) or _new_stamp(lay.face, reach)
    if not (stamp.least <= x <= stamp.most_x and stamp.least <= y <= stamp.most_y):
        return with_card(_widened(chart), lay)
    bit = (y + reach) * 2 * reach + x + reach
    groves |= stamp.groves << bit
    rivers |= stamp.rivers << bit
    mountains |= stamp.mountains << bit
    return Chart(reach, groves, rivers, mountains)


def part_under(chart: Chart, lays: Iterable[Placement]) -> Chart:
    """The map as it was when only `lays`, its first cards, had been laid."""
    reach, groves, rivers, mountains = chart
    stamps, row, origin, part = _stamps(reach), 2 * reach, bit_of(0, 0, reach), 0
    for lay in lays:
        stamp = stamps.get(lay.face) or _new_stamp(lay.face, reach)
        part |= stamp.outline << origin + lay.y * row + lay.x
    return Chart(reach, groves & part, rivers & part, mountains & part)


def additions(chart: Chart, lays: Iterable[Placement]) -> list[Counts]:
    """How many groves, rivers and mountains each card that fits would add."""
    reach, groves, rivers, mountains = chart
    stamps, row, origin = _stamps(reach), 2 * reach, bit_of(0, 0, reach)
    taken, added = groves | rivers | mountains, []
    for lay in lays:
        stamp = stamps.get(lay.face) or _new_stamp(lay.face, reach)
        overlap = taken >> origin + lay.y * row + lay.x & stamp.outline
        added.append(stamp.additions.get(overlap) or stamp.add(overlap))
    return added


class _Stamp:
    """A face's bits, with its top left corner on bit 0."""

    def __init__(self, face: str, reach: int) -> None:
        planes = [0] * (CROSS + 1)
        for x, y, symbol in marks(face):
            planes[symbol] |= 1 << y * 2 * reach + x
        self.groves, self.rivers, self.mountains, _ = planes
        self.outline = self.groves | self.rivers | self.mountains
        # Within these bounds, it keeps off the margin.
        room, (width, height) = reach - _MARGIN, size(face)
        self.least, self.most_x, self.most_y = -room, room - width, room - height
        self.additions: dict[Mask, Counts] = {}

    def add(self, overlap: Mask) -> Counts:
        """What the face adds when the cells in `overlap` lie on the map."""
        new = ~overlap
        added = (
            (self.groves & new).bit_count(),
            (self.rivers & new).bit_count(),
            (self.mountains & new).bit_count(),
        )
        if len(self.additions) < _MOST_OVERLAPS:
            self.additions[overlap] = added
        return added


@lru_cache(maxsize=16)
def _stamps(reach: int) -> dict[str, _Stamp]:
    """By face. A plain dict is the quickest to ask, and a bot asks for every move that it rates."""
    return {}


def _new_stamp(face: str, reach: int) -> _Stamp:
    stamps = _stamps(reach)
    if len(stamps) >= _MOST_FACES:
        stamps.clear()
    stamp = stamps[face] = _Stamp(face, reach)
    return stamp


def _widened(chart: Chart) -> Chart:
    reach, wider = chart.reach, chart.reach + _GROWTH
    whole_row = (1 << 2 * reach) - 1
    rows = [(bit_of(-reach, y, reach), bit_of(-reach, y, wider)) for y in range(-reach, reach)]
    planes = (sum([(plane >> old & whole_row) << new for old, new in rows]) for plane in chart[1:])
    return Chart(wider, *planes)


def _bits(plane: Mask) -> Iterator[int]:
    while plane:
        yield (bit := plane.bit_length() - 1)
        plane ^= 1 << bit
