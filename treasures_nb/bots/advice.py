"""What the explorer and the coach say. All of it is made from a view, so it gives nothing away.

In a game for one (`plays_for_score`), a chance, a cost and a margin are in points.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from treasures_nb.bots.playouts import Trials, chances_at, mean_of, plays_for_score
from treasures_nb.bots.search import checked_effort, race, ranked_at_a_glance, search, width
from treasures_nb.core.match.match import Match, checked_seed
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import digest
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.core.model.view import View

__all__ = [
    "Estimate",
    "Hint",
    "Mistake",
    "Review",
    "hint",
    "plays_for_score",
    "rank_moves",
    "review",
    "winning_chances",
]

_Z = 1.96  # standard errors in a 95% margin
_SURE = 2.64  # as strict as _Z, when the best of _SUSPECTS gets to try
_SUSPECTS = 6
_MISTAKES = 3
_LEAST_COST = 0.02
_DOUBT = 0.5


class Estimate(NamedTuple):
    """The chance of winning after `move` if all play on greedily, give or take `margin` (95%)."""

    move: Move
    chance: float
    margin: float
    samples: int  # 0 while the move has not been tried yet


class Hint(NamedTuple):
    move: Move
    reason: str  # follows "This": "fills the green map and a coin row"


class Mistake(NamedTuple):
    step: Step  # where the seat was to move: `match.go_to(step)` to try again
    played: Move
    better: Move
    reason: str  # what `better` achieves, to follow "This"
    cost: float  # the chance of winning that was lost
    margin: float


class Review(NamedTuple):
    progress: float  # from 0 to 1, which only the last one has
    mistakes: tuple[Mistake, ...]  # the costliest first


def winning_chances(state: State) -> tuple[float, ...]:
    """Each seat's chance at a glance, with no search. It reads the whole state, secrets too."""
    return tuple(chances_at(state.game, state.raw))


def hint(view: View[Any, Any]) -> Hint:
    """A good move and why. Equal views get equal hints. It takes about half a second."""
    *_, move = hint_search(view)
    return Hint(move, view.game.strategy.reason(view, move))


def hint_search(view: View[Any, Any]) -> Iterator[Move]:
    """The search behind `hint`, a playout at a time. The last move is the hint's."""
    return search(view, Random(0), evidence=_SURE)


def rank_moves(
    view: View[Any, Any], *, seed: int = 0, effort: int | None = None
) -> Iterator[list[Estimate]]:
    """Ever better estimates for all legal moves, best first, about every 50 ms of work.

    `effort` counts the playouts in all, by default ten times `search_bot`'s. Each move gets at
    least two. A seat that is not to move gets one empty list.
    """
    total = checked_effort(view, effort) * (10 if effort is None else 1)
    rng = Random(checked_seed(seed))
    if not view.legal_moves():
        return iter([[]])
    return _ranked(Trials(view, ranked_at_a_glance(view, rng), rng), total, view)


def review(match: Match, seat: int, *, effort: int | None = None) -> Iterator[Review]:
    """Look for the decisions of `seat`, up to where the match stands, that cost most.

    Yields about every 50 ms of work, and last the finished review. A decision is judged by what
    the seat knew, not by how it turned out, and one within the noise is left out.
    """
    effort = checked_effort(match.state.view(seat), effort)
    decisions = [
        (step.parent, step.move)
        for step in match.step.back()
        if step.parent and step.move and step.mover is not None and step.mover == seat
        if len(step.parent.state.legal_moves()) > 1
    ]
    return _paced(_reviewed(decisions[::-1], seat, effort), _slice(match.state.view(seat)))


def _slice(view: View[Any, Any]) -> int:
    """The playouts that take about 50 ms."""
    return max(1, checked_effort(view, None) // 10)


def _ranked(trials: Trials, effort: int, view: View[Any, Any]) -> Iterator[list[Estimate]]:
    queue = [*trials.results] * 2
    while queue or trials.spent < effort:
        pause = trials.spent + _slice(view)
        while trials.spent < pause and (queue or trials.spent < effort):
            if not queue:
                queue = _least_settled(trials, view)[: effort - trials.spent]
            trials.run(queue.pop(0))
        yield _estimates(trials, view)


def _least_settled(trials: Trials, view: View[Any, Any]) -> list[Move]:
    """The moves whose margins are widest, next to how far they are behind the best."""
    estimates = _estimates(trials, view)
    near = estimates[0].chance + 0.05 * trials.unit
    estimates.sort(key=lambda one: -one.margin / (near - one.chance))
    return [one.move for one in estimates[: 1 + len(estimates) // 4]] * 2


def _estimates(trials: Trials, view: View[Any, Any]) -> list[Estimate]:
    """The anchor has met every world, so it sets the level, and the others add their gain."""
    worlds = len(trials.results[trials.anchor])
    level = mean_of(trials.results[trials.anchor]).value
    estimates = []
    for move, results in trials.results.items():
        if not results:
            estimates.append(Estimate(move, level, trials.unit, 0))
            continue
        gain, seen = trials.gain(move, trials.anchor, _DOUBT), len(results) / worlds
        own = mean_of(results, _DOUBT * trials.unit)
        margin = _Z * sqrt(own.error**2 * seen + gain.error**2 * (1 - seen))
        chance = level + gain.value
        if not plays_for_score(view.game):
            chance, margin = min(max(chance, 0.0), 1.0), min(margin, 1.0)
        estimates.append(Estimate(move, chance, margin, len(results)))
    return sorted(estimates, key=lambda one: (not one.samples, -one.chance))


def _reviewed(decisions: Sequence[tuple[Step, Move]], seat: int, effort: int) -> Iterator[Review]:
    """A quick race at each decision names suspects. New worlds then measure those afresh, since
    whatever won a race was partly lucky."""
    glance = max(32, effort // 4)
    suspects = []
    for done, (step, played) in enumerate(decisions):
        view, rng = step.state.view(seat), Random(digest("glance", step.depth))
        rivals = [move for move in ranked_at_a_glance(view, rng) if move != played][: width(glance)]
        trials = Trials(view, [played, *rivals], rng)
        for _ in race(trials, rivals, glance):
            yield Review(0.7 * done / len(decisions), ())
        if rivals and (gain := trials.gain(rivals[0], played)).value > 0:
            suspects.append((gain.value - gain.error / 2, step, played, rivals[0]))
    suspects = sorted(suspects, key=lambda suspect: -suspect[0])[:_SUSPECTS]
    mistakes: list[Mistake] = []
    for done, (_, step, played, better) in enumerate(suspects):
        view = step.state.view(seat)
        trials = Trials(view, [played, better], Random(digest("measure", step.depth)))
        for move in [played, better] * max(32, effort):
            trials.run(move)
            yield Review(0.7 + 0.3 * done / len(suspects), tuple(mistakes))
        cost, error = trials.gain(better, played, _DOUBT)
        if cost > max(_SURE * error, _LEAST_COST * trials.unit):
            reason = view.game.strategy.reason(view, better)
            mistakes.append(Mistake(step, played, better, reason, cost, _Z * error))
            mistakes = sorted(mistakes, key=lambda mistake: -mistake.cost)[:_MISTAKES]
    yield Review(1.0, tuple(mistakes))


def _paced(reviews: Iterator[Review], every: int) -> Iterator[Review]:
    for count, latest in enumerate(reviews, 1):
        if count % every == 0 or latest.progress == 1:
            yield latest
