"""A game as numbers, for learning libraries."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic

from treasures_nb.core.model.board import V
from treasures_nb.core.model.moves import Move, Outcome


class Encoding(ABC, Generic[V]):
    """Sizes are fixed for one set of options and one pack. Any change raises `version`."""

    version: ClassVar[int] = 0

    actions: int  # how many action numbers there are
    outcomes: Sequence[Outcome]  # all that chance can ever bring
    longest_game: int  # an upper bound on the players' decisions

    def __init__(self, rules: Any) -> None:
        self.players: int = rules.players

    @abstractmethod
    def action(self, view: V, move: Move) -> int:
        """The number of a legal move: below `actions`, and unlike any other legal move's."""

    @abstractmethod
    def observe(self, view: V) -> Sequence[float]:
        """The view as numbers from 0 to 1, always equally many, with its own seat first."""


def one_hot(choices: Iterable[object], chosen: object) -> list[float]:
    """1 for the chosen one, and 0 for each of the others."""
    return [float(choice == chosen) for choice in choices]
