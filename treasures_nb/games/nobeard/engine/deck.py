"""The shuffled cards as one big integer, with a byte for the copies of each card of the pack.

So a card is drawn by subtracting it, and put back by adding it.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate, compress

from treasures_nb.games.nobeard.engine.faces import turns
from treasures_nb.games.nobeard.engine.moves import Draw
from treasures_nb.kit import Outcome

Deck = int


class Decks:
    """Reads and writes the decks of one pack."""

    def __init__(self, copies: Mapping[str, int]) -> None:
        self._cards, self._size = tuple(copies), len(copies)
        self.draws = tuple(map(Draw, copies))
        self.one = {face: 1 << 8 * n for n, card in enumerate(copies) for face in turns(card)}
        self.all_copies = {face: 0xFF * one for face, one in self.one.items()}  # as a mask

        # A heap is a card with a number of its copies, from none up. A pack of 120 has at most 240
        # heaps, so adding each card's first to a deck turns its bytes into the numbers of heaps.
        self._heaps = [(d, left) for d in self.draws for left in range(copies[d.card] + 1)]
        self._empty = bytes(accumulate([n + 1 for n in copies.values()][:-1], initial=0))
        self._first_heaps = int.from_bytes(self._empty, "little")
        self._chances: list[list[tuple[Outcome, float]]] = [  # by the deck's size, then by heap
            [(draw, left / max(1, stock)) for draw, left in self._heaps]
            for stock in range(sum(copies.values()) + 1)
        ]

    def of(self, copies: Mapping[str, int]) -> Deck:
        return sum(self.one[card] * count for card, count in copies.items())

    def copies(self, deck: Deck) -> dict[str, int]:
        """How many it holds of each card of the pack, which may be none."""
        return dict(zip(self._cards, deck.to_bytes(self._size, "little"), strict=True))

    def odds(self, deck: Deck) -> list[tuple[Draw, int]]:
        heaps = self._heaps
        return [heaps[heap] for heap in self._heaps_in(deck)]

    def chances(
        self, deck: Deck, stock: int
    ) -> tuple[Sequence[Outcome], list[tuple[Outcome, float]]]:
        chances = self._chances[stock]
        draws = [*compress(self.draws, deck.to_bytes(self._size, "little"))]
        return draws, [chances[heap] for heap in self._heaps_in(deck)]

    def _heaps_in(self, deck: Deck) -> bytes:
        """Those that are not empty."""
        heaps = (deck + self._first_heaps).to_bytes(self._size, "little")
        return heaps.translate(None, self._empty)
