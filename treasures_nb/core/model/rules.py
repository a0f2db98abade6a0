"""What a game's engine must answer."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.inputs.arguments import SeatNumber
from treasures_nb.core.model.chance import Chance, weighted
from treasures_nb.core.model.events import Teller
from treasures_nb.core.model.moves import Move, Outcome

Position = TypeVar("Position", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. `reason` is one of a few short phrases, so that studies can count it."""

    winners: tuple[SeatNumber, ...]
    scores: tuple[int, ...]
    reason: str


class Rules(ABC, Generic[Position]):
    """Pure functions over a game's own position, best a NamedTuple of ints and tuples.

    `State` wraps them for users, and checks every move before `apply` sees it.
    """

    move_types: ClassVar[tuple[type[Move], ...]]  # outcomes too; text is read in this order

    def __init__(self, options: Any, pack: Any) -> None:
        self.players: int = options.players

    @abstractmethod
    def start(self) -> Position: ...

    @abstractmethod
    def to_move(self, position: Position) -> SeatNumber | Chance | None: ...

    @abstractmethod
    def moves(self, position: Position) -> Sequence[Move]:
        """The legal moves of the seat to move, in a stable order, in an immutable sequence.

        It also gets positions as `hide` leaves them for that seat.
        """

    def odds(self, position: Position) -> Sequence[tuple[Outcome, int]]:
        """When chance is to move: each outcome once, with a whole-number weight."""
        return ()

    def chances(self, position: Position) -> tuple[Sequence[Outcome], list[tuple[Outcome, float]]]:
        """The outcomes of `odds`, and each with its probability. Override it only for speed."""
        odds = self.odds(position)
        outcomes, weights = zip(*odds, strict=True)
        total = sum(weights)
        return outcomes, [(outcome, weight / total) for outcome, weight in odds]

    def outcome_at(self, position: Position, point: float) -> Outcome:
        """The one at `point`, in [0, 1), when each has room by `odds`. Override only for speed."""
        return weighted(self.odds(position), point)

    def chance_source(self, position: Position) -> str:
        """The die or deck that acts. Each has a stream of luck of its own."""
        return "chance"

    @abstractmethod
    def apply(self, position: Position, move: Move, tell: Teller | None) -> Position:
        """The position after a legal move or outcome. Guard all wording with `if tell:`."""

    def respell(self, words: str) -> str:
        """A typed move, in lower case, with the names that the board prints as moves spell them."""
        return words

    @abstractmethod
    def rule_in_force(self, position: Position) -> str:
        """The id of the rule that says what comes now, for chance and at the end too."""

    @abstractmethod
    def refuse(self, position: Position, move: Move) -> IllegalMove:
        """Why the seat to move may not make `move`, told from what that seat knows.

        The move's fields have the right types, but any values.
        """

    @abstractmethod
    def result(self, position: Position) -> Result:
        """Asked only once nobody is to move."""

    @abstractmethod
    def turns(self, position: Position) -> tuple[int, ...]:
        """How many turns each seat has taken."""

    def turn_of(self, position: Position, seat: SeatNumber) -> int:
        """Which of its turns, from 1, the seat to move is in."""
        return self.turns(position)[seat] + 1

    def hide(self, position: Position, seat: SeatNumber | None) -> Position:
        """The position with all wiped out that `seat` (None: an onlooker) may not know."""
        return position

    def guess(self, hidden: Position, seat: SeatNumber | None, rng: Random) -> Position:
        """A whole position, picked fairly from those that `hide` turns into `hidden`."""
        return hidden

    @abstractmethod
    def census(self, position: Position) -> Mapping[Any, int]:
        """Every component, wherever it lies, and how many of it. No move may change this."""
