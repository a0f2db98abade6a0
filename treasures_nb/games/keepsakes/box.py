"""A pack and the options, as the tables that the rules look things up in."""

from collections import Counter
from functools import lru_cache

from treasures_nb.games.keepsakes.cards import Cards, by_colour, choices, total_of
from treasures_nb.games.keepsakes.moves import MoveKeepsake, Trade, Travel
from treasures_nb.games.keepsakes.options import KeepsakesOptions
from treasures_nb.games.keepsakes.pack import CHART_ROWS, KeepsakesPack
from treasures_nb.games.keepsakes.position import TRUNK, Position
from treasures_nb.games.keepsakes.prices import Price
from treasures_nb.games.keepsakes.town import ACTION, spaces_in, town_of


class Box:
    """A shop is known by the number of its driveway."""

    def __init__(self, options: KeepsakesOptions, pack: KeepsakesPack) -> None:
        self.pack = pack
        self.needed = options.keepsakes
        self.advanced = options.advanced
        self.town = town = town_of(pack.town)
        self.shops = {town.numbers[shop.name]: shop for shop in pack.shops}
        self.charts = {n: tuple(map(Price.of, shop.chart)) for n, shop in self.shops.items()}
        self.cards = Counter(pack.deck())
        self.card_numbers = {card: number for number, card in enumerate(self.cards)}
        actions = [entry.name for entry in pack.action_cards for _ in range(entry.count)]
        self.action_names = tuple(dict.fromkeys(actions))
        self.action_cards = tuple(sorted(map(self.action_names.index, actions)))
        # Moves are made once and shared, since making them costs more than finding them.
        self.plays = lru_cache(4096)(self._plays)
        self.trades = lru_cache(256)(self._trades)
        self.keepsake_moves = lru_cache(None)(self._keepsake_moves)
        self._travels_to = lru_cache(1 << 15)(self._travels_with)
        self._travel = lru_cache(1 << 15)(Travel)

    def as_deck(self, cards: Cards) -> tuple[int, ...]:
        return tuple(map(cards.count, self.cards))

    def deck_cards(self, deck: tuple[int, ...]) -> Cards:
        return tuple(card for card, n in zip(self.cards, deck, strict=True) for _ in range(n))

    def chart_row(self, position: Position, shop: int) -> int:
        """The row of the shop's chart that is in force, from 1."""
        if not self.advanced:
            return 1
        held = sum([keepsakes.count(shop) for keepsakes in position.keepsakes])
        return max(1, min(held, CHART_ROWS))

    def price(self, position: Position, shop: int) -> Price:
        return self.charts[shop][self.chart_row(position, shop) - 1]

    def has_enough(self, position: Position, seat: int) -> bool:
        return position.keepsakes[seat].count(TRUNK) >= self.needed

    def travels(self, position: Position) -> list[Travel]:
        town, travels_to = self.town, self._travels_to
        stops = town.stops(position.places[position.seat])
        free = -1
        for place in position.places:
            free &= ~town.blocks[place]
        travels: list[Travel] = []
        for run in by_colour(position.hands[position.seat]):
            if run:
                for cards, total in self.plays(run):
                    travels += travels_to(cards, stops[total] & free)
        return travels

    def place_name(self, space: int) -> str:
        """'Home', 'the Bakery', 'a green space'."""
        if space in self.shops:
            return f"the {self.shops[space].title}"
        if space == self.town.home:
            return "Home"
        kind = self.town.kinds[space].replace(ACTION, "star")
        return f"{'an' if kind == 'orange' else 'a'} {kind} space"

    def keepsake_name(self, position: Position, seat: int, keepsake: int) -> str:
        return self.pack.characters[position.characters[seat]].keepsakes[keepsake]

    def _plays(self, run: Cards) -> tuple[tuple[Cards, int], ...]:
        """Each way to play cards of one colour, with its total as an index into `Town.stops`."""
        return tuple(
            (cards, min(total_of(cards), len(self.town.names)))
            for size in range(1, len(run) + 1)
            for cards in choices(run, size)
        )

    def _travels_with(self, cards: Cards, ends: int) -> tuple[Travel, ...]:
        return tuple([self._travel(cards, self.town.names[end]) for end in spaces_in(ends)])

    def _trades(self, price: Price, hand: Cards) -> tuple[Trade, ...]:
        return tuple(map(Trade, price.payments(hand)))

    def _keepsake_moves(self, owner: int, shop: int) -> tuple[MoveKeepsake, ...]:
        names = self.town.names
        return tuple(MoveKeepsake(owner, names[shop], names[to]) for to in self.shops if to != shop)
