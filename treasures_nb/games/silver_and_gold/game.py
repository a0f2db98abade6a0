"""Silver & Gold, put together."""

from collections.abc import Sequence

from treasures_nb.core.game import Game
from treasures_nb.core.lesson import Lesson
from treasures_nb.games.silver_and_gold.board import SilverBoard
from treasures_nb.games.silver_and_gold.encoding import SilverEncoding
from treasures_nb.games.silver_and_gold.options import SilverOptions
from treasures_nb.games.silver_and_gold.pack import SilverPack
from treasures_nb.games.silver_and_gold.parts import SilverParts
from treasures_nb.games.silver_and_gold.rulebook import RULEBOOK
from treasures_nb.games.silver_and_gold.rules import SilverRules
from treasures_nb.games.silver_and_gold.strategy import SilverStrategy
from treasures_nb.games.silver_and_gold.view import SilverView


class SilverAndGold(Game):
    """`SilverAndGold(players=2, pack="standard", open_stack=False)`"""

    name = "silver_and_gold"
    title = "Silver & Gold"
    tagline = "Cross patterns off your island maps, and fill as many as you can."
    credit = "A game by Phil Walker-Harding."
    player_counts = range(1, 5)
    rulebook = RULEBOOK

    options_type = SilverOptions
    pack_type = SilverPack
    rules_type = SilverRules
    parts_type = SilverParts
    view_type = SilverView
    board_type = SilverBoard
    strategy_type = SilverStrategy
    encoding_type = SilverEncoding

    @classmethod
    def course(cls) -> Sequence[Lesson]:
        from treasures_nb.games.silver_and_gold.lessons import course  # it needs this class

        return course()
