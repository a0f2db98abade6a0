"""The rules of thumb find the plain wins, and say why."""

from random import Random

import pytest

import treasures_nb as tnb
from tests.games.silver_and_gold.clear_best import CLEAR_BEST


def winners_after(state, move):
    match = tnb.Match(state, seed=0)
    match.play(move)
    while not match.state.is_over:
        match.play(match.state.legal_moves()[0])
    return match.state.result.winners


@pytest.mark.parametrize(("state", "best", "words", "blunder"), CLEAR_BEST, ids=range(3))
def test_greedy_finds_the_winning_move_and_gives_its_reason(state, best, words, blunder):
    view = state.view(0)
    move = tnb.greedy_bot(view, Random(0))
    assert str(move) == best
    assert words in state.game.strategy.reason(view, move)
    assert (winners_after(state, best), winners_after(state, blunder)) == ((0,), (1,))


def test_greedy_beats_random():
    bots = [tnb.greedy_bot, tnb.random_bot]
    for seed in range(6):
        match, rng = tnb.Match(tnb.SilverAndGold(), seed), Random(seed)
        while (seat := match.state.to_move) is not None:
            match.play(bots[(seat + seed) % 2](match.state.view(seat), rng))
        assert match.state.result.winners == (seed % 2,)


def test_a_lead_is_safer_the_later_it_is():
    game = tnb.SilverAndGold()
    early, late = (
        game.strategy.prospects(game.position(full_maps=[[12]], round=round_, turn=7).raw)[0]
        for round_ in (1, 4)
    )
    assert 0.55 < early < late
