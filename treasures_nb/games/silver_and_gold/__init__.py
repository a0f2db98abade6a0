"""Silver & Gold: cross patterns off island maps, and fill as many maps as you can."""

from treasures_nb.games.silver_and_gold.engine.moves import Deal, Draw, Keep, Mark, Reveal, Take
from treasures_nb.games.silver_and_gold.game import SilverAndGold

__all__ = ["Deal", "Draw", "Keep", "Mark", "Reveal", "SilverAndGold", "Take"]
