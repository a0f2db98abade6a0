"""Estimates, in turns, of how far a player is from the next keepsake and from winning."""

from collections.abc import Sequence
from functools import lru_cache
from operator import add

from treasures_nb.games._shared import Seat
from treasures_nb.games.keepsakes.engine.box import Box
from treasures_nb.games.keepsakes.engine.components.cards import Cards, by_colour, colour_counts
from treasures_nb.games.keepsakes.engine.components.prices import Price
from treasures_nb.games.keepsakes.engine.components.town import Place
from treasures_nb.games.keepsakes.engine.position import TRUNK, Position

# All in turns.
CARD = 0.3  # what any card in the hand is worth
COLOURED_OVAL = 0.75  # the wait for a card of one certain colour
GRAY_OVAL = 0.3  # the wait for a card of any colour
STEP = 0.13
COMING_BACK = 1.7  # to the space that one stands on
KEEPSAKE = 3.4  # each one after the next
WAY_HOME = 1.8
NEVER = 99.0

Prices = tuple[Price | None, ...]  # by shop, and None where the player has nothing to fetch


class Planner:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._town = town = box.town
        self.shops = tuple(box.shops)
        self._walks = [tuple(_walk(far[shop]) for shop in self.shops) for far in town.distances]
        # By space: the totals that end at Home, as a bit mask.
        self._homeward = [
            sum(1 << total for total, ends in enumerate(town.stops(n)) if ends >> town.home & 1)
            for n in range(len(town.names))
        ]
        self.waits = lru_cache(1 << 14)(self._waits)
        self._totals = lru_cache(4096)(self._totals_of)

    def prices(self, position: Position, seat: Seat) -> Prices:
        box, own = self._box, position.keepsakes[seat]
        return tuple([box.price(position, shop) if shop in own else None for shop in self.shops])

    def costs(self, prices: Prices, space: Place, hand: Cards) -> Sequence[float]:
        """By shop: the turns until a trade there, for a turn that ends on `space`."""
        return list(map(add, self._walks[space], self.waits(prices, colour_counts(hand))))

    def to_trade(self, waits: Sequence[float], space: Place) -> float:
        return min(map(add, self._walks[space], waits))  # type: ignore[no-any-return]

    def to_home(self, space: Place, hand: Cards) -> float:
        if self.can_get_home(space, hand):
            return 1.0
        distance = self._town.distances[space][self._town.home]
        return 1.7 + STEP * (abs(distance - 4) if distance else 8)

    def can_get_home(self, space: Place, hand: Cards) -> bool:
        return bool(self._totals(hand) & self._homeward[space])

    def to_goal(self, prices: Prices | None, space: Place, hand: Cards) -> float:
        """To the next trade, or to Home when there are no `prices` left to pay."""
        if prices is None:
            return self.to_home(space, hand)
        return self.to_trade(self.waits(prices, colour_counts(hand)), space)

    def wants(self, position: Position, seat: Seat) -> Prices | None:
        return None if self._box.has_enough(position, seat) else self.prices(position, seat)

    def to_win(self, position: Position, seat: Seat, *, trading: bool = False) -> float:
        """With `trading`, the player is about to pay for a keepsake."""
        hand, space = position.hands[seat], position.places[seat]
        lacking = self._box.needed - position.keepsakes[seat].count(TRUNK)
        if lacking <= 0:
            return self.to_home(space, hand)
        soon = 0 if trading else self.to_goal(self.prices(position, seat), space, hand)
        spare = CARD * min(len(hand) - 4, 4 * lacking)
        return soon + KEEPSAKE * (lacking - 1) + WAY_HOME - spare

    def _waits(self, prices: Prices, counts: tuple[int, ...]) -> tuple[float, ...]:
        return tuple([_wait(price, counts) if price else NEVER for price in prices])

    def _totals_of(self, hand: Cards) -> int:
        """The totals that the hand can play, as a bit mask."""
        totals = 0
        for run in filter(None, by_colour(hand)):
            for play in self._box.plays(run):
                totals |= 1 << play.total
        return totals


def _walk(steps: int) -> float:
    return 0.7 + STEP * max(steps, 3) if steps else COMING_BACK


@lru_cache(maxsize=1 << 15)
def _wait(price: Price, counts: tuple[int, ...]) -> float:
    unpaid, spare = price.lacking(counts)
    # One card must be over, to travel with. Dear shops leave less for the next one.
    return COLOURED_OVAL * unpaid + GRAY_OVAL * max(0, 1 - spare) + CARD * (len(price.ovals) - 3)


@lru_cache(maxsize=1 << 15)
def can_pay(price: Price, counts: tuple[int, ...]) -> bool:
    unpaid, spare = price.lacking(counts)
    return not unpaid and spare >= 0
