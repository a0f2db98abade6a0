"""Treasure Quest: buy supplies, risk four adventures, and bring their treasures home."""

from treasures_nb.games.treasure_quest.engine.moves import (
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
from treasures_nb.games.treasure_quest.game import TreasureQuest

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
