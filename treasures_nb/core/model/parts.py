"""Positions as readable parts: for `game.position`, saves and the editor."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Self, TypeVar

from pydantic import Field

from treasures_nb.core.inputs.arguments import SeatNumber
from treasures_nb.core.inputs.schema import Model

T = TypeVar("T")


class Parts(Model):
    """The keywords of a game's `position`: plain JSON values, each with a description.

    Every field has a default, so that the rest is filled in. A field with one entry per seat
    sets `json_schema_extra=PER_SEAT`. The position editor is generated from the fields.
    """

    # Parts that only say what players remember of earlier moves. A save in format 1 lacks them.
    memory: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def build(self, rules: Any) -> Any:
        """The game's position. Raises PositionError, with the reason, if it is impossible."""

    @classmethod
    @abstractmethod
    def of(cls, rules: Any, position: Any) -> Self:
        """Parts that build exactly `position`, at any step of a game.

        Leave at its default whatever `build` would fill in the same, such as the deck, so that
        changing one part does not contradict another.
        """

    @classmethod
    def in_full(cls, rules: Any, position: Any) -> Self:
        """The parts as the editor and the inspector show them.

        Needed only if `of` leaves out a list by seat whose entries are not 0 or empty.
        """
        return cls.of(rules, position)


PER_SEAT: dict[str, Any] = {"per_seat": True}


def per_seat(description: str, seats: int = 4) -> Any:
    """A field with one entry for each seat. Its list may stop early."""
    return Field(default=(), max_length=seats, description=description, json_schema_extra=PER_SEAT)


def entry_for(entries: Sequence[T], seat: SeatNumber, default: T) -> T:
    """A seat's entry, or `default` if the list stops before it."""
    return entries[seat] if seat < len(entries) else default
