"""The moves and chance outcomes of Silver & Gold."""

from dataclasses import dataclass
from typing import Any

from treasures_nb.games._shared import plain, without_article
from treasures_nb.kit import Move, Outcome


def pattern_key(name: str) -> str:
    """A pattern as moves spell it: 'l' for 'The L', which is what its card says."""
    return without_article(plain(name))


def _sort(move: Move, field: str) -> None:
    items: Any = getattr(move, field)
    if isinstance(items, tuple | list) and {type(item) for item in items} in ({int}, {str}):
        spelled = (item.lower() if isinstance(item, str) else item for item in items)
        object.__setattr__(move, field, tuple(sorted(spelled)))


@dataclass(frozen=True, slots=True)
class Keep(Move):
    """Keep two of the four maps that were dealt. The lower number goes on the left."""

    form = "keep {maps}"
    maps: tuple[int, ...]

    def __post_init__(self) -> None:
        _sort(self, "maps")


@dataclass(frozen=True, slots=True)
class Mark(Move):
    """Cross off the pattern or one field: a1 to d4 on the left map, e1 to h4 on the right."""

    form = "mark {fields}"
    fields: tuple[str, ...]

    def __post_init__(self) -> None:
        _sort(self, "fields")


@dataclass(frozen=True, slots=True)
class Take(Move):
    """Replace a full map with this one from the display."""

    form = "take {map}"
    map: int


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """Replace a full map with the top one of the deck."""

    form = "draw"


@dataclass(frozen=True, slots=True)
class Deal(Outcome):
    """This map comes off the deck, for a player or for the display."""

    form = "deal {map}"
    map: int


@dataclass(frozen=True, slots=True)
class Reveal(Outcome):
    """An expedition card with this pattern is turned up."""

    form = "reveal {pattern}"
    pattern: str

    def __post_init__(self) -> None:
        if isinstance(self.pattern, str):
            object.__setattr__(self, "pattern", pattern_key(self.pattern))
