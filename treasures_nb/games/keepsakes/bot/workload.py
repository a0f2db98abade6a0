"""How much work a pack gives a search, as a count, so that it is the same on every machine."""

from collections.abc import Callable, Sequence
from random import Random

from treasures_nb.games._shared import weighted
from treasures_nb.games.keepsakes.engine.position import Position
from treasures_nb.games.keepsakes.engine.rules import KeepsakesRules
from treasures_nb.kit import CHANCE, Move

_TURNS = 40


def moves_a_turn(
    rules: KeepsakesRules, rate: Callable[[Position, Sequence[Move]], Sequence[float]]
) -> float:
    """How many are on offer in a greedy game that is always the same.

    A hand of twelve has hundreds with five colours, and tens of thousands with one.
    """
    rng, position, offered = Random(0), rules.start(), 0
    while (mover := rules.to_move(position)) is not None and sum(rules.turns(position)) < _TURNS:
        move: Move
        if mover is CHANCE:
            move = weighted(rules.odds(position), rng.random())
        else:
            moves = rules.moves(position)
            ratings = rate(position, moves)
            move = moves[ratings.index(max(ratings))]
            offered += len(moves)
        position = rules.apply(position, move, None)
    return offered / sum(rules.turns(position))
