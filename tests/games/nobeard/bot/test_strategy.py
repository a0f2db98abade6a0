"""The rules of thumb, and the numbers for learning libraries."""

from random import Random

import pytest

import treasures_nb as tnb
from tests.games.nobeard.clear_best import CLEAR_BEST
from tests.games.nobeard.tables import DIRECTIONS, GAME, MAP_20_10, NO_SPOT, largest, table
from treasures_nb.games.nobeard.engine.faces import turns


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


def test_a_search_guesses_a_rivals_goal_and_hand_from_the_cards_on_the_map():
    right, true_pairs, guessed_pairs, fair_pairs = 0, 0, 0, 0

    def pairs(position, goal):
        pair = 2 * goal[0]
        return sum(any(pair in face for face in turns(card)) for card in position.hands[1])

    for seed in range(20):
        match, rng = tnb.Match(GAME, seed), Random(seed)
        for _ in range(14):
            match.play(tnb.greedy_bot(match.state.view(match.state.to_move), rng))
        view, truth = match.state.view(0), match.state.raw
        for _ in range(10):
            guess = GAME.strategy.guess(view, rng)
            assert tnb.State(GAME, guess).view(0) == view
            right += guess.goals == truth.goals
            true_pairs += pairs(truth, truth.goals[1])
            guessed_pairs += pairs(guess, truth.goals[1])
            fair_pairs += pairs(view.resample(rng).raw, truth.goals[1])
    assert right > 160  # a blind guess gets 40
    # A rival plays its best cards, so it holds fewer of them than a fair deal would give it.
    assert abs(guessed_pairs - true_pairs) < (fair_pairs - true_pairs) / 2
    assert GAME.strategy.guess(match.state.revealed(), rng) == match.state.raw


def test_a_guess_keeps_shown_cards_and_deals_no_goal_or_card_twice():
    game = tnb.Nobeard(6)
    state = game.position(map="ggr/mmr", hands=[[], ["gg/gg", "mm/mm"]], shown=[[], ["mm/mm"]])
    for seed in range(5):
        guess = game.strategy.guess(state.view(2), Random(seed))
        assert game.position(**tnb.State(game, guess).parts()).view(2) == state.view(2)


def test_a_search_does_less_with_cards_that_fit_in_many_places():
    rng = Random(0)
    faces = ["/".join("".join(rng.choices("GRM", k=4)) for _ in range(4)) for _ in range(12)]
    large = tnb.Nobeard(pack={"cards": [{"face": face} for face in faces]})
    usual = GAME.strategy.effort
    assert 0 < large.strategy.effort < usual / 2
    assert tnb.Nobeard(6).strategy.effort == tnb.Nobeard(pack="three-cell").strategy.effort == usual


def test_a_hand_of_the_right_symbols_is_worth_something():
    good, poor = (GAME.strategy.prospects(table("gr/mm", hand).raw) for hand in ("gg/gg", "mm/mm"))
    assert good[0] > poor[0]
