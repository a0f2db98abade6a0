"""The moves of Keepsakes, and what chance brings. A card is text, such as 'green3'."""

from dataclasses import dataclass

from treasures_nb.games.keepsakes.engine.components.cards import colour_of, total_of
from treasures_nb.kit import Move, Outcome


@dataclass(frozen=True, slots=True)
class Choose(Move):
    """Pick a character, before the deal."""

    form = "choose {character}"
    character: str


@dataclass(frozen=True, slots=True)
class _WithCards(Move):
    cards: tuple[str, ...]

    def __post_init__(self) -> None:
        if isinstance(self.cards, (tuple, list)):
            cards = tuple(sorted(self.cards, key=str))
            if cards != self.cards:  # or else the travels of one play go on sharing their tuple
                object.__setattr__(self, "cards", cards)


@dataclass(frozen=True, slots=True)
class Travel(_WithCards):
    """Play cards of one colour, and stop on the space named `to`."""

    form = "travel {cards} to {to}"
    to: str

    @property
    def colour(self) -> str:
        return colour_of(self.cards[0])

    @property
    def total(self) -> int:
        return total_of(self.cards)


@dataclass(frozen=True, slots=True)
class Trade(_WithCards):
    """Pay the shop's price with these cards, and take your keepsake."""

    form = "trade {cards}"


@dataclass(frozen=True, slots=True)
class Draw(Move):
    """End the turn with two cards from the deck."""

    form = "draw"


@dataclass(frozen=True, slots=True)
class Take(Move):
    """End the turn with one card from the face-up row."""

    form = "take {card}"
    card: str


@dataclass(frozen=True, slots=True)
class Discard(Move):
    """Give up one card of a hand that is over the limit."""

    form = "discard {card}"
    card: str


@dataclass(frozen=True, slots=True)
class Swap(Move):
    """For an action card: change places with a rival."""

    form = "swap with seat {seat}"
    seat: int


@dataclass(frozen=True, slots=True)
class Visit(Move):
    """For an action card: go straight to a shop."""

    form = "visit {shop}"
    shop: str


@dataclass(frozen=True, slots=True)
class MoveKeepsake(Move):
    """For an action card: move a keepsake of the seat `owner` to another shop."""

    form = "move keepsake of seat {owner} from {shop} to {to}"
    owner: int
    shop: str
    to: str


@dataclass(frozen=True, slots=True)
class Deal(Outcome):
    """The top card of the deck goes to a hand or to the row."""

    form = "deal {card}"
    card: str


@dataclass(frozen=True, slots=True)
class Action(Outcome):
    """The top action card is turned up: 'draw 2', 'swap', 'move' or 'visit'."""

    form = "action {card}"
    card: str
