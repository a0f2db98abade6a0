"""Which part of the board must be repainted, as one bit per tile."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from treasures_nb.scene.geometry import bounds
from treasures_nb.scene.model import HEIGHT, WIDTH
from treasures_nb.scene.shapes import Box, Shape

TILE = 10
COLUMNS, ROWS = WIDTH // TILE, HEIGHT // TILE
EVERYTHING = (1 << COLUMNS * ROWS) - 1
_ROW = (1 << COLUMNS) - 1
_FIRST_COLUMNS = [sum(1 << row * COLUMNS for row in range(rows)) for rows in range(ROWS + 1)]


@lru_cache(maxsize=8192)
def tiles(x: float, y: float, w: float, h: float) -> int:
    """The tiles that a box touches, with a pixel to spare for smoothed edges."""
    left, right = max(int((x - 1) // TILE), 0), min(int((x + w + 1) // TILE) + 1, COLUMNS)
    top, bottom = max(int((y - 1) // TILE), 0), min(int((y + h + 1) // TILE) + 1, ROWS)
    if left >= right or top >= bottom:
        return 0
    return ((1 << right) - (1 << left)) * _FIRST_COLUMNS[bottom - top] << top * COLUMNS


def damage(old: Sequence[Shape], new: Sequence[Shape]) -> int:
    """The tiles in which two lists of shapes may look different."""
    same = set(old) & set(new)
    region = 0
    kept: tuple[list[Shape], list[Shape]] = ([], [])
    for shapes, common in zip((old, new), kept, strict=True):
        for shape in shapes:
            if shape in same:
                common.append(shape)
            else:
                region |= tiles(*bounds(shape))
    return region if kept[0] == kept[1] else EVERYTHING  # what lies on top of what has changed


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
