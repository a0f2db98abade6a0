"""Which marks fit on a map, by tables with an entry for each half of its open fields."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from treasures_nb.games.silver_and_gold.engine.fields import (
    AREA,
    Cells,
    Fields,
    names_of,
    placements,
    ways,
)
from treasures_nb.games.silver_and_gold.engine.moves import Mark

_HALF = AREA // 2
_REMEMBERED = 1 << 14


class Fits:
    """The places of one shape on the left or the right map, and the mark for each."""

    def __init__(self, places: Sequence[Fields], side: int) -> None:
        self.places = places
        self.marks = [Mark(names_of(bits << side * AREA)) for bits in places]
        self._upper, self._lower = _allowed(places, 0), _allowed(places, _HALF)
        self._chosen = lru_cache(_REMEMBERED)(self._choose)

    def on(self, open_fields: Fields) -> tuple[Mark, ...]:
        """Each mark that covers open fields only."""
        return self._chosen(self._upper[open_fields & 255] & self._lower[open_fields >> _HALF])

    def _choose(self, numbers: int) -> tuple[Mark, ...]:
        chosen = []
        while numbers:
            rest = numbers & numbers - 1
            chosen.append(self.marks[(numbers ^ rest).bit_length() - 1])
            numbers = rest
        return tuple(chosen)


class StackFits:
    """How many of some expedition cards fit on a map, asked of all at once."""

    def __init__(self, stack: Iterable[Fits]) -> None:
        # Each card has a bit for each of its places, and above those a spare one.
        places: list[Fields] = []
        self._places = self._spares = 0
        for fits in stack:
            self._places |= (1 << len(fits.places)) - 1 << len(places)
            self._spares |= 1 << len(places) + len(fits.places)
            places += (*fits.places, 0)
        self._upper = [allowed & self._places for allowed in _allowed(places, 0)]
        self._lower = _allowed(places, _HALF)

    def count_on(self, open_fields: Fields) -> int:
        allowed = self._upper[open_fields & 255] & self._lower[open_fields >> _HALF]
        # Adding ones carries into a card's spare bit if any of its places is allowed.
        return ((allowed + self._places) & self._spares).bit_count()


def _allowed(places: Sequence[Fields], first: int) -> list[int]:
    """For each way that half a map can be open, the places that it allows, as bits."""
    table = [(1 << len(places)) - 1]
    for index in range(first, first + _HALF):
        covering = sum(1 << number for number, bits in enumerate(places) if bits >> index & 1)
        table = [entry & ~covering for entry in table] + table
    return table


@lru_cache(maxsize=64)
def pattern_fits(cells: Cells) -> tuple[Fits, Fits]:
    """For the left and the right map. A pattern of one field adds nothing to the single marks."""
    places = [bits for way in ways(cells) for bits in placements(way) if len(way) > 1]
    return Fits(places, 0), Fits(places, 1)


SINGLES = tuple(Fits([1 << index for index in range(AREA)], side) for side in (0, 1))

_TOP_LEFT, _BOTTOM_LEFT, _TOP_RIGHT, _BOTTOM_RIGHT = (
    [fits.on(half << shift) for half in range(256)] for fits in SINGLES for shift in (0, _HALF)
)


def single_marks(left: Fields, right: Fields) -> tuple[Mark, ...]:
    """A mark for each open field of two maps."""
    on_left = _TOP_LEFT[left & 255] + _BOTTOM_LEFT[left >> _HALF]
    return on_left + (_TOP_RIGHT[right & 255] + _BOTTOM_RIGHT[right >> _HALF])
