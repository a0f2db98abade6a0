"""A study's quick way through a game agrees with a match."""

import pytest

import treasures_nb as tnb
from treasures_nb.core import limits
from treasures_nb.core.match.playthrough import Playthrough


def play_randomly(game, decisions):
    for _ in range(decisions):
        if not game.state.is_over:
            game.play(tnb.random_bot(game.state.view(game.state.to_move), game.bot_rng()))
    return game


@pytest.mark.parametrize("kind", tnb.GAMES.values())
def test_it_becomes_the_match_of_its_seed_which_can_go_on(kind):
    names = ["Sam", "Ann", "Sam"]
    match = play_randomly(tnb.Match(kind(3), 7, seats=names), 15)
    made = play_randomly(Playthrough(kind(3).start(), 7, names), 15).as_match()
    assert (made, made.states) == (match, match.states)
    assert play_randomly(made, 10) == play_randomly(match, 10)


@pytest.mark.parametrize("spare", [0, -1])
def test_it_is_full_when_a_match_is(spare, monkeypatch):
    steps = len(play_randomly(tnb.Match(tnb.Nobeard(), 1), 5).moves)
    monkeypatch.setattr(limits, "MATCH_STEPS", steps + spare)
    for game in (tnb.Match(tnb.Nobeard(), 1), Playthrough(tnb.Nobeard().start(), 1, "ab")):
        play_randomly(game, 5 + spare)
        with pytest.raises(tnb.UsageError, match="A match holds at most"):
            play_randomly(game, 1)
