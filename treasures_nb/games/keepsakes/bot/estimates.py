"""Estimates, in turns, of how far a player is from the next keepsake and from winning."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from treasures_nb.games._shared import Seat
from treasures_nb.games.keepsakes.engine.box import Box
from treasures_nb.games.keepsakes.engine.components.cards import (
    COLOURS,
    Cards,
    by_colour,
    colour_of,
)
from treasures_nb.games.keepsakes.engine.components.prices import Price
from treasures_nb.games.keepsakes.engine.components.town import Place
from treasures_nb.games.keepsakes.engine.position import TRUNK, Position, Whereabouts

# All in turns.
CARD = 0.3  # what any card in the hand is worth
COLOURED_OVAL = 0.75  # the wait for a card of one certain colour
GRAY_OVAL = 0.3  # the wait for a card of any colour
STEP = 0.13
SHORTEST_WALK = 0.7 + STEP * 3
COMING_BACK = 1.7  # to the space that one stands on
KEEPSAKE = 3.4  # each one after the next
WAY_HOME = 1.8
TRADE = 1.0  # a trade now, beyond the turns that it saves
NEVER = 99.0

Purse = int
"""How many cards there are of each colour, a byte each. A card is added or spent with + and -."""
Shops = int
"""A set of shops, with a bit for each in the pack's order."""
Totals = int
"""The steps that some cards can be played for, with a bit for each."""

ONE_OF = {colour: 1 << 8 * n for n, colour in enumerate(COLOURS)}


class Errand:
    """A keepsake to fetch from one shop, at one price."""

    __slots__ = ("bit", "lack", "price", "shop", "walks", "worth")

    def __init__(self, number: int, shop: Place, price: Price, distances: tuple[int, ...]) -> None:
        self.bit: Shops = 1 << number
        self.shop, self.price = shop, price
        self.walks = tuple(map(_walk, distances))  # by the space that a turn ends on
        self.worth = TRADE - CARD * (len(price.ovals) - 3)  # of making the trade now
        self.lack = lru_cache(4096)(self._lack)

    def turns(self, space: Place, purse: Purse) -> float:
        """Until the trade, for a turn that ends on `space`."""
        wait, _ = self.lack(purse)
        return self.walks[space] + wait

    def _lack(self, purse: Purse) -> tuple[float, bool]:
        """The wait for the cards, and whether the purse can pay as it is."""
        unpaid, spare = self.price.lacking(purse.to_bytes(len(COLOURS), "little"))
        # One card must be over, to travel with. Dear shops leave less for the next one.
        dearness = CARD * (len(self.price.ovals) - 3)
        wait = COLOURED_OVAL * unpaid + GRAY_OVAL * max(0, 1 - spare) + dearness
        return wait, not unpaid and spare >= 0


Waits = tuple[tuple[float, Shops], ...]
"""Each wait for a price's cards, with the shops that have it. The shortest comes first."""
Means = tuple[Shops, Waits]
"""The shops where a purse can pay, and its waits."""


class Plan(NamedTuple):
    """What a player has left to do."""

    errands: dict[Place, Errand]  # by shop. With enough keepsakes there are none, but to go Home
    wanted: Shops  # those of the errands
    means: Callable[[Purse], Means]  # for all shops, so that every player and game shares them


