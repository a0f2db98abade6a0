"""Treasure Quest, put together."""

from collections.abc import Sequence

from treasures_nb.core.game import Game
from treasures_nb.core.lesson import Lesson
from treasures_nb.games.treasure_quest.board import QuestBoard
from treasures_nb.games.treasure_quest.encoding import QuestEncoding
from treasures_nb.games.treasure_quest.options import QuestOptions
from treasures_nb.games.treasure_quest.pack import QuestPack
from treasures_nb.games.treasure_quest.parts import QuestParts
from treasures_nb.games.treasure_quest.rulebook import RULEBOOK
from treasures_nb.games.treasure_quest.rules import QuestRules
from treasures_nb.games.treasure_quest.strategy import QuestStrategy
from treasures_nb.games.treasure_quest.view import QuestView


class TreasureQuest(Game):
    """For 2 to 4 players. Options: `short` and `turn_limit`."""

    name = "treasure_quest"
    title = "Treasure Quest"
    tagline = "Buy supplies, risk four adventures, and bring their treasures home."
    credit = "Published by Family Games Inc."
    rulebook = RULEBOOK

    options_type = QuestOptions
    pack_type = QuestPack
    rules_type = QuestRules
    parts_type = QuestParts
    view_type = QuestView
    board_type = QuestBoard
    strategy_type = QuestStrategy
    encoding_type = QuestEncoding

    @classmethod
    def course(cls) -> Sequence[Lesson]:
        from treasures_nb.games.treasure_quest.lessons import course  # it needs this class

        return course()
