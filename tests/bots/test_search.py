from functools import partial
from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest

import treasures_nb as tnb
from tests.bots.pig import BANK, ROLL, Pig
from treasures_nb import study
from treasures_nb.bots.playouts import Trials, World
from treasures_nb.testing.conformance import played

every_game = pytest.mark.parametrize("kind", tnb.GAMES.values(), ids=tnb.GAMES)


class OnlyRandom:
    """Python promises that `random()` stays the same from version to version, and no more."""

    def __init__(self, seed):
        self.random = Random(seed).random


@pytest.fixture
def playouts(monkeypatch):
    moves, worth = [], World.worth
    monkeypatch.setattr(
        World, "worth", lambda world, move: moves.append(move) or worth(world, move)
    )
    return moves


def choices(game):
    states = [step.state for step in played(game, 1).step.back()]
    return [state for state in states if len(state.legal_moves()) > 1]


def test_search_rolls_on_where_greedy_would_hand_over_the_game():
    view = Pig().position(banks=[10, 19], pot=8).view(0)
    assert tnb.greedy_bot(view, Random(0)) == BANK
    assert {tnb.search_bot(view, Random(seed)) for seed in range(5)} == {ROLL}


def test_effort_bounds_the_playouts(playouts):
    view = Pig().position(pot=14, banks=[0, 3]).view(0)
    for effort in (1, 2, 16, 17, 61):
        playouts.clear()
        assert tnb.search_bot(view, Random(0), effort=effort) in (ROLL, BANK)
        assert len(playouts) <= effort
    assert playouts


def test_an_obvious_decision_is_quick_and_a_forced_one_free(playouts):
    assert tnb.search_bot(Pig().start().view(0), Random(0)) == ROLL
    assert not playouts
    view = Pig().position(banks=[15, 19], pot=5).view(0)
    assert tnb.search_bot(view, Random(0), effort=10_000) == BANK
    assert len(playouts) < 200


def test_a_world_deals_every_move_the_same_luck():
    view = Pig().position(pot=4).view(0)
    worlds = [World(view, Random(seed)) for seed in range(10)]
    first = [world.worth(ROLL) for world in worlds]
    assert len(set(first)) > 1
    assert [(world.worth(BANK), world.worth(ROLL))[1] for world in worlds] == first


def test_running_means_agree_with_those_of_all_results_however_the_moves_take_turns():
    trials, rng = Trials(Pig().position(pot=4).view(0), [ROLL, BANK], Random(0)), Random(1)
    rolled, banked = trials.results.values()
    trials.run(BANK)
    trials.run(BANK)
    for _ in range(30):
        trials.run(rng.choice([ROLL, BANK]))
        gains = [one - other for one, other in zip(rolled, banked, strict=False)]
        for found, samples in (
            (trials.mean(BANK), banked),
            (trials.gain(ROLL, BANK), gains),
            (trials.gain(BANK, ROLL), [-gain for gain in gains]),
        ):
            assert found == pytest.approx((mean(samples), stdev(samples) / sqrt(len(samples))))
    assert trials.gain(ROLL, BANK).error > 0


def test_alone_a_move_is_worth_the_final_score():
    trials = Trials(Pig(1).position(banks=[15], pot=7).view(0), [BANK], Random(0))
    trials.run(BANK)
    assert trials.results[BANK] == [22]


@pytest.mark.parametrize(
    ("view", "effort", "words"),
    [
        (Pig().start().view(0), 0, "effort is a whole number"),
        (Pig().start().view(0), 0.5, "effort is a whole number"),
        (Pig().start().view(1), 10, "not to move"),
        (Pig().start(), 10, "Expected a view"),
    ],
)
def test_bad_arguments_are_named(view, effort, words):
    with pytest.raises(tnb.UsageError, match=words):
        tnb.search_bot(view, Random(0), effort=effort)


@every_game
@pytest.mark.parametrize("end", [0, -1], ids=["fewest", "most"])
def test_search_is_legal_repeatable_and_blind_to_secrets(kind, end):
    states = choices(kind(kind.player_counts[end]))
    for state in states[:: len(states) // 2]:
        seat = state.to_move
        twin = state.view(seat).resample(Random(5))
        move = tnb.search_bot(state.view(seat), OnlyRandom(1), effort=16)
        assert move in state.legal_moves()
        assert tnb.search_bot(twin.view(seat), OnlyRandom(1), effort=16) == move


@pytest.mark.slow
def test_search_beats_the_rules_of_thumb_that_it_is_built_on():
    bots = [partial(tnb.search_bot, effort=200), tnb.greedy_bot]
    rates = study.win_rates(tnb.simulate(Pig(), bots, games=400, progress=False))
    assert rates.low["search_bot"] > 0.5


@pytest.mark.parametrize("bot", [tnb.random_bot, tnb.greedy_bot, tnb.search_bot])
def test_a_bot_with_nothing_to_decide_says_why(bot):
    start, end = Pig().start(), played(Pig(), 0).state
    for given, words in ((start, "a view"), (start.view(1), "not to move"), (end.view(0), "over")):
        with pytest.raises(tnb.UsageError, match=words):
            bot(given, Random(0))
