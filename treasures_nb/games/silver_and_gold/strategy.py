"""Rules of thumb, in points: what a move gains now, and how much work it leaves."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from treasures_nb.core.moves import Move
from treasures_nb.core.strategy import Strategy, shares
from treasures_nb.core.words import counted, listed
from treasures_nb.games.silver_and_gold import scoring
from treasures_nb.games.silver_and_gold.cards import Card
from treasures_nb.games.silver_and_gold.effects import effects
from treasures_nb.games.silver_and_gold.fields import SIDE, bits_of
from treasures_nb.games.silver_and_gold.moves import Keep, Mark, Take
from treasures_nb.games.silver_and_gold.position import (
    COIN_BOXES,
    COIN_ROW,
    NO_MAP,
    PALM_BOXES,
    TURNS,
    Position,
    Sheet,
)
from treasures_nb.games.silver_and_gold.rules import SilverRules
from treasures_nb.games.silver_and_gold.view import SilverView


class Weights(NamedTuple):
    """benchmarks/tuning/silver_and_gold.py searches for these."""

    turn: float = 3.4  # points that a turn is worth
    field: float = 0.3  # turns that an open field takes
    loner: float = 0.3  # and more, if no open field is beside it
    awkward: float = 0.8  # and more for a map, times the share of the cards that fit nowhere
    cross: float = 0.4  # turns that a red cross saves
    unused: float = 0.6  # the share of a symbol's worth that counts while it is still open
    finish: float = 1.0  # points for getting a fresh map sooner
    focus: float = 0.1  # turns off for the difference between the two maps' work
    doubt: float = 0.45  # how unsure a guess of the turns needed is
    seal: float = 1.0  # future maps of a seal's colour, at the start of the game
    pick: float = 0.8  # the share of a turn's worth by which a new map's work is judged


_NOT_LEFT, _NOT_RIGHT = 0xEEEE, 0x7777
_ENDGAME = 7  # turns left, from which on a map may stay unfinished


class SilverStrategy(Strategy[SilverView]):
    horizon = 12

    def __init__(self, rules: SilverRules, weights: Weights | None = None) -> None:
        super().__init__(rules)
        self._rules = rules
        self._weights = weights or Weights()
        self._bare_work = lru_cache(maxsize=1 << 16)(self._count_work)

    def _count_work(self, fields: int) -> float:
        """About how many turns it takes to cross off these fields, symbols aside."""
        if not fields:
            return 0.0
        rules, w = self._rules, self._weights
        beside = (
            fields << 1 & _NOT_LEFT | fields >> 1 & _NOT_RIGHT | fields << SIDE | fields >> SIDE
        )
        misfits = sum(not rules.fits[kind][0][fields] for kind in rules.whole_stack)
        return (
            w.field * fields.bit_count()
            + w.loner * (fields & ~beside).bit_count()
            + w.awkward * misfits / len(rules.whole_stack)
        )

    def _work(self, card: Card, fields: int) -> float:
        saved = self._weights.cross * self._weights.unused * (fields & card.crosses).bit_count()
        return self._bare_work(fields) - saved

    def rate(self, view: SilverView, moves: Sequence[Move]) -> Sequence[float]:
        p = view.raw
        if p.step == "mark":
            return self._rate_marks(p, moves)
        return [self._rate_maps(p, move) for move in moves]

    def _rate_marks(self, p: Position, moves: Sequence[Move]) -> list[float]:
        rules, w, sheet = self._rules, self._weights, p.sheets[p.seat]
        cards = [rules.cards[number] for number in p.maps[2 * p.seat : 2 * p.seat + 2]]
        opens = p.open[2 * p.seat : 2 * p.seat + 2]
        works = [self._work(card, fields) for card, fields in zip(cards, opens, strict=True)]
        turns_left = TURNS - 1 - p.turn
        late = turns_left < _ENDGAME
        worths = [scoring.worth(rules.cards, sheet, card) for card in cards] if late else []
        # Early on, a symbol that stays open is only put off, not lost.
        urgency = 1 - w.unused * min(1, turns_left / _ENDGAME)
        ratings, owing = [], max(0, p.owed - 1)
        for move in moves:
            side, bits = rules.place_of[move.fields]  # type: ignore[attr-defined]
            card, left, other = cards[side], opens[side] ^ bits, 1 - side
            work, owed, rating = self._work(card, left), owing, 0.0
            if bits & card.symbols:
                owed += (bits & card.crosses).bit_count()
                if bits & card.symbols & ~card.crosses:
                    rating = urgency * self._gain(p, sheet, card, bits)
            if not late:
                rest = work + works[other] - w.cross * owed - w.focus * abs(work - works[other])
                rating += (0 if left else w.finish) - w.turn * rest
            elif turns_left:
                spare = turns_left + w.cross * owed
                rating += self._outlook(spare, work, worths[side], works[other], worths[other])
            else:
                needs = _to_fill(card, left), _to_fill(cards[other], opens[other])
                rating += _last_gasp(owed, needs, (worths[side], worths[other]))
                rating += 0.1 * owed
            ratings.append(rating)
        return ratings

    def _gain(self, p: Position, sheet: Sheet, card: Card, bits: int) -> float:
        after = self._rules.collect(sheet, card, bits, p.display)
        gain = after.coins - sheet.coins + sum(after.palms) - sum(sheet.palms)
        if after.coins // COIN_ROW > sheet.coins // COIN_ROW:
            gain += sum(p.trophies_left[:1])
        return gain

    def _outlook(
        self, turns: float, work: float, worth: float, work2: float, worth2: float
    ) -> float:
        """The points to expect of two maps in the last turns, filling the quicker one first."""
        if work2 < work:
            work, worth, work2, worth2 = work2, worth2, work, worth
        w = self._weights
        first = 1 / (1 + exp((work - turns - 0.3) / w.doubt)) if work else 1
        second = 1 / (1 + exp((work + work2 - turns - 0.3) / w.doubt)) if work2 else 1
        # Turns to spare go into a third map, which seldom pays in full.
        return worth * first + worth2 * second + max(0, turns - work - work2) * w.turn / 2

    def _rate_maps(self, p: Position, move: Move) -> float:
        if isinstance(move, Keep):
            return sum(self._appeal(p, number) for number in move.maps)
        if isinstance(move, Take):
            return self._appeal(p, move.map)
        sample = p.deck[:: 1 + len(p.deck) // 8]
        return sum(self._appeal(p, number) for number in sample) / len(sample)

    def _appeal(self, p: Position, number: int) -> float:
        """What a fresh map would bring, less the turns that it would take."""
        rules, w, sheet = self._rules, self._weights, p.sheets[p.seat]
        card, turns_left = rules.cards[number], TURNS - 1 - p.turn
        worth = scoring.worth(rules.cards, sheet, card) + 0.0
        if card.seal:
            worth += w.seal * card.seal.points * 2 * turns_left / TURNS
        coins = min(card.coins.bit_count(), COIN_BOXES - sheet.coins)
        palms = min(card.palms.bit_count(), PALM_BOXES - len(sheet.palms))
        symbols = coins * (1 + sum(p.trophies_left[:1]) / (COIN_ROW + 1)) + palms * 2.2
        work = self._bare_work(card.land) - w.cross * card.crosses.bit_count()
        if turns_left >= _ENDGAME:
            return worth + symbols - w.pick * w.turn * work
        held = [at for at in (2 * p.seat, 2 * p.seat + 1) if p.maps[at] != NO_MAP]
        other = rules.cards[p.maps[held[0]] if held else NO_MAP]
        other_work = self._work(other, p.open[held[0]]) if held else 0
        other_worth = scoring.worth(rules.cards, sheet, other)
        return self._outlook(turns_left, work, worth, other_work, other_worth) + symbols / 2

    def prospects(self, position: Position) -> Sequence[float]:
        strengths = [self.expected(position, seat) for seat in range(self.players)]
        return shares(strengths, 1.0 + 0.9 * sqrt(TURNS - 1 - position.turn))

    def expected(self, p: Position, seat: int) -> float:
        """The seat's final score, guessed. It leaves out what all seats may expect alike."""
        rules, w, sheet = self._rules, self._weights, p.sheets[seat]
        points = scoring.score(rules.cards, sheet).total + 0.0
        turns = TURNS - p.turn - p.has_marked(seat) + w.cross * p.owed * (seat == p.seat)
        rows, coins = divmod(sheet.coins, COIN_ROW)
        best = sum(p.trophies_left[:1])
        points += best * (rows > len(sheet.trophies)) + best * coins / 6 * min(1, turns / 8)
        terms: list[float] = []
        for place in (2 * seat, 2 * seat + 1):
            card, fields = rules.cards[p.maps[place]], p.open[place]
            terms += [self._work(card, fields), scoring.worth(rules.cards, sheet, card)]
            treasure = (fields & card.coins).bit_count() + 2 * (fields & card.palms).bit_count()
            points += treasure * min(1, turns / 6)
        if turns >= _ENDGAME:
            return points + terms[1] + terms[3] + (turns - terms[0] - terms[2]) * w.turn
        if turns == 0:
            return points + sum(terms[at + 1] for at in (0, 2) if not terms[at])
        return points + self._outlook(turns, *terms)

    def reason(self, view: SilverView, move: Move) -> str:
        rules, p = self._rules, view.raw
        if isinstance(move, Mark):
            return _mark_reason(view, move)
        if isinstance(move, Keep | Take):
            numbers = move.maps if isinstance(move, Keep) else (move.map,)
            sheet = p.sheets[p.seat]
            return "gets " + listed(_offer(rules, sheet, rules.cards[n]) for n in numbers)
        return "tries the deck for a map that suits better than those in the display"


