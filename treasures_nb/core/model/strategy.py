"""What a game knows about playing it well. Bots and the coach are built on it."""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.view import View

V = TypeVar("V", bound=View[Any, Any])


class Strategy(Generic[V]):
    """A game's rules of thumb. This base has none, so greedy play with it is random."""

    horizon: ClassVar[int] = 30  # decisions that a search plays out before it asks `prospects`
    effort: ClassVar[int] = 200  # playouts that take `search_bot` about half a second
    care: ClassVar[float] = 0.5  # how often `easy_bot` picks the best of the `plausible` moves

    def __init__(self, rules: Any) -> None:
        self.players: int = rules.players

    def rate(self, view: V, moves: Sequence[Move]) -> Sequence[float]:
        """How good each of the view's legal moves looks. Searches call this most: keep it quick."""
        return [0.0] * len(moves)

    def rate_for_search(self, view: V, moves: Sequence[Move]) -> Sequence[float]:
        """What a search starts from and plays on by. A game may do better here than `rate`.

        A move that is rated `-inf` is needless, and `search_bot` does not try it.
        """
        return self.rate(view, moves)

    def plausible(self, view: V, moves: Sequence[Move]) -> Sequence[Move]:
        """The moves that a beginner might make. If there are any, `easy_bot` makes no other.

        Here they are those that win at once, or else those that `rate` puts in the better half, and
        the next best.
        """
        # Alone, any ending is a win, however poor its score.
        if self.players > 1 and (wins := _winning(view, moves)):
            return wins
        ratings = self.rate(view, moves)
        return rated_at_least(sorted(ratings, reverse=True)[len(moves) // 2], moves, ratings)

    def prospects(self, position: Any) -> Sequence[float]:
        """Each seat's estimated chance of winning a whole, unfinished position, at any step."""
        return [1 / self.players] * self.players

    def guess(self, view: V, rng: Random) -> Any:
        """A whole position for a search to play on from. A game may favour the likelier secrets."""
        return view.resample(rng).raw

    def reason(self, view: V, move: Move) -> str:
        """What a legal move achieves, to follow 'This': 'fills the green map and a coin row'."""
        return "looks best"


def _winning(view: View[Any, Any], moves: Sequence[Move]) -> list[Move]:
    state = view.resample(Random(0))  # fixed, so that equal views get equal answers
    ends = ((move, state.after(move).result) for move in moves)
    return [move for move, result in ends if result and result.winners == (view.seat,)]


def rated_at_least(least: float, moves: Sequence[Move], ratings: Sequence[float]) -> list[Move]:
    """The moves whose rating reaches `least`."""
    return [move for move, rating in zip(moves, ratings, strict=True) if rating >= least]


def top_rated(moves: Sequence[Move], ratings: Sequence[float]) -> list[Move]:
    """The moves that share the highest rating."""
    listed = list(ratings)
    best = max(listed)
    if listed.count(best) == 1:  # as is usual, and far quicker to find
        return [moves[listed.index(best)]]
    return rated_at_least(best, moves, listed)


def shares(strengths: Sequence[float], spread: float) -> list[float]:
    """Chances that add up to 1, where a lead of `spread` makes a win e times as likely."""
    best = max(strengths)
    weights = [exp((strength - best) / spread) for strength in strengths]
    total = sum(weights)
    return [weight / total for weight in weights]
