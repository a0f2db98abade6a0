"""Silver & Gold on a board."""

from treasures_nb.games.silver_and_gold.game import SilverAndGold
from treasures_nb.ui.game_widget import GameWidget


class SilverAndGoldWidget(GameWidget):
    """Takes `seats`, `seed`, and the game's options as keywords."""

    game = SilverAndGold
