"""All that is true of a game of Keepsakes at one step."""

from typing import Literal, NamedTuple

from treasures_nb.games._shared import Pile
from treasures_nb.games.keepsakes.engine.cards import Cards

Step = Literal[
    "choose",  # a character
    "deal",  # chance
    "travel",
    "action",  # chance turns up an action card, which leads to one of the next five
    "gift",  # chance deals the cards that it gives
    "gift discard",
    "swap",
    "visit",
    "move",
    "trade",  # trade, or else draw. It comes whether or not the hand can pay, which is a secret
    "draw",
    "deck",  # chance deals the normal draw, or the bonus
    "refill",  # chance deals to the row
    "discard",
    "won",
    "limit",
]

TRUNK = -1


class Position(NamedTuple):
    step: Step
    seat: int  # whose turn it is, while chance acts too
    round: int  # from 1
    owed: int  # cards still to be dealt in 'gift' and 'deck'
    travelled: str  # this turn's colour, until its bonus is drawn
    hands: tuple[Cards, ...]  # each sorted
    deck: tuple[int, ...]  # how many of each kind of card. In a view, unseen hands are in it too
    row: Cards
    discards: Cards  # the newest last
    places: tuple[int, ...]  # each seat's space
    keepsakes: tuple[tuple[int, ...], ...]  # by seat and first shop: the space it is at, or TRUNK
    actions: Pile
    characters: tuple[int, ...]
