"""A region of the board, as one bit per tile."""

from collections.abc import Iterator
from functools import lru_cache

from treasures_nb.scene.model import HEIGHT, WIDTH
from treasures_nb.scene.shapes import Box

TILE = 10
COLUMNS, ROWS = WIDTH // TILE, HEIGHT // TILE
EVERYTHING = (1 << COLUMNS * ROWS) - 1
_ROW = (1 << COLUMNS) - 1
_FIRST_COLUMNS = [sum(1 << row * COLUMNS for row in range(rows)) for rows in range(ROWS + 1)]


def tiles(x: float, y: float, w: float, h: float) -> int:
    """The tiles that a box touches, with a pixel to spare for smoothed edges."""
    return _block(
        (x - 1) // TILE, (y - 1) // TILE, (x + w + 1) // TILE + 1, (y + h + 1) // TILE + 1
    )


def tiles_within(x: float, y: float, w: float, h: float) -> int:
    """The tiles that lie wholly inside a box, with the same pixel to spare."""
    return _block(
        (x + 1) // TILE + 1, (y + 1) // TILE + 1, (x + w - 1) // TILE, (y + h - 1) // TILE
    )


@lru_cache(maxsize=8192)
def _block(*edges: float) -> int:
    left, top, right, bottom = map(int, edges)
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, COLUMNS), min(bottom, ROWS)
    if left >= right or top >= bottom:
        return 0
    return ((1 << right) - (1 << left)) * _FIRST_COLUMNS[bottom - top] << top * COLUMNS


def boxes(region: int) -> Iterator[Box]:
    """Boxes that cover exactly `region`."""
    rows = [region >> row * COLUMNS & _ROW for row in range(ROWS)]
    for top in range(ROWS):
        while row := rows[top]:
            lowest = row & -row
            run = row & ~(row + lowest)
            bottom = top
            while bottom < ROWS and rows[bottom] & run == run:
                rows[bottom] ^= run
                bottom += 1
            left = lowest.bit_length() - 1
            yield Box(left * TILE, top * TILE, run.bit_count() * TILE, (bottom - top) * TILE)
