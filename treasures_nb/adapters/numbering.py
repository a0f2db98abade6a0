"""What the adapters share: the versioned name, the action numbers and the rewards."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import View


def versioned_name(game: Game) -> str:
    return f"{game.name}_v{game.encoding.version}"


def numbered_moves(state: State) -> dict[int, Move]:
    """The legal moves by action number."""
    if not isinstance(state.to_move, int):
        return {}
    state.legal_moves()  # the view then shares them, and playing one is checked by identity
    return moves_by_action(state.view(state.to_move))


def moves_by_action(view: View[Any, Any]) -> dict[int, Move]:
    action = view.game.encoding.action
    return {action(view, move): move for move in view.legal_moves()}


def as_arrays(
    view: View[Any, Any], actions: Iterable[int]
) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
    """The observation, and the mask that allows `actions`."""
    encoding = view.game.encoding
    mask = np.zeros(encoding.actions, np.int8)
    mask[list(actions)] = 1
    return np.array(encoding.observe(view), np.float32), mask


def chosen(moves: dict[int, Move], action: Any) -> Move:
    """The move that `action` numbers. Raises UsageError."""
    try:
        return moves[action.__index__()]
    except KeyError:
        why = "The mask does not allow it"
    except (AttributeError, TypeError):
        why = "An action is one whole number"
    legal = quoted(sorted(moves), 200)
    raise UsageError(f"Action {quoted(action)} is not legal here. These are: {legal}. {why}.")


def rewards(state: State) -> list[float]:
    """Nothing until the end. Then a sole winner gets 1, and the others share −1.

    Joint winners split the prize, so the sum is always 0. One player alone gets the score / 1000.
    """
    result, players = state.result, state.game.players
    if result and players == 1:
        return [max(-1.0, min(result.scores[0] / 1000, 1.0))]
    if not (result and result.winners):
        return [0.0] * players
    prize = players / len(result.winners)
    takings = [prize if seat in result.winners else 0 for seat in range(players)]
    return [(taken - 1) / (players - 1) for taken in takings]
