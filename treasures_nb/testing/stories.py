"""Conformance: what the steps of a game tell, and to whom."""

from collections.abc import Iterable
from random import Random

from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import pick, shuffled
from treasures_nb.core.model.events import Event, Reader
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.testing.claims import require

_MOVES_TRIED = 4


def check_events(step: Step, names: tuple[str, ...]) -> None:
    """Each event is a sentence, by a rule of the rulebook, about places on the board."""
    events = step.events(names)
    for event in events:
        require(event.rule in step.state.game.rulebook, f"{event!r} names no rule of the rulebook")
        is_sentence = event.text.endswith((".", "!", ".”", "!”"))
        require(is_sentence, f"{event.text!r} is not a sentence")
    strays = {place for event in events for place in event.places}
    for end in (step, step.parent):
        if strays and end:
            strays -= set(end.state.place_names())
    require(not strays, f"{step.move} tells of {sorted(strays)}, which the board has no place for")


def check_discretion(state: State, twin: State, seat: int | None, rng: Random) -> None:
    """What `seat` cannot tell apart is told to it alike, in the words and in the facts.

    `twin` looks to that seat just like `state`.
    """
    both, moves = (state, twin), state.legal_moves()
    if seat == state.to_move and moves:
        move = pick(moves, rng)
        _check_alike([(one, move) for one in both], seat)
    if not state.game.has_secrets:
        return
    _check_alike([(one, draw) for one in both for draw, _ in one.chances()[:_MOVES_TRIED]], seat)
    if seat != state.to_move:
        shared = [move for move in moves if move in twin.legal_moves()]
        for move in shuffled(shared, rng)[:_MOVES_TRIED]:
            _check_alike([(one, move) for one in both], seat)
        # Two ways to one state may be told apart, as two routes to one square are.
        ways = {state.after(move): move for move in shuffled(moves, rng)[: 3 * _MOVES_TRIED]}
        _check_alike([(state, move) for move in ways.values()], seat)


def _check_alike(steps: Iterable[tuple[State, Move]], seat: int | None) -> None:
    stories: dict[object, list[Event]] = {}
    for state, move in steps:
        told = Reader(seat).read_all(state.events(move))
        first = stories.setdefault(state.after(move).view(seat), told)
        if told != first:
            raise AssertionError(f"The log tells seat {seat} a secret: {told}, and not {first}")
