"""Each seat's chance of winning, from a weighted sum of what speaks for it and against it."""

from functools import lru_cache
from math import sqrt
from operator import mul
from typing import NamedTuple

from treasures_nb.games.nobeard.engine.chart import additions, counts
from treasures_nb.games.nobeard.engine.faces import SYMBOLS, marks
from treasures_nb.games.nobeard.engine.fitting import fits
from treasures_nb.games.nobeard.engine.position import Position
from treasures_nb.games.nobeard.engine.rules import NobeardRules
from treasures_nb.kit import shares


class Signs(NamedTuple):
    """What is known of one seat. Allies are seats whose goals have the same first symbol."""

    first: float  # how many of the goal's first symbol are lacking
    root: float  # the square root of that, as the last few are the hardest to get
    second: float
    greater: float  # the greater of the two
    no_spot: float  # the goal card fits nowhere, which matters more near the finish
    allies: float
    shared: float  # what is lacking, for each ally who works on it too
    helped: float  # how many of those lacking others want for their second symbol
    supply: float  # how much richer the deck is than the pack in pairs of the first symbol
    # These are of the seat and its allies together, as whatever one lays serves them all.
    waiting: float  # how many other seats move first
    held: float  # cards in hand that show the first symbol
    pairs: float  # those that show it twice, side by side, as far as they are needed
    ready: float  # how many of it a card in hand could add at once


# benchmarks/tuning/nobeard.py fits these to greedy self-play: run its `weights --count 1000`.
WEIGHTS_FOR_TWO = Signs(
    first=-0.15,
    root=-5.28,
    second=-0.17,
    greater=-0.88,
    no_spot=-3.07,
    allies=0.0,
    shared=0.0,
    helped=0.28,
    supply=2.17,
    waiting=-0.86,
    held=1.04,
    pairs=1.77,
    ready=1.09,
)
WEIGHTS_FOR_MORE = Signs(
    first=-1.36,
    root=-2.39,
    second=-0.11,
    greater=-0.54,
    no_spot=-1.65,
    allies=0.01,
    shared=0.54,
    helped=0.24,
    supply=1.64,
    waiting=-0.58,
    held=0.35,
    pairs=1.84,
    ready=0.71,
)

_UPSET = 0.01  # no lead is safe, as the others can take a goal card's spots away
_LAST_DOUBT = 0.45  # a lead counts for less by this plus the root of what the leader lacks
_FEW_CARDS = 8  # a smaller deck is soon used up, so its make-up says little


class Estimates:
    def __init__(self, rules: NobeardRules) -> None:
        self._rules = rules
        self.weights = WEIGHTS_FOR_TWO if rules.players == 2 else WEIGHTS_FOR_MORE
        total = sum(rules.copies.values())
        self._richness = []  # for each symbol and card: whether it has a pair, less the pack's mean
        for symbol in range(len(SYMBOLS)):
            pairs = [_holds(card, symbol)[1] for card in rules.cards]
            usual = sum(map(mul, pairs, rules.copies.values())) / total
            self._richness.append([pair - usual for pair in pairs])

    def chances(self, position: Position) -> list[float]:
        players = self._rules.players
        if self.is_won(position):
            return [float(seat == position.turn % players) for seat in range(players)]
        signs, spread = self.signs(position)
        chances = shares([sum(map(mul, one, self.weights)) for one in signs], spread)
        return [(1 - _UPSET) * chance + _UPSET / players for chance in chances]

    def is_won(self, position: Position) -> bool:
        """Whether the next seat to move can lay its goal card."""
        mover = position.turn % self._rules.players
        return self._rules.can_lay_goal(position.chart, position.goals[mover])

    def signs(self, position: Position) -> tuple[list[Signs], float]:
        """Those of each seat, and the lead that makes a win e times as likely."""
        rules, chart, players = self._rules, position.chart, self._rules.players
        goals, shown = [rules.goals[name] for name in position.goals], counts(chart)
        lacks = [goal.lacks(shown) for goal in goals]

        seats, wanted, held, pairs, ready = ([0] * len(SYMBOLS) for _ in range(5))
        waiting = [players] * len(SYMBOLS)
        for seat, (goal, hand) in enumerate(zip(goals, position.hands, strict=True)):
            symbol = goal.first
            seats[symbol] += 1
            wanted[goal.second] += lacks[seat][1]
            waiting[symbol] = min(waiting[symbol], (seat - position.turn) % players)
            for card in hand:
                has_one, has_pair = _holds(card, symbol)
                held[symbol] += has_one
                pairs[symbol] += has_pair
            added = additions(chart, rules.placements(chart, hand))
            ready[symbol] += max([gain[symbol] for gain in added], default=0)

        deck, signs = rules.decks.copies(position.deck).values(), []
        for goal, (first, second) in zip(goals, lacks, strict=True):
            symbol, allies = goal.first, seats[goal.first] - 1
            richness = sum(map(mul, deck, self._richness[symbol])) / (position.stock + _FEW_CARDS)
            signs.append(
                Signs(
                    first=first,
                    root=sqrt(first),
                    second=second,
                    greater=max(first, second),
                    no_spot=0 if fits(chart, goal.face) else 1 / (1 + max(first, second)),
                    allies=allies,
                    shared=allies * first,
                    helped=min(first, wanted[symbol]),
                    supply=richness * first,
                    waiting=waiting[symbol],
                    held=held[symbol] if first else 0,
                    pairs=min(first / 2, pairs[symbol]),
                    ready=min(first, ready[symbol]),
                )
            )
        return signs, _LAST_DOUBT + sqrt(min(map(max, lacks)))


@lru_cache(maxsize=2048)
def _holds(card: str, symbol: int) -> tuple[bool, bool]:
    """Whether a card shows a symbol, and whether twice side by side."""
    cells = {(x, y) for x, y, shown in marks(card) if shown == symbol}
    return bool(cells), any((x + 1, y) in cells or (x, y + 1) in cells for x, y in cells)
