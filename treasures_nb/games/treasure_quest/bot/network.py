"""A small network that estimates the rest of a quest. Its weights are fitted by self-play."""

from collections.abc import Mapping, Sequence
from math import exp
from operator import mul
from typing import NamedTuple

TURNS_A_UNIT = 10  # of the second output


class Features(NamedTuple):
    """A player once the adventure in hand is over, in terms that fit any pack and options."""

    constant: float
    treasures_lacking: float
    last_treasure: float
    heading_in: float
    turns_inside: float
    lives: float
    frailty: float  # high with few lives
    easiest_trail: float  # the challenges failed there, with today's bag
    all_trails: float
    supplies_lacking: float  # for all trails together, which cannot each use the same rope
    next_keys: float  # lacking for the next treasure
    all_keys: float
    gold: float
    corners: float  # that the gold would buy
    escapes: float
    directs: float
    maps: float
    things: float
    gold_ahead: float  # from Pay Day, and from the next roll
    keys_ahead: float
    entrances_ahead: float
    can_flee: float  # a kept card can save a life card
    income: float
    way_home: float  # from the adventure that is best left till last


class Network:
    """Two outputs, each a weighted sum of the features and of a few hidden units."""

    def __init__(
        self, by_feature: Mapping[str, Sequence[float]], by_unit: Sequence[Sequence[float]]
    ) -> None:
        rows = [by_feature[name] for name in Features._fields]
        survival, turns, *self._units = zip(*rows, strict=True)
        self._survival = (*survival, *(weights[0] for weights in by_unit))
        self._turns = (*turns, *(weights[1] for weights in by_unit))

    def estimate(self, features: Features) -> tuple[float, float]:
        """The chance of surviving, and the turns to a win."""
        hidden = [max(sum(map(mul, unit, features)), 0.0) for unit in self._units]
        inputs = (*features, *hidden)
        turns = TURNS_A_UNIT * sum(map(mul, self._turns, inputs))
        return logistic(sum(map(mul, self._survival, inputs))), max(turns, 1.0)


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 30.0)))
