"""The course's positions, and what its questions ask the engine about them."""

from typing import Any

from treasures_nb.games.keepsakes.engine.moves import Take, Trade, Travel
from treasures_nb.kit import Game, State

ROW = ("blue2", "orange2", "green2", "purple5", "orange5")
THREE_KEEPSAKES = ("bakery", "music", "pets")
FOUR_KEEPSAKES = (*THREE_KEEPSAKES, "toys")


def table(game: Game, hand: str, place: str = "home", rival: str = "21", **parts: Any) -> State:
    given = {"hands": [hand.split()], "places": [place, rival], "row": ROW}
    return game.position(**given | parts)


def seen(state: State) -> Any:
    """The learner's view."""
    return state.view(0)


def travels(state: State) -> list[Travel]:
    return [move for move in state.legal_moves() if isinstance(move, Travel)]


def trades(state: State) -> list[Trade]:
    return [move for move in state.legal_moves() if isinstance(move, Trade)]


def takes(state: State) -> list[Take]:
    return [move for move in state.legal_moves() if isinstance(move, Take)]
