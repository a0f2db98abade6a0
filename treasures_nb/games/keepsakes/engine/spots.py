"""The names of the board's spots, as clicks, refusals and lessons point at them."""

from treasures_nb.games._shared import Seat

DECK, DISCARDS, HAND = "deck", "discards", "hand"
ACTION_CARD, TRADE, COUNTER = "action", "trade", "counter"


def space(name: str) -> str:
    return f"space:{name}"


def shop(name: str) -> str:
    return f"shop:{name}"


def keepsake(shop_name: str, owner: Seat) -> str:
    return f"keepsake:{shop_name}:{owner}"


def trunk(seat: Seat) -> str:
    return f"trunk:{seat}"


def mover(seat: Seat) -> str:
    return f"mover:{seat}"


def row(index: int) -> str:
    return f"row:{index}"


def character(name: str) -> str:
    return f"character:{name}"


def card(name: str, copy: int = 0) -> str:
    """A card of the viewer's hand. `copy` counts the cards like it to its left."""
    return f"card:{name}:{copy}" if copy else f"card:{name}"
