"""What the bots and `resample` take as a source of luck."""

import random
from functools import partial

import numpy as np
import pytest

import treasures_nb as tnb
from tests.core.dig import DigRules, match_after

BOTS = [tnb.random_bot, tnb.easy_bot, tnb.greedy_bot, partial(tnb.search_bot, effort=16)]
WRONG = [None, 7, "seed", random.Random, np.random.PCG64(1)]


def first_view(kind):
    state = tnb.Match(kind(), seed=1).state
    return state.view(state.to_move)


@pytest.fixture
def view():
    return match_after("dig", "dig").state.view(0)


@pytest.mark.parametrize("rng", WRONG, ids=lambda rng: type(rng).__name__)
def test_a_wrong_rng_is_named(view, rng):
    calls = [partial(bot, view) for bot in BOTS]
    calls += [first_view(kind).resample for kind in (tnb.Nobeard, tnb.Keepsakes)]
    for call in calls:
        with pytest.raises(tnb.UsageError, match=r"such as random\.Random\(1\), not "):
            call(rng)


@pytest.mark.parametrize("rng", [random, np.random.default_rng(1), np.random.RandomState(1)])
def test_anything_that_gives_random_numbers_will_do(view, rng):
    assert all(bot(view, rng) in view.legal_moves() for bot in BOTS)
    assert view.resample(rng).view(0) == view


def test_no_luck_is_needed_where_there_is_no_choice():
    state = match_after().state
    assert str(tnb.greedy_bot(state.view(0), None)) == "dig"
    assert state.revealed().resample(None) == state


def test_a_games_own_fault_is_not_blamed_on_the_rng(view, monkeypatch):
    monkeypatch.setattr(DigRules, "guess", lambda self, at, seat, rng: at.treasure)
    with pytest.raises(AttributeError, match="treasure"):
        view.resample(random.Random(1))
