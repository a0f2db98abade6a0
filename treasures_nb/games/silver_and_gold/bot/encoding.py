"""Silver & Gold as numbers."""

from collections.abc import Sequence
from itertools import combinations

from treasures_nb.games._shared import Seat
from treasures_nb.games.silver_and_gold.engine import scoring
from treasures_nb.games.silver_and_gold.engine.cards import COLOURS
from treasures_nb.games.silver_and_gold.engine.fields import AREA, Fields
from treasures_nb.games.silver_and_gold.engine.moves import Deal, Keep, Mark, Reveal, Take
from treasures_nb.games.silver_and_gold.engine.position import (
    COIN_BOXES,
    DEALT,
    DISPLAY,
    HELD,
    NO_MAP,
    PALM_BOXES,
    TROPHIES,
    TURNS_A_ROUND,
    Position,
)
from treasures_nb.games.silver_and_gold.engine.rules import SilverRules
from treasures_nb.games.silver_and_gold.engine.view import SilverView
from treasures_nb.kit import Encoding, Move

_PAIRS = list(combinations(range(DEALT), HELD))
_MOST_POINTS_A_ROUND = 62.5  # a total above this is observed as this


class SilverEncoding(Encoding[SilverView]):
    """Actions: each set of fields that can be marked, pairs to keep, display places, the deck."""

    def __init__(self, rules: SilverRules) -> None:
        super().__init__(rules)
        self._rules = rules
        self._turns = rules.last_turn + 1
        self._most_points = _MOST_POINTS_A_ROUND * rules.rounds
        self._marks = {fields: number for number, fields in enumerate(rules.place_of)}
        self._first_keep = len(self._marks)
        self._first_take = self._first_keep + len(_PAIRS)
        self.actions = self._first_take + DISPLAY + 1
        deals = [Deal(card.number) for card in rules.cards[1:]]
        self.outcomes = (*deals, *map(Reveal, rules.pattern_named))
        crosses = sum(card.crosses.bit_count() for card in rules.cards)
        self.longest_game = rules.players * (1 + self._turns * (1 + HELD)) + crosses
        self._top_points = max(1, *(card.points for card in rules.cards))
        self._top_seal = max(card.seal.points if card.seal else 1 for card in rules.cards)

    def action(self, view: SilverView, move: Move) -> int:
        p = view.raw
        match move:
            case Mark(fields):
                return self._marks[fields]
            case Keep(maps):
                return self._first_keep + _PAIRS.index(
                    tuple(sorted(map(p.dealt[p.seat].index, maps)))
                )
            case Take(number):
                return self._first_take + p.display.index(number)
        return self.actions - 1

    def observe(self, view: SilverView) -> Sequence[float]:
        rules, p, me = self._rules, view.raw, view.seat or 0
        numbers: list[float] = []
        for place in range(self.players):
            numbers += self._seat(p, (me + place) % self.players)
        # Dealt maps and the display are never there together, so they share four places.
        for number in (*(p.dealt[me] or p.display), *[NO_MAP] * DISPLAY)[:DISPLAY]:
            numbers += self._map(number, rules.cards[number].land)
        for kind in range(len(rules.patterns)):
            numbers += [p.pattern == kind, p.stack.count(kind) / rules.whole_stack.count(kind)]
        numbers += [p.step == step for step in ("keep", "mark", "pick")]
        numbers += [
            p.turn / self._turns,
            p.turn % TURNS_A_ROUND / TURNS_A_ROUND,
            min(1, p.owed / AREA),
        ]
        numbers += [len(p.trophies_left) / len(TROPHIES), len(p.deck) / len(rules.cards)]
        return [float(number) for number in numbers]

    def _seat(self, p: Position, seat: Seat) -> list[float]:
        cards, sheet = self._rules.cards, p.sheets[seat]
        seals = [seal for number in sheet.full if (seal := cards[number].seal)]
        return [
            *self._map(p.maps[2 * seat], p.open[2 * seat]),
            *self._map(p.maps[2 * seat + 1], p.open[2 * seat + 1]),
            sheet.coins / COIN_BOXES,
            len(sheet.palms) / PALM_BOXES,
            min(1, scoring.score(cards, sheet).total / self._most_points),
            *(min(1, count / 12) for count in scoring.colour_counts(cards, sheet)),
            *(min(1, sum(s.points for s in seals if s.colour == name) / 12) for name in COLOURS),
            seat == p.start_player,
            seat == self._rules.to_move(p),
        ]

    def _map(self, number: int, open_fields: Fields) -> list[float]:
        card = self._rules.cards[number]
        planes = (open_fields & bits for bits in (card.land, card.coins, card.crosses, card.palms))
        seal_colour, seal_points = card.seal or ("", 0)
        return [
            *(plane >> at & 1 for plane in planes for at in range(AREA)),
            *(card.colour == name for name in COLOURS),
            *((seal_colour == name) * seal_points / self._top_seal for name in COLOURS),
            card.points / self._top_points,
        ]
