"""Rules of thumb: head for the keepsake that is fewest turns away, and keep the cards for it."""

from collections.abc import Sequence
from math import sqrt

from treasures_nb.games._shared import Seat, rated_at_least
from treasures_nb.games.keepsakes.bot.estimates import CARD, KEEPSAKE, Planner, Prices, can_pay
from treasures_nb.games.keepsakes.bot.reasons import reason
from treasures_nb.games.keepsakes.engine import moves as kinds
from treasures_nb.games.keepsakes.engine.components.cards import (
    DECK_DRAW,
    Cards,
    colour_counts,
    total_of,
    value_of,
    without,
)
from treasures_nb.games.keepsakes.engine.components.prices import Price
from treasures_nb.games.keepsakes.engine.components.town import ACTION, Place
from treasures_nb.games.keepsakes.engine.position import TRUNK, Position
from treasures_nb.games.keepsakes.engine.rules import KeepsakesRules
from treasures_nb.games.keepsakes.engine.view import KeepsakesView
from treasures_nb.kit import Move, Strategy, removed, replaced, shares

# Ratings are in turns saved.
WIN = 100.0
TRADE = 1.0  # a trade now, beyond the turns that it saves
ACTION_CARD = 0.7
PIP = 0.02  # high cards travel further
SPITE = 1.0  # how much the best-placed rival's lost turn counts, against one of our own
LOST_CHOICE = 0.8  # for a rival who has one shop fewer to buy from
OVERSIGHT = 0.8  # the most that a beginner's move loses beside the best

SPREAD = 0.55  # of `prospects`, for each root of a turn that is left


