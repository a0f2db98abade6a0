"""The rules of thumb, their reasons, and the pack's tuning targets."""

from random import Random
from statistics import median

import pytest

import treasures_nb as tnb
from tests.games.keepsakes.clear_best import CLEAR_BEST
from tests.games.keepsakes.tables import FOUR, THREE, pack_with, town


def greedy(state):
    return str(tnb.greedy_bot(state.view(state.to_move), Random(0)))


def reason(state, move):
    return state.game.strategy.reason(state.view(state.to_move), state.checked(move))


def finished(game, bots, seed):
    match, rng = tnb.Match(game, seed), Random(seed)
    while not match.state.is_over:
        seat = match.state.to_move
        match.play(bots[seat](match.state.view(seat), rng))
    return match.state


@pytest.mark.parametrize(("state", "best", "words", "blunder"), CLEAR_BEST)
def test_greedy_finds_the_clear_best_move(state, best, words, blunder):
    assert greedy(state) == best
    assert words in reason(state, best)

    def chance(move):
        after = state.after(move)
        return after.game.strategy.prospects(after.raw)[0] if not after.is_over else 1

    assert chance(best) > chance(blunder) + 0.2


def test_greedy_walks_with_the_cards_that_the_price_does_not_need():
    state = town("blue1 blue2 blue3 blue5 orange1 orange2", "7", trunks=[["toys"]])
    assert greedy(state) == "travel orange1 orange2 to books"


def test_greedy_takes_the_card_that_completes_a_price():
    state = town("green1 green3 green4 red2", "11", step="draw")
    assert greedy(state) == "take green2"
    assert reason(state, "take green2") == "completes the price at the Flower Shop"
    assert reason(state, "take blue2") == "adds the blue 2 to your hand"


def test_greedy_lines_up_the_exact_count_for_home():
    state = town("red1", "40", step="draw", trunks=[FOUR], row=["red5"] * 3 + ["blue5", "blue2"])
    assert greedy(state) == "take blue2"
    assert "exact count" in reason(state, "take blue2")


def test_greedy_swaps_away_the_rival_who_is_about_to_win():
    state = town("red1", "34", "39", "45", step="swap", trunks=[[], [], FOUR])
    assert greedy(state) == "swap with seat 2"


def test_a_reason_names_the_bonus_only_when_there_is_one():
    state = town("green2 blue1 blue3 blue4", trunks=[["pets"]])
    assert reason(state, "travel green2 to 7") == (
        "earns a bonus card and leaves you 2 steps from the Toy Shop, 1 card short of its price"
    )
    assert "bonus" not in reason(state, "travel green2 to 46")


def test_prospects_follow_the_race():
    def chance(**parts):
        state = town("red3", "50", "21", **parts)
        return state.game.strategy.prospects(state.raw)[0]

    assert chance(trunks=[[], THREE]) < 0.1 < chance() < 0.9 < chance(trunks=[THREE])
    assert chance(trunks=[FOUR, FOUR]) == 1


def test_greedy_beats_random():
    game, bots = tnb.Keepsakes(), [tnb.random_bot, tnb.greedy_bot]
    assert sum(finished(game, bots, seed).result.winners == (1,) for seed in range(10)) >= 9


@pytest.mark.slow
@pytest.mark.parametrize("advanced", [False, True])
@pytest.mark.parametrize("players", [2, 4])
def test_greedy_games_have_a_winner_and_a_good_length(players, advanced):
    game = tnb.Keepsakes(players, advanced=advanced)
    ends = [finished(game, [tnb.greedy_bot] * players, seed) for seed in range(40)]
    assert all(end.result.winners for end in ends)
    assert 10 <= median(turns for end in ends for turns in end.turns) <= 25


def test_a_search_makes_fewer_playouts_where_a_hand_has_thousands_of_moves():
    reds = [{"colour": "red", "values": [1, 2, 3, 4, 5, 6], "count": 10}]
    shops = [shop | {"chart": ["gray"] * 4} for shop in pack_with()["shops"]]
    game = tnb.Keepsakes(first_hand=12, turn_limit=1, pack={"travel_cards": reds, "shops": shops})
    assert tnb.Keepsakes(4, advanced=True).strategy.effort == 220
    assert 0 < game.strategy.effort < 55
