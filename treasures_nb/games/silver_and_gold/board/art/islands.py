"""A map's island, drawn with fields of `CELL` from (0, 0) and scaled to each card."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from treasures_nb.games._shared import fraction
from treasures_nb.games.silver_and_gold.board.art import icons
from treasures_nb.games.silver_and_gold.board.layout import CELL, MARGIN, SEA_SIZE
from treasures_nb.games.silver_and_gold.engine.cards import Card
from treasures_nb.games.silver_and_gold.engine.fields import WHOLE_MAP, Cell, cell_of, indexes
from treasures_nb.kit import Group, Icon, Path, Rect, Shape, icon, palette, sign

_SEA = Rect(-MARGIN, -MARGIN, SEA_SIZE, SEA_SIZE, palette.SEA, radius=9)
_DUG = Rect(-21.5, -21.5, 43, 43, "#c9a362", radius=9)


@lru_cache(maxsize=256)
def island(card: Card) -> tuple[Shape, ...]:
    shore = coast(card.land)
    cells = [cell_of(index) for index in indexes(card.land)]
    borders = "".join(_borders(cells))
    specks = "".join(
        f"M{x * CELL + 9 + int(fraction(card.land, x, y) * 22)} "
        f"{y * CELL + 9 + int(fraction(y, x, card.land) * 26)}h1m6 4h1"
        for x, y in cells
    )
    return (
        _SEA,
        Path(shore, "", "#4aa3cb", 19),
        Path(shore, "", "#a9e2ee", 10),
        Group((Path(shore, "#c2914a"),), y=3.5),
        Path(shore, palette.SAND, "#e6c57c", 1.5),
        Path(specks, "", "#e4c57f", 2),
        Path(borders or "M0 0", "", "#c39c55" if borders else "", 1.8),
        *_sea_life(card),
        *(on_field(icons.SYMBOLS[card.symbol_at(at)], at, 37) for at in indexes(card.symbols)),
    )


def on_field(shapes: Icon, index: int, size: float = 24) -> Group:
    x, y = cell_of(index)
    return icon(shapes, (x + 0.5) * CELL, (y + 0.5) * CELL, size)


def _sea_life(card: Card) -> list[Group]:
    """A ship or a whale in the most open water, and waves on the rest."""
    land = [cell_of(index) for index in indexes(card.land)]

    def shores(index: int) -> int:
        x, y = cell_of(index)
        return sum(abs(x - other_x) + abs(y - other_y) == 1 for other_x, other_y in land)

    water = sorted(indexes(WHOLE_MAP ^ card.land), key=shores)
    sight = icons.SHIP if card.number % 3 else icons.WHALE
    return [
        on_field(icons.WAVES, at, 26) if rank else on_field(sight, at, 34 - 3 * shores(at))
        for rank, at in enumerate(water)
        if shores(at) < 3 and (rank == 0 or at % 3 != card.number % 3)
    ]


@lru_cache(maxsize=32)
def crossed_field(symbol: str, fresh: palette.Colour | None = None) -> Icon:
    """A field that is crossed off, if just now then in its seat's colour. Its symbol shows."""
    ground = _DUG._replace(fill=fresh.light, stroke=fresh.dark, width=3) if fresh else _DUG
    faint = (
        [Group(icons.SYMBOLS[symbol], scale=1.5, opacity=0.9 if fresh else 0.45)] if symbol else []
    )
    return (ground, *faint, icon(icons.PEN_CROSS, 0, 0, 34))


@lru_cache(maxsize=8)
def inked_field(colour: palette.Colour) -> Icon:
    """A field that a rival has just crossed off, bold enough for their small maps."""
    ground = _DUG._replace(fill=colour.dark, stroke=palette.WHITE, width=5)
    return ground, icon(sign("close", palette.WHITE), 0, 0, 44)


def coast(land: int) -> str:
    """Path data for a wavy shore a little outside the fields."""
    d = ""
    for loop in _outlines(land):
        points = []
        for before, (x, y), after in zip(loop[-1:] + loop, loop, loop[1:] + loop[:1], strict=False):
            out = after[1] - y, x - after[0]
            # Even numbers keep the middles whole, so that the smooth curve closes exactly.
            reach = 2 * round(2.2 + 1.2 * fraction(land, x, y))
            turn = (y - before[1], before[0] - x) != out
            dx, dy = out[0] + turn * (y - before[1]), out[1] + turn * (before[0] - x)
            if turn:  # headlands are cut back and bays filled in, which rounds them both
                is_bay = (x - before[0], y - before[1]) != out
                reach = reach + 2 if is_bay else 4
            points.append((x * CELL + dx * reach, y * CELL + dy * reach))
            reach = 2 * round(0.6 + 3.6 * fraction(x, y, land))
            middle = (x + after[0]) * CELL // 2, (y + after[1]) * CELL // 2
            points.append((middle[0] + out[0] * reach, middle[1] + out[1] * reach))
        first, second, *others = (
            f"{(x + next_x) // 2} {(y + next_y) // 2}"
            for (x, y), (next_x, next_y) in pairwise([points[-1], *points, points[0]])
        )
        d += f"M{first}Q{points[0][0]} {points[0][1]} {second}T{'T'.join(others)}Z"
    return d


def _outlines(land: int) -> list[list[Cell]]:
    """The corners of the fields along each shore, with the land on the right."""
    edges = [
        edge
        for x, y in map(cell_of, indexes(land))
        for edge in pairwise([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)])
    ]
    edges = [(start, end) for start, end in edges if (end, start) not in edges]
    loops = []
    while edges:
        loop = list(edges.pop(0))
        while loop[-1] != loop[0]:
            edge = next(edge for edge in edges if edge[0] == loop[-1])
            edges.remove(edge)
            loop.append(edge[1])
        loops.append(loop[:-1])
    return loops


def _borders(cells: list[Cell]) -> Iterator[str]:
    """The lines between neighbouring fields."""
    for x, y in cells:
        if (x - 1, y) in cells:
            yield f"M{x * CELL} {y * CELL + 3}v{CELL - 6}"
        if (x, y - 1) in cells:
            yield f"M{x * CELL + 3} {y * CELL}h{CELL - 6}"
