"""Pig, a dice game small enough to solve, so that bots and studies can be held to exact answers.

Roll to add to the pot, or bank it. A 1 loses the pot. The first to reach the goal wins.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import treasures_nb as tnb
from treasures_nb.core.model.encoding import Encoding
from treasures_nb.core.model.moves import Move, Outcome
from treasures_nb.core.model.parts import Parts
from treasures_nb.core.model.rules import Result, Rules
from treasures_nb.core.model.strategy import Strategy, shares
from treasures_nb.core.model.view import View
from treasures_nb.core.tuples import replaced

GOAL = 20


@dataclass(frozen=True, slots=True)
class Roll(Move):
    form = "roll"


@dataclass(frozen=True, slots=True)
class Bank(Move):
    form = "bank"


@dataclass(frozen=True, slots=True)
class Die(Outcome):
    form = "die {pips}"
    pips: int


ROLL, BANK = Roll(), Bank()
DIE = tuple((Die(pips), 1) for pips in range(1, 7))


class Position(NamedTuple):
    banks: tuple[int, ...]
    turns: tuple[int, ...]
    seat: int = 0
    pot: int = 0
    rolling: bool = False


class PigRules(Rules):
    move_types = (Roll, Bank, Die)

    def start(self):
        return Position((0,) * self.players, (0,) * self.players)

    def to_move(self, position):
        if max(position.banks) >= GOAL:
            return None
        return tnb.CHANCE if position.rolling else position.seat

    def moves(self, position):
        return (ROLL, BANK) if position.pot else (ROLL,)

    def odds(self, position):
        return DIE

    def apply(self, position, move, tell):
        banks, turns, seat, pot, _ = position
        if move == ROLL:
            return Position(banks, turns, seat, pot, True)
        if move == BANK:
            banks = replaced(banks, seat, banks[seat] + pot)
        elif move.pips > 1:
            return Position(banks, turns, seat, pot + move.pips)
        return Position(banks, replaced(turns, seat, turns[seat] + 1), (seat + 1) % self.players)

    def rule_in_force(self, position):
        return "roll"

    def refuse(self, position, move):
        return tnb.IllegalMove("roll", "The pot is empty.")

    def result(self, position):
        winner = position.banks.index(max(position.banks))
        reason = "walkover" if sum(position.banks) == position.banks[winner] else "race"
        return Result((winner,), position.banks, reason)

    def turns(self, position):
        return position.turns

    def census(self, position):
        return {}


class PigParts(Parts):
    banks: tuple[int, ...] = ()
    turns: tuple[int, ...] = ()
    seat: int = 0
    pot: int = 0
    rolling: bool = False

    @classmethod
    def of(cls, rules, position):
        return cls(**position._asdict())

    def build(self, rules):
        zeros = (0,) * rules.players
        return Position(self.banks or zeros, self.turns or zeros, self.seat, self.pot, self.rolling)


class PigView(View):
    def text(self, names):
        return str(self.raw)


class Timid(Strategy):
    """Banks far too early, which leaves a search something to find."""

    horizon = 12

    def rate(self, view, moves):
        banks, _, seat, pot, _ = view.raw
        enough = pot >= 6 or banks[seat] + pot >= GOAL
        return [float((move == BANK) == enough) for move in moves]

    def prospects(self, position):
        banks, _, seat, pot, _ = position
        return shares(replaced(banks, seat, banks[seat] + pot + 2), 6)

    def reason(self, view, move):
        return f"banks {view.raw.pot}" if move == BANK else "may add to the pot"


class PigEncoding(Encoding):
    version = 3
    actions = 2
    outcomes = tuple(outcome for outcome, _ in DIE)
    longest_game = 1000

    def action(self, view, move):
        return (ROLL, BANK).index(move)

    def observe(self, view):
        banks = view.raw.banks[view.seat :] + view.raw.banks[: view.seat]
        return [min(points / GOAL, 1) for points in (*banks, view.raw.pot)]


class Pig(tnb.Game):
    name = "pig"
    title = "Pig"
    player_counts = range(1, 5)
    rules_type = PigRules
    parts_type = PigParts
    view_type = PigView
    strategy_type = Timid
    encoding_type = PigEncoding


@cache
def exact_chances():
    """For two timid players: the mover's chance of winning, by (own bank, other bank, pot)."""
    chances = {}

    def chance(own, other, pot):
        return 1.0 if own + pot >= GOAL else chances.get((own, other, pot), 0.5)

    for total in reversed(range(2 * GOAL - 1)):
        for _ in range(12):  # a 1 leads back to the same banks, so iterate to the fixed point
            for own in range(max(0, total - GOAL + 1), min(total, GOAL - 1) + 1):
                other = total - own
                for pot in reversed(range(min(12, GOAL - own))):
                    rolls = [chance(own, other, pot + pips) for pips in range(2, 7)]
                    chances[own, other, pot] = (
                        1 - chance(other, own + pot, 0)
                        if pot >= 6
                        else (sum(rolls) + 1 - chance(other, own, 0)) / 6
                    )
    return chances
