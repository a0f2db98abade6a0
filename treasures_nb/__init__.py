"""Learn, play and study four treasure board games in a notebook."""

from treasures_nb import games as games
from treasures_nb.bots.simple import greedy_bot, random_bot
from treasures_nb.core.chance import CHANCE
from treasures_nb.core.errors import (
    BotError,
    IllegalMove,
    PackError,
    PositionError,
    SaveError,
    TreasuresError,
    UnreadableMove,
    UsageError,
)
from treasures_nb.core.game import Game
from treasures_nb.core.lesson import Lesson
from treasures_nb.core.match import Match
from treasures_nb.core.registry import GAMES, register
from treasures_nb.core.state import State

__all__ = [
    "CHANCE",
    "GAMES",
    "BotError",
    "Game",
    "IllegalMove",
    "Lesson",
    "Match",
    "PackError",
    "PositionError",
    "SaveError",
    "State",
    "TreasuresError",
    "UnreadableMove",
    "UsageError",
    "greedy_bot",
    "random_bot",
    "register",
]
