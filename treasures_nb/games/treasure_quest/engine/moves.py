"""What players and chance can do in Treasure Quest."""

from dataclasses import dataclass

from treasures_nb.kit import Move, Outcome


@dataclass(frozen=True, slots=True)
class Roll(Move):
    """Roll two dice on the outer track, or one inside an adventure."""

    form = "roll"


@dataclass(frozen=True, slots=True)
class GoIn(Move):
    """From an entrance, roll one die into its adventure."""

    form = "go in"


@dataclass(frozen=True, slots=True)
class Head(Move):
    """Sent inside by a card, move the die's pips 'in' or 'out'."""

    form = "head {way}"
    way: str


@dataclass(frozen=True, slots=True)
class Buy(Move):
    """Buy a supply or a key, on its space or at the Provision Store."""

    form = "buy {supply}"
    supply: str


@dataclass(frozen=True, slots=True)
class Sell(Move):
    """Sell a supply or a key for 1 gold."""

    form = "sell {supply}"
    supply: str


@dataclass(frozen=True, slots=True)
class Swap(Move):
    """Swap at the Trading Post."""

    form = "swap {give} for {take}"
    give: str
    take: str


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """Turn down what is on offer, keep any cards, and end the turn. In danger it costs a life."""

    form = "pass"


@dataclass(frozen=True, slots=True)
class Jump(Move):
    """Choose an entrance from the Go Directly space."""

    form = "jump to {adventure}"
    adventure: str


@dataclass(frozen=True, slots=True)
class Travel(Move):
    """Pay gold to go to a corner from the outer track."""

    form = "travel to {adventure}"
    adventure: str


@dataclass(frozen=True, slots=True)
class GoDirectly(Move):
    """Play a kept Go Directly card."""

    form = "go directly to {adventure}"
    adventure: str


@dataclass(frozen=True, slots=True)
class Escape(Move):
    """Play a kept Emergency Escape card."""

    form = "escape"


@dataclass(frozen=True, slots=True)
class TakePassage(Move):
    """Hand in a map at the Secret Passage."""

    form = "take passage"


@dataclass(frozen=True, slots=True)
class Warp(Move):
    """Choose whom to change places with at the Time Warp."""

    form = "warp with seat {seat}"
    seat: int


@dataclass(frozen=True, slots=True)
class Dice(Outcome):
    """Two dice, the lower first."""

    form = "dice {low} {high}"
    low: int
    high: int

    def __post_init__(self) -> None:
        low, high = self.low, self.high
        if isinstance(low, int) and isinstance(high, int) and low > high:
            object.__setattr__(self, "low", high)
            object.__setattr__(self, "high", low)


@dataclass(frozen=True, slots=True)
class Die(Outcome):
    """One die."""

    form = "die {pips}"
    pips: int


@dataclass(frozen=True, slots=True)
class Draw(Outcome):
    """A chest card, by its name in lower case."""

    form = "draw {card}"
    card: str
