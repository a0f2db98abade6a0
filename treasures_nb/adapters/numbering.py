"""What both adapters share: the versioned name, the action numbers and the rewards."""

from typing import Any

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State


def versioned_name(game: Game) -> str:
    return f"{game.name}_v{game.encoding.version}"


def numbered_moves(state: State) -> dict[int, Move]:
    """The legal moves by action number."""
    if not isinstance(state.to_move, int):
        return {}
    moves, view, action = state.legal_moves(), state.view(state.to_move), state.game.encoding.action
    return {action(view, move): move for move in moves}


def chosen(moves: dict[int, Move], action: Any) -> Move:
    try:
        return moves[action.__index__()]
    except (AttributeError, KeyError, TypeError):
        legal = quoted(sorted(moves), 200)
        raise UsageError(f"Action {quoted(action)} is not legal here. These are: {legal}") from None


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
