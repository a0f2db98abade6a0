"""What a seat may not know, and fair guesses at it."""

from random import Random
from typing import TYPE_CHECKING

from treasures_nb.games._shared import Seat
from treasures_nb.games.nobeard.engine.position import HIDDEN, Position
from treasures_nb.kit import shuffled

if TYPE_CHECKING:
    from treasures_nb.games.nobeard.engine.rules import NobeardRules


def hide(rules: "NobeardRules", position: Position, seat: Seat | None) -> Position:
    """The others' secret cards join the deck's, as the seat cannot tell which is where."""
    hands, shown, goals = position.hands, position.shown, position.goals
    unseen, veiled, number = list(position.deck), list(hands), rules.number
    for other, hand in enumerate(hands):
        if other != seat:
            known = shown[other]
            for card in hand:
                unseen[number[card]] += 1
            for card in known:
                unseen[number[card]] -= 1
            veiled[other] = known + (HIDDEN,) * (len(hand) - len(known))
    if position.mover is not None:  # goals are turned up at the end, to be scored
        goals = tuple([goal if other == seat else HIDDEN for other, goal in enumerate(goals)])
    return position._replace(hands=tuple(veiled), goals=goals, deck=tuple(unseen))


def guess(rules: "NobeardRules", hidden: Position, rng: Random) -> Position:
    deck = list(hidden.deck)
    unseen = shuffled((number for number, copies in enumerate(deck) for _ in range(copies)), rng)

    def dealt() -> str:
        deck[unseen[-1]] -= 1
        return rules.cards[unseen.pop()]

    hands = tuple(
        tuple(sorted(dealt() if card == HIDDEN else card for card in hand)) for hand in hidden.hands
    )
    whole = hidden._replace(hands=hands, deck=tuple(deck))
    while True:
        free = shuffled((goal for goal in rules.goals if goal not in hidden.goals), rng)
        goals = tuple(free.pop() if goal == HIDDEN else goal for goal in hidden.goals)
        whole = whole._replace(goals=goals)
        # If no map card fits and yet the game goes on, somebody holds a goal that can be laid.
        if not isinstance(whole.mover, int) or not rules.is_dead_end(whole):
            return whole
