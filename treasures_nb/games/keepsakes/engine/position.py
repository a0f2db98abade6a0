"""All that is true of a game of Keepsakes at one step."""

from typing import Literal, NamedTuple

from treasures_nb.games._shared import Pile, Seat
from treasures_nb.games.keepsakes.engine.components.cards import Cards
from treasures_nb.games.keepsakes.engine.components.town import Place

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
    seat: Seat  # whose turn it is, while chance acts too
    round: int  # from 1
    owed: int  # cards still to be dealt in 'gift' and 'deck'
    travelled: str  # this turn's colour, until its bonus is drawn
    hands: tuple[Cards, ...]  # each sorted
    deck: tuple[int, ...]  # how many of each kind of card. In a view, unseen hands are in it too
    row: Cards
    discards: Cards  # the newest last
    places: tuple[Place, ...]  # each seat's space
    keepsakes: tuple[tuple[Place, ...], ...]  # by seat and first shop: where it is, or TRUNK
    actions: Pile
    characters: tuple[int, ...]
