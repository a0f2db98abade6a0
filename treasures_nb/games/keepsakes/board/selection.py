"""What the player can click now, worked out from the engine's legal moves."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from treasures_nb.games.keepsakes.engine import spots
from treasures_nb.games.keepsakes.engine.components.cards import (
    Cards,
    colour_of,
    slots_of,
    total_of,
    without,
)
from treasures_nb.games.keepsakes.engine.moves import Draw, Trade, Travel
from treasures_nb.games.keepsakes.engine.view import KeepsakesView


class Picked(NamedTuple):
    """A selection: cards by their place in the hand, or a keepsake as (owner, shop)."""

    slots: tuple[int, ...] = ()
    keepsake: tuple[int, str] | None = None


def card_spot(hand: Cards, slot: int) -> str:
    return spots.card(hand[slot], slot - hand.index(hand[slot]))


class Offer:
    """One view with one selection."""

    def __init__(self, view: KeepsakesView, picked: Picked | None) -> None:
        self.view = view
        self.picked = picked
        self.step = view.step if view.is_my_turn else ""
        self.keepsake = picked.keepsake if picked else None
        moves = view.legal_moves()
        self.travels = [move for move in moves if type(move) is Travel]
        self.payments = [move.cards for move in moves if type(move) is Trade]
        self.may_draw = any(type(move) is Draw for move in moves)

    @cached_property
    def slots(self) -> tuple[int, ...]:
        """The raised cards. In a shop, the cheapest payment is raised until it is changed."""
        if self.picked is None and self.payments:
            return slots_of(self.view.hand, min(self.payments, key=total_of))
        return self.picked.slots if self.picked else ()

    @cached_property
    def cards(self) -> Cards:
        return self._cards(self.slots)

    @cached_property
    def ends(self) -> dict[str, Travel]:
        """The spaces that the raised cards reach."""
        return {move.to: move for move in self.travels if move.cards == self.cards}

    @cached_property
    def colours(self) -> frozenset[str]:
        """The colours that can travel somewhere."""
        return frozenset(move.colour for move in self.travels)

    def is_live(self, slot: int) -> bool:
        return self.step.endswith("discard") or self.toggled(slot) is not None

    def toggled(self, slot: int) -> tuple[int, ...] | None:
        """The raised cards after a click on one, or None if it is of no use."""
        if slot in self.slots:
            return tuple(other for other in self.slots if other != slot)
        hand, more = self.view.hand, tuple(sorted((*self.slots, slot)))
        if (colour := colour_of(hand[slot])) in self.colours:
            return tuple(other for other in more if colour_of(hand[other]) == colour)
        if self._begins_a_payment(more):
            return more
        # The new card takes the place of another: one of its own colour if that works.
        for dropped in sorted(self.slots, key=lambda other: colour_of(hand[other]) != colour):
            swapped = tuple(other for other in more if other != dropped)
            if self._begins_a_payment(swapped):
                return swapped
        return None

    def earns_bonus(self, move: Travel) -> bool:
        town = self.view.rules.box.town
        return town.kinds[town.numbers[move.to]] == move.colour

    def can_trade_after(self, shop: str, spent: Cards = ()) -> bool:
        view, box = self.view, self.view.rules.box
        space = box.town.numbers[shop]
        return (
            view.seat is not None
            and space in view.raw.keepsakes[view.seat]
            and not box.price(view.raw, space).missing(without(view.hand, spent))
        )

    def _cards(self, slots: tuple[int, ...]) -> Cards:
        return tuple(self.view.hand[slot] for slot in slots)

    def _begins_a_payment(self, slots: tuple[int, ...]) -> bool:
        wanted = Counter(self._cards(slots)).items()
        return any(all(cards.count(card) >= n for card, n in wanted) for cards in self.payments)
