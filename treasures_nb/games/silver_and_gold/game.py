"""Silver & Gold, put together."""

from collections.abc import Sequence

from treasures_nb.games._shared import Task
from treasures_nb.games.silver_and_gold.board.board import SilverBoard
from treasures_nb.games.silver_and_gold.bot.encoding import SilverEncoding
from treasures_nb.games.silver_and_gold.bot.strategy import SilverStrategy
from treasures_nb.games.silver_and_gold.engine.rulebook import write_rulebook
from treasures_nb.games.silver_and_gold.engine.rules import SilverRules
from treasures_nb.games.silver_and_gold.engine.view import SilverView
from treasures_nb.games.silver_and_gold.setup.options import SilverOptions
from treasures_nb.games.silver_and_gold.setup.pack import SilverPack
from treasures_nb.games.silver_and_gold.setup.parts import SilverParts
from treasures_nb.kit import Game, rulebook_by_options


class SilverAndGold(Game):
    """`SilverAndGold(players=2, pack="standard", open_stack=False, rounds=4)`"""

    name = "silver_and_gold"
    title = "Silver & Gold"
    tagline = "Cross patterns off your island maps, and fill as many as you can."
    credit = "A game by Phil Walker-Harding."
    player_counts = range(1, 5)
    rulebook = rulebook_by_options(write_rulebook)

    options_type = SilverOptions
    pack_type = SilverPack
    rules_type = SilverRules
    parts_type = SilverParts
    view_type = SilverView
    board_type = SilverBoard
    strategy_type = SilverStrategy
    encoding_type = SilverEncoding

    @classmethod
    def course(cls) -> Sequence[Task]:
        from treasures_nb.games.silver_and_gold.course.lessons import build_course

        return build_course(SilverAndGold)
