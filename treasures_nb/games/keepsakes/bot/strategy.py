"""Rules of thumb: head for the keepsake that is fewest turns away, and keep the cards for it."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import cast

from treasures_nb.games._shared import Seat, rated_at_least
from treasures_nb.games.keepsakes.bot.estimates import (
    CARD,
    KEEPSAKE,
    NEVER,
    ONE_OF,
    SHORTEST_WALK,
    Errands,
    Planner,
    Purse,
    to_trade,
)
from treasures_nb.games.keepsakes.bot.reasons import reason
from treasures_nb.games.keepsakes.engine import moves as kinds
from treasures_nb.games.keepsakes.engine.components.cards import (
    COLOURS,
    DECK_DRAW,
    Cards,
    colour_of,
    total_of,
    value_of,
    without,
)
from treasures_nb.games.keepsakes.engine.components.town import ACTION, Place, Town
from treasures_nb.games.keepsakes.engine.position import TRUNK, Position
from treasures_nb.games.keepsakes.engine.rules import KeepsakesRules
from treasures_nb.games.keepsakes.engine.view import KeepsakesView
from treasures_nb.kit import Move, Strategy, removed, replaced, shares

# Ratings are in turns saved.
WIN = 100.0
ACTION_CARD = 0.7
PIP = 0.02  # high cards travel further
SPITE = 1.0  # how much the best-placed rival's lost turn counts, against one of our own
LOST_CHOICE = 0.8  # for a rival who has one shop fewer to buy from
OVERSIGHT = 0.8  # the most that a beginner's move loses beside the best

SPREAD = 0.55  # of `prospects`, for each root of a turn that is left

_Landings = dict[str, tuple[Place, float]]  # by name: a space, and the worth of what it brings


class KeepsakesStrategy(Strategy[KeepsakesView]):
    horizon = 12
    effort = 220
    care = 0.8

    def __init__(self, rules: KeepsakesRules) -> None:
        super().__init__(rules)
        self._box = rules.box
        self._town = rules.box.town
        self._planner = Planner(rules.box)
        self._landings = {colour: _landings(self._town, colour) for colour in COLOURS}
        self._playing = lru_cache(2048)(self._effects_of_playing)

    def rate(self, view: KeepsakesView, moves: Sequence[Move]) -> Sequence[float]:
        position = view.raw
        if position.step == "choose":
            return [0.0] * len(moves)
        errands = self._planner.errands(position.keepsakes, position.seat)
        if position.step == "travel" and moves and isinstance(moves[0], kinds.Travel):
            travels = cast("Sequence[kinds.Travel]", moves)
            if errands:
                return self._rate_travels_to_shop(position, errands, travels)
            return self._rate_travels_home(position, travels)
        if position.step == "move":
            return self._rate_keepsake_moves(position, errands, moves)
        hand = position.hands[position.seat]
        purse = self._planner.purse(hand)
        return [self._rating(position, errands, hand, purse, move) for move in moves]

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

    def _rate_travels_to_shop(
        self, position: Position, errands: Errands, travels: Sequence[kinds.Travel]
    ) -> list[float]:
        """Bots spend most of their time in this loop, so `to_trade` is spelled out in it."""
        purse, ratings = self._planner.purse(position.hands[position.seat]), []
        by_wait: dict[Purse, list[tuple[float, tuple[float, ...]]]] = {}
        played: Cards = ()
        for travel in travels:
            if travel.cards != played:  # travels with the same cards come together
                played = travel.cards
                kept, spent, landings = self._playing(played)
                left = purse - spent
                if left not in by_wait:
                    by_wait[left] = sorted(
                        [(one.wait(left), one.walks) for one in errands.values()]
                    )
                shops = by_wait[left]
            end, perk = landings[travel.to]
            if end in errands and errands[end].can_pay(left):
                ratings.append(kept + perk + errands[end].worth)
                continue
            soonest = NEVER
            for wait, walks in shops:
                if wait + SHORTEST_WALK >= soonest:
                    break
                if wait + walks[end] < soonest:
                    soonest = wait + walks[end]
            ratings.append(kept + perk - soonest)
        return ratings

    def _rate_travels_home(
        self, position: Position, travels: Sequence[kinds.Travel]
    ) -> list[float]:
        planner, home, ratings = self._planner, self._town.home, []
        played: Cards = ()
        for travel in travels:
            if travel.cards != played:
                played = travel.cards
                kept, _, landings = self._playing(played)
                totals = planner.totals(without(position.hands[position.seat], played))
            end, perk = landings[travel.to]
            ratings.append(kept + perk + (WIN if end == home else -planner.to_home(end, totals)))
        return ratings

    def _effects_of_playing(self, cards: Cards) -> tuple[float, Purse, _Landings]:
        """The rating for parting with them, what leaves the purse, and where they can land."""
        kept = -CARD * len(cards) - PIP * total_of(cards)
        return kept, self._planner.purse(cards), self._landings[colour_of(cards[0])]

    def _standing(self, errands: Errands, space: Place, hand: Cards) -> float:
        """How good it is to arrive on a space, with a trade still allowed."""
        if space in errands and errands[space].can_pay(self._planner.purse(hand)):
            return errands[space].worth
        return -self._planner.to_goal(errands, space, hand)

    def _rating(
        self, position: Position, errands: Errands, hand: Cards, purse: Purse, move: Move
    ) -> float:
        planner, seat = self._planner, position.seat
        here = position.places[seat]
        match move:
            case kinds.Take():
                card = move.card
                if errands:
                    turns = to_trade(errands, here, purse + planner.one_like[card])
                else:
                    turns = planner.to_goal(errands, here, tuple(sorted((*hand, card))))
                return CARD + PIP * value_of(card) - turns
            case kinds.Draw():
                return self._rate_deck(errands, here, hand, purse)
            case kinds.Trade(cards):
                if not errands:
                    return -WIN
                own = position.keepsakes[seat]
                bought = replaced(position.keepsakes, seat, replaced(own, own.index(here), TRUNK))
                onward = planner.to_goal(planner.errands(bought, seat), here, without(hand, cards))
                return WIN / 2 - onward - PIP * total_of(cards)
            case kinds.Discard(card):
                return -planner.to_goal(errands, here, removed(hand, card)) - PIP * value_of(card)
            case kinds.Visit(shop):
                return self._standing(errands, self._town.numbers[shop], hand)
            case kinds.Swap(rival):
                there = position.places[rival]
                bonus = CARD * (self._town.kinds[there] == position.travelled)
                setback = self._walk(position, rival, here) - self._walk(position, rival, there)
                return (
                    self._standing(errands, there, hand)
                    + bonus
                    + self._spite(position)[rival] * setback
                )
        return 0.0

    def _rate_deck(self, errands: Errands, here: Place, hand: Cards, purse: Purse) -> float:
        now = self._planner.to_goal(errands, here, hand)
        if errands:
            gain = 0.0
            for card in ONE_OF.values():
                gain += 1.7 * (now - to_trade(errands, here, purse + card)) / len(ONE_OF)
        else:
            gain = 0.4 * (now - 1)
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
        return self._planner.to_goal(self._planner.errands(position.keepsakes, rival), space, ())

    def _rate_keepsake_moves(
        self, position: Position, errands: Errands, moves: Sequence[Move]
    ) -> list[float]:
        planner, seat, numbers = self._planner, position.seat, self._town.numbers
        everywhere = [planner.errand(position.keepsakes, shop) for shop in self._box.shops]
        purse = planner.purse(position.hands[seat])
        costs = [
            {one.shop: one.turns(place, purse if owner == seat else 0) for one in everywhere}
            for owner, place in enumerate(position.places)
        ]
        has_enough = [self._box.has_enough(position, owner) for owner in range(self.players)]
        spite, ratings = self._spite(position), []
        mine = planner.to_goal(errands, position.places[seat], position.hands[seat])
        for move in cast("Sequence[kinds.MoveKeepsake]", moves):
            owner, shop, to = move.owner, numbers[move.shop], numbers[move.to]
            before, after = costs[owner][shop], costs[owner][to]
            if has_enough[owner]:
                ratings.append(0.0)
            elif owner == seat:
                # Another shop to buy from helps most; a second keepsake in one shop, a little.
                ratings.append((mine - after if after < mine else 0.0) + 0.05 * (before - after))
            else:
                theirs = position.keepsakes[owner]
                lost = (theirs.count(shop) == 1) - (to not in theirs)
                ratings.append(spite[owner] * (after - before + LOST_CHOICE * lost))
        return ratings


def _landings(town: Town, colour: str) -> _Landings:
    perks = {colour: CARD, ACTION: ACTION_CARD}
    return {
        name: (space, perks.get(town.kinds[space], 0.0)) for name, space in town.numbers.items()
    }
