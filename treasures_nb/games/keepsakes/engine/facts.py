"""The words in events' facts: the places beside the town's own spaces, and the things."""

from treasures_nb.games._shared import Seat

DECK, DISCARDS, ACTION_CARD = "deck", "discards", "action card"

KEEPSAKE, BONUS, FIRST_DEAL = "keepsake", "bonus card", "deal"


def row(index: int) -> str:
    return f"row {index}"


def hand(seat: Seat) -> str:
    return f"hand {seat}"


def trunk(seat: Seat) -> str:
    return f"trunk {seat}"


def shop(name: str) -> str:
    """The building. The shop's bare name is its doormat."""
    return f"shop {name}"


def keepsake(shop_name: str, owner: Seat) -> str:
    return f"keepsake {owner} in {shop_name}"


def rival(seat: Seat) -> str:
    """The thing of a swap."""
    return f"seat {seat}"
