"""What one seat knows."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from copy import copy
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from treasures_nb.core.errors import UsageError
from treasures_nb.core.inputs.arguments import SeatNumber
from treasures_nb.core.marking.drawing import still
from treasures_nb.core.marking.marks import Mark, checked_marks
from treasures_nb.core.model.board import Setting
from treasures_nb.core.model.chance import Chance, wrong_rng
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.rules import Position, Result, Rules
from treasures_nb.core.model.state import State
from treasures_nb.core.words import default_names
from treasures_nb.scene.svg import to_svg

if TYPE_CHECKING:
    from treasures_nb.core.model.game import Game

R = TypeVar("R", bound=Rules[Any])
V = TypeVar("V", bound="View[Any, Any]")


class View(ABC, Generic[R, Position]):
    """A state with the other seats' secrets wiped out, so nothing made from it can leak them.

    A game subclasses it with read-only properties in its own words, such as `hand`.
    """

    __slots__ = ("_game", "_is_at_rest", "_offered", "_raw", "_revealed", "_seat")

    def __init__(
        self,
        game: "Game",
        seat: SeatNumber | None,
        raw: Position,
        *,
        revealed: bool = False,
        offered: Sequence[Move] | None = None,
    ) -> None:
        self._game = game
        self._seat = seat
        self._raw = raw
        self._revealed = revealed
        self._offered = offered
        self._is_at_rest = False

    @property
    def game(self) -> "Game":
        return self._game

    @property
    def seat(self) -> SeatNumber | None:
        """Whose view this is. None is an onlooker."""
        return self._seat

    @property
    def raw(self) -> Position:
        """The engine's own record, for the game's author. Its layout may change."""
        return self._raw

    @property
    def rules(self) -> R:
        return cast("R", self._game.rules)

    @property
    def is_revealed(self) -> bool:
        """Whether every secret lies face up, as in the explorer."""
        return self._revealed

    @property
    def to_move(self) -> SeatNumber | Chance | None:
        return self._game.rules.to_move(self._raw)

    @property
    def is_my_turn(self) -> bool:
        return self._seat is not None and self.to_move == self._seat and not self._is_at_rest

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @property
    def result(self) -> Result | None:
        return self._game.rules.result(self._raw) if self.is_over else None

    def legal_moves(self) -> Sequence[Move]:
        """What this seat may do. Empty when it is not to move."""
        if self._offered is None:
            self._offered = self._game.rules.moves(self._raw) if self.is_my_turn else ()
        return self._offered

    def resample(self, rng: Random) -> State:
        """A whole state that fits this view, with the unknown dealt at random.

        Raises UsageError if there is something to deal, and `rng` cannot deal it.
        """
        if self._revealed:
            return State(self._game, self._raw)
        try:
            raw = self._game.rules.guess(self._raw, self._seat, rng)
        except (AttributeError, TypeError) as error:
            if isinstance(rng, Random):
                raise  # the fault is the game's
            raise wrong_rng(rng) from error
        return State(self._game, raw)

    def place_names(self) -> tuple[str, ...]:
        """The spaces, cards, piles and panels in its picture, as marks and events name them."""
        return tuple(self._game.board.places(self))

    @abstractmethod
    def text(self, names: Sequence[str]) -> str:
        """The position in words, for the console and for screen readers."""

    def svg(self, names: Sequence[str] | None = None, *, marks: Iterable[Mark] = ()) -> str:
        """Raises UsageError for a wrong mark or an unknown place."""
        given = (names,) if isinstance(names, Mark) else tuple(names or ())
        if any(isinstance(name, Mark) for name in given):
            raise UsageError("Marks go by keyword, as in svg(marks=[...]).")
        setting = Setting(given or default_names(self._game.players))
        return to_svg(*still(self, setting, checked_marks(marks)))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, View)
            and (self._seat, self._raw, self._revealed, self._is_at_rest)
            == (other._seat, other._raw, other._revealed, other._is_at_rest)
            and self._game == other._game
        )

    def __hash__(self) -> int:
        return hash((self._seat, self._raw))

    def __str__(self) -> str:
        return self.text(default_names(self._game.players))

    def __repr__(self) -> str:
        viewer = "an onlooker" if self._seat is None else f"seat {self._seat}"
        return f"<{self._game.title} as {viewer} sees it>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": str(self), "image/svg+xml": self.svg()}


def at_rest(view: V) -> V:
    """The same knowledge with no move to make, so that its picture invites none."""
    resting = copy(view)
    resting._is_at_rest, resting._offered = True, ()
    return resting
