"""Treasure Quest: buy supplies, risk four adventures, and bring their treasures home."""

from treasures_nb.games.treasure_quest.game import TreasureQuest
from treasures_nb.games.treasure_quest.moves import (
    Buy,
    Dice,
    Die,
    Draw,
    Escape,
    GoDirectly,
    GoIn,
    Head,
    Jump,
    Pass,
    Roll,
    Sell,
    Swap,
    TakePassage,
    Travel,
    Warp,
)

__all__ = [
    "Buy",
    "Dice",
    "Die",
    "Draw",
    "Escape",
    "GoDirectly",
    "GoIn",
    "Head",
    "Jump",
    "Pass",
    "Roll",
    "Sell",
    "Swap",
    "TakePassage",
    "Travel",
    "TreasureQuest",
    "Warp",
]
