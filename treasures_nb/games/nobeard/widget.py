"""Nobeard's Treasure on a board."""

from treasures_nb.games.nobeard.game import Nobeard
from treasures_nb.ui.game_widget import GameWidget


class NobeardWidget(GameWidget):
    """Takes `seats`, `seed`, and the game's options as keywords."""

    game = Nobeard
