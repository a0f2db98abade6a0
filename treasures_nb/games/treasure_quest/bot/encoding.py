"""Treasure Quest as numbers."""

from collections.abc import Sequence
from math import ceil
from typing import get_args

from treasures_nb.games.treasure_quest.engine import moves
from treasures_nb.games.treasure_quest.engine.position import OUT, Heading, Step
from treasures_nb.games.treasure_quest.engine.rules import DICE, DIE, QuestRules
from treasures_nb.games.treasure_quest.engine.terms import (
    ADVENTURES,
    GOODS,
    SHORT_KEYS,
    SUPPLIES,
    WINDFALL,
)
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.kit import Encoding, Move, one_hot

_ACTIONS: tuple[Move, ...] = (
    *(moves.Roll(), moves.GoIn(), moves.Pass(), moves.TakePassage(), moves.Escape()),
    *map(moves.Head, ("in", "out")),
    *(kind(name) for kind in (moves.Jump, moves.Travel, moves.GoDirectly) for name in ADVENTURES),
    *(kind(good) for kind in (moves.Buy, moves.Sell) for good in GOODS),
    *(moves.Swap(give, take) for give in GOODS for take in GOODS if give != take),
    *map(moves.Warp, (1, 2, 3)),  # counted on from the player's own seat
)
_NUMBERS = {move: number for number, move in enumerate(_ACTIONS)}

# "danger" is the step with no number set, so that one policy can play with `any_time` or without.
_STEPS = tuple(step for step in get_args(Step) if step != "danger")


class QuestEncoding(Encoding[QuestView]):
    def __init__(self, rules: QuestRules) -> None:
        super().__init__(rules)
        self._rules = rules
        self.actions = len(_ACTIONS)
        self.outcomes = (*(roll for roll, _ in (*DICE, *DIE)), *rules.draws)
        self.longest_game = self.players * _most_decisions(rules)

    def action(self, view: QuestView, move: Move) -> int:
        if isinstance(move, moves.Warp):
            move = moves.Warp((move.seat - view.raw.seat) % self.players)
        return _NUMBERS[move]

    def observe(self, view: QuestView) -> Sequence[float]:
        rules, raw, own = self._rules, view.raw, view.seat or 0
        numbers = one_hot(_STEPS, raw.step)
        for pips in (*raw.dice, 0, 0)[:2]:
            numbers += one_hot(range(1, 7), pips)
        for seat in (own, *rules.rivals[own]):
            player = raw.players[seat]
            numbers += one_hot(range(len(rules.atlas.spaces)), player.place)
            numbers += one_hot(get_args(Heading), player.heading)
            numbers += [float(player.treasures >> adventure & 1) for adventure in range(4)]
            counts = (*player.bag, max(player.lives, 0), player.escapes, player.directs)
            numbers += [min(count / 10, 1.0) for count in counts]
            numbers += [min(player.gold / 50, 1.0), player.turns / rules.turn_limit]
            numbers += [float(player.lives == OUT), float(seat == raw.seat)]
        odds = dict(raw.chest.odds())
        total = sum(odds.values())
        return numbers + [odds.get(card, 0) / total for card in range(len(rules.draws))]


def _most_decisions(rules: QuestRules) -> int:
    """For one player. Each sale, card and corner is counted in the turn that provides for it."""
    questions, sales, cards = 5, 3, 1
    corners = ceil((rules.pay + WINDFALL) / rules.corner_price)
    first_sales = len(SUPPLIES) + SHORT_KEYS
    first_corners = ceil((rules.start_gold + first_sales) / rules.corner_price)
    return rules.turn_limit * (questions + sales + cards + corners) + first_sales + first_corners
