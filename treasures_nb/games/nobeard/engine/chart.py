"""The map as one big integer for each symbol, and where cards fit on it.

The bits cover a square that reaches `reach` cells each way from (0, 0). It keeps a bare margin
as wide as a card can stick out, so shifting a row never brings in a symbol of the next.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from treasures_nb.games.nobeard.engine.faces import CROSS, SIDE, Cell, marks, size, turns
from treasures_nb.games.nobeard.engine.moves import Lay, LayGoal, Placement

_MARGIN = SIDE - 1
_GROWTH = 4

Mask = int  # a set of cells, one bit for each


class Chart(NamedTuple):
    reach: int = 12
    groves: Mask = 0
    rivers: Mask = 0
    mountains: Mask = 0

    def __repr__(self) -> str:
        """In hexadecimal, as Python refuses to write a very long number in decimal."""
        return f"Chart({self.reach}, {self.groves:#x}, {self.rivers:#x}, {self.mountains:#x})"


def counts(chart: Chart) -> tuple[int, int, int]:
    return chart.groves.bit_count(), chart.rivers.bit_count(), chart.mountains.bit_count()


def symbols(chart: Chart) -> dict[Cell, int]:
    """The symbol on each cell, in reading order."""
    found = sorted((bit, symbol) for symbol, plane in enumerate(chart[1:]) for bit in _bits(plane))
    return {_cell(bit, chart.reach): symbol for bit, symbol in found}


def with_card(chart: Chart, lay: Placement) -> Chart:
    reach, groves, rivers, mountains = chart
    x, y = lay.x, lay.y
    grove, river, mountain, least, most_x, most_y = _stamp(lay.face, reach)
    if not (least <= x <= most_x and least <= y <= most_y):
        return with_card(_widen(chart), lay)
    bit = (y + reach) * 2 * reach + x + reach
    return Chart(reach, groves | grove << bit, rivers | river << bit, mountains | mountain << bit)


def additions(chart: Chart, lays: Iterable[Placement]) -> list[tuple[int, int, int]]:
    """How many groves, rivers and mountains each card that fits would add."""
    reach, groves, rivers, mountains = chart
    taken, added = groves | rivers | mountains, []
    for lay in lays:
        grove, river, mountain, _, _, _ = _stamp(lay.face, reach)
        bare = ~(taken >> (lay.y + reach) * 2 * reach + lay.x + reach)
        added.append(
            ((grove & bare).bit_count(), (river & bare).bit_count(), (mountain & bare).bit_count())
        )
    return added


def placements(chart: Chart, cards: Iterable[str]) -> tuple[Placement, ...]:
    """Every way to lay the cards, of which equal ones must come side by side.

    Each bit stands for a place of a card's top left corner, so all places are tried at once.
    """
    reach, groves, rivers, mountains = chart
    taken = groves | rivers | mountains
    bare = _everywhere(reach) ^ taken
    groves, rivers, mountains = bare | groves, bare | rivers, bare | mountains
    found: list[Placement] = []
    allowed: list[Mask] = []  # for each cell of the outline and each symbol, where it may go
    last_card, last_outline, overlapping = "", None, 0
    for card in cards:
        if card == last_card:
            continue
        last_card = card
        for outline, a, b, c, d, more, cross, move_at in _plan(card, reach):
            if outline is not last_outline:
                last_outline, once, overlapping, allowed = outline, 0, 0, []
                for shift in outline:
                    covering = taken >> shift
                    overlapping |= once & covering
                    once |= covering
                    allowed += (groves >> shift, rivers >> shift, mountains >> shift)
            places = overlapping & allowed[a] & allowed[b] & allowed[c] & allowed[d]
            if more is not None:
                for need in more:
                    places &= allowed[need]
                for shift in cross:
                    places &= bare >> shift
            while places:
                move, bit = move_at[places.bit_length()]
                found.append(move)
                places ^= bit
    return tuple(found)


class _MoveAt(dict[int, tuple[Placement, Mask]]):
    """A face's move and bit for each bit length, made when first needed and then shared."""

    def __init__(self, face: str, reach: int) -> None:
        self._kind = LayGoal if "x" in face else Lay
        self._face, self._reach = face, reach

    def __missing__(self, length: int) -> tuple[Placement, Mask]:
        entry = self._kind(self._face, *_cell(length - 1, self._reach)), _bit(length - 1)
        self[length] = entry
        return entry


_Numbers = tuple[int, ...]
_Way = tuple[_Numbers, int, int, int, int, _Numbers | None, _Numbers, _MoveAt]


@lru_cache(maxsize=512)
def _plan(card: str, reach: int) -> tuple[_Way, ...]:
    return tuple(_way(face, reach) for face in turns(card))


def _way(face: str, reach: int) -> _Way:
    """A face's shifts, four of its entries in `allowed`, any others, its X, and its moves.

    Four entries are all that most cards have, and they are quicker without a loop.
    """
    shifts = [(y * 2 * reach + x, symbol) for x, y, symbol in marks(face)]
    cross = tuple(shift for shift, symbol in shifts if symbol == CROSS)
    outline, shown = zip(*(pair for pair in shifts if pair[1] != CROSS), strict=True)
    needs = tuple(cell * CROSS + symbol for cell, symbol in enumerate(shown))
    (a, b, c, d), more = (needs * 2)[:4], needs[4:]
    return (
        _shared(outline),
        a,
        b,
        c,
        d,
        more if more or cross else None,
        cross,
        _MoveAt(face, reach),
    )


@lru_cache(maxsize=2048)
def _stamp(face: str, reach: int) -> tuple[Mask, Mask, Mask, int, int, int]:
    """A face's bits for each symbol, then the bounds within which it keeps off the margin."""
    planes = [0, 0, 0, 0]
    for x, y, symbol in marks(face):
        planes[symbol] |= 1 << y * 2 * reach + x
    room, (width, height) = reach - _MARGIN, size(face)
    return planes[0], planes[1], planes[2], -room, room - width, room - height


def _widen(chart: Chart) -> Chart:
    reach, planes = chart.reach + _GROWTH, [0, 0, 0]
    for (x, y), symbol in symbols(chart).items():
        planes[symbol] |= 1 << (y + reach) * 2 * reach + x + reach
    return Chart(reach, *planes)


def _bits(plane: Mask) -> Iterator[int]:
    while plane:
        yield (bit := plane.bit_length() - 1)
        plane ^= 1 << bit


def _cell(bit: int, reach: int) -> Cell:
    y, x = divmod(bit, 2 * reach)
    return x - reach, y - reach


@lru_cache(maxsize=64)
def _everywhere(reach: int) -> Mask:
    return (1 << 4 * reach * reach) - 1


@lru_cache(maxsize=2048)
def _bit(number: int) -> Mask:
    return 1 << number


@lru_cache(maxsize=1024)
def _shared(outline: tuple[int, ...]) -> tuple[int, ...]:
    """One object for equal outlines, which can then be compared by identity."""
    return outline


def footprint(lay: Placement) -> dict[Cell, int]:
    """The symbol that a card puts on each cell."""
    return {(lay.x + x, lay.y + y): symbol for x, y, symbol in marks(lay.face)}
