"""Silver & Gold: cross patterns off island maps, and fill as many maps as you can."""

from treasures_nb.games.silver_and_gold.game import SilverAndGold
from treasures_nb.games.silver_and_gold.moves import Deal, Draw, Keep, Mark, Reveal, Take

__all__ = ["Deal", "Draw", "Keep", "Mark", "Reveal", "SilverAndGold", "Take"]
