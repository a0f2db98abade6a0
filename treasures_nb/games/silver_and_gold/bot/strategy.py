"""Rules of thumb, in points: what a move gains now, and how much work it leaves."""

from collections.abc import Callable, Sequence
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
    MapNumber,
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
        self._fresh = [
            (self._guess.work(card, card.land), card.coins.bit_count(), card.palms.bit_count())
            for card in rules.cards
        ]

    def rate(self, view: SilverView, moves: Sequence[Move]) -> Sequence[float]:
        if view.raw.step == "mark":
            return self._rate_marks(view.raw, cast("Sequence[Mark]", moves))
        return self._rate_maps(view.raw, moves)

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
        """A study spends a third of its time in this loop, so all else is looked up before it."""
        rules, w, guess = self._rules, self._weights, self._guess
        place_of, bare_work = rules.place_of, guess.bare_work
        a_turn, a_cross, an_owed, focus = w.turn, w.cross, w.owed, w.focus
        to_come, first = rules.last_turn - p.turn, 2 * p.seat
        work_on = guess.work if to_come else to_fill
        one, two = rules.cards[p.maps[first]], rules.cards[p.maps[first + 1]]
        sides = (
            (one, one.symbols, one.crosses, p.open[first], work_on(two, p.open[first + 1])),
            (two, two.symbols, two.crosses, p.open[first + 1], work_on(one, p.open[first])),
        )
        worths = [worth for _, worth in self._holdings(p, p.seat)] if to_come < ENDGAME else []
        # Early on, a symbol that stays open is only put off, not lost.
        urgency = max(w.haste, 1 - to_come / ENDGAME)
        gains: dict[tuple[int, Fields], float] = {}  # many marks cover the same coins and palms
        ratings, owing = [], max(0, p.owed - 1)
        for mark in marks:
            side, bits = place_of[mark.fields]
            card, symbols, crosses, fields, other_work = sides[side]
            left, owed, rating = fields ^ bits, owing, 0.0
            work = bare_work[left] or guess.count_work(left)  # `guess.work`, without the call
            if left & crosses:
                work -= a_cross * (left & crosses).bit_count()
            if bits & symbols:
                owed += (bits & crosses).bit_count()
                if found := bits & symbols & ~crosses:
                    if (side, found) not in gains:
                        gains[side, found] = urgency * self._gain(p, card, found)
                    rating = gains[side, found]
            if to_come >= ENDGAME:
                rest = work + other_work - an_owed * owed - focus * abs(work - other_work)
                rating += (0.0 if left else w.finish) - a_turn * rest
            elif to_come:
                turns, other = to_come + w.field * owed, (other_work, worths[1 - side])
                rating += guess.outlook(turns, (work, worths[side]), other)
            else:
                marked, other = (to_fill(card, left), worths[side]), (other_work, worths[1 - side])
                rating += last_gasp(owed, marked, other) + 0.1 * owed  # a field may hold a symbol
            ratings.append(rating)
        return ratings

    def _gain(self, p: Position, card: Card, bits: Fields) -> int:
        sheet = p.sheets[p.seat]
        after = self._rules.collect(sheet, card, bits, p.display)
        gain = after.coins - sheet.coins + sum(after.palms) - sum(sheet.palms)
        if after.coins // COIN_ROW > sheet.coins // COIN_ROW:
            gain += _best_trophy(p)
        return gain

    def _holdings(self, p: Position, seat: Seat) -> list[Holding]:
        cards, first = self._rules.cards, 2 * seat
        left, right = cards[p.maps[first]], cards[p.maps[first + 1]]
        work, worth = self._guess.work, scoring.worths(cards, p.sheets[seat])
        return [
            (work(left, p.open[first]), worth(left)),
            (work(right, p.open[first + 1]), worth(right)),
        ]

    def _rate_maps(self, p: Position, moves: Sequence[Move]) -> list[float]:
        cards, w, sheet = self._rules.cards, self._weights, p.sheets[p.seat]
        to_come = self._rules.last_turn - p.turn
        kept = max(self._holdings(p, p.seat)) if to_come < ENDGAME else None
        worth_of, treasure_of = scoring.worths(cards, sheet), _treasure(sheet, _best_trophy(p))

        def appeal(number: MapNumber) -> float:
            """What a fresh map would bring, less the turns that it would take."""
            card = cards[number]
            work, coins, palms = self._fresh[number]
            worth = worth_of(card) + self._promise(card, to_come)
            treasure = treasure_of(coins, palms)
            if kept is None:
                return worth + treasure - w.effort * work
            return self._guess.outlook(to_come, (work, worth), kept) + treasure / 2

        def rating(move: Move) -> float:
            if isinstance(move, Keep):
                return sum(map(appeal, move.maps))
            if isinstance(move, Take):
                return appeal(move.map)
            sample = p.deck[:: 1 + len(p.deck) // _DECK_SAMPLE]
            return sum(map(appeal, sample)) / len(sample)

        return list(map(rating, moves))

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
        best = _best_trophy(p)
        points = scoring.score(cards, sheet).total + best * (rows > len(sheet.trophies))
        hopes = _treasure(sheet, best)(coins, palms) + best * loose / (COIN_ROW + 1)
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


def _best_trophy(p: Position) -> int:
    return sum(p.trophies_left[:1])


def _treasure(sheet: Sheet, trophy: int) -> Callable[[int, int], float]:
    """About what so many more coins and palms would score, a share of `trophy` included."""
    a_coin = 1 + trophy / (COIN_ROW + 1)
    coin_room, palm_room = COIN_BOXES - sheet.coins, PALM_BOXES - len(sheet.palms)
    return lambda coins, palms: (
        (coins if coins < coin_room else coin_room) * a_coin
        + (palms if palms < palm_room else palm_room) * _USUAL_PALM
    )
