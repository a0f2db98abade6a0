"""Learn, play and study four treasure board games in a notebook."""

from typing import TYPE_CHECKING

from treasures_nb import games as games
from treasures_nb.bots.search import search_bot
from treasures_nb.bots.simple import easy_bot, greedy_bot, random_bot
from treasures_nb.core.errors import (
    BotError,
    IllegalMove,
    PackError,
    PositionError,
    SaveError,
    TreasuresError,
    UnreadableMove,
    UsageError,
)
from treasures_nb.core.marking.marks import Arrow, Heat, Label, Ring
from treasures_nb.core.marking.odds import odds
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.state import State
from treasures_nb.core.pyodide import import_fetching as _import_fetching
from treasures_nb.core.registry import GAMES, lessons, register
from treasures_nb.core.sheets.proof import copy_pack, draw_pack
from treasures_nb.core.sheets.rule_sheet import rule_sheet
from treasures_nb.core.teaching.exercises import check_answer
from treasures_nb.core.teaching.lesson import Lesson
from treasures_nb.core.teaching.question import Question

if TYPE_CHECKING:
    from treasures_nb.games.keepsakes import Keepsakes
    from treasures_nb.games.keepsakes.widget import KeepsakesWidget
    from treasures_nb.games.nobeard import Nobeard
    from treasures_nb.games.nobeard.widget import NobeardWidget
    from treasures_nb.games.silver_and_gold import SilverAndGold
    from treasures_nb.games.silver_and_gold.widget import SilverAndGoldWidget
    from treasures_nb.games.treasure_quest import TreasureQuest
    from treasures_nb.games.treasure_quest.widget import TreasureQuestWidget
    from treasures_nb.session.shared.hosting import host
    from treasures_nb.study.class_table import collect
    from treasures_nb.study.cup.tournament import tournament
    from treasures_nb.study.simulation import simulate
    from treasures_nb.ui.entry import explore, learn, play
    from treasures_nb.ui.explorer.replay.page import save_replay
    from treasures_nb.ui.show.picture import save_picture
    from treasures_nb.ui.show.widget import show
    from treasures_nb.ui.table.widget import join

__all__ = [
    "CHANCE",
    "GAMES",
    "Arrow",
    "BotError",
    "Game",
    "Heat",
    "IllegalMove",
    "Keepsakes",
    "KeepsakesWidget",
    "Label",
    "Lesson",
    "Match",
    "Nobeard",
    "NobeardWidget",
    "PackError",
    "PositionError",
    "Question",
    "Ring",
    "SaveError",
    "SilverAndGold",
    "SilverAndGoldWidget",
    "State",
    "TreasureQuest",
    "TreasureQuestWidget",
    "TreasuresError",
    "UnreadableMove",
    "UsageError",
    "check_answer",
    "collect",
    "copy_pack",
    "draw_pack",
    "easy_bot",
    "explore",
    "greedy_bot",
    "host",
    "join",
    "learn",
    "lessons",
    "odds",
    "play",
    "random_bot",
    "register",
    "rule_sheet",
    "save_picture",
    "save_replay",
    "search_bot",
    "show",
    "simulate",
    "tournament",
]

# Games, widgets and studies load when first used, so that playing in code needs no ipywidgets or
# pandas. Each has its module here, and an import under TYPE_CHECKING for editors and mypy.
_LAZY: dict[str, str] = {
    "Keepsakes": "treasures_nb.games.keepsakes",
    "Nobeard": "treasures_nb.games.nobeard",
    "SilverAndGold": "treasures_nb.games.silver_and_gold",
    "TreasureQuest": "treasures_nb.games.treasure_quest",
    "TreasureQuestWidget": "treasures_nb.games.treasure_quest.widget",
    "KeepsakesWidget": "treasures_nb.games.keepsakes.widget",
    "NobeardWidget": "treasures_nb.games.nobeard.widget",
    "SilverAndGoldWidget": "treasures_nb.games.silver_and_gold.widget",
    "collect": "treasures_nb.study.class_table",
    "explore": "treasures_nb.ui.entry",
    "save_picture": "treasures_nb.ui.show.picture",
    "save_replay": "treasures_nb.ui.explorer.replay.page",
    "host": "treasures_nb.session.shared.hosting",
    "join": "treasures_nb.ui.table.widget",
    "learn": "treasures_nb.ui.entry",
    "play": "treasures_nb.ui.entry",
    "show": "treasures_nb.ui.show.widget",
    "simulate": "treasures_nb.study.simulation",
    "tournament": "treasures_nb.study.cup.tournament",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(_import_fetching(_LAZY[name]), name)


def __dir__() -> list[str]:
    return sorted({*__all__, *_LAZY})
