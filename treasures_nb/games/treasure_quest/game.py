"""Treasure Quest, put together."""

from collections.abc import Sequence

from treasures_nb.games._shared import Task
from treasures_nb.games.treasure_quest.board.board import QuestBoard
from treasures_nb.games.treasure_quest.bot.encoding import QuestEncoding
from treasures_nb.games.treasure_quest.bot.strategy import QuestStrategy
from treasures_nb.games.treasure_quest.engine.rulebook import write_rulebook
from treasures_nb.games.treasure_quest.engine.rules import QuestRules
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.games.treasure_quest.setup.options import QuestOptions
from treasures_nb.games.treasure_quest.setup.pack import QuestPack
from treasures_nb.games.treasure_quest.setup.parts import QuestParts
from treasures_nb.kit import Game, rulebook_by_options


class TreasureQuest(Game):
    """For 2 to 4 players.

    Options: `short`, `any_time`, `treasures`, `start_gold`, `start_lives`, `pay_day`,
    `supply_price`, `store_price`, `corner_price` and `turn_limit`.
    """

    name = "treasure_quest"
    title = "Treasure Quest"
    tagline = "Buy supplies, risk the adventures, and bring their treasures home."
    credit = "Published by Family Games Inc."
    rulebook = rulebook_by_options(write_rulebook)

    options_type = QuestOptions
    pack_type = QuestPack
    rules_type = QuestRules
    parts_type = QuestParts
    view_type = QuestView
    board_type = QuestBoard
    strategy_type = QuestStrategy
    encoding_type = QuestEncoding

    @classmethod
    def course(cls) -> Sequence[Task]:
        from treasures_nb.games.treasure_quest.course.lessons import build_course

        return build_course(TreasureQuest)
