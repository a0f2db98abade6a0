"""The names of the board's places and buttons, which events, refusals and lessons point at."""

from treasures_nb.games._shared import Seat
from treasures_nb.games.silver_and_gold.engine.fields import Fields, names_of
from treasures_nb.games.silver_and_gold.engine.position import MapNumber

EXPEDITION, TURN, MIRROR, SINGLE = "expedition", "turn", "mirror", "single"
DECK, DISPLAY, TROPHIES, ROUND, STACK = "deck", "display", "trophies", "round", "stack"
SHEET_PARTS = ("name", "coins", "trophies", "palms", "full", "seals", "total")


def field(seat: Seat, name: str) -> str:
    return f"field {seat} {name}"


def fields(seat: Seat, bits: Fields) -> list[str]:
    return [field(seat, name) for name in names_of(bits)]


def card(number: MapNumber) -> str:
    """A map, wherever it lies face up."""
    return f"map {number}"


def maps(seat: Seat) -> str:
    """Where a seat's maps lie, dealt or kept."""
    return f"maps {seat}"


def seal(number: MapNumber) -> str:
    """The seal on one of the two large maps."""
    return f"seal {number}"


def sheet(seat: Seat, part: str) -> str:
    """One of the `SHEET_PARTS` of a score card."""
    return f"{part} {seat}"


def coin_box(seat: Seat, index: int) -> str:
    return f"coin {seat} {index}"
