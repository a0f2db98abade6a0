"""Fields as bits. A map takes 16, row by row. A player's right map lies above the left one's."""

from collections.abc import Iterable, Iterator

SIDE = 4
AREA = SIDE * SIDE
WHOLE_MAP = (1 << AREA) - 1

NAMES = tuple(
    f"{column}{row + 1}"
    for columns in ("abcd", "efgh")
    for row in range(SIDE)
    for column in columns
)
INDEX = {name: index for index, name in enumerate(NAMES)}

Fields = int  # a set of fields, one bit for each
Cell = tuple[int, int]
Cells = tuple[Cell, ...]


def indexes(bits: Fields) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


def names_of(bits: Fields) -> tuple[str, ...]:
    return tuple(sorted(NAMES[index] for index in indexes(bits)))


def bits_of(names: Iterable[str]) -> Fields:
    bits = 0
    for name in names:
        bits |= 1 << INDEX[name]
    return bits


def cell_of(index: int) -> Cell:
    """(column, row) on the field's own map."""
    return index % SIDE, index % AREA // SIDE


def bits_at(cells: Iterable[Cell]) -> Fields:
    """Those of `cells` that lie on a map."""
    return sum(1 << y * SIDE + x for x, y in cells if 0 <= x < SIDE and 0 <= y < SIDE)


def on_one_map(bits: Fields) -> tuple[int, Fields]:
    """The side (0 is left) of fields that share a map, and their bits on that map."""
    return (1, bits >> AREA) if bits > WHOLE_MAP else (0, bits)


def to_corner(cells: Iterable[Cell]) -> Cells:
    """A shape pushed into the top left corner, in order."""
    listed = list(cells)
    left, top = min(x for x, _ in listed), min(y for _, y in listed)
    return tuple(sorted((x - left, y - top) for x, y in listed))


def turn(cells: Cells) -> Cells:
    """A quarter turn, clockwise."""
    return to_corner((-y, x) for x, y in cells)


def mirror(cells: Cells) -> Cells:
    return to_corner((-x, y) for x, y in cells)


def ways(cells: Cells) -> tuple[Cells, ...]:
    """The different ways, 8 at most, in which a shape can be turned and mirrored."""
    found = []
    for way in (to_corner(cells), mirror(cells)):
        for _ in range(4):
            found.append(way)
            way = turn(way)
    return tuple(dict.fromkeys(found))


def placements(way: Cells) -> list[Fields]:
    """Everywhere on a map without sea that a shape fits as it lies."""
    moved = (bits_at((x + dx, y + dy) for x, y in way) for dx, dy in map(cell_of, range(AREA)))
    return [bits for bits in moved if bits.bit_count() == len(way)]
