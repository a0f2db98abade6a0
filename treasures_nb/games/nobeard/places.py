"""The names of places on the board, which events and refusals point at."""

from collections.abc import Iterable

from treasures_nb.games.nobeard.faces import Cell, marks
from treasures_nb.games.nobeard.moves import Placement

GOAL, DECK, UNDER = "goal", "deck", "under"


def cell(x: int, y: int) -> str:
    return f"cell {x} {y}"


def cells(places: Iterable[Cell]) -> list[str]:
    return [cell(x, y) for x, y in places]


def card(slot: int) -> str:
    return f"card {slot}"


def count(symbol: int) -> str:
    return f"count {symbol}"


def seat(number: int) -> str:
    return f"seat {number}"


def footprint(lay: Placement) -> dict[Cell, int]:
    """The symbol that a card puts on each cell."""
    return {(lay.x + x, lay.y + y): symbol for x, y, symbol in marks(lay.face)}
