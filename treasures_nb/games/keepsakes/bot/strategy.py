"""Rules of thumb: head for the keepsake that is fewest turns away, and keep the cards for it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import ceil, sqrt
from typing import cast

from treasures_nb.games._shared import Seat, rated_at_least
from treasures_nb.games.keepsakes.bot.estimates import (
    CARD,
    KEEPSAKE,
    NEVER,
    ONE_OF,
    SHORTEST_WALK,
    Plan,
    Planner,
    Purse,
)
from treasures_nb.games.keepsakes.bot.reasons import reason
from treasures_nb.games.keepsakes.bot.workload import moves_a_turn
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
from treasures_nb.games.keepsakes.engine.components.town import ACTION, Place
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

_EFFORT = 220
_MANY_MOVES = 600  # in a turn. The standard pack has about 100

_Landings = dict[str, tuple[Place, float, list[float]]]
"""By name: a space, the worth of the card that it brings, and its walks to the nearest shops."""


class KeepsakesStrategy(Strategy[KeepsakesView]):
    horizon = 12
    care = 0.8

    def __init__(self, rules: KeepsakesRules) -> None:
        super().__init__(rules)
        self._rules = rules
        self._box = rules.box
        self._town = rules.box.town
        self._planner = Planner(rules.box)
        self._landings = {colour: self._landings_with(colour) for colour in COLOURS}
        self._playing = lru_cache(2048)(self._effects_of_playing)

    @cached_property
    def effort(self) -> int:  # type: ignore[override]
        """Less for a pack that offers so many moves that each playout is slow."""
        return ceil(_EFFORT * min(1, _MANY_MOVES / moves_a_turn(self._rules, self._rate)))

    def rate(self, view: KeepsakesView, moves: Sequence[Move]) -> Sequence[float]:
        return self._rate(view.raw, moves)

    def _rate(self, position: Position, moves: Sequence[Move]) -> Sequence[float]:
        if position.step == "choose":
            return [0.0] * len(moves)
        plan = self._planner.plan(position.keepsakes, position.seat)
        if position.step == "travel" and moves and isinstance(moves[0], kinds.Travel):
            travels = cast("Sequence[kinds.Travel]", moves)
            if plan.errands:
                return self._rate_travels_to_shop(position, plan, travels)
            return self._rate_travels_home(position, travels)
        if position.step in ("travel", "trade", "draw"):
            return self._rate_ends_of_turn(position, plan, moves)
        if position.step == "move":
            return self._rate_keepsake_moves(position, plan, moves)
        return [self._rating(position, plan, move) for move in moves]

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
        self, position: Position, plan: Plan, travels: Sequence[kinds.Travel]
    ) -> list[float]:
        """Bots spend most of their time in this loop, so `to_trade` is spelled out in it."""
        errands, wanted, means = plan
        purse = self._planner.purse(position.hands[position.seat])
        played: Cards = ()
        ratings = []
        for travel in travels:
            if travel.cards is not played:  # travels with the same cards come together
                played = travel.cards
                kept, spent, landings = self._playing(played)
                payable, waits = means(purse - spent)
            end, perk, nearest = landings[travel.to]
            if payable and end in errands and errands[end].bit & payable:
                ratings.append(kept + perk + errands[end].worth)
                continue
            soonest = NEVER
            for wait, shops in waits:
                if wait + SHORTEST_WALK >= soonest:
                    break
                if (turns := wait + nearest[shops & wanted]) < soonest:
                    soonest = turns
            ratings.append(kept + perk - soonest)
        return ratings

    def _rate_travels_home(
        self, position: Position, travels: Sequence[kinds.Travel]
    ) -> list[float]:
        planner, home, ratings = self._planner, self._town.home, []
        played: Cards = ()
        for travel in travels:
            if travel.cards is not played:
                played = travel.cards
                kept, _, landings = self._playing(played)
                totals = planner.totals(without(position.hands[position.seat], played))
            end, perk, _ = landings[travel.to]
            ratings.append(kept + perk + (WIN if end == home else -planner.to_home(end, totals)))
        return ratings

    def _landings_with(self, colour: str) -> _Landings:
        town, perks = self._town, {colour: CARD, ACTION: ACTION_CARD}
        return {
            name: (space, perks.get(town.kinds[space], 0.0), self._planner.nearest[space])
            for name, space in town.numbers.items()
        }

    def _effects_of_playing(self, cards: Cards) -> tuple[float, Purse, _Landings]:
        """The rating for parting with them, what leaves the purse, and where they can land."""
        kept = -CARD * len(cards) - PIP * total_of(cards)
        return kept, self._planner.purse(cards), self._landings[colour_of(cards[0])]

    def _rate_ends_of_turn(
        self, position: Position, plan: Plan, moves: Sequence[Move]
    ) -> list[float]:
        """Taking a card, drawing from the deck, and the trades that may come before."""
        planner, hand = self._planner, position.hands[position.seat]
        here, purse = position.places[position.seat], planner.purse(hand)
        if plan.errands:
            now, gain = planner.to_trade(plan, here, purse), 0.0
            with_one = {one: planner.to_trade(plan, here, purse + one) for one in ONE_OF.values()}
            for turns in with_one.values():
                gain += 1.7 * (now - turns) / len(with_one)
        else:
            now = planner.to_goal(plan, here, hand)
            gain = 0.4 * (now - 1)
        ratings = []
        for move in moves:
            if isinstance(move, kinds.Take):
                if plan.errands:
                    turns = with_one[planner.one_like[move.card]]
                else:
                    turns = planner.to_goal(plan, here, tuple(sorted((*hand, move.card))))
                ratings.append(CARD + PIP * value_of(move.card) - turns)
            elif isinstance(move, kinds.Draw):
                room = self._box.hand_limit - len(hand)
                ratings.append(CARD * max(1, min(DECK_DRAW, room)) + PIP * 5 + gain - now)
            else:
                ratings.append(self._rating(position, plan, move))
        return ratings

    def _standing(self, plan: Plan, space: Place, hand: Cards) -> float:
        """How good it is to arrive on a space, with a trade still allowed."""
        errand, (payable, _) = plan.errands.get(space), plan.means(self._planner.purse(hand))
        if errand and errand.bit & payable:
            return errand.worth
        return -self._planner.to_goal(plan, space, hand)

    def _rating(self, position: Position, plan: Plan, move: Move) -> float:
        planner, seat = self._planner, position.seat
        hand, here = position.hands[seat], position.places[seat]
        match move:
            case kinds.Trade(cards):
                if not plan.errands:
                    return -WIN
                own = position.keepsakes[seat]
                bought = replaced(position.keepsakes, seat, replaced(own, own.index(here), TRUNK))
                onward = planner.to_goal(planner.plan(bought, seat), here, without(hand, cards))
                return WIN / 2 - onward - PIP * total_of(cards)
            case kinds.Discard(card):
                return -planner.to_goal(plan, here, removed(hand, card)) - PIP * value_of(card)
            case kinds.Visit(shop):
                return self._standing(plan, self._town.numbers[shop], hand)
            case kinds.Swap(rival):
                there = position.places[rival]
                bonus = CARD * (self._town.kinds[there] == position.travelled)
                setback = self._walk(position, rival, here) - self._walk(position, rival, there)
                return (
                    self._standing(plan, there, hand)
                    + bonus
                    + self._spite(position)[rival] * setback
                )
        return 0.0

    def _spite(self, position: Position) -> list[float]:
        """By seat: what it is worth to delay a rival, going by their trunk and hand size."""
        progress = [
            KEEPSAKE * own.count(TRUNK) + CARD * len(hand) - WIN * (seat == position.seat)
            for seat, (own, hand) in enumerate(zip(position.keepsakes, position.hands, strict=True))
        ]
        return [SPITE * share for share in shares(progress, 1)]

    def _walk(self, position: Position, rival: Seat, space: Place) -> float:
        """A rival's turns to their next goal. Their hand is secret, so only the way counts."""
        return self._planner.to_goal(self._planner.plan(position.keepsakes, rival), space, ())

    def _rate_keepsake_moves(
        self, position: Position, plan: Plan, moves: Sequence[Move]
    ) -> list[float]:
        planner, seat, numbers = self._planner, position.seat, self._town.numbers
        everywhere = planner.everywhere(position.keepsakes)
        purse = planner.purse(position.hands[seat])
        costs = [
            {one.shop: one.turns(place, purse if owner == seat else 0) for one in everywhere}
            for owner, place in enumerate(position.places)
        ]
        has_enough = [self._box.has_enough(position, owner) for owner in range(self.players)]
        spite, ratings = self._spite(position), []
        mine = planner.to_goal(plan, position.places[seat], position.hands[seat])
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
