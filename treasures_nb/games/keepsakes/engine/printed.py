"""Reads names as the board and the log print them: 'the Toy Shop', 'Fern the fox', 'green 3'."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from treasures_nb.games._shared import plain, read_move, without_article
from treasures_nb.games.keepsakes.engine.components.cards import COLOURS, order_on
from treasures_nb.games.keepsakes.engine.moves import Action, Choose, MoveKeepsake, Travel, Visit

if TYPE_CHECKING:
    from treasures_nb.games.keepsakes.setup.pack import KeepsakesPack, Shop

_COLOUR = "|".join(COLOURS)
_RUN = re.compile(rf"(?:the |an? )?\b({_COLOUR}) ?(\d(?:(?:, ?| and )\d)*)\b(?:,| and\b)?")
_CARD_VERBS = ("travel ", "trade ", "take ", "discard ", "deal ")


def spelled_cards(words: str) -> str:
    """'green1 green3 red2' for 'green 1 and 3, red 2'."""

    def spelled(run: re.Match[str]) -> str:
        return "".join(f" {run[1]}{value} " for value in re.findall(r"\d", run[2]))

    return " ".join(_RUN.sub(spelled, words.replace("the face-up ", "")).split())


def shop_titles(shops: Iterable["Shop"]) -> dict[str, str]:
    """Each shop's name, by its title."""
    return {article + plain(shop.title): shop.name for shop in shops for article in ("the ", "")}


class PrintedNames:
    """Each method gives the name that moves use, or else the words that it was given."""

    def __init__(self, pack: "KeepsakesPack") -> None:
        self._spaces = shop_titles(pack.shops)
        for space in pack.town.spaces:
            kind = "star" if space.kind == "action" else space.kind
            for words in (f"space {space.name}", f"{kind} space {space.name}", space.name):
                self._spaces[words] = space.name
        self._characters = {f"{one.name} the {one.emblem}": one.name for one in pack.characters}
        self._characters |= {one.emblem: one.name for one in pack.characters}
        self._characters |= {one.name: one.name for one in pack.characters}
        self._actions = {order_on(card.name): card.name for card in pack.action_cards}

    def space(self, words: str) -> str:
        """A space or a shop."""
        return _looked_up(words, self._spaces)

    def character(self, words: str) -> str:
        return _looked_up(words, self._characters)

    def action(self, words: str) -> str:
        return _looked_up(words, self._actions)

    def respell(self, words: str) -> str:
        """The text of a whole move."""
        if words.startswith(_CARD_VERBS):
            cards, to, space = words.partition(" to ")
            words = spelled_cards(cards) + to + space
        match read_move(words, (Travel, Visit, MoveKeepsake, Choose, Action)):
            case Travel(played, to):
                return str(Travel(played, self.space(to)))
            case Visit(shop):
                return str(Visit(self.space(shop)))
            case MoveKeepsake(owner, shop, to):
                return str(MoveKeepsake(owner, self.space(shop), self.space(to)))
            case Choose(character):
                return str(Choose(self.character(character)))
            case Action(card):
                return str(Action(self.action(card)))
        return words


def _looked_up(words: str, names: Mapping[str, str]) -> str:
    return names.get(words) or names.get(without_article(words), words)
