"""How much a search can afford with a pack. Large cards have many more places to look at."""

from random import Random

from treasures_nb.games._shared import weighted
from treasures_nb.games.nobeard.engine.faces import marks
from treasures_nb.games.nobeard.engine.rules import NobeardRules
from treasures_nb.kit import CHANCE, pick

_TURNS = 60  # that are sampled
_SYMBOL = 8  # finding a hand's moves costs as much as rating this many, for each symbol on a card
_LIGHT = 64  # a little more than the work with either shipped pack
_GROWTH = 1.5  # with more moves to choose from, fewer searches can stop early


def affordable_share(rules: NobeardRules) -> float:
    """1 for a pack like the standard one, and less for one that is more work."""
    return min(1.0, float((_LIGHT / _work(rules)) ** _GROWTH))


def _work(rules: NobeardRules) -> float:
    """That of one decision, counted in moves rated, in a random game that is always the same."""
    rng, position, offered = Random(0), rules.start(), []
    while position.mover is not None and position.turn < _TURNS:
        if position.mover is CHANCE:
            position = rules.apply(position, weighted(rules.odds(position), rng.random()), None)
        else:
            moves = rules.moves(position)
            offered.append(len(moves))
            position = rules.apply(position, pick(moves, rng), None)
    symbols = sum(len(marks(card)) for card in rules.cards) / len(rules.cards)
    return sum(offered) / max(1, len(offered)) + _SYMBOL * symbols
