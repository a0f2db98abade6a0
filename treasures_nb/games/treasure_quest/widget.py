"""Treasure Quest on a board."""

from treasures_nb.games.treasure_quest.game import TreasureQuest
from treasures_nb.ui.game_widget import GameWidget


class TreasureQuestWidget(GameWidget):
    """Takes `seats`, `seed`, and the game's options as keywords."""

    game = TreasureQuest
