"""The rules of thumb, and the numbers for learning libraries."""

from random import Random

import pytest

import treasures_nb as tnb
from tests.games.nobeard.clear_best import CLEAR_BEST
from tests.games.nobeard.tables import DIRECTIONS, GAME, MAP_20_10, NO_SPOT, largest, table


@pytest.mark.parametrize(("state", "best", "words", "blunder"), CLEAR_BEST, ids=range(3))
def test_greedy_finds_the_clearly_best_move(state, best, words, blunder):
    view, strategy = state.view(0), state.game.strategy
    assert {str(tnb.greedy_bot(view, Random(seed))) for seed in range(5)} == {best}
    assert words in strategy.reason(view, state.checked(best))
    assert blunder in map(str, state.legal_moves())


def test_greedy_makes_a_spot_for_its_goal_card():
    view = table(NO_SPOT, "gm/mg gm/rr mm/mr").view(0)
    move = tnb.greedy_bot(view, Random(0))
    assert str(move) == "lay rr/mg at 2, 7"
    assert GAME.strategy.reason(view, move) == "makes a spot where your goal card fits"


def test_a_seat_that_can_lay_its_goal_is_sure_to_win_only_on_its_own_turn():
    assert GAME.strategy.prospects(table(MAP_20_10, "mm/mm").raw) == [1, 0]
    assert 0.8 < GAME.strategy.prospects(table(MAP_20_10, "mm/mm", to_move=1).raw)[0] < 1


def test_greedy_beats_random():
    wins = 0
    for seed in range(30):
        match, rng = tnb.Match(GAME, seed), Random(seed)
        while (seat := match.state.to_move) is not None:
            bot = tnb.greedy_bot if seat == seed % 2 else tnb.random_bot
            match.play(bot(match.state.view(seat), rng))
        wins += match.state.result.winners == (seed % 2,)
    assert wins >= 27


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_the_encoding_holds_the_largest_maps(direction):
    view, encoding = largest(direction).view(0), GAME.encoding
    actions = {encoding.action(view, move) for move in view.legal_moves()}
    assert len(actions) == len(view.legal_moves())
    assert max(actions) < encoding.actions
    numbers = encoding.observe(view)
    assert len(numbers) == len(encoding.observe(GAME.start().view(0)))
    assert 0 <= min(numbers) < max(numbers) <= 1


def test_a_search_guesses_a_rivals_goal_from_the_cards_on_the_map():
    right = 0
    for seed in range(20):
        match, rng = tnb.Match(GAME, seed), Random(seed)
        for _ in range(14):
            match.play(tnb.greedy_bot(match.state.view(match.state.to_move), rng))
        view = match.state.view(0)
        for _ in range(10):
            guess = GAME.strategy.guess(view, rng)
            assert tnb.State(GAME, guess).view(0) == view
            right += guess.goals == match.state.raw.goals
    assert right > 100  # a blind guess gets 40
    assert GAME.strategy.guess(match.state.revealed(), rng) == match.state.raw


def test_a_hand_of_the_right_symbols_is_worth_something():
    good, poor = (GAME.strategy.prospects(table("gr/mm", hand).raw) for hand in ("gg/gg", "mm/mm"))
    assert good[0] > poor[0]
