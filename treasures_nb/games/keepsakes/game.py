"""Keepsakes, put together."""

from collections.abc import Sequence

from treasures_nb.core.game import Game
from treasures_nb.core.lesson import Lesson
from treasures_nb.games.keepsakes.board import KeepsakesBoard
from treasures_nb.games.keepsakes.encoding import KeepsakesEncoding
from treasures_nb.games.keepsakes.options import KeepsakesOptions
from treasures_nb.games.keepsakes.pack import KeepsakesPack
from treasures_nb.games.keepsakes.parts import KeepsakesParts
from treasures_nb.games.keepsakes.rulebook import RULEBOOK
from treasures_nb.games.keepsakes.rules import KeepsakesRules
from treasures_nb.games.keepsakes.strategy import KeepsakesStrategy
from treasures_nb.games.keepsakes.view import KeepsakesView


class Keepsakes(Game):
    """For 2 to 4 players. Options: `keepsakes`, `advanced` and `turn_limit`."""

    name = "keepsakes"
    title = "Keepsakes"
    tagline = "Stroll round town, trade cards for four keepsakes, and be first Home."
    credit = (
        "Plays by the rules of the American Girl Treasures Game (Mattel, 2007), "
        "with our own town, characters and art. Unofficial."
    )
    player_counts = range(2, 5)
    has_secrets = True
    rulebook = RULEBOOK

    options_type = KeepsakesOptions
    pack_type = KeepsakesPack
    rules_type = KeepsakesRules
    parts_type = KeepsakesParts
    view_type = KeepsakesView
    board_type = KeepsakesBoard
    strategy_type = KeepsakesStrategy
    encoding_type = KeepsakesEncoding

    @classmethod
    def course(cls) -> Sequence[Lesson]:
        from treasures_nb.games.keepsakes.lessons import course  # it needs this class

        return course()
