"""Nobeard's Treasure, put together."""

from collections.abc import Sequence

from treasures_nb.games._shared import Task
from treasures_nb.games.nobeard.board.board import NobeardBoard
from treasures_nb.games.nobeard.bot.encoding import NobeardEncoding
from treasures_nb.games.nobeard.bot.strategy import NobeardStrategy
from treasures_nb.games.nobeard.engine.rulebook import RULEBOOK
from treasures_nb.games.nobeard.engine.rules import NobeardRules
from treasures_nb.games.nobeard.engine.view import NobeardView
from treasures_nb.games.nobeard.setup.pack import NobeardPack
from treasures_nb.games.nobeard.setup.parts import NobeardParts
from treasures_nb.kit import Game, OptionsWithTurnLimit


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
    def course(cls) -> Sequence[Task]:
        from treasures_nb.games.nobeard.course.lessons import build_course

        return build_course(Nobeard)
