"""Keepsakes, put together."""

from collections.abc import Sequence

from treasures_nb.games._shared import Task
from treasures_nb.games.keepsakes.board.board import KeepsakesBoard
from treasures_nb.games.keepsakes.bot.encoding import KeepsakesEncoding
from treasures_nb.games.keepsakes.bot.strategy import KeepsakesStrategy
from treasures_nb.games.keepsakes.engine.rulebook import write_rulebook
from treasures_nb.games.keepsakes.engine.rules import KeepsakesRules
from treasures_nb.games.keepsakes.engine.view import KeepsakesView
from treasures_nb.games.keepsakes.setup.options import KeepsakesOptions
from treasures_nb.games.keepsakes.setup.pack import KeepsakesPack
from treasures_nb.games.keepsakes.setup.parts import KeepsakesParts
from treasures_nb.kit import Game, rulebook_by_options


class Keepsakes(Game):
    """For 2 to 4 players.

    Options: `keepsakes`, `advanced`, `first_hand`, `hand_limit` and `turn_limit`.
    """

    name = "keepsakes"
    title = "Keepsakes"
    tagline = "Stroll round town, trade cards for keepsakes, and be first Home."
    credit = (
        "Plays by the rules of the American Girl Treasures Game (Mattel, 2007), "
        "with our own town, characters and art. Unofficial."
    )
    player_counts = range(2, 5)
    has_secrets = True
    rulebook = rulebook_by_options(write_rulebook)

    options_type = KeepsakesOptions
    pack_type = KeepsakesPack
    rules_type = KeepsakesRules
    parts_type = KeepsakesParts
    view_type = KeepsakesView
    board_type = KeepsakesBoard
    strategy_type = KeepsakesStrategy
    encoding_type = KeepsakesEncoding

    @classmethod
    def course(cls) -> Sequence[Task]:
        from treasures_nb.games.keepsakes.course.lessons import build_course

        return build_course(Keepsakes)
