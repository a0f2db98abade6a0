"""The bots that do not look ahead."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.model.chance import pick, random_point
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.strategy import top_rated
from treasures_nb.core.model.view import View

Bot: TypeAlias = Callable[[Any, Random], Move | str]


def choices(view: View[Any, Any]) -> Sequence[Move]:
    """The moves that a bot chooses from. Raises UsageError where it has nothing to decide."""
    if not isinstance(view, View):
        raise UsageError(f"Expected a view, such as state.view(seat), not {quoted(view)}.")
    if moves := view.legal_moves():
        return moves
    if view.is_over:
        raise UsageError("The game is over, so this seat is not to move.")
    raise UsageError("This seat is not to move. Use state.view(state.to_move).")


def random_bot(view: View[Any, Any], rng: Random) -> Move:
    """Any legal move. Raises UsageError if the seat is not to move, or for a wrong `rng`."""
    return pick(choices(view), rng)


def greedy_bot(view: View[Any, Any], rng: Random) -> Move:
    """The move that looks best by the game's rules of thumb. Raises as `random_bot` does."""
    moves = choices(view)
    if len(moves) == 1:
        return moves[0]
    return pick(top_rated(moves, view.game.strategy.rate(view, moves)), rng)


def easy_bot(view: View[Any, Any], rng: Random) -> Move:
    """A move that a beginner might make: sensible, but often not the best.

    Raises as `random_bot` does.
    """
    moves = choices(view)
    if len(moves) == 1:
        return moves[0]
    strategy = view.game.strategy
    plausible = strategy.plausible(view, moves) or moves
    if len(plausible) > 1 and random_point(rng) < strategy.care:
        rating_of = dict(zip(moves, strategy.rate(view, moves), strict=True))
        plausible = top_rated(plausible, [rating_of[move] for move in plausible])
    return pick(plausible, rng)
