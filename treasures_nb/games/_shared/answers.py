"""Asking the engine for a question's answer."""

from collections.abc import Hashable, Iterable
from functools import reduce
from typing import TypeVar

from treasures_nb.core.match.match import Match
from treasures_nb.kit import IllegalMove, Move, State

T = TypeVar("T", bound=Hashable)


def after(state: State, *moves: Move | str) -> State:
    """The state after these moves and outcomes."""
    return reduce(State.after, moves, state)


def played(state: State, move: Move) -> State:
    """The state after a move and the luck that follows it, which is the same every time."""
    match = Match(state, seed=0)
    match.play(move)
    return match.state


def allows(state: State, *moves: Move | str) -> bool:
    """Whether the last of `moves` is legal after the others, which must be."""
    before = after(state, *moves[:-1])
    try:
        before.checked(moves[-1])
    except IllegalMove:
        return False
    return True


def only(answers: Iterable[T]) -> T:
    """The one right answer. Raises ValueError if there is none, or there are several."""
    (answer,) = set(answers)
    return answer
