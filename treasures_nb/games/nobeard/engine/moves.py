"""What players and the deck can do."""

from dataclasses import dataclass

from treasures_nb.games.nobeard.engine.faces import read_face, upright
from treasures_nb.kit import Move, Outcome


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


@dataclass(frozen=True, slots=True)
class Draw(Outcome):
    """The top card of the deck goes to a hand, or starts the map."""

    form = "draw {card}"
    card: str

    def __post_init__(self) -> None:
        if isinstance(self.card, str):
            object.__setattr__(self, "card", upright(read_face(self.card)))
