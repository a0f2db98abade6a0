"""Reads names as the rules and the board print them: 'Poison Antidote', 'the Ocean', 'knives'."""

from collections.abc import Container
from dataclasses import astuple

from treasures_nb.games._shared import plain, read_move, without_article
from treasures_nb.games.treasure_quest.engine import moves
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, KEPT_CARDS

_ALSO_CALLED: dict[str, tuple[str, ...]] = {
    "rope": ("ropes",),
    "pick": (
        *("picks", "pick and shovel", "picks and shovels", "pick and shovels"),
        *("pick & shovel", "picks & shovels"),
    ),
    "antidote": ("antidotes", "poison antidote", "poison antidotes"),
    "hatchet": ("hatchets",),
    "knife": ("knives",),
    "arrows": (
        *("arrow", "quiver of arrows", "quivers of arrows"),
        *("bundle of arrows", "bundles of arrows"),
    ),
    "map": ("maps", "treasure map", "treasure maps"),
    "key": ("keys",),
    "life": ("lives", "life cards"),
    "pay day": ("payday",),
    "trading post": ("trade",),
    "provision store": ("store",),
    "chest": ("treasure chest",),
    "map room": ("+1 map",),
    "time warp": ("warp",),
    "go directly": ("jump",),
    "five gold": ("collect five gold", "+5"),
    "escape": ("emergency escape",),
    "secret passage": (),
    "treasure": (),
    **{str(name): (f"{name} entrance", f"{name} corner") for name in ADVENTURES},
}
_OUR_NAMES = {
    printed + noun: ours
    for ours, others in _ALSO_CALLED.items()
    for printed in (ours, *others)
    for noun in ("", " space", " card")
}
_NAMING = (moves.Buy, moves.Sell, moves.Swap, moves.Jump, moves.Travel, moves.GoDirectly)


def our_name(printed: str) -> str:
    """What moves and views call a supply, a space, an adventure or a kept card."""
    words = without_article(plain(printed))
    return _OUR_NAMES.get(words, words)


def card_name(words: str, cards: Container[str]) -> str:
    """Which of a pack's chest cards is meant, or else the words as they are."""
    bare = without_article(words)
    kept = plain(KEPT_CARDS.get(our_name(words), words))
    spellings = (words, bare, bare.removesuffix(" card"), kept)
    return next((name for name in spellings if name in cards), words)


def respell(words: str, cards: Container[str]) -> str:
    """The text of a whole move."""
    if move := read_move(words, _NAMING):
        return str(type(move)(*map(our_name, astuple(move))))
    if isinstance(draw := read_move(words, [moves.Draw]), moves.Draw):
        return str(moves.Draw(card_name(draw.card, cards)))
    verb, _, rest = words.partition(" ")
    if verb == "take" and our_name(rest) == "secret passage":
        return str(moves.TakePassage())
    return str(moves.Escape()) if our_name(words) == "escape" else words
