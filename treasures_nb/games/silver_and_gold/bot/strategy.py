"""Rules of thumb, in points: what a move gains now, and how much work it leaves."""

from collections.abc import Sequence
from math import sqrt
from typing import cast

from treasures_nb.games._shared import Seat
from treasures_nb.games.silver_and_gold.bot import reasons
from treasures_nb.games.silver_and_gold.bot.estimates import (
    ENDGAME,
    Estimates,
    Holding,
    Weights,
    last_gasp,
    to_fill,
)
from treasures_nb.games.silver_and_gold.engine import scoring
from treasures_nb.games.silver_and_gold.engine.cards import Card
from treasures_nb.games.silver_and_gold.engine.fields import Fields
from treasures_nb.games.silver_and_gold.engine.moves import Keep, Mark, Take
from treasures_nb.games.silver_and_gold.engine.position import (
    COIN_BOXES,
    COIN_ROW,
    PALM_BOXES,
    Position,
    Sheet,
)
from treasures_nb.games.silver_and_gold.engine.rules import SilverRules
from treasures_nb.games.silver_and_gold.engine.view import SilverView
from treasures_nb.kit import Move, Strategy, shares

_USUAL_PALM = 2.2
_USUAL_TURNS = 28  # of the games that set the weights
_DECK_SAMPLE = 8
_POINTS_A_TURN = 3.3  # what full maps bring, over a game
_SPREAD = (1.8, 1.35)  # of a lead: in the last turn, and for each root of the turns to come


