"""The games for PettingZoo and OpenSpiel, each with its extra, and a trained policy as a bot."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from treasures_nb.adapters.policy import policy_bot
from treasures_nb.core.errors import TreasuresError
from treasures_nb.core.model.game import Game
from treasures_nb.core.registry import game_type

if TYPE_CHECKING:
    from treasures_nb.adapters.openspiel import SpielGame
    from treasures_nb.adapters.pettingzoo import TreasuresEnv

__all__ = ["MissingExtra", "openspiel_game", "pettingzoo_env", "policy_bot"]


class MissingExtra(TreasuresError, ImportError):
    """An adapter's library is not installed."""


def pettingzoo_env(game: Game | type[Game] | str, render_mode: str | None = None) -> "TreasuresEnv":
    """A turn-based (AEC) environment with action masks. It plays chance itself."""
    with _extra("pettingzoo", "pettingzoo", "gymnasium"):
        from treasures_nb.adapters.pettingzoo import TreasuresEnv
    return TreasuresEnv(_game(game), render_mode)


def openspiel_game(game: Game | type[Game] | str) -> "SpielGame":
    """A `pyspiel.Game` with explicit chance and information states."""
    with _extra("openspiel", "pyspiel"):
        from treasures_nb.adapters.openspiel import registered
    return registered(_game(game))


def _game(source: Game | type[Game] | str) -> Game:
    return source if isinstance(source, Game) else game_type(source)()


@contextmanager
def _extra(name: str, *modules: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in modules:
            raise
        raise MissingExtra(
            f'This adapter needs {error.name}. Install it with: pip install "treasures-nb[{name}]"'
            f' (in a clone of the project: pip install ".[{name}]")'
        ) from None
