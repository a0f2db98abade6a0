"""The names and numbers that no pack or option can change, and how a sentence says them."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, get_args

from treasures_nb.kit import listed

Supply = Literal["rope", "pick", "antidote", "hatchet", "knife", "arrows", "map"]
Adventure = Literal["ocean", "cave", "desert", "jungle"]

Place = int
"""A space, by its number in the atlas."""
Good = int
"""An index into GOODS."""
Treasures = int
"""A set of treasures, with a bit for each of ADVENTURES."""

SUPPLIES: tuple[Supply, ...] = get_args(Supply)
ADVENTURES: tuple[Adventure, ...] = get_args(Adventure)
GOODS: tuple[str, ...] = (*SUPPLIES, "key")  # all that is bought, swapped and sold
GOOD = {name: number for number, name in enumerate(GOODS)}
MAP, KEY = GOOD["map"], GOOD["key"]

SIDE = 11  # squares from one corner to the next
SQUARES = 4 * SIDE
ALL_TREASURES = 0b1111

START_KEYS, SHORT_KEYS = 2, 4
SALE_PRICE, WINDFALL = 1, 5
TREASURE_KEYS = 2

KEPT_CARDS = {"escape": "Emergency Escape", "go directly": "Go Directly"}

_SPOKEN = {
    "rope": ("a rope", "ropes"),
    "pick": ("a pick and shovel", "picks and shovels"),
    "antidote": ("an antidote", "antidotes"),
    "hatchet": ("a hatchet", "hatchets"),
    "knife": ("a knife", "knives"),
    "arrows": ("arrows", "bundles of arrows"),
    "map": ("a treasure map", "treasure maps"),
    "key": ("a key", "keys"),
    "life": ("a life card", "life cards"),
}


def some(thing: str, count: int = 1) -> str:
    """'a knife', '2 knives', 'no knives'."""
    one, many = _SPOKEN[thing]
    return one if count == 1 else f"{count or 'no'} {many}"


def things(names: Iterable[str]) -> str:
    """'2 ropes and a key'."""
    return listed(some(name, count) for name, count in Counter(names).items())


def treasure_count(count: int) -> str:
    """'one treasure', 'four treasures'."""
    return ("one treasure", "two treasures", "three treasures", "four treasures")[count - 1]


def goal(count: int) -> str:
    """What a winner holds: 'two treasures', 'all four treasures'."""
    return f"all {treasure_count(count)}" if count == len(ADVENTURES) else treasure_count(count)


def treasures_in(held: Treasures) -> tuple[Adventure, ...]:
    return tuple(name for number, name in enumerate(ADVENTURES) if held >> number & 1)