class SilverStrategy(Strategy[SilverView]):
    horizon = 12
    effort = 700
    care = 0.83

    def __init__(self, rules: SilverRules, weights: Weights | None = None) -> None:
        super().__init__(rules)
        self._rules = rules
        self._weights = weights or Weights()
        self._guess = Estimates(rules, self._weights)

    def rate(self, view: SilverView, moves: Sequence[Move]) -> Sequence[float]:
        if view.raw.step == "mark":
            return self._rate_marks(view.raw, cast("Sequence[Mark]", moves))
        return [self._rate_maps(view.raw, move) for move in moves]

    def plausible(self, view: SilverView, moves: Sequence[Move]) -> Sequence[Move]:
        """Any map. A mark fills a map if one can, and else is the whole pattern if that fits."""
        p = view.raw
        if p.step != "mark":
            return moves
        marks = cast("Sequence[Mark]", moves)
        places = [self._rules.place_of[mark.fields] for mark in marks]
        merits = [(bits == p.open[2 * p.seat + side], bits.bit_count()) for side, bits in places]
        most = max(merits)
        return [mark for mark, merit in zip(marks, merits, strict=True) if merit == most]

    def _rate_marks(self, p: Position, marks: Sequence[Mark]) -> list[float]:
        rules, w, sheet = self._rules, self._weights, p.sheets[p.seat]
        to_come = self._rules.last_turn - p.turn
        cards = [rules.cards[number] for number in p.maps[2 * p.seat : 2 * p.seat + 2]]
        opens = p.open[2 * p.seat : 2 * p.seat + 2]
        work_on = self._guess.work if to_come else to_fill
        works = [work_on(card, fields) for card, fields in zip(cards, opens, strict=True)]
        held = self._holdings(p, p.seat) if to_come < ENDGAME else []
        # Early on, a symbol that stays open is only put off, not lost.
        urgency = max(w.haste, 1 - to_come / ENDGAME)
        ratings, owing = [], max(0, p.owed - 1)
        for mark in marks:
            side, bits = rules.place_of[mark.fields]
            card, left = cards[side], opens[side] ^ bits
            work, other, owed, rating = work_on(card, left), works[1 - side], owing, 0.0
            if bits & card.symbols:
                owed += (bits & card.crosses).bit_count()
                if bits & card.symbols & ~card.crosses:
                    rating = urgency * self._gain(p, sheet, card, bits)
            if not held:
                rest = work + other - w.owed * owed - w.focus * abs(work - other)
                rating += (0 if left else w.finish) - w.turn * rest
            else:
                both = Holding(work, held[side].worth), Holding(other, held[1 - side].worth)
                if to_come:
                    rating += self._guess.outlook(to_come + w.field * owed, *both)
                else:
                    rating += last_gasp(owed, *both) + 0.1 * owed  # a field may hold a symbol
            ratings.append(rating)
        return ratings

    def _gain(self, p: Position, sheet: Sheet, card: Card, bits: Fields) -> int:
        after = self._rules.collect(sheet, card, bits, p.display)
        gain = after.coins - sheet.coins + sum(after.palms) - sum(sheet.palms)
        if after.coins // COIN_ROW > sheet.coins // COIN_ROW:
            gain += sum(p.trophies_left[:1])
        return gain

    def _holdings(self, p: Position, seat: Seat) -> list[Holding]:
        cards, sheet = self._rules.cards, p.sheets[seat]
        pairs = [(cards[p.maps[place]], p.open[place]) for place in (2 * seat, 2 * seat + 1)]
        return [
            Holding(self._guess.work(card, fields), scoring.worth(cards, sheet, card))
            for card, fields in pairs
        ]

    def _rate_maps(self, p: Position, move: Move) -> float:
        if isinstance(move, Keep):
            return sum(self._appeal(p, number) for number in move.maps)
        if isinstance(move, Take):
            return self._appeal(p, move.map)
        sample = p.deck[:: 1 + len(p.deck) // _DECK_SAMPLE]
        return sum(self._appeal(p, number) for number in sample) / len(sample)

    def _appeal(self, p: Position, number: int) -> float:
        """What a fresh map would bring, less the turns that it would take."""
        cards, w, sheet = self._rules.cards, self._weights, p.sheets[p.seat]
        card, to_come = cards[number], self._rules.last_turn - p.turn
        work = self._guess.work(card, card.land)
        worth = scoring.worth(cards, sheet, card) + self._promise(card, to_come)
        treasure = _treasure(p, sheet, card.coins.bit_count(), card.palms.bit_count())
        if to_come >= ENDGAME:
            return worth + treasure - w.effort * work
        kept = max(self._holdings(p, p.seat))
        return self._guess.outlook(to_come, Holding(work, worth), kept) + treasure / 2

    def _promise(self, card: Card, turns: float) -> float:
        """What a map's seal may yet earn from maps that are still to be filled."""
        return self._weights.seal * card.seal.points * turns / _USUAL_TURNS if card.seal else 0

    def prospects(self, position: Position) -> Sequence[float]:
        strengths = [self.expected(position, seat) for seat in range(self.players)]
        last, more = _SPREAD
        return shares(strengths, last + more * sqrt(self._rules.last_turn - position.turn))

    def expected(self, p: Position, seat: Seat) -> float:
        """The seat's final score, guessed. It leaves out what all seats may expect alike."""
        cards, sheet, w = self._rules.cards, p.sheets[seat], self._weights
        to_come = self._rules.last_turn - p.turn
        turns = to_come + 1 - p.has_marked(seat) + w.field * p.owed * (seat == p.seat)
        places = (2 * seat, 2 * seat + 1)
        coins = sum((p.open[at] & cards[p.maps[at]].coins).bit_count() for at in places)
        palms = sum((p.open[at] & cards[p.maps[at]].palms).bit_count() for at in places)
        rows, loose = divmod(sheet.coins, COIN_ROW)
        best = sum(p.trophies_left[:1])
        points = scoring.score(cards, sheet).total + best * (rows > len(sheet.trophies))
        hopes = _treasure(p, sheet, coins, palms) + best * loose / (COIN_ROW + 1)
        mine = (*sheet.full, *p.maps[2 * seat : 2 * seat + 2])
        promises = sum(self._promise(cards[number], turns) for number in mine)
        held = self._holdings(p, seat)
        if to_come >= ENDGAME:
            maps = sum(worth - work * _POINTS_A_TURN for work, worth in held)
            maps += turns * _POINTS_A_TURN
        elif turns:
            maps = self._guess.outlook(turns, *held)
        else:
            maps = sum(worth for work, worth in held if not work)
        return points + hopes * min(1, turns / ENDGAME) + promises + maps

    def reason(self, view: SilverView, move: Move) -> str:
        return reasons.reason(view, move)


def _treasure(p: Position, sheet: Sheet, coins: int, palms: int) -> float:
    """About what so many more coins and palms would score, a share of a trophy included."""
    a_coin = 1 + sum(p.trophies_left[:1]) / (COIN_ROW + 1)
    return (
        min(coins, COIN_BOXES - sheet.coins) * a_coin
        + min(palms, PALM_BOXES - len(sheet.palms)) * _USUAL_PALM
    )
