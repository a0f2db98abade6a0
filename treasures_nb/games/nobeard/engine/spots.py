"""The names of the board's places and buttons, which events, refusals and lessons point at."""

from collections.abc import Iterable

from treasures_nb.games._shared import Seat
from treasures_nb.games.nobeard.engine.faces import Cell

GOAL, DECK, UNDER, TABLE = "goal", "deck", "under", "table"
TURN, EXCHANGE, PASS = "turn", "exchange", "pass"


def cell(x: int, y: int) -> str:
    return f"cell {x} {y}"


def cells(where: Iterable[Cell]) -> list[str]:
    return [cell(x, y) for x, y in where]


def card(slot: int) -> str:
    return f"card {slot}"


def count(symbol: int) -> str:
    return f"count {symbol}"


def seat(number: Seat) -> str:
    return f"seat {number}"


def at(x: int, y: int) -> str:
    return f"at {x} {y}"
