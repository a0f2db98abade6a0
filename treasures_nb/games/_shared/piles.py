"""A deck with no hidden order."""

from bisect import bisect
from collections.abc import Iterable
from typing import NamedTuple

from treasures_nb.kit import removed


class Pile(NamedTuple):
    """The shuffled cards, sorted, above a known queue of those put under them.

    A card is a number that the game gives it. Cards that look the same share one.
    """

    shuffled: tuple[int, ...] = ()
    under: tuple[int, ...] = ()

    @property
    def size(self) -> int:
        return len(self.shuffled) + len(self.under)

    def odds(self) -> Iterable[tuple[int, int]]:
        """Each card that may come next, with its weight."""
        cards = self.shuffled or self.under[:1]
        odds, start = [], 0
        while start < len(cards):
            end = bisect(cards, cards[start], start)
            odds.append((cards[start], end - start))
            start = end
        return odds

    def without(self, card: int) -> "Pile":
        """The pile once `card` has been drawn from the top."""
        if self.shuffled:
            return Pile(removed(self.shuffled, card), self.under)
        return Pile((), self.under[1:])

    def put_under(self, cards: Iterable[int]) -> "Pile":
        return Pile(self.shuffled, (*self.under, *cards))