class KeepsakesStrategy(Strategy[KeepsakesView]):
    horizon = 12
    effort = 220
    care = 0.8

    def __init__(self, rules: KeepsakesRules) -> None:
        super().__init__(rules)
        self._box = rules.box
        self._town = rules.box.town
        self._planner = Planner(rules.box)

    def rate(self, view: KeepsakesView, moves: Sequence[Move]) -> Sequence[float]:
        position = view.raw
        if position.step == "choose":
            return [0.0] * len(moves)
        wants = self._planner.wants(position, position.seat)
        if position.step == "travel" and moves and isinstance(moves[0], kinds.Travel):
            return self._rate_travels(position, wants, moves)
        if position.step == "move":
            return self._rate_keepsake_moves(position, wants, moves)
        return [self._rating(position, wants, move) for move in moves]

    def plausible(self, view: KeepsakesView, moves: Sequence[Move]) -> Sequence[Move]:
        """Nearly the best, so it never passes up a win, nor moves a keepsake for the worse."""
        ratings = self.rate(view, moves)
        best = max(ratings)
        least = best - OVERSIGHT
        if view.raw.step == "move":
            least = min(best, max(least, best / 2))
        return rated_at_least(least, moves, ratings)

    def prospects(self, position: Position) -> Sequence[float]:
        if position.step in ("choose", "deal"):
            return super().prospects(position)
        box, planner, mover = self._box, self._planner, position.seat
        begun = position.step != "travel"
        lefts = []
        for seat in range(self.players):
            trading = (
                seat == mover
                and position.step == "trade"
                and not box.price(position, position.places[seat]).missing(position.hands[seat])
            )
            left = planner.to_win(position, seat, trading=trading)
            if seat == mover and begun and left > 1:
                left -= CARD * (DECK_DRAW if position.step in ("trade", "draw") else position.owed)
            lefts.append(left + (seat - mover - begun) % self.players / self.players)
        if not begun and box.has_enough(position, mover) and lefts[mover] == 1:
            return [float(seat == mover) for seat in range(self.players)]
        return shares([-left for left in lefts], SPREAD * sqrt(max(min(lefts), 1)))

    def reason(self, view: KeepsakesView, move: Move) -> str:
        return reason(self._planner, view, move)

    def _rate_travels(
        self, position: Position, wants: Prices | None, moves: Sequence[Move]
    ) -> list[float]:
        town, planner, hand = self._town, self._planner, position.hands[position.seat]
        own, ratings = position.keepsakes[position.seat], []
        played: Cards = ()
        for move in moves:
            assert isinstance(move, kinds.Travel)
            if move.cards != played:  # travels with the same cards come together
                played, colour = move.cards, move.colour
                left = without(hand, played)
                kept = -CARD * len(played) - PIP * move.total
                counts = colour_counts(left)
                waits = planner.waits(wants, counts) if wants else ()
            end = town.numbers[move.to]
            kind = town.kinds[end]
            rating = kept + (CARD if kind == colour else ACTION_CARD if kind == ACTION else 0)
            if wants is None:
                rating += WIN if end == town.home else -planner.to_home(end, left)
            elif end in own and (price := self._payable(wants, end, counts)):
                rating += _trade_worth(price)
            else:
                rating -= planner.to_trade(waits, end)
            ratings.append(rating)
        return ratings

    def _standing(self, wants: Prices | None, space: Place, hand: Cards) -> float:
        """How good it is to arrive on a space, with a trade still allowed."""
        in_shop = space in self._box.shops
        if wants and in_shop and (price := self._payable(wants, space, colour_counts(hand))):
            return _trade_worth(price)
        return -self._planner.to_goal(wants, space, hand)

    def _payable(self, wants: Prices, shop: Place, counts: tuple[int, ...]) -> Price | None:
        price = wants[self._planner.shops.index(shop)]
        return price if price and can_pay(price, counts) else None

    def _rating(self, position: Position, wants: Prices | None, move: Move) -> float:
        planner, seat = self._planner, position.seat
        hand, here = position.hands[seat], position.places[seat]
        match move:
            case kinds.Take(card):
                better = tuple(sorted((*hand, card)))
                return CARD + PIP * value_of(card) - planner.to_goal(wants, here, better)
            case kinds.Draw():
                return self._rate_deck(wants, here, hand)
            case kinds.Trade(cards):
                if wants is None:
                    return -WIN
                own = position.keepsakes[seat]
                bought = replaced(position.keepsakes, seat, replaced(own, own.index(here), TRUNK))
                then = planner.wants(position._replace(keepsakes=bought), seat)
                onward = planner.to_goal(then, here, without(hand, cards))
                return WIN / 2 - onward - PIP * total_of(cards)
            case kinds.Discard(card):
                return -planner.to_goal(wants, here, removed(hand, card)) - PIP * value_of(card)
            case kinds.Visit(shop):
                return self._standing(wants, self._town.numbers[shop], hand)
            case kinds.Swap(rival):
                there = position.places[rival]
                bonus = CARD * (self._town.kinds[there] == position.travelled)
                setback = self._walk(position, rival, here) - self._walk(position, rival, there)
                return (
                    self._standing(wants, there, hand)
                    + bonus
                    + self._spite(position)[rival] * setback
                )
        return 0.0

    def _rate_deck(self, wants: Prices | None, here: Place, hand: Cards) -> float:
        planner = self._planner
        now = planner.to_goal(wants, here, hand)
        if wants is None:
            gain = 0.4 * (now - 1)
        else:
            counts, gain = colour_counts(hand), 0.0
            for colour, count in enumerate(counts):
                waits = planner.waits(wants, replaced(counts, colour, count + 1))
                gain += 1.7 * (now - planner.to_trade(waits, here)) / len(counts)
        room = self._box.hand_limit - len(hand)
        return CARD * max(1, min(DECK_DRAW, room)) + PIP * 5 + gain - now

    def _spite(self, position: Position) -> list[float]:
        """By seat: what it is worth to delay a rival, going by their trunk and hand size."""
        progress = [
            KEEPSAKE * own.count(TRUNK) + CARD * len(hand) - WIN * (seat == position.seat)
            for seat, (own, hand) in enumerate(zip(position.keepsakes, position.hands, strict=True))
        ]
        return [SPITE * share for share in shares(progress, 1)]

    def _walk(self, position: Position, rival: Seat, space: Place) -> float:
        """A rival's turns to their next goal. Their hand is secret, so only the way counts."""
        return self._planner.to_goal(self._planner.wants(position, rival), space, ())

    def _rate_keepsake_moves(
        self, position: Position, wants: Prices | None, moves: Sequence[Move]
    ) -> list[float]:
        box, planner, seat = self._box, self._planner, position.seat
        everywhere = tuple(box.price(position, shop) for shop in planner.shops)
        order = {shop.name: n for n, shop in enumerate(box.pack.shops)}
        costs = [
            planner.costs(everywhere, place, position.hands[seat] if owner == seat else ())
            for owner, place in enumerate(position.places)
        ]
        spite, ratings = self._spite(position), []
        mine = planner.to_goal(wants, position.places[seat], position.hands[seat])
        for move in moves:
            assert isinstance(move, kinds.MoveKeepsake)
            cost = costs[move.owner]
            before, after = cost[order[move.shop]], cost[order[move.to]]
            if box.has_enough(position, move.owner):
                ratings.append(0.0)
            elif move.owner == seat:
                # Another shop to buy from helps most; a second keepsake in one shop, a little.
                ratings.append(max(0.0, mine - after) + 0.05 * (before - after))
            else:
                theirs, numbers = position.keepsakes[move.owner], self._town.numbers
                lost = (theirs.count(numbers[move.shop]) == 1) - (numbers[move.to] not in theirs)
                ratings.append(spite[move.owner] * (after - before + LOST_CHOICE * lost))
        return ratings


def _trade_worth(price: Price) -> float:
    return TRADE - CARD * (len(price.ovals) - 3)
