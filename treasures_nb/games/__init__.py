"""The games that we ship: one folder and one line here each. Each loads when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING

from treasures_nb.core.registry import GAMES, register_later

_CLASSES = {
    "silver_and_gold": "SilverAndGold",
    "nobeard": "Nobeard",
    "keepsakes": "Keepsakes",
    "treasure_quest": "TreasureQuest",
}

for _name, _class in _CLASSES.items():
    register_later(_name, f"{__name__}.{_name}:{_class}")

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for game, its_class in _CLASSES.items():
            if name in (game, its_class):
                return GAMES[game] if name == its_class else import_module(f"{__name__}.{game}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*_CLASSES, *_CLASSES.values()]
