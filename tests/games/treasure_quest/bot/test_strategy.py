"""The greedy bot and its reasons."""

from random import Random

import pytest

import treasures_nb as tnb
from tests.games.treasure_quest.clear_best import CLEAR_BEST
from tests.games.treasure_quest.tables import ALL, at


def choice(state):
    return str(tnb.greedy_bot(state.view(state.to_move), Random(0)))


@pytest.mark.parametrize(("state", "best", "words", "blunder"), CLEAR_BEST)
def test_the_clearly_best_move(state, best, words, blunder):
    assert choice(state) == best
    assert words in state.game.strategy.reason(state.view(0), state.checked(best))
    state.checked(blunder)


def test_it_shops_for_the_adventure_that_is_left():
    def offer(supply):
        return at(supply, step="supply space", gold=[4], treasures=[ALL[:3]])

    assert (choice(offer("hatchet")), choice(offer("knife"))) == ("buy hatchet", "pass")
    hatchet = offer("hatchet")
    reason = hatchet.game.strategy.reason(hatchet.view(0), hatchet.checked("buy hatchet"))
    assert reason == "buys a hatchet for the Jungle"


def test_it_sells_a_spare_for_the_key_that_it_needs():
    parts = {"gold": [1], "keys": [1], "supplies": [["knife", "rope"]], "treasures": [ALL[:3]]}
    assert choice(at("key", step="supply space", **parts)) == "sell knife"


def test_it_weighs_the_risk_of_going_in():
    bare = {"gold": [3], "lives": [0], "treasures": [ALL[:3]]}
    ready = bare | {"supplies": [["rope", "hatchet"] * 3 + ["arrows"]]}
    assert (choice(at("jungle", **bare)), choice(at("jungle", **ready))) == ("roll", "go in")


def test_riches_do_not_keep_it_from_the_last_adventure():
    full = ["rope", "hatchet", "arrows"] * 4
    assert choice(at("jungle", gold=[500], supplies=[full], treasures=[ALL[:3]])) == "go in"


def test_it_pays_for_the_corner_before_pay_day_to_finish():
    state = at("square 14", treasures=[ALL], gold=[9], keys=[1])
    assert (choice(state), choice(state.after("sell key"))) == ("sell key", "travel to ocean")


def test_prospects_follow_treasures_and_lives():
    def chance(**parts):
        state = at("square 7", rivals=["square 7"], **parts)
        return state.game.strategy.prospects(state.raw)[0]

    assert chance(lives=[0]) < chance() < chance(treasures=[ALL[:2]]) < chance(treasures=[ALL])


@pytest.mark.slow
def test_greedy_beats_random():
    table = tnb.simulate(tnb.TreasureQuest(), [tnb.greedy_bot, tnb.random_bot], games=100, seed=0)
    winners = table[table.won > 0].bot
    assert len(winners) >= 60
    assert (winners == "greedy_bot").mean() >= 0.8
