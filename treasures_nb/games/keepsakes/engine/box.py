"""A pack and the options, as the tables that the rules look things up in."""

from collections import Counter
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from treasures_nb.games._shared import Seat, quoting
from treasures_nb.games.keepsakes.engine.components.cards import (
    Cards,
    by_colour,
    choices,
    effect_of,
    order_on,
    total_of,
)
from treasures_nb.games.keepsakes.engine.components.prices import CHART_ROWS, Price
from treasures_nb.games.keepsakes.engine.components.town import (
    ACTION,
    Place,
    Places,
    Town,
    spaces_in,
    town_of,
)
from treasures_nb.games.keepsakes.engine.moves import MoveKeepsake, Trade, Travel
from treasures_nb.games.keepsakes.engine.position import TRUNK, Position, Whereabouts
from treasures_nb.games.keepsakes.engine.printed import PrintedNames

if TYPE_CHECKING:
    from treasures_nb.games.keepsakes.setup.options import KeepsakesOptions
    from treasures_nb.games.keepsakes.setup.pack import KeepsakesPack

_SHORT_RUN = 3  # the longest whose travels are kept. There are at most 415 such runs

_Travels = tuple[tuple[Travel, ...], Places]  # and the spaces where they end


class Play(dict[Place, Travel]):
    """Cards of one colour. It maps a space to the travel there.

    The travels are made once and shared, since making them costs more than finding them.
    """

    __slots__ = ("_names", "cards", "total")

    def __init__(self, town: Town, cards: Cards) -> None:
        self.cards = cards
        self.total = min(total_of(cards), len(town.names))  # as an index into `Town.stops`
        self._names = town.names

    def __missing__(self, end: Place) -> Travel:
        travel = self[end] = Travel(self.cards, self._names[end])
        return travel


class Box:
    """A shop is known by the number of its driveway."""

    def __init__(self, options: "KeepsakesOptions", pack: "KeepsakesPack") -> None:
        self.pack = pack
        self.printed = PrintedNames(pack)
        self.needed = options.keepsakes
        self.advanced = options.advanced
        self.first_hand = options.first_hand
        self.hand_limit = options.hand_limit
        self.fullest_hand = max(self.first_hand, self.hand_limit)  # that a turn can start with
        self.town = town = town_of(pack.town)
        self.spaces = pack.town.built_spaces()
        self.shops = {town.numbers[shop.name]: shop for shop in pack.shops}
        self.charts = {n: tuple(map(Price.of, shop.chart)) for n, shop in self.shops.items()}
        self.cards = Counter(pack.deck())
        self.card_numbers = {card: number for number, card in enumerate(self.cards)}
        actions = [name for name, entry in pack.actions() for _ in range(entry.count)]
        self.action_names = tuple(dict.fromkeys(actions))
        self.action_cards = tuple(sorted(map(self.action_names.index, actions)))
        self.wordings = {name: entry.wording for name, entry in pack.actions()}
        self.plays = lru_cache(2048)(self._plays)
        self.trades = lru_cache(256)(self._trades)
        self.keepsake_moves = lru_cache(None)(self._keepsake_moves)
        self._play = lru_cache(2048)(partial(Play, town))
        self._known_travels: list[dict[Cards, _Travels]] = [{} for _ in town.names]  # by start

    def as_deck(self, cards: Cards) -> tuple[int, ...]:
        deck = [0] * len(self.cards)
        for card in cards:
            deck[self.card_numbers[card]] += 1
        return tuple(deck)

    def deck_cards(self, deck: tuple[int, ...]) -> Cards:
        return tuple(card for card, n in zip(self.cards, deck, strict=True) for _ in range(n))

    def chart_row(self, position: Position, shop: Place) -> int:
        """The row of the shop's chart that is in force, from 1."""
        return self.row_with(position.keepsakes, shop)

    def row_with(self, keepsakes: Whereabouts, shop: Place) -> int:
        if not self.advanced:
            return 1
        held = sum([own.count(shop) for own in keepsakes])
        return max(1, min(held, CHART_ROWS))

    def price(self, position: Position, shop: Place) -> Price:
        return self.charts[shop][self.row_with(position.keepsakes, shop) - 1]

    def has_enough(self, position: Position, seat: Seat) -> bool:
        return position.keepsakes[seat].count(TRUNK) >= self.needed

    def extra_cards(self, position: Position) -> int:
        """How many cards this turn's action card gave, when the usual draw is next."""
        on_star = self.town.kinds[position.places[position.seat]] == ACTION
        if position.step != "draw" or not (on_star and position.actions.under):
            return 0
        card = effect_of(self.action_names[position.actions.under[-1]])
        return int(card[-1]) if card.startswith("draw") else 0

    def is_bonus_due(self, position: Position) -> bool:
        """Whether the mover stands on the colour that they travelled with this turn."""
        return position.travelled == self.town.kinds[position.places[position.seat]]

    def travels(self, position: Position) -> tuple[Travel, ...]:
        places, seat, blocks = position.places, position.seat, self.town.blocks
        start, occupied = places[seat], 0
        for place in places:
            occupied |= blocks[place]
        known = self._known_travels[start]
        travels: tuple[Travel, ...] = ()
        for run in by_colour(position.hands[seat]):
            if run:
                found, ends = known.get(run) or self._travels_in_empty_town(run, start)
                travels += self._avoiding(ends & occupied, found) if ends & occupied else found
        return travels

    def title_of(self, space: Place) -> str:
        """'Home', 'the Bakery', 'a green space'."""
        if space in self.shops:
            title = self.shops[space].title
            return title if title.lower().startswith("the ") else f"the {title}"
        if space == self.town.home:
            return "Home"
        kind = self.town.kinds[space].replace(ACTION, "star")
        return f"{'an' if kind == 'orange' else 'a'} {kind} space"

    def action_in_words(self, action: str) -> str:
        """An action card's order, and its own wording if it has one."""
        return order_on(action) + quoting(self.wordings.get(action))

    def keepsake_name(self, position: Position, seat: Seat, keepsake: int) -> str:
        return self.pack.characters[position.characters[seat]].keepsakes[keepsake]

    def _plays(self, run: Cards) -> tuple[Play, ...]:
        """Each way to play cards of one colour."""
        sizes = range(1, len(run) + 1)
        return tuple([self._play(cards) for size in sizes for cards in choices(run, size)])

    def _travels_in_empty_town(self, run: Cards, start: Place) -> _Travels:
        """With cards of one colour."""
        travels: list[Travel] = []
        stops, ends = self.town.stops(start), 0
        for play in self.plays(run):
            travels += map(play.__getitem__, spaces_in(stops[play.total]))
            ends |= stops[play.total]
        found = tuple(travels), ends
        if len(run) <= _SHORT_RUN:
            self._known_travels[start][run] = found
        return found

    def _avoiding(self, spaces: Places, travels: tuple[Travel, ...]) -> tuple[Travel, ...]:
        for space in spaces_in(spaces):
            name = self.town.names[space]
            travels = tuple([travel for travel in travels if travel.to != name])
        return travels

    def _trades(self, price: Price, hand: Cards) -> tuple[Trade, ...]:
        return tuple(map(Trade, price.payments(hand)))

    def _keepsake_moves(self, owner: Seat, shop: Place) -> tuple[MoveKeepsake, ...]:
        names = self.town.names
        return tuple(MoveKeepsake(owner, names[shop], names[to]) for to in self.shops if to != shop)
