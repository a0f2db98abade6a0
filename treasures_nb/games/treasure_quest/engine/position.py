"""The engine's record of a game of Treasure Quest."""

from typing import Literal, NamedTuple

from treasures_nb.games._shared import Pile, Seat
from treasures_nb.games.treasure_quest.engine.terms import Good, Place, Treasures

Step = Literal[
    "roll",  # before the roll
    "dice",  # chance rolls two
    "die",  # chance rolls one
    "chest",  # chance draws a card
    "direction",
    "supply space",
    "provision store",
    "trading post",
    "go directly",
    "time warp",
    "secret passage",
    "cards",  # the landing is settled, and a kept card could be played
    "danger",  # with `any_time`: a life card is owed, and a kept card could be played instead
    "won",
    "all out",
    "turn limit",
]
Heading = Literal["on", "in", "out", "either"]  # "on" is clockwise round the outer track
Bag = tuple[int, ...]  # how many of each of GOODS

OUT = -1  # the lives of a player who is out


class Player(NamedTuple):
    place: Place
    heading: Heading
    gold: int
    lives: int
    bag: Bag
    treasures: Treasures
    escapes: int  # kept Emergency Escape cards
    directs: int  # kept Go Directly cards
    turns: int  # finished ones


class Position(NamedTuple):
    step: Step
    seat: Seat
    players: tuple[Player, ...]
    chest: Pile  # a card is its index in the pack's table
    dice: tuple[int, ...]  # the latest roll


def with_more(bag: Bag, good: Good, count: int = 1) -> Bag:
    changed = list(bag)
    changed[good] += count
    return tuple(changed)


def after_paying(bag: Bag, needs: tuple[Good, ...]) -> Bag | None:
    """The bag once every need is handed in, or None if any is lacking."""
    changed = list(bag)
    for good in needs:
        if not changed[good]:
            return None
        changed[good] -= 1
    return tuple(changed)