class Planner:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._town = town = box.town
        self._charts = {
            shop: [Errand(number, shop, price, town.distances[shop]) for price in chart]
            for number, (shop, chart) in enumerate(box.charts.items())
        }
        # By space, and then by a set of shops: the walk to the nearest of them.
        self.nearest = [_nearest(_walk(far[shop]) for shop in box.shops) for far in town.distances]
        self.one_like = {card: ONE_OF[colour_of(card)] for card in box.cards}
        # By space: the totals that end at Home.
        self._homeward = [
            sum(1 << total for total, ends in enumerate(town.stops(n)) if ends >> town.home & 1)
            for n in range(len(town.names))
        ]
        self._totals_of_run = lru_cache(2048)(self._totals_played)
        self._means = lru_cache(1 << 14)(_means)
        self._first_rows = tuple(chart[0] for chart in self._charts.values())
        self.plan = lru_cache(256)(self._plan)

    def purse(self, hand: Cards) -> Purse:
        purse, one_like = 0, self.one_like
        for card in hand:
            purse += one_like[card]
        return purse

    def totals(self, hand: Cards) -> Totals:
        totals = 0
        for run in by_colour(hand):
            totals |= self._totals_of_run(run)
        return totals

    def everywhere(self, keepsakes: Whereabouts) -> tuple[Errand, ...]:
        """An errand for each shop, at its price now."""
        if not self._box.advanced:
            return self._first_rows
        row = self._box.row_with
        return tuple([chart[row(keepsakes, shop) - 1] for shop, chart in self._charts.items()])

    def to_trade(self, plan: Plan, space: Place, purse: Purse) -> float:
        """The turns until the soonest trade, for a turn that ends on `space`."""
        nearest, wanted, soonest = self.nearest[space], plan.wanted, NEVER
        _, waits = plan.means(purse)
        for wait, shops in waits:
            if wait + SHORTEST_WALK >= soonest:
                break
            if (turns := wait + nearest[shops & wanted]) < soonest:
                soonest = turns
        return soonest

    def to_home(self, space: Place, totals: Totals) -> float:
        if totals & self._homeward[space]:
            return 1.0
        distance = self._town.distances[space][self._town.home]
        return 1.7 + STEP * (abs(distance - 4) if distance else 8)

    def can_get_home(self, space: Place, hand: Cards) -> bool:
        return bool(self.totals(hand) & self._homeward[space])

    def to_goal(self, plan: Plan, space: Place, hand: Cards) -> float:
        """To the next trade, or to Home."""
        if plan.errands:
            return self.to_trade(plan, space, self.purse(hand))
        return self.to_home(space, self.totals(hand))

    def to_win(self, position: Position, seat: Seat, *, trading: bool = False) -> float:
        """With `trading`, the player is about to pay for a keepsake."""
        hand, space = position.hands[seat], position.places[seat]
        lacking = self._box.needed - position.keepsakes[seat].count(TRUNK)
        if lacking <= 0:
            return self.to_home(space, self.totals(hand))
        soon = 0 if trading else self.to_goal(self.plan(position.keepsakes, seat), space, hand)
        spare = CARD * min(len(hand) - 4, 4 * lacking)
        return soon + KEEPSAKE * (lacking - 1) + WAY_HOME - spare

    def _plan(self, keepsakes: Whereabouts, seat: Seat) -> Plan:
        own, everywhere = keepsakes[seat], self.everywhere(keepsakes)
        has_enough = own.count(TRUNK) >= self._box.needed
        errands = {} if has_enough else {one.shop: one for one in everywhere if one.shop in own}
        wanted = sum([errand.bit for errand in errands.values()])
        return Plan(errands, wanted, partial(self._means, everywhere))

    def _totals_played(self, run: Cards) -> Totals:
        return sum({1 << play.total for play in self._box.plays(run)})


def _means(everywhere: tuple[Errand, ...], purse: Purse) -> Means:
    payable, shops = 0, defaultdict[float, Shops](int)
    for errand in everywhere:
        wait, can_pay = errand.lack(purse)
        shops[wait] |= errand.bit
        if can_pay:
            payable |= errand.bit
    return payable, tuple(sorted(shops.items()))


def _nearest(walks: Iterable[float]) -> list[float]:
    """From the walk to each shop, the shortest for each set of shops."""
    nearest = [NEVER]
    for walk in walks:
        nearest += [walk if walk < other else other for other in nearest]
    return nearest


def _walk(steps: int) -> float:
    return 0.7 + STEP * max(steps, 3) if steps else COMING_BACK
