"""The two bots that do not look ahead."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias

from treasures_nb.core.chance import pick
from treasures_nb.core.moves import Move
from treasures_nb.core.view import View

Bot: TypeAlias = Callable[[Any, Random], Move | str]


def random_bot(view: View[Any, Any], rng: Random) -> Move:
    """Any legal move."""
    return pick(view.legal_moves(), rng)


def greedy_bot(view: View[Any, Any], rng: Random) -> Move:
    """The move that looks best by the game's rules of thumb."""
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    ratings = view.game.strategy.rate(view, moves)
    best = max(ratings)
    return pick([move for move, rating in zip(moves, ratings, strict=True) if rating == best], rng)
