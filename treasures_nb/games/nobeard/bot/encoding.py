"""Nobeard's Treasure as numbers.

The map can wander far but never holds many symbols. So its cells are numbered in the order in
which they appeared, and both actions and observations go by those numbers.
"""

from collections.abc import Sequence
from functools import lru_cache

from treasures_nb.games.nobeard.engine.chart import counts, footprint
from treasures_nb.games.nobeard.engine.faces import Cell, marks, size, turns, upright
from treasures_nb.games.nobeard.engine.moves import Exchange, LayGoal, Placement
from treasures_nb.games.nobeard.engine.position import HAND, HIDDEN
from treasures_nb.games.nobeard.engine.rules import NobeardRules
from treasures_nb.games.nobeard.engine.view import NobeardView
from treasures_nb.kit import Encoding, Move, one_hot

_TURNS = 4


class NobeardEncoding(Encoding[NobeardView]):
    def __init__(self, rules: NobeardRules) -> None:
        super().__init__(rules)
        self._rules = rules
        faces = [*rules.cards, *(goal.face for goal in rules.goals.values())]
        self._cells = 2 + sum((len(marks(card)) - 2) * n for card, n in rules.copies.items())
        self._corners = max(len(marks(face)) for face in faces) - 1  # the last is never first
        self._span = 1 + sum((max(size(card)) - 1) * n for card, n in rules.copies.items())
        self._total = sum(rules.copies.values())
        self.actions = 2 + (HAND + 1) * _TURNS * self._cells * self._corners
        self.outcomes = (*rules.deals, *rules.draws)
        self.longest_game = rules.last_turn

    def action(self, view: NobeardView, move: Move) -> int:
        """By hand slot, turn, the first map cell covered, and which of the card's covers it."""
        if not isinstance(move, Placement):
            return 0 if isinstance(move, Exchange) else 1
        if isinstance(move, LayGoal):
            slot, card = HAND, view.goal_card or ""
        else:
            card = upright(move.face)
            slot = view.hand.index(card)
        numbered = _numbered(view.laid)
        corner, cell = next((n, at) for n, at in enumerate(footprint(move)) if at in numbered)
        way = slot * _TURNS + turns(card).index(move.face)
        return 2 + (way * self._cells + numbered[cell][0]) * self._corners + corner

    def observe(self, view: NobeardView) -> Sequence[float]:
        rules, raw, me = self._rules, view.raw, view.seat or 0
        seats = [(me + step) % self.players for step in range(self.players)]
        numbers: list[float] = [shown / self._cells for shown in counts(raw.chart)]
        numbers += [raw.turn / rules.last_turn, raw.stock / self._total]
        goals = view.goals
        for seat in seats:
            hand = raw.hands[seat]
            numbers += [float(raw.mover == seat), hand.count(HIDDEN) / HAND]
            numbers += one_hot(rules.goals, goals[seat])
            numbers += [raw.shown[seat].count(card) / HAND for card in rules.cards]
        for cards in (view.hand, raw.under):
            for slot in range(HAND):
                numbers += [float(cards[slot : slot + 1] == (card,)) for card in rules.cards]
        for card, unseen in rules.decks.copies(raw.deck).items():
            numbers += [unseen / rules.copies[card], raw.under.count(card) / rules.copies[card]]
        numbered = _numbered(raw.laid)
        left, top = next(iter(numbered), (0, 0))
        for (x, y), (_, symbol) in numbered.items():
            numbers += [0.5 + (x - left) / 2 / self._span, 0.5 + (y - top) / 2 / self._span]
            numbers += one_hot(range(3), symbol)
        return numbers + [0.0] * 5 * (self._cells - len(numbered))


@lru_cache(maxsize=16)
def _numbered(laid: tuple[Placement, ...]) -> dict[Cell, tuple[int, int]]:
    """Each cell's number and symbol."""
    found: dict[Cell, tuple[int, int]] = {}
    for lay in laid:
        for cell, symbol in footprint(lay).items():
            found.setdefault(cell, (len(found), symbol))
    return found