def _to_fill(card: Card, fields: int) -> int:
    """How many owed fields fill a map, as each red cross on it gives one back."""
    return max(1, (fields & ~card.crosses).bit_count()) if fields else 0


def _last_gasp(owed: int, needs: tuple[int, int], worths: tuple[int, int]) -> int:
    """The points for the maps that the fields still owed can fill, with no turn to come."""
    if sum(needs) <= owed:
        return sum(worths)
    return max(worth * (need <= owed) for need, worth in zip(needs, worths, strict=True))


def _mark_reason(view: SilverView, move: Mark) -> str:
    would = effects(view, bits_of(move.fields))
    phrases = would.phrases()
    if would.left_open:
        left = counted(would.left_open.bit_count(), "field")
        fitting = [one for one in view.rules.fits if one[0][would.left_open]]
        room = f", with room for {counted(len(fitting), 'kind')} of pattern" * (not phrases)
        phrases.append(f"leaves {left} on the {would.card.colour} map{room * bool(fitting)}")
    return listed(phrases)


def _offer(rules: SilverRules, sheet: Sheet, card: Card) -> str:
    worth = scoring.worth(rules.cards, sheet, card)
    extras = [
        counted(bits.bit_count(), *nouns)
        for bits, nouns in (
            (card.coins, ["coin"]),
            (card.palms, ["palm"]),
            (card.crosses, ["red cross", "red crosses"]),
        )
        if bits
    ] + ["a seal"] * bool(card.seal)
    seals = " with seals" * (worth > card.points)
    return f"a map worth {worth}{seals}{f' ({listed(extras)})' * bool(extras)}"
