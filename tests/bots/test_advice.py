from importlib import import_module
from itertools import pairwise
from random import Random

import pytest

import treasures_nb as tnb
from tests.bots.pig import BANK, ROLL, Pig, Timid, exact_chances
from treasures_nb.bots.advice import hint, rank_moves, review, winning_chances
from treasures_nb.testing.conformance import played

every_game = pytest.mark.parametrize("kind", tnb.GAMES.values(), ids=tnb.GAMES)


def last(items):
    return list(items)[-1]


def test_margins_cover_the_exact_chances_19_times_in_20(monkeypatch):
    monkeypatch.setattr(Timid, "horizon", 10_000)
    exact = exact_chances()
    truth = {
        BANK: 1 - exact[12, 14, 0],
        ROLL: (sum(exact[10, 12, 4 + pips] for pips in range(2, 6)) + 2 - exact[12, 10, 0]) / 6,
    }
    view = Pig().position(banks=[10, 12], pot=4).view(0)
    estimates = [one for seed in range(100) for one in last(rank_moves(view, seed=seed, effort=80))]
    covered = [abs(one.chance - truth[one.move]) <= one.margin for one in estimates]
    assert 0.9 <= sum(covered) / len(covered) <= 0.99


def test_rankings_come_often_and_get_better():
    view = Pig().position(banks=[10, 19], pot=8).view(0)
    rankings = list(rank_moves(view, effort=400))
    spent = [sum(one.samples for one in ranking) for ranking in rankings]
    assert all(0 < more - less <= Timid.effort // 10 + 1 for less, more in pairwise([0, *spent]))
    assert spent[-1] in (400, 401)
    assert [one.move for one in rankings[-1]] == [ROLL, BANK]
    assert max(one.margin for one in rankings[-1]) < min(one.margin for one in rankings[0]) / 2
    assert rankings == list(rank_moves(view, effort=400))
    assert rankings != list(rank_moves(view, effort=400, seed=1))


def test_a_seat_that_is_not_to_move_has_nothing_to_rank():
    assert list(rank_moves(Pig().start().view(1))) == [[]]
    with pytest.raises(tnb.UsageError, match="not to move"):
        hint(Pig().start().view(1))


def test_alone_an_estimate_is_a_score():
    ranking = last(rank_moves(Pig(1).position(banks=[15], pot=7).view(0), effort=40))
    assert {one.move: one.chance for one in ranking}[BANK] == 22


def test_a_hint_may_overrule_the_rules_of_thumb():
    assert hint(Pig().position(banks=[10, 19], pot=8).view(0)) == (ROLL, "may add to the pot")


def test_review_judges_the_decision_and_not_the_luck():
    start = Pig().position(banks=[15, 19], pot=5)
    match = tnb.Match(start.after(ROLL).after("die 6"), seed=0)
    match.play(BANK)
    assert last(review(match, 0)) == (1, ())
    match = tnb.Match(start, seed=0)
    match.go_to(match.grow(match.grow(match.step, ROLL), "die 6"))
    match.play(BANK)
    *earlier, final = review(match, 0)
    [mistake] = final.mistakes
    assert mistake[:4] == (match.root, ROLL, BANK, "banks 5")
    assert abs(mistake.cost - exact_chances()[19, 15, 0] / 6) < mistake.margin
    assert earlier
    assert all(one.progress <= later.progress < 1 for one, later in pairwise(earlier))
    assert last(review(match, 1)) == (1, ())


def test_review_is_silent_where_the_moves_are_equally_good(monkeypatch):
    monkeypatch.setattr(Timid, "horizon", 10_000)
    exact = exact_chances()
    close_calls = []
    for own, other, pot in exact:
        rolled = sum(exact.get((own, other, pot + pips), 1) for pips in range(2, 7))
        gap = (rolled + 1 - exact[other, own, 0]) / 6 - (1 - exact[other, own + pot, 0])
        if 2 <= pot <= 5 and 0 < gap < 0.01:
            close_calls.append(Pig().position(banks=[own, other], pot=pot))
    assert len(close_calls) >= 10
    for state in close_calls[:10]:
        match = tnb.Match(state, seed=0)
        match.play(BANK)
        assert last(review(match, 0, effort=100)).mistakes == ()


def test_review_refuses_a_seat_that_does_not_exist_at_once():
    with pytest.raises(tnb.UsageError, match="no seat 2"):
        review(tnb.Match(Pig()), 2)


def test_winning_chances_are_exact_at_the_end():
    assert winning_chances(Pig().position(banks=[3, 21])) == (0, 1)
    behind, ahead = winning_chances(Pig().position(banks=[3, 15]))
    assert 0 < behind < ahead < 1


@every_game
def test_every_legal_move_is_ranked(kind):
    states = [step.state for step in played(kind(), 2).step.back()]
    state = next(state for state in states if 2 < len(state.legal_moves()) < 30)
    rankings = list(rank_moves(state.view(state.to_move), effort=10))
    for ranking in rankings:
        assert sorted(str(one.move) for one in ranking) == sorted(map(str, state.legal_moves()))
        assert all(0 <= one.chance <= 1 and 0 < one.margin <= 1 for one in ranking)
    assert all(one.chance >= worse.chance for one, worse in pairwise(rankings[-1]))
    assert min(one.samples for one in rankings[-1]) >= 2


def clear_best(kind):
    return import_module(f"tests.games.{kind.name}.clear_best").CLEAR_BEST


@every_game
@pytest.mark.parametrize("index", range(3))
def test_a_hint_finds_the_clearly_best_move_from_the_view_alone(kind, index):
    state, best, words, _ = clear_best(kind)[index]
    view = state.view(state.to_move)
    advice = hint(view)
    assert advice.move == state.checked(best)
    assert words in advice.reason
    if kind.has_secrets:
        twins = [one for n in range(50) if (one := view.resample(Random(n))) != state]
        assert twins, "The position must hold a secret that the mover cannot deduce"
        assert hint(twins[0].view(view.seat)) == advice


@every_game
@pytest.mark.parametrize(
    ("index", "effort"),
    [(0, 60), *(pytest.param(n, None, marks=pytest.mark.slow) for n in (1, 2))],
)
def test_review_finds_a_planted_blunder_and_passes_the_best_move(kind, index, effort):
    state, best, _, blunder = clear_best(kind)[index]
    match = tnb.Match(state, seed=1)
    match.play(blunder)
    [mistake] = last(review(match, state.to_move, effort=effort)).mistakes
    assert (mistake.step, mistake.played) == (match.root, state.checked(blunder))
    assert mistake.cost > mistake.margin
    match.undo()
    match.play(best)
    assert last(review(match, state.to_move, effort=effort)).mistakes == ()


def played_by_hint(game, seed):
    """Seat 0 follows Hint, and the others are greedy."""
    match = tnb.Match(game, seed)
    while not match.state.is_over:
        view = match.state.view(match.state.to_move)
        match.play(tnb.greedy_bot(view, match.bot_rng()) if view.seat else hint(view).move)
    return match


def test_review_passes_a_hint_that_a_longer_look_would_overrule(monkeypatch):
    state = Pig().position(banks=[10, 19], pot=8)
    match = tnb.Match(state, seed=0)
    match.play(BANK)
    assert len(last(review(match, 0, effort=200)).mistakes) == 1
    monkeypatch.setattr(Timid, "effort", 4)
    assert hint(state.view(0)).move == BANK
    assert last(review(match, 0, effort=200)).mistakes == ()


@pytest.mark.slow
@every_game
def test_review_blames_nothing_in_a_game_played_by_hint(kind, monkeypatch):
    monkeypatch.setattr(kind.strategy_type, "effort", 16)
    options = {"turn_limit": 15} if "turn_limit" in kind.options_type.model_fields else {}
    assert last(review(played_by_hint(kind(**options), 1), 0, effort=60)).mistakes == ()


@pytest.mark.parametrize("players", [1, 2])
def test_a_cost_is_the_gap_between_two_ranked_moves(players):
    mistakes = []
    for seed in range(3):
        match = tnb.Match(Pig(players), seed)
        while not match.state.is_over:
            match.play(tnb.random_bot(match.state.view(match.state.to_move), match.bot_rng()))
        mistakes += last(review(match, 0)).mistakes
    assert mistakes
    for mistake in mistakes:
        best, *others = last(rank_moves(mistake.step.state.view(0)))
        [own] = [one for one in others if one.move == mistake.played]
        assert (mistake.better, mistake.cost) == (best.move, best.chance - own.chance)
        assert mistake.cost <= best.chance
