"""What the explorer and the coach say. All of it is made from a view, so it gives nothing away.

In a game for one (`plays_for_score`), a chance, a cost and a margin are in points.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import islice
from math import hypot, sqrt
from random import Random
from typing import Any, NamedTuple, TypeVar

from treasures_nb.bots.playouts import Trials, chances_at, most_at_stake, plays_for_score
from treasures_nb.bots.search import checked_effort, race, ranked_at_a_glance, search, width
from treasures_nb.core import pyodide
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

T = TypeVar("T")
_Work = Generator[None, None, T]  # pauses after about 50 ms, and returns its result

_Z = 1.96  # standard errors in a 95% margin
_SURE = 2.64  # as strict as _Z, when the best of six moves gets to try
_RANKING_EFFORT = 10  # times a search's
_SUSPECTS = 6
_MISTAKES = 3
_LEAST_COST = 0.02
_DOUBT = 0.5


class Estimate(NamedTuple):
    """The chance of winning if rules of thumb play on after `move`, give or take `margin` (95%)."""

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


class Finding(NamedTuple):
    """A mistake with the figures behind it."""

    mistake: Mistake
    ranking: list[Estimate]  # the last that `rank_moves` gives there
    hinted: Move

    def cost_of(self, move: Move) -> tuple[float, float]:
        """What `move` loses beside the best, and the margin of that."""
        return _cost_of(move, self.ranking)


class _Suspect(NamedTuple):
    step: Step
    played: Move
    rival: Move
    cost: float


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
    total = checked_effort(view, effort) * (_RANKING_EFFORT if effort is None else 1)
    rng = Random(checked_seed(seed))
    if not view.legal_moves():
        return iter([[]])
    return _ranked(Trials(view, ranked_at_a_glance(view, rng), rng), total, view)


def review(match: Match, seat: int, *, effort: int | None = None) -> Iterator[Review]:
    """Look for the decisions of `seat`, up to where the match stands, that cost most.

    Yields about every 50 ms of work, and last the finished review. A decision is judged by what
    the seat knew, not by how it turned out. One within the noise is left out, and so is the move
    that `hint` gives. A cost is the gap between two chances in the last list of `rank_moves`.
    """
    return (
        Review(progress, tuple(finding.mistake for finding in findings))
        for progress, findings in review_in_full(match, seat, effort)
    )


def review_in_full(
    match: Match, seat: int, effort: int | None = None
) -> Iterator[tuple[float, Sequence[Finding]]]:
    """The work behind `review`: its progress, and its findings so far."""
    effort = checked_effort(match.state.view(seat), effort)
    decisions = [
        (step.parent, step.move)
        for step in match.step.back()
        if step.parent and step.move and step.mover is not None and step.mover == seat
        if len(step.parent.state.legal_moves()) > 1
    ]
    return _reviewed(decisions[::-1], seat, effort)


def _slice(view: View[Any, Any]) -> int:
    """The playouts that take about 50 ms. A browser's Python is slower, and clicks wait for it."""
    return max(1, checked_effort(view, None) // (50 if pyodide.IS_RUNNING else 10))


def _in_slices(playouts: Iterable[T], view: View[Any, Any]) -> Iterator[list[T]]:
    rest = iter(playouts)
    while some := list(islice(rest, _slice(view))):
        yield some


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
    level = trials.mean(trials.anchor).value
    estimates = []
    for move, results in trials.results.items():
        if not results:
            estimates.append(Estimate(move, level, trials.unit, 0))
            continue
        gain, seen = trials.gain(move, trials.anchor, _DOUBT), len(results) / worlds
        own = trials.mean(move, _DOUBT)
        margin = _Z * sqrt(own.error**2 * seen + gain.error**2 * (1 - seen))
        chance = level + gain.value
        if not plays_for_score(view.game):
            chance, margin = min(max(chance, 0.0), 1.0), min(margin, 1.0)
        estimates.append(Estimate(move, chance, margin, len(results)))
    return sorted(estimates, key=lambda one: (not one.samples, -one.chance))


def _reviewed(
    decisions: Sequence[tuple[Step, Move]], seat: int, effort: int
) -> Iterator[tuple[float, Sequence[Finding]]]:
    """A quick race at each decision names suspects. Whatever won a race was partly lucky, so new
    worlds try each again. Those that still stand are ranked in full."""
    suspects: list[_Suspect] = []
    for done, (step, played) in enumerate(decisions):
        race_here = _suspect(step, played, seat, max(32, effort // 4))
        if suspect := (yield from _at(0.4 * done / len(decisions), race_here)):
            suspects.append(suspect)
    suspects = _costliest(suspects)[:_SUSPECTS]
    confirmed: list[_Suspect] = []
    for done, suspect in enumerate(suspects):
        retrial = _confirmed(suspect, seat, max(32, effort // 2))
        if again := (yield from _at(0.4 + 0.2 * done / len(suspects), retrial)):
            confirmed.append(again)
    findings: list[Finding] = []
    for done, suspect in enumerate(_costliest(confirmed)):
        ranking = _finding(suspect, seat, _RANKING_EFFORT * effort)
        if finding := (yield from _at(0.6 + 0.4 * done / len(confirmed), ranking, findings)):
            findings = sorted([*findings, finding], key=lambda one: -one.mistake.cost)
            findings = [one for one in findings if not _was_won_back(one, findings)]
        if len(findings) == _MISTAKES:
            break
    yield 1.0, findings


def _at(
    progress: float, work: _Work[T], findings: Sequence[Finding] = ()
) -> Generator[tuple[float, Sequence[Finding]], None, T]:
    """Reports `progress` after each slice of `work`, and returns its result."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield progress, findings


def _costliest(suspects: Sequence[_Suspect]) -> list[_Suspect]:
    return sorted(suspects, key=lambda suspect: -suspect.cost)


def _suspect(step: Step, played: Move, seat: int, effort: int) -> _Work[_Suspect | None]:
    view, rng = step.state.view(seat), Random(digest("glance", step.depth))
    rivals = [move for move in ranked_at_a_glance(view, rng) if move != played][: width(effort)]
    trials = Trials(view, [played, *rivals], rng)
    for _ in _in_slices(race(trials, rivals, effort), view):
        yield
    if rivals and (gain := trials.gain(rivals[0], played)).value > 0:
        return _Suspect(step, played, rivals[0], gain.value - gain.error / 2)
    return None


def _confirmed(suspect: _Suspect, seat: int, worlds: int) -> _Work[_Suspect | None]:
    step, played, rival, _ = suspect
    view = step.state.view(seat)
    trials = Trials(view, [played, rival], Random(digest("measure", step.depth)))
    for moves in _in_slices([played, rival] * worlds, view):
        for move in moves:
            trials.run(move)
        yield
    cost, error = trials.gain(rival, played, _DOUBT)
    return suspect._replace(cost=cost) if cost > max(_Z * error, _least_cost(view)) else None


def _finding(suspect: _Suspect, seat: int, effort: int) -> _Work[Finding | None]:
    step, played = suspect.step, suspect.played
    view, hinted = step.state.view(seat), played
    for moves in _in_slices(hint_search(view), view):
        hinted = moves[-1]
        yield
    if hinted == played:
        return None
    ranking: list[Estimate] = []
    for estimates in rank_moves(view, effort=effort):
        ranking = estimates
        yield
    cost, margin = _cost_of(played, ranking)
    if cost <= max(margin, _least_cost(view)):
        return None
    better = ranking[0].move
    reason = view.game.strategy.reason(view, better)
    return Finding(Mistake(step, played, better, reason, cost, margin), ranking, hinted)


def _cost_of(move: Move, ranking: Sequence[Estimate]) -> tuple[float, float]:
    best, own = ranking[0], next(estimate for estimate in ranking if estimate.move == move)
    return best.chance - own.chance, hypot(best.margin, own.margin)


def _least_cost(view: View[Any, Any]) -> float:
    return _LEAST_COST * most_at_stake(view.game)


def _was_won_back(finding: Finding, findings: Sequence[Finding]) -> bool:
    """Whether the chance was all there again at the very next step. Then only the hasty play
    that followed the move in its playouts had lost it."""
    step, least = finding.mistake.step, finding.ranking[0].chance - finding.mistake.margin
    return any(
        later.mistake.step.parent is step and later.ranking[0].chance >= least for later in findings
    )
