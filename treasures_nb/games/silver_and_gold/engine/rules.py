"""The rules of Silver & Gold."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, combinations
from typing import TYPE_CHECKING, Any

from treasures_nb.games._shared import Seat
from treasures_nb.games.silver_and_gold.engine import narration, refusals, scoring, spots, turn_end
from treasures_nb.games.silver_and_gold.engine.cards import Card, expeditions, map_cards
from treasures_nb.games.silver_and_gold.engine.fields import Fields
from treasures_nb.games.silver_and_gold.engine.marks import SINGLES, pattern_fits, single_marks
from treasures_nb.games.silver_and_gold.engine.moves import Deal, Draw, Keep, Mark, Reveal, Take
from treasures_nb.games.silver_and_gold.engine.position import (
    COIN_BOXES,
    DEALT,
    DISPLAY,
    HELD,
    NO_MAP,
    NO_PATTERN,
    PALM_BOXES,
    TURNS_A_ROUND,
    MapNumber,
    Position,
    Sheet,
)
from treasures_nb.kit import (
    CHANCE,
    Chance,
    IllegalMove,
    Move,
    Outcome,
    Result,
    Rules,
    Teller,
    removed,
    replaced,
)

if TYPE_CHECKING:
    from treasures_nb.games.silver_and_gold.setup.options import SilverOptions
    from treasures_nb.games.silver_and_gold.setup.pack import SilverPack

_DRAW = Draw()
_keep_move = lru_cache(maxsize=4096)(Keep)
_RULE_OF_STEP = {
    "deal": "deal",
    "keep": "deal",
    "display": "deal",
    "reveal": "reveal",
    "mark": "mark-pattern",
    "pick": "complete-map",
    "draw": "complete-map",
    "refill": "complete-map",
    "over": "rounds",
}


class SilverRules(Rules[Position]):
    move_types = (Mark, Keep, Take, Draw, Deal, Reveal)

    def __init__(self, options: "SilverOptions", pack: "SilverPack") -> None:
        super().__init__(options, pack)
        self.open_stack = options.open_stack
        self.rounds = options.rounds
        self.last_turn = options.rounds * TURNS_A_ROUND - 1  # counted from 0
        self.cards = map_cards(pack.maps)
        self.patterns, self.whole_stack = expeditions(pack.expeditions)
        self.pattern_named = {one.name.lower(): kind for kind, one in enumerate(self.patterns)}
        self.fits = [pattern_fits(pattern.cells) for pattern in self.patterns]
        self.place_of = {
            mark.fields: (side, bits)
            for both in (SINGLES, *self.fits)
            for side, fits in enumerate(both)
            for mark, bits in zip(fits.marks, fits.places, strict=True)
        }
        self._deals = [(Deal(card.number), 1) for card in self.cards]
        self._takes = [Take(card.number) for card in self.cards]
        self._reveals = lru_cache(maxsize=1024)(self._reveals_from)

    def start(self) -> Position:
        empty = (NO_MAP,) * (HELD * self.players)
        return Position(
            step="deal",
            seat=0,
            turn=0,
            owed=0,
            open=empty,
            sheets=(Sheet(),) * self.players,
            pattern=NO_PATTERN,
            stack=self.whole_stack,
            maps=empty,
            display=(),
            deck=tuple(range(1, len(self.cards))),
            dealt=((),) * self.players,
        )

    def to_move(self, position: Position) -> Seat | Chance | None:
        if position.step in ("mark", "pick", "keep"):
            return position.seat
        return None if position.step == "over" else CHANCE

    def moves(self, position: Position) -> Sequence[Move]:
        p = position
        if p.step == "mark":
            left, right = p.open[2 * p.seat], p.open[2 * p.seat + 1]
            singles = single_marks(left, right)
            if p.owed:
                return singles
            on_left, on_right = self.fits[p.pattern]
            return on_left.on(left) + on_right.on(right) + singles
        if p.step == "keep":
            return tuple(map(_keep_move, combinations(p.dealt[p.seat], HELD)))
        takes = tuple([self._takes[number] for number in p.display])
        return (*takes, _DRAW) if p.deck else takes

    def odds(self, position: Position) -> Sequence[tuple[Outcome, int]]:
        if position.step == "reveal":
            return self._reveals(position.stack)
        deals = self._deals
        return [deals[number] for number in position.deck]

    def _reveals_from(self, stack: tuple[int, ...]) -> tuple[tuple[Outcome, int], ...]:
        names = list(self.pattern_named)
        return tuple((Reveal(names[kind]), count) for kind, count in Counter(stack).items())

    def chance_source(self, position: Position) -> str:
        return "expeditions" if position.step == "reveal" else "maps"

    def apply(self, position: Position, move: Move, tell: Teller | None) -> Position:
        if type(move) is Mark:
            return self._mark(position, move, tell)
        if type(move) is Reveal:
            return self._reveal(position, self.pattern_named[move.pattern], tell)
        if type(move) is Deal:
            return self._deal(position, move.map, tell)
        if type(move) is Keep:
            return self._keep(position, move.maps, tell)
        if type(move) is Take:
            if tell:
                narration.tell_pick(tell, position.seat, self.cards[move.map], spots.DISPLAY)
            p = position._replace(display=removed(position.display, move.map))
            return turn_end.replace_maps(self, self._with_map(p, move.map), tell)
        if tell:
            narration.tell_deck_chosen(tell, position.seat)
        return position._replace(step="draw")

    def _deal(self, p: Position, number: MapNumber, tell: Teller | None) -> Position:
        card, deck = self.cards[number], removed(p.deck, number)
        if p.step == "deal":
            if tell:
                narration.tell_deal(tell, p.seat, card)
            dealt = replaced(p.dealt, p.seat, (*p.dealt[p.seat], number))
            seat = p.seat + (len(dealt[p.seat]) == DEALT)
            if seat < self.players:
                return p._replace(seat=seat, deck=deck, dealt=dealt)
            return p._replace(step="keep", seat=0, deck=deck, dealt=dealt)
        if p.step == "draw":
            if tell:
                narration.tell_pick(tell, p.seat, card, spots.DECK)
            return turn_end.replace_maps(self, self._with_map(p._replace(deck=deck), number), tell)
        p = p._replace(display=(*p.display, number), deck=deck)
        if p.step == "refill":
            if tell:
                narration.tell_refill(tell, card)
            return turn_end.refill(self, p, tell)
        is_last = len(p.display) == DISPLAY
        if tell:
            narration.tell_display(tell, card, is_last=is_last)
        return p._replace(step="reveal") if is_last else p

    def _keep(self, p: Position, kept: tuple[int, ...], tell: Teller | None) -> Position:
        if tell:
            narration.tell_keep(tell, p.seat, [self.cards[number] for number in kept])
        for number in kept:
            p = self._with_map(p, number)
        returned = [number for number in p.dealt[p.seat] if number not in kept]
        seat = (p.seat + 1) % self.players
        return p._replace(
            step="keep" if seat else "display",
            seat=seat,
            deck=tuple(sorted((*p.deck, *returned))),
            dealt=replaced(p.dealt, p.seat, ()),
        )

    def _with_map(self, p: Position, number: MapNumber) -> Position:
        place = p.maps.index(NO_MAP, 2 * p.seat)
        land = self.cards[number].land
        return p._replace(maps=replaced(p.maps, place, number), open=replaced(p.open, place, land))

    def _reveal(self, p: Position, kind: int, tell: Teller | None) -> Position:
        if tell:
            narration.tell_reveal(
                tell, p, self.patterns[kind], self.rounds, open_stack=self.open_stack
            )
        _, seat, turn, owed, open_, sheets, _, stack, maps, display, deck, dealt = p
        stack = removed(stack, kind)
        p = Position(
            "mark", seat, turn, owed, open_, sheets, kind, stack, maps, display, deck, dealt
        )
        return p if open_[2 * seat] or open_[2 * seat + 1] else self._skip(p, tell)

    def _mark(self, p: Position, mark: Mark, tell: Teller | None) -> Position:
        _, seat, turn, owed, open_, sheets, pattern, stack, maps, display, deck, dealt = p
        side, bits = self.place_of[mark.fields]
        place = 2 * seat + side
        card = self.cards[maps[place]]
        open_ = replaced(open_, place, open_[place] ^ bits)
        if owed:
            owed -= 1
        if bits & card.symbols:
            owed += (bits & card.crosses).bit_count()
            sheets = replaced(sheets, seat, self.collect(sheets[seat], card, bits, display))
        if tell:
            narration.tell_mark(tell, p, self.cards, side, bits, sheets[seat])
        if owed and not (open_[place] or open_[place ^ 1]):
            if tell:
                narration.tell_lost_crosses(tell, seat, owed)
            owed = 0
        if not owed:
            seat = (seat + 1) % self.players
        p = Position(
            "mark", seat, turn, owed, open_, sheets, pattern, stack, maps, display, deck, dealt
        )
        if not owed and seat == turn % self.players:
            return turn_end.score_from(self, p, 0, tell)
        return p if open_[2 * seat] or open_[2 * seat + 1] else self._skip(p, tell)

    def collect(self, sheet: Sheet, card: Card, bits: Fields, display: Sequence[int]) -> Sheet:
        """The score card once the coins and palms among `bits` are written on it."""
        coins, palms, trophies, full = sheet
        coins = min(COIN_BOXES, coins + (bits & card.coins).bit_count())
        if found := (bits & card.palms).bit_count():
            palms = (palms + (scoring.palm_points(self.cards, display),) * found)[:PALM_BOXES]
        return Sheet(coins, palms, trophies, full)

    def _skip(self, p: Position, tell: Teller | None) -> Position:
        """Pass over the seat to mark, and any after it, for having no map."""
        seat = p.seat
        while not (p.open[2 * seat] or p.open[2 * seat + 1]):
            if tell:
                narration.tell_skip(tell, seat)
            seat = (seat + 1) % self.players
            if seat == p.start_player:
                return turn_end.score_from(self, p, 0, tell)
        return p._replace(seat=seat)

    def rule_in_force(self, position: Position) -> str:
        return "cross" if position.owed else _RULE_OF_STEP[position.step]

    def refuse(self, position: Position, move: Move) -> IllegalMove:
        return refusals.refusal(self, position, move)

    def result(self, position: Position) -> Result:
        return scoring.result(self.cards, position.sheets)

    def turns(self, position: Position) -> tuple[int, ...]:
        return tuple(position.turn + position.has_marked(seat) for seat in range(self.players))

    def turn_of(self, position: Position, seat: Seat) -> int:
        return position.turn + 1  # `turns` counts it at the mark, before bonuses and new maps

    def census(self, position: Position) -> Mapping[Any, int]:
        p = position
        numbers = chain(p.maps, p.display, p.deck, *p.dealt, *(sheet.full for sheet in p.sheets))
        trophies = chain(p.trophies_left, *(sheet.trophies for sheet in p.sheets))
        found = Counter(f"map {number}" for number in numbers if number)
        found.update(f"trophy {points}" for points in trophies)
        found["expedition"] = len(p.stack) + p.turn % TURNS_A_ROUND + (p.pattern != NO_PATTERN)
        return found
