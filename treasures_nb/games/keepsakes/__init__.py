"""Keepsakes: the same cards walk you round town and pay for your keepsakes."""

from treasures_nb.games.keepsakes.engine.components.cards import colour_of, value_of
from treasures_nb.games.keepsakes.engine.moves import (
    Action,
    Choose,
    Deal,
    Discard,
    Draw,
    MoveKeepsake,
    Swap,
    Take,
    Trade,
    Travel,
    Visit,
)
from treasures_nb.games.keepsakes.game import Keepsakes

__all__ = [
    "Action",
    "Choose",
    "Deal",
    "Discard",
    "Draw",
    "Keepsakes",
    "MoveKeepsake",
    "Swap",
    "Take",
    "Trade",
    "Travel",
    "Visit",
    "colour_of",
    "value_of",
]
