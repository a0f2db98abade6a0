"""Nobeard's Treasure, by Talen Lee: overlap cards into one map that suits your secret goal."""

from treasures_nb.games.nobeard.engine.moves import DealGoal, Draw, Exchange, Lay, LayGoal, Pass
from treasures_nb.games.nobeard.game import Nobeard

__all__ = ["DealGoal", "Draw", "Exchange", "Lay", "LayGoal", "Nobeard", "Pass"]
