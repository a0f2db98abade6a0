"""The exact odds of an adventure."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest
from typing import TYPE_CHECKING

from treasures_nb.games.treasure_quest.engine.atlas import Atlas
from treasures_nb.games.treasure_quest.engine.position import Bag, Player, after_paying, with_more
from treasures_nb.games.treasure_quest.engine.terms import (
    GOODS,
    KEY,
    MAP,
    SQUARES,
    TREASURE_KEYS,
    Place,
)

if TYPE_CHECKING:
    from treasures_nb.games.treasure_quest.engine.rules import QuestRules

Odds = tuple[float, ...]  # the chance of failing no challenge, exactly one, exactly two, ...


@dataclass(frozen=True, slots=True)
class Risk:
    """What an adventure holds for someone who goes in with what they carry now."""

    treasure: float  # the chance of coming back with the treasure
    lives: float  # how many life cards it costs on average
    out: float  # the chance of being put out of the game
    harm: float = 0.0  # the chance of losing at least one life card

    def __str__(self) -> str:
        return (
            f"{percent(self.treasure)} to come back with the treasure, "
            f"{percent(self.harm)} to lose a life card or more, "
            f"{percent(self.out)} to be put out of the game"
        )


def percent(chance: float) -> str:
    """A whole percentage that says 0% or 100% only of a certainty."""
    whole = round(chance * 100)
    return f"{min(max(whole, 1), 99) if 1e-12 < chance < 1 - 1e-12 else whole}%"


def risk_of(rules: "QuestRules", player: Player, adventure: int) -> Risk:
    """From the entrance and back, with no Time Warp and nothing sold on the way.

    The player takes the Secret Passage when they can, and leaves by a kept card, if they hold
    one, once they have been to the treasure. With `any_time` they also play it rather than be put
    out, or lose a life card at the treasure.
    """
    atlas = rules.atlas
    lives, has_keys = max(player.lives, 0), player.bag[KEY] >= TREASURE_KEYS
    has_card = bool(player.escapes or player.directs)
    odds = failures(atlas, atlas.entrances[adventure], True, player.bag, has_card)
    can_flee = has_card and rules.any_time
    if not has_keys and not can_flee:
        odds = (0.0, *odds)
    stopped = min(sum(odds[lives + 1 :], 0.0), 1.0)
    lost = sum(min(count, lives) * chance for count, chance in enumerate(odds))
    harm = min(sum(odds[1:], 0.0), 1.0) if lives else 0.0
    return Risk(1 - stopped if has_keys else 0.0, lost, 0.0 if can_flee else stopped, harm)


@lru_cache(maxsize=16384)
def failures(atlas: Atlas, place: Place, inward: bool, bag: Bag, has_card: bool) -> Odds:
    """How many challenges fail from `place` until the player is out again, keys aside.

    A failure changes nothing but the lives, so one answer serves any number of them.
    """
    most = _demand(atlas, place, inward, has_card)
    return _from(atlas, place, inward, tuple(map(min, bag, most)), has_card)


@lru_cache(maxsize=32768)
def _from(atlas: Atlas, place: Place, inward: bool, bag: Bag, has_card: bool) -> Odds:
    if not inward and (has_card or place < SQUARES):
        return (1.0,)
    rolls = []
    for pips in range(1, 7):
        reached = atlas.inward(place, pips) if inward else atlas.outward(place, pips)[0]
        rolls.append(_landing(atlas, reached, inward, bag, has_card))
    return tuple(sum(chances) / 6 for chances in zip_longest(*rolls, fillvalue=0.0))


def _landing(atlas: Atlas, place: Place, inward: bool, bag: Bag, has_card: bool) -> Odds:
    space = atlas.spaces[place]
    if space.kind == "secret passage" and inward and bag[MAP]:
        treasure = atlas.trails[space.adventure][-1]
        return failures(atlas, treasure, False, with_more(bag, MAP, -1), has_card)
    if space.kind != "challenge":
        return failures(atlas, place, inward and space.kind != "treasure", bag, has_card)
    if paid := after_paying(bag, space.goods):
        return failures(atlas, place, inward, paid, has_card)
    return (0.0, *failures(atlas, place, inward, bag, has_card))


@lru_cache(maxsize=2048)
def _demand(atlas: Atlas, place: Place, inward: bool, has_card: bool) -> Bag:
    """The most that the rest of the way can ask for. Bags that differ beyond it fare the same."""
    here = atlas.spaces[place]
    trail = [atlas.spaces[one] for one in atlas.trails[here.adventure][1:]]
    ahead = trail[here.depth :] if inward else []
    back = [] if has_card else trail if inward else trail[: max(here.depth - 1, 0)]
    needs = [good for space in ahead + back for good in space.goods]
    needs += [MAP for space in ahead if space.kind == "secret passage"]
    return tuple(map(needs.count, range(len(GOODS))))
