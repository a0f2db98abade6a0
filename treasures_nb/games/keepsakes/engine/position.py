"""All that is true of a game of Keepsakes at one step, and the draft in which a move changes it."""

from bisect import insort
from typing import Literal, NamedTuple

from treasures_nb.games._shared import Pile, Seat
from treasures_nb.games.keepsakes.engine.components.cards import HIDDEN, Cards, without
from treasures_nb.games.keepsakes.engine.components.town import Place
from treasures_nb.kit import removed

Step = Literal[
    "choose",  # a character
    "deal",  # chance
    "travel",
    "action",  # chance turns up an action card, which leads to one of the next five
    "gift",  # chance deals the cards that it gives
    "gift discard",
    "swap",
    "visit",
    "move",
    "trade",  # trade, or else draw. It comes whether or not the hand can pay, which is a secret
    "draw",
    "deck",  # chance deals the normal draw, or the bonus
    "refill",  # chance deals to the row
    "discard",
    "won",
    "limit",
]

TRUNK = -1
Whereabouts = tuple[tuple[Place, ...], ...]
"""Of the keepsakes, by seat and first shop: the shop where each is, or TRUNK."""


class Position(NamedTuple):
    step: Step
    seat: Seat  # whose turn it is, while chance acts too
    round: int  # from 1
    owed: int  # cards still to be dealt in 'gift' and 'deck'
    travelled: str  # this turn's colour, until its bonus is drawn
    hands: tuple[Cards, ...]  # each sorted
    deck: tuple[int, ...]  # how many of each kind of card. In a view, unseen hands are in it too
    row: Cards
    discards: Cards  # the newest last
    places: tuple[Place, ...]  # each seat's space
    keepsakes: Whereabouts
    actions: Pile
    characters: tuple[int, ...]
    # What a watchful player remembers, by seat. No rule reads it.
    shown: tuple[Cards, ...]  # taken from the row, and not played since. Sorted
    held: tuple[Cards, ...]  # the other cards, at the last shuffle. A view pools the rivals'
    since: tuple[Cards, ...]  # if it held any: each HIDDEN drawn and unshown card played since


class Draft:
    """A position while one move changes it. Setting fields is far quicker than `_replace`."""

    __slots__ = Position._fields

    def __init__(self, position: Position) -> None:
        (
            self.step,
            self.seat,
            self.round,
            self.owed,
            self.travelled,
            self.hands,
            self.deck,
            self.row,
            self.discards,
            self.places,
            self.keepsakes,
            self.actions,
            self.characters,
            self.shown,
            self.held,
            self.since,
        ) = position

    def at(self, step: Step) -> Position:
        fields = (
            step,
            self.seat,
            self.round,
            self.owed,
            self.travelled,
            self.hands,
            self.deck,
            self.row,
            self.discards,
            self.places,
            self.keepsakes,
            self.actions,
            self.characters,
            self.shown,
            self.held,
            self.since,
        )
        return tuple.__new__(Position, fields)  # spares every move a call with 16 arguments

    def deal(self, seat: Seat, card: str) -> None:
        self.hands = _with_card(self.hands, seat, card)
        if self.held[seat]:
            self._note(seat, HIDDEN)

    def take(self, card: str) -> None:
        self.row = removed(self.row, card)
        self.hands = _with_card(self.hands, self.seat, card)
        self.shown = _with_card(self.shown, self.seat, card)

    def spend(self, cards: Cards) -> None:
        seat = self.seat
        self.discards += cards
        for card in cards:
            self.hands = _without_card(self.hands, seat, card)
            if card in self.shown[seat]:  # of two equal cards, the others can count on one less
                self.shown = _without_card(self.shown, seat, card)
            elif self.held[seat]:
                self._note(seat, card)

    def _note(self, seat: Seat, card: str) -> None:
        since = [*self.since]
        since[seat] += (card,)
        self.since = tuple(since)

    def shuffle(self, deck: tuple[int, ...]) -> None:
        """The discards become the deck, so all can tell which cards are in the hands."""
        self.deck, self.discards = deck, ()
        self.held = tuple(map(without, self.hands, self.shown))
        self.since = ((),) * len(self.hands)


def _with_card(hands: tuple[Cards, ...], seat: Seat, card: str) -> tuple[Cards, ...]:
    changed, hand = [*hands], [*hands[seat]]
    insort(hand, card)
    changed[seat] = tuple(hand)
    return tuple(changed)


def _without_card(hands: tuple[Cards, ...], seat: Seat, card: str) -> tuple[Cards, ...]:
    changed, hand = [*hands], [*hands[seat]]
    hand.remove(card)
    changed[seat] = tuple(hand)
    return tuple(changed)
