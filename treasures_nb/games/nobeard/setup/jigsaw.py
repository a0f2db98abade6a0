"""Finds cards that make a map which was typed as a grid."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from treasures_nb.games.nobeard.engine.chart import footprint
from treasures_nb.games.nobeard.engine.faces import Cell, marks, turns
from treasures_nb.games.nobeard.engine.moves import Lay
from treasures_nb.kit import pick

_TRIES = 60
_MOST_WORK = 1_500_000  # pieces looked at, so that a huge map is refused quickly

_Piece = tuple[str, Lay, frozenset[Cell]]


def cards_for(wanted: Mapping[Cell, int], supply: Mapping[str, int]) -> list[Lay] | None:
    """Cards that, laid in order by the rules, show just `wanted`. None if the search finds none."""
    pieces: list[_Piece] = []
    for card in supply:
        for face in turns(card):
            (left, top, _), *_ = spots = marks(face)
            for x, y in wanted:
                if all(wanted.get((x - left + a, y - top + b)) == sign for a, b, sign in spots):
                    lay = Lay(face, x - left, y - top)
                    pieces.append((card, lay, frozenset(footprint(lay))))
    if len({cell for _, _, cells in pieces for cell in cells}) < len(wanted):
        return None
    rng = Random(0)
    for _ in range(min(_TRIES, 1 + _MOST_WORK // (len(pieces) * len(wanted)))):
        if laid := _grow(pieces, Counter(supply), len(wanted), rng):
            return laid
    return None


def _grow(pieces: list[_Piece], left: Counter[str], size: int, rng: Random) -> list[Lay] | None:
    """From a random first card, keep laying one of those that add the most."""
    laid: list[Lay] = []
    covered: frozenset[Cell] = frozenset()
    while len(covered) < size:
        usable = [p for p in pieces if left[p[0]] > 0 and (not laid or len(p[2] & covered) >= 2)]
        most = max((len(cells - covered) for _, _, cells in usable), default=0)
        if not most:
            return None
        card, lay, cells = pick([p for p in usable if len(p[2] - covered) == most], rng)
        left[card] -= 1
        laid.append(lay)
        covered |= cells
    return laid
