"""Nobeard's Treasure, put together."""

from collections.abc import Sequence

from treasures_nb.core.game import Game
from treasures_nb.core.lesson import Lesson
from treasures_nb.core.options import OptionsWithTurnLimit
from treasures_nb.games.nobeard.board import NobeardBoard
from treasures_nb.games.nobeard.encoding import NobeardEncoding
from treasures_nb.games.nobeard.pack import NobeardPack
from treasures_nb.games.nobeard.parts import NobeardParts
from treasures_nb.games.nobeard.rulebook import RULEBOOK
from treasures_nb.games.nobeard.rules import NobeardRules
from treasures_nb.games.nobeard.strategy import NobeardStrategy
from treasures_nb.games.nobeard.view import NobeardView


class Nobeard(Game):
    """Nobeard's Treasure, for 2 to 6 players. Packs: 'standard' and 'three-cell'."""

    name = "nobeard"
    title = "Nobeard's Treasure"
    tagline = "Overlap cards into one map, and steer it toward your secret goal."
    credit = "A game by Talen Lee."
    player_counts = range(2, 7)
    has_secrets = True
    rulebook = RULEBOOK

    options_type = OptionsWithTurnLimit
    pack_type = NobeardPack
    rules_type = NobeardRules
    parts_type = NobeardParts
    view_type = NobeardView
    board_type = NobeardBoard
    strategy_type = NobeardStrategy
    encoding_type = NobeardEncoding

    @classmethod
    def course(cls) -> Sequence[Lesson]:
        from treasures_nb.games.nobeard.lessons import course  # it needs this class

        return course()
