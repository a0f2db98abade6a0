"""The names of places on the board, which events, refusals and lessons point at."""

from treasures_nb.games.silver_and_gold.engine.fields import names_of

EXPEDITION, TURN, MIRROR, SINGLE = "expedition", "turn", "mirror", "single"
DECK, DISPLAY, TROPHIES, ROUND, STACK = "deck", "display", "trophies", "round", "stack"


def field(seat: int, name: str) -> str:
    return f"field {seat} {name}"


def fields(seat: int, bits: int) -> list[str]:
    return [field(seat, name) for name in names_of(bits)]


def card(number: int) -> str:
    """A map, wherever it lies face up."""
    return f"map {number}"


def seal(number: int) -> str:
    """The seal on one of the two large maps."""
    return f"seal {number}"


def sheet(seat: int, part: str) -> str:
    """Part of a score card: name, coins, trophies, palms, full, seals or total."""
    return f"{part} {seat}"


def coin_box(seat: int, index: int) -> str:
    return f"coin {seat} {index}"
