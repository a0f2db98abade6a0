"""All that is true of a game of Nobeard's Treasure at one step."""

from typing import NamedTuple

from treasures_nb.games._shared import Seat
from treasures_nb.games.nobeard.engine.chart import Chart
from treasures_nb.games.nobeard.engine.deck import Deck
from treasures_nb.games.nobeard.engine.moves import Placement
from treasures_nb.kit import Chance

HIDDEN = "?"
"""Stands for a card or a goal that the viewer may not know."""

GOAL_LAID, DEAD_END, TURN_LIMIT = "goal laid", "dead end", "turn limit"

HAND = 4  # cards

Cards = tuple[str, ...]


class Position(NamedTuple):
    mover: Seat | Chance | None
    chart: Chart  # without the goal card, as symbols are counted before it goes down
    laid: tuple[Placement, ...]  # bottom card first; empty while the deal goes on
    twins: Deck  # a mask for the copies of the cards in `laid`
    hands: tuple[Cards, ...]  # each sorted, so that it does not tell the order of the draws
    shown: tuple[Cards, ...]  # the part of each hand that everyone knows
    goals: Cards
    deck: Deck  # the shuffled cards; a view adds those hidden in hands
    stock: int  # how many shuffled cards the deck really holds
    under: Cards  # face up below them, next to be drawn first
    turn: int  # turns taken by all seats together
    to_draw: int  # cards owed to the seat that has just moved
    treasure: Placement | None = None  # the goal card that won
    ending: str = ""


class Goal(NamedTuple):
    """A goal card. `first` and `second` number its symbols."""

    name: str
    face: str
    first: int
    second: int
    targets: tuple[int, int]

    def lacks(self, counts: tuple[int, ...]) -> tuple[int, int]:
        """How many of its first and its second symbol the map is short of."""
        return (
            max(0, self.targets[0] - counts[self.first]),
            max(0, self.targets[1] - counts[self.second]),
        )

    def is_met(self, chart: Chart) -> bool:
        """Whether the map shows both targets."""
        return (
            chart[self.first + 1].bit_count() >= self.targets[0]
            and chart[self.second + 1].bit_count() >= self.targets[1]
        )
