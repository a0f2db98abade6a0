"""What players and the deck can do."""

import re
from dataclasses import dataclass

from treasures_nb.games._shared import plain
from treasures_nb.games.nobeard.engine.faces import read_face, upright
from treasures_nb.kit import Move, Outcome

_GOAL = re.compile(r"(?:([0-9]{1,2}) )?([a-z]+?)s? and (?:([0-9]{1,2}) )?([a-z]+?)s?")


def read_goal(text: str) -> str:
    """'groves and rivers', also for '20 groves and 10 rivers', as the board prints it."""
    if found := _GOAL.fullmatch(plain(text)):
        many, first, few, second = found.groups()
        # A goal is named by its first symbol, so the other order must not pass for it.
        if not (many or few) or (many and few and int(many) >= int(few)):
            return f"{first}s and {second}s"
    return text


@dataclass(frozen=True, slots=True)
class Placement(Move):
    """A card, turned so that it shows `face`, with its top left corner on column x and row y."""

    face: str
    x: int
    y: int

    def __post_init__(self) -> None:
        if isinstance(self.face, str):
            object.__setattr__(self, "face", read_face(self.face))


@dataclass(frozen=True, slots=True)
class Lay(Placement):
    """Lay a map card."""

    form = "lay {face} at {x}, {y}"


@dataclass(frozen=True, slots=True)
class LayGoal(Placement):
    """Lay your goal card, and win."""

    form = "goal {face} at {x}, {y}"


@dataclass(frozen=True, slots=True)
class Exchange(Move):
    """Show your hand, put it under the deck and draw a new one."""

    form = "exchange"


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """Do nothing, as you have no map card and the deck has none."""

    form = "pass"


@dataclass(frozen=True, slots=True)
class DealGoal(Outcome):
    """The next seat gets its goal, such as 'groves and rivers'."""

    form = "deal {goal}"
    goal: str

    def __post_init__(self) -> None:
        if isinstance(self.goal, str):
            object.__setattr__(self, "goal", read_goal(self.goal))


@dataclass(frozen=True, slots=True)
class Draw(Outcome):
    """The top card of the deck goes to a hand, or starts the map."""

    form = "draw {card}"
    card: str

    def __post_init__(self) -> None:
        if isinstance(self.card, str):
            object.__setattr__(self, "card", upright(read_face(self.card)))
