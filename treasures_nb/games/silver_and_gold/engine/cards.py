"""A pack's cards, made ready for play."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from treasures_nb.games._shared import cells, tidy_grid
from treasures_nb.games.silver_and_gold.engine.fields import (
    SIDE,
    Cells,
    Fields,
    bits_at,
    to_corner,
    ways,
)
from treasures_nb.games.silver_and_gold.engine.position import MapNumber

if TYPE_CHECKING:
    from treasures_nb.games.silver_and_gold.setup.pack import ExpeditionEntry, MapEntry

Colour = Literal["gray", "green", "orange", "purple"]
COLOURS: tuple[Colour, ...] = get_args(Colour)  # in the order that breaks ties


class Seal(NamedTuple):
    """Pays `points` for each full map of `colour`."""

    colour: str
    points: int


class Card(NamedTuple):
    """A map: its fields, and those with each symbol."""

    number: MapNumber
    colour: str
    points: int
    seal: Seal | None
    land: Fields
    coins: Fields
    crosses: Fields
    palms: Fields
    symbols: Fields

    def symbol_at(self, index: int) -> str:
        """'coin', 'cross', 'palm' or ''."""
        kinds = (("coin", self.coins), ("cross", self.crosses), ("palm", self.palms))
        return next((name for name, bits in kinds if bits >> index & 1), "")


class Pattern(NamedTuple):
    """What an expedition card shows: its fields as (column, row)."""

    name: str
    cells: Cells


def map_cards(entries: Iterable["MapEntry"]) -> tuple[Card, ...]:
    """By number. Card 0 has no land, and stands for an empty place."""
    blank = Card(0, "", 0, None, 0, 0, 0, 0, 0)
    return (blank, *(_card(number, entry) for number, entry in enumerate(entries, 1)))


def _card(number: MapNumber, entry: "MapEntry") -> Card:
    land, coins, crosses, palms = (
        bits_at((x, y) for x, y, symbol in cells(entry.grid) if symbol in wanted)
        for wanted in ("o$xP", "$", "x", "P")
    )
    points = land.bit_count() if entry.points is None else entry.points
    seal = Seal(entry.seal.colour, entry.seal.points) if entry.seal else None
    symbols = coins | crosses | palms
    return Card(number, entry.colour, points, seal, land, coins, crosses, palms, symbols)


def _shape(grid: str) -> Cells:
    return to_corner((x, y) for x, y, _ in cells(tidy_grid(grid, "o", SIDE)))


_NAMES = {
    "o": "dot",
    "oo": "line of 2",
    "ooo": "line of 3",
    "oooo": "line of 4",
    "o./oo": "corner",
    "oo/oo": "square",
    "ooo/.o.": "T",
    "o./o./oo": "L",
    ".oo/oo.": "S",
}


def expeditions(
    entries: Iterable["ExpeditionEntry"],
) -> tuple[tuple[Pattern, ...], tuple[int, ...]]:
    """The different patterns, and the whole stack as indexes into them."""
    names = {min(ways(_shape(grid))): name for grid, name in _NAMES.items()}
    patterns: dict[Cells, Pattern] = {}
    stack: list[int] = []
    for entry in entries:
        shape = _shape(entry.grid)
        key = min(ways(shape))
        patterns.setdefault(key, Pattern(names.get(key, f"shape {len(patterns) + 1}"), shape))
        stack += [list(patterns).index(key)] * entry.count
    return tuple(patterns.values()), tuple(sorted(stack))
