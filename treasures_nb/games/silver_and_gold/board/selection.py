"""A move in the making: fields touched one by one, or the pattern picked up."""

from functools import lru_cache
from typing import NamedTuple

from treasures_nb.games.silver_and_gold.engine.fields import (
    AREA,
    Cell,
    Cells,
    Fields,
    bits_at,
    bits_of,
    cell_of,
    indexes,
)
from treasures_nb.games.silver_and_gold.engine.moves import Mark
from treasures_nb.games.silver_and_gold.engine.position import MapNumber
from treasures_nb.games.silver_and_gold.engine.view import SilverView


class Hand(NamedTuple):
    """The board's selection. One of its parts is in use at a time."""

    touched: Fields = 0  # over both maps
    held: Cells = ()  # the pattern, as it has been turned and mirrored
    kept: MapNumber = 0  # the first of the two maps to keep


EMPTY = Hand()


def legal_marks(view: SilverView) -> tuple[Fields, ...]:
    """The fields of each legal mark, as the engine offers them."""
    return tuple([_bits(move.fields) for move in view.legal_moves() if isinstance(move, Mark)])


_bits = lru_cache(maxsize=4096)(bits_of)


def reachable(marks: tuple[Fields, ...], touched: Fields) -> Fields:
    """The fields of the marks that cover all those touched."""
    fields = 0
    for bits in marks:
        if bits & touched == touched:
            fields |= bits
    return fields


@lru_cache(maxsize=128)
def pin(held: Cells) -> Cell:
    """The field by which a pattern is held: the one nearest to all the others."""
    return min(held, key=lambda cell: sum(_distance(cell, other) for other in held))


def pinned_at(held: Cells, index: int) -> Fields:
    """The fields under the pattern with its pin on one, less any that stick out of the map."""
    (x, y), (pin_x, pin_y) = cell_of(index), pin(held)
    return bits_at((x + dx - pin_x, y + dy - pin_y) for dx, dy in held) << index // AREA * AREA


@lru_cache(maxsize=64)
def drops(marks: tuple[Fields, ...], held: Cells) -> dict[int, Fields]:
    """Where the held pattern lands for each field. It slides to the nearest place that fits."""
    exact = {
        index: bits
        for index in range(2 * AREA)
        if (bits := pinned_at(held, index)) in marks and bits.bit_count() == len(held)
    }
    nearby = sorted(
        (_distance(cell_of(index), cell_of(pinned)), index, bits)
        for pinned, bits in exact.items()
        for index in indexes(bits)
    )
    return {index: bits for _, index, bits in reversed(nearby)}


def _distance(one: Cell, other: Cell) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2
