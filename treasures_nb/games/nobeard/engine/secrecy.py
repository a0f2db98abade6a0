"""What a seat may not know, and fair guesses at it."""

from collections import Counter
from random import Random
from typing import TYPE_CHECKING

from treasures_nb.games._shared import Seat
from treasures_nb.games.nobeard.engine.position import HIDDEN, Position
from treasures_nb.kit import shuffled

if TYPE_CHECKING:
    from treasures_nb.games.nobeard.engine.rules import NobeardRules


def hide(rules: "NobeardRules", position: Position, seat: Seat | None) -> Position:
    """The others' secret cards join the deck's, as the seat cannot tell which is where."""
    mover, chart, laid, twins, hands, shown, goals, deck = position[:8]
    veiled, one = list(hands), rules.decks.one
    for other, hand in enumerate(hands):
        if other != seat:
            known = shown[other]
            for card in hand:
                deck += one[card]
            for card in known:
                deck -= one[card]
            veiled[other] = known + (HIDDEN,) * (len(hand) - len(known))
    if mover is not None:  # goals are turned up at the end, to be scored
        own = [HIDDEN] * len(goals)
        if seat is not None and seat < len(goals):
            own[seat] = goals[seat]
        goals = tuple(own)
    return Position(mover, chart, laid, twins, tuple(veiled), shown, goals, deck, *position[8:])


def guess(rules: "NobeardRules", hidden: Position, rng: Random) -> Position:
    unseen = shuffled(Counter(rules.decks.copies(hidden.deck)).elements(), rng)
    hands = tuple(
        tuple(sorted(unseen.pop() if card == HIDDEN else card for card in hand))
        for hand in hidden.hands
    )
    whole = hidden._replace(hands=hands, deck=rules.decks.of(Counter(unseen)))
    while True:
        free = shuffled((goal for goal in rules.goals if goal not in hidden.goals), rng)
        goals = tuple(free.pop() if goal == HIDDEN else goal for goal in hidden.goals)
        whole = whole._replace(goals=goals)
        # If no map card fits and yet the game goes on, somebody holds a goal that can be laid.
        if not isinstance(whole.mover, int) or not rules.is_dead_end(whole):
            return whole
