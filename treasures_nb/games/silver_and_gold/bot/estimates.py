"""Guesses at how long a map will take, and at what the last turns will still bring."""

from array import array
from math import exp
from typing import NamedTuple

from treasures_nb.games.silver_and_gold.engine.cards import Card
from treasures_nb.games.silver_and_gold.engine.fields import SIDE, WHOLE_MAP, Fields
from treasures_nb.games.silver_and_gold.engine.marks import StackFits
from treasures_nb.games.silver_and_gold.engine.rules import SilverRules

ENDGAME = 7  # with fewer turns to come, a map may well stay unfinished

_NOT_LEFT, _NOT_RIGHT = 0xEEEE, 0x7777


class Weights(NamedTuple):
    """Found by benchmarks/tuning/silver_and_gold.py."""

    # In turns: the work that a map still needs.
    field: float = 0.39  # each open field
    loner: float = 0.08  # more for one with no open field beside it
    awkward: float = 0.57  # times the share of the expedition cards that fit nowhere
    cross: float = 0.17  # less for each open red cross
    owed: float = 0.12  # less for each field that is owed now
    focus: float = 0.14  # less for each turn by which one map is ahead of the other
    doubt: float = 0.4  # how far off such a guess tends to be
    # In points.
    turn: float = 5.85  # a turn
    finish: float = 0.7  # getting a fresh map
    haste: float = 0.05  # the share of a symbol's points that is won by taking it early
    seal: float = 2.8  # each point of a seal, for the maps that a whole game will add
    effort: float = 2.7  # each turn of work on a map that is being picked
    spare: float = 2.0  # a turn at the end that neither map needs


Holding = tuple[float, float]
"""A map in hand: the turns of work that it needs, and the points that it then gives."""


class Estimates:
    def __init__(self, rules: SilverRules, weights: Weights) -> None:
        self._fits = StackFits(rules.fits[kind][0] for kind in rules.whole_stack)
        self._stack_size = len(rules.whole_stack)
        self._weights = weights
        self.bare_work = array("d", [0]) * (WHOLE_MAP + 1)  # by open fields, and 0 until needed

    def count_work(self, fields: Fields) -> float:
        """The turns that fields take if none is a red cross. It is noted in `bare_work`."""
        if not fields:
            return 0.0
        sideways = fields << 1 & _NOT_LEFT | fields >> 1 & _NOT_RIGHT
        loners = fields & ~(sideways | fields << SIDE | fields >> SIDE)
        misfits = (self._stack_size - self._fits.count_on(fields)) / self._stack_size
        w = self._weights
        work = w.field * fields.bit_count() + w.loner * loners.bit_count() + w.awkward * misfits
        self.bare_work[fields] = work
        return work

    def work(self, card: Card, fields: Fields) -> float:
        """About how many turns it takes to cross off these fields."""
        work = self.bare_work[fields] or self.count_work(fields)
        return work - self._weights.cross * (fields & card.crosses).bit_count()

    def outlook(self, turns: float, one: Holding, other: Holding) -> float:
        """The points to expect of two maps in the last turns, filling the quicker one first."""
        (first, first_worth), (second, second_worth) = (one, other) if one < other else (other, one)
        needed, doubt = first + second, self._weights.doubt
        points = first_worth / (1.0 + exp((first - turns) / doubt)) if first else first_worth
        points += second_worth / (1.0 + exp((needed - turns) / doubt)) if needed else second_worth
        return points + (turns - needed) * self._weights.spare if turns > needed else points


def to_fill(card: Card, fields: Fields) -> int:
    """How many owed fields fill a map, as each red cross on it gives one back."""
    return max(1, (fields & ~card.crosses).bit_count()) if fields else 0


def last_gasp(owed: int, one: Holding, other: Holding) -> float:
    """The points for the maps that the owed fields can fill. Work is `to_fill` here."""
    (work, worth), (other_work, other_worth) = one, other
    if work + other_work <= owed:
        return worth + other_worth
    return max(worth if work <= owed else 0, other_worth if other_work <= owed else 0)
