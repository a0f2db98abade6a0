"""Which marks fit on a map, by table."""

from collections.abc import Sequence
from functools import lru_cache

from treasures_nb.games.silver_and_gold.fields import (
    AREA,
    WHOLE_MAP,
    Cells,
    indexes,
    names_of,
    placements,
    ways,
)
from treasures_nb.games.silver_and_gold.moves import Mark

_REMEMBERED = 1 << 14


class Fits(dict[int, tuple[Mark, ...]]):
    """`fits[open fields]` is each mark of one shape that fits there, on the left or right map."""

    def __init__(self, places: Sequence[int], side: int) -> None:
        self.places = places
        self.marks = [Mark(names_of(bits << side * AREA)) for bits in places]
        # Which places each half of a map rules out, so that no place is tested by itself.
        self._upper, self._lower = _ruled_out(places, 0), _ruled_out(places, 8)
        self._all = (1 << len(places)) - 1
        self._chosen = lru_cache(_REMEMBERED)(self._choose)

    def _choose(self, numbers: int) -> tuple[Mark, ...]:
        return tuple([self.marks[number] for number in indexes(numbers)])

    def __missing__(self, open_fields: int) -> tuple[Mark, ...]:
        if len(self) >= _REMEMBERED:
            self.clear()
        shut = WHOLE_MAP ^ open_fields
        fitting = self._all ^ (self._upper[shut & 255] | self._lower[shut >> 8])
        marks = self[open_fields] = self._chosen(fitting)
        return marks


def _ruled_out(places: Sequence[int], first: int) -> list[int]:
    table = [0]
    for index in range(first, first + 8):
        covering = sum(1 << number for number, bits in enumerate(places) if bits >> index & 1)
        table += [entry | covering for entry in table]
    return table


@lru_cache(maxsize=64)
def pattern_fits(cells: Cells) -> tuple[Fits, Fits]:
    """For the left and the right map. A pattern of one field adds nothing to the single marks."""
    places = [bits for way in ways(cells) for bits in placements(way) if len(way) > 1]
    return Fits(places, 0), Fits(places, 1)


_FIELDS = [1 << index for index in range(AREA)]
SINGLES = Fits(_FIELDS, 0), Fits(_FIELDS, 1)
