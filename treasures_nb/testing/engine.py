"""Conformance: states, moves, chance and views."""

import json
import pickle
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from math import isclose
from random import Random
from typing import Any

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.chance import CHANCE, pick
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.rules import Rules
from treasures_nb.core.model.state import State
from treasures_nb.testing import stories
from treasures_nb.testing.claims import require


def check_every_step(match: Match) -> None:
    game = match.game
    for step in match.step.back():
        state = step.state
        _check_whole(state, match.root.state)
        if game.rules.rule_in_force(state.raw) not in game.rulebook:
            raise AssertionError(f"No rule in {state!r}")
        stories.check_events(step, match.names)
    result = match.state.result
    assert result is not None
    require(len(result.scores) == game.players, "The result needs one score per seat")
    require(set(result.winners) <= set(range(game.players)), "A winner is not a seat")
    require(result.reason, "The result gives no reason")
    require(len(match.state.turns) == game.players, "Turns are counted per seat")


def check_secrets(match: Match) -> None:
    """A view that wipes nothing out would pass every other check."""
    hides = any(step.state.view(None).raw != step.state.raw for step in match.step.back())
    require(hides or not match.game.has_secrets, "The game has secrets, yet a view hides nothing")


def check_position(state: State, strangers: Sequence[Move], rng: Random) -> None:
    before = repr(state.raw)
    offered = [*state.legal_moves(), *(outcome for outcome, _ in state.chances())]
    _check_offer(state, offered)
    near_misses = _near_misses(pick(offered, rng)) if offered else ()
    for move in [*strangers, *near_misses]:
        if move not in offered:
            _check_refused(state, move)
    for seat in (None, *range(state.game.players)):
        _check_view(state, seat, rng)
    _check_strategy(state)
    if state.game.encoding_type:
        _check_encoding(state)
    require(repr(state.raw) == before, "The state changed")
    require(pickle.loads(pickle.dumps(state.raw)) == state.raw, "A pickled position differs")


def _check_whole(state: State, like: State) -> None:
    """Nothing is lost or made, and the parts rebuild it."""
    rules = state.game.rules
    hash(state)
    have, want = (+Counter(rules.census(one.raw)) for one in (state, like))
    if have != want:  # `require` would word the fault at every step
        raise AssertionError(
            f"Components are not conserved: {have - want} over, {want - have} short"
        )
    rebuilt = state.game.position(**json.loads(json.dumps(state.parts())))
    if rebuilt != state:
        raise AssertionError(f"{state!r} builds\n{rebuilt.raw}\nand not\n{state.raw}")


def _check_offer(state: State, offered: Sequence[Move]) -> None:
    require(bool(offered) != state.is_over, "Moves are offered exactly until the end")
    require(len(set(map(str, offered))) == len(offered), "Two moves have the same text")
    if state.to_move is CHANCE:
        chances = [chance for _, chance in state.chances()]
        require(min(chances) > 0 and isclose(sum(chances), 1), f"Bad probabilities: {chances}")
        _, by_odds = Rules.chances(state.game.rules, state.raw)
        require(state.chances() == by_odds, "The rules' chances differ from their odds")
        rules, points = state.game.rules, (0.0, 0.3, 0.5, 0.7, 0.999)
        picked = [rules.outcome_at(state.raw, point) for point in points]
        expected = [Rules.outcome_at(rules, state.raw, point) for point in points]
        require(picked == expected, "The rules' outcome_at differs from their odds")
    else:
        again = State(state.game, state.raw).legal_moves()
        require(list(again) == list(offered), "The moves come in another order the second time")
    for index, move in enumerate(offered):
        after = state.after(move)
        require(state.checked(str(move)) == move, f"{move!r} does not survive str()")
        if index < 12:
            _check_whole(after, state)
            state.events(move)


def _near_misses(move: Move) -> Iterator[Move]:
    for field in fields(move):
        value = getattr(move, field.name)
        others: list[Any]
        if isinstance(value, tuple):
            odd = "zzz" if isinstance(value[0], str) else 99
            others = [(), value[1:], value + value[:1], (*value[1:], odd)]
        else:
            others = ["zzz"] if isinstance(value, str) else [value + 1, value - 1, -99, 10**8]
        yield from (replace(move, **{field.name: other}) for other in others)


def _check_refused(state: State, move: Move) -> None:
    try:
        state.after(move)
    except IllegalMove as refusal:
        require(refusal.rule in state.game.rulebook, f"{refusal!r} names no rule of the rulebook")
        require(refusal.sentence.endswith((".", "!")), f"{refusal.sentence!r} is not a sentence")
    else:
        require(False, f"{move!r} is not offered, yet it plays")


def _check_view(state: State, seat: int | None, rng: Random) -> None:
    view = state.view(seat)
    twin = view.resample(rng)
    require(
        view.raw == state.raw or type(state.game.rules).guess is not Rules.guess,
        "`hide` wipes something out, so the rules need a `guess` that deals it back",
    )
    _check_whole(twin, state)
    if twin.view(seat) != view:
        viewer = "An onlooker" if seat is None else f"Seat {seat}"
        raise AssertionError(
            f"{viewer} can tell its resampled state from the real one, so `hide` leaves something "
            f"in that `guess` changes:\n{view.raw}\n{twin.view(seat).raw}"
        )
    require(hash(twin.view(seat)) == hash(view), "Equal views hash differently")
    require(state.game.has_secrets or twin == state, "A game that hides sets has_secrets")
    require(str(view), "The view has no text")
    require(view.result == state.result, "The view and the state disagree on the result")
    fresh = State(state.game, state.raw).view(seat).legal_moves()
    moves = state.legal_moves() if seat == state.to_move else ()
    require(list(fresh) == list(moves), f"Seat {seat} does not see its own legal moves")
    stories.check_discretion(state, twin, seat, rng)


def _check_strategy(state: State) -> None:
    if state.is_over:
        return
    strategy = state.game.strategy
    prospects = strategy.prospects(state.raw)
    sound = len(prospects) == state.game.players and min(prospects) >= 0
    require(sound and sum(prospects) <= 1 + 1e-9, f"Prospects are not chances: {prospects}")
    if isinstance(state.to_move, int):
        view, moves = state.view(state.to_move), state.legal_moves()
        require(all(strategy.reason(view, move) for move in moves[:12]), "A move has no reason")


def _check_encoding(state: State) -> None:
    game, encoding = state.game, state.game.encoding
    size = len(encoding.observe(game.start().view(0)))
    for seat in range(game.players):
        numbers = encoding.observe(state.view(seat))
        require(len(numbers) == size, "Observations differ in length")
        require(min(numbers) >= 0 and max(numbers) <= 1, "An observation is outside 0 to 1")
    for outcome, _ in state.chances():
        require(outcome in encoding.outcomes, f"The encoding lacks {outcome!r}")
    if isinstance(state.to_move, int):
        view = state.view(state.to_move)
        actions = [encoding.action(view, move) for move in view.legal_moves()]
        require(len(set(actions)) == len(actions), "Two legal moves share an action number")
        require(min(actions) >= 0 and max(actions) < encoding.actions, "An action is out of range")
