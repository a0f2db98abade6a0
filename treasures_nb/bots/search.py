"""One search for every game: race the moves that look best, and leave the first on evidence."""

from collections.abc import Iterator
from math import ceil, inf, isqrt, log2
from random import Random
from typing import Any

from treasures_nb.bots.playouts import Trials, plays_for_score
from treasures_nb.bots.simple import choices
from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.inputs.arguments import checked_count
from treasures_nb.core.model.chance import random_point
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.view import View

EVIDENCE = 0.7  # standard errors by which a move must beat the one that looks best
_CHECK_EVERY = 4  # worlds
_DOUBT = 0.1
_TRIFLE = 0.005  # a gain that is not worth more playouts


def search_bot(view: View[Any, Any], rng: Random, *, effort: int | None = None) -> Move:
    """The move that does best when the game is played on from positions that fit the view.

    `effort` is the most playouts for one decision. The default, `game.strategy.effort`, takes
    about half a second for a close decision.
    """
    *_, move = search(view, rng, effort)
    return move


def search(
    view: View[Any, Any], rng: Random, effort: int | None = None, evidence: float = EVIDENCE
) -> Iterator[Move]:
    """Yields a move after each playout, so that it can be dropped. The last one is its choice."""
    effort = checked_effort(view, effort)
    first, *rivals = ranked_at_a_glance(view, rng, in_full=False)[: width(effort)]
    trials = Trials(view, [first, *rivals], rng)
    if rivals:
        yield from (first for _ in race(trials, rivals, effort))
    if rivals and (gain := trials.gain(rivals[0], first)).value > evidence * gain.error:
        yield rivals[0]
    else:
        yield first


def race(trials: Trials, rivals: list[Move], effort: int) -> Iterator[None]:
    """Thin `rivals` out, in place, to the anchor's best challenger or none. Yields each playout.

    This is sequential halving: each stage has an equal share of the effort and drops the worse
    half. A rival that is plainly no better goes at once, so an obvious decision is quick.
    """
    stages, entered, worlds = ceil(log2(len(rivals))) + 1, len(rivals), 0
    while rivals and trials.spent + len(rivals) < effort:
        for move in (trials.anchor, *rivals):
            trials.run(move)
            yield
        worlds += 1
        if worlds % _CHECK_EVERY:
            continue
        rivals.sort(key=lambda move: -sum(trials.results[move]))
        del rivals[ceil(entered / 2 ** (stages * trials.spent // effort)) :]
        ahead = trials.gain(rivals[0], trials.anchor, _DOUBT)
        leader = rivals[0] if ahead.value > 0 else trials.anchor
        rivals[:] = [move for move in rivals if move is leader or _may_beat(trials, move, leader)]
        if len(rivals) == 1 and ahead.value > 3 * ahead.error:
            break
    rivals.sort(key=lambda move: -sum(trials.results[move]))


def ranked_at_a_glance(view: View[Any, Any], rng: Random, *, in_full: bool = True) -> list[Move]:
    """The legal moves, best first by the game's rules of thumb, and in full the needless too."""
    moves = choices(view)
    ratings = view.game.strategy.rate_for_search(view, moves)
    order = sorted(range(len(moves)), key=lambda index: (-ratings[index], random_point(rng)))
    worth_trying = [index for index in order if in_full or ratings[index] > -inf]
    return [moves[index] for index in worth_trying or order]


def width(effort: int) -> int:
    """How many moves that many playouts can tell apart."""
    return max(1, isqrt(effort // 4))


def checked_effort(view: View[Any, Any], effort: int | None) -> int:
    if not isinstance(view, View):
        raise UsageError(f"Expected a view, such as state.view(seat), not {quoted(view)}.")
    if effort is not None:
        return checked_count(effort, "effort")
    # Alone, a playout runs to the end of the game, which takes about three times as long.
    return view.game.strategy.effort // (3 if plays_for_score(view.game) else 1)


def _may_beat(trials: Trials, move: Move, leader: Move) -> bool:
    gain = trials.gain(move, leader, _DOUBT)
    return gain.value + 1.5 * gain.error > _TRIFLE * trials.unit
