"""The games that we ship: one folder and one line here each."""

from treasures_nb.core.registry import register
from treasures_nb.games.keepsakes import Keepsakes
from treasures_nb.games.nobeard import Nobeard
from treasures_nb.games.silver_and_gold import SilverAndGold
from treasures_nb.games.treasure_quest import TreasureQuest

register(SilverAndGold)
register(Nobeard)
register(Keepsakes)
register(TreasureQuest)
