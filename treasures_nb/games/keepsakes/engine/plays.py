"""Travel moves, made once and shared, since making them costs more than finding them."""

from treasures_nb.games.keepsakes.engine.cards import Cards, total_of
from treasures_nb.games.keepsakes.engine.moves import Travel
from treasures_nb.games.keepsakes.engine.town import Town

_MOST_KEPT = 200  # sets of spaces, for one play


class Play(dict[int, tuple[Travel, ...]]):
    """Cards of one colour. It maps a set of spaces, as a bit mask, to the travels there."""

    __slots__ = ("_names", "_travels", "cards", "total")

    def __init__(self, town: Town, cards: Cards) -> None:
        self.cards = cards
        self.total = min(total_of(cards), len(town.names))  # as an index into `Town.stops`
        self._names = town.names
        self._travels: dict[int, Travel] = {}

    def __missing__(self, spaces: int) -> tuple[Travel, ...]:
        if len(self) >= _MOST_KEPT:
            self.clear()
        made, travels, left = self._travels, [], spaces
        while left:
            bit = left & -left
            left ^= bit
            if bit not in made:
                made[bit] = Travel(self.cards, self._names[bit.bit_length() - 1])
            travels.append(made[bit])
        found = self[spaces] = tuple(travels)
        return found
