"""Prices, and the ways to pay them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations_with_replacement, product
from typing import NamedTuple

from treasures_nb.games.keepsakes.engine.components.cards import (
    COLOURS,
    Cards,
    by_colour,
    choices,
    colour_counts,
    colour_of,
)
from treasures_nb.kit import listed

GRAY = "gray"
LINKED = "linked"
LINKED_OVALS = 4
CHART_ROWS = 4


class Price(NamedTuple):
    """One row of a shop's chart."""

    ovals: tuple[str, ...]  # the linked four first, then colours, then gray
    coloured: tuple[int, ...]  # how many ovals there are of each of COLOURS
    gray: int
    linked: bool

    @classmethod
    def of(cls, words: Sequence[str]) -> "Price":
        """From a pack's row, in which the one word 'linked' stands for all four ovals."""
        linked, gray = LINKED in words, words.count(GRAY)
        colours = sorted(word for word in words if word in COLOURS)
        four = [LINKED] * LINKED_OVALS if linked else []
        ovals = (*four, *colours, *[GRAY] * gray)
        return cls(ovals, tuple(map(colours.count, COLOURS)), gray, linked)

    def lacking(self, counts: Sequence[int]) -> tuple[int, int]:
        """With so many cards of each colour: how many ovals that need a certain colour stay
        unpaid, and how many cards are over once the gray ones are paid (below 0: too few)."""
        unpaid = spare = longest = 0
        for have, need in zip(counts, self.coloured, strict=True):
            if have < need:
                unpaid += need - have
            else:
                spare += have - need
                longest = max(longest, have - need)
        if self.linked:
            alike = min(longest, LINKED_OVALS)
            unpaid += LINKED_OVALS - alike
            spare -= alike
        return unpaid, spare - self.gray

    def missing(self, hand: Cards) -> int:
        """How many more cards `hand` needs to pay this."""
        unpaid, spare = self.lacking(colour_counts(hand))
        return unpaid + max(0, -spare)

    def payments(self, hand: Cards) -> Iterator[Cards]:
        """Every different set of cards from `hand` that pays this exactly."""
        if self.missing(hand):
            return
        runs = by_colour(hand)
        for counts in _colourings(self):
            for picks in product(*map(choices, runs, counts)):
                yield tuple(chain.from_iterable(picks))

    def matched(self, cards: Cards) -> tuple[str | None, ...]:
        """The card that lies on each oval, with as many ovals covered as can be."""
        left = list(cards)

        def take(colour: str | None) -> str | None:
            card = next((card for card in left if colour in (None, colour_of(card))), None)
            if card:
                left.remove(card)
            return card

        on_colours = [take(oval) for oval in self.ovals if oval in COLOURS]
        commonest = max(COLOURS, key=[colour_of(card) for card in left].count)
        on_linked = [take(commonest) for oval in self.ovals if oval == LINKED]
        return (*on_linked, *on_colours, *(take(None) for _ in range(self.gray)))

    def __str__(self) -> str:
        parts = [f"{LINKED_OVALS} of one colour"] if self.linked else []
        parts += [f"{n} {colour}" for colour, n in zip(COLOURS, self.coloured, strict=True) if n]
        if self.gray:
            parts.append(f"{self.gray} of any colour")
        return listed(parts)


@lru_cache(maxsize=256)
def _colourings(price: Price) -> dict[tuple[int, ...], None]:
    """How many cards of each colour a payment may hold."""
    colours = range(len(COLOURS))
    fours = [(colour,) * LINKED_OVALS for colour in colours] if price.linked else [()]
    return dict.fromkeys(
        tuple(need + (four + wild).count(colour) for colour, need in enumerate(price.coloured))
        for four in fours
        for wild in combinations_with_replacement(colours, price.gray)
    )
