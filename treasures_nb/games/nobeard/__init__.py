"""Nobeard's Treasure, by Talen Lee: overlap cards into one map that suits your secret goal."""

from treasures_nb.games.nobeard.game import Nobeard
from treasures_nb.games.nobeard.moves import DealGoal, Draw, Exchange, Lay, LayGoal, Pass

__all__ = ["DealGoal", "Draw", "Exchange", "Lay", "LayGoal", "Nobeard", "Pass"]
