"""Keepsakes on a board."""

from treasures_nb.games.keepsakes.game import Keepsakes
from treasures_nb.ui.game_widget import GameWidget


class KeepsakesWidget(GameWidget):
    """Takes `seats`, `seed`, and the game's options as keywords."""

    game = Keepsakes
