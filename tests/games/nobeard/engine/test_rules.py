"""Every worked example, rule and ruling."""

from collections import Counter
from random import Random

import pytest

import treasures_nb as tnb
from tests.games.nobeard.tables import (
    MAP_19_10,
    MAP_20_9,
    MAP_20_10,
    MAP_21_12,
    MINE,
    NO_SPOT,
    THEIRS,
    table,
)
from tests.games.playing import offered, refusal
from treasures_nb.games.nobeard import Draw, Exchange, Lay, LayGoal
from treasures_nb.games.nobeard.engine.fitting import placements

STUCK = "gm/mm mm/mm mm/mr mm/rr"


def goal_moves(state):
    return [move for move in state.legal_moves() if isinstance(move, LayGoal)]


@pytest.mark.parametrize("players", [2, 6])
def test_the_deal(players):
    state = tnb.Match(tnb.Nobeard(players), seed=1).state
    view = state.revealed()
    assert [len(hand) for hand in view.hands] == [4] * players
    assert len(set(view.goals)) == players
    assert (len(view.laid), view.deck_size, state.to_move) == (1, 47 - 4 * players, 0)


@pytest.mark.parametrize("players", [1, 7])
def test_two_to_six_play(players):
    with pytest.raises(tnb.UsageError, match="2 to 6"):
        tnb.Nobeard(players)


def test_a_card_fits_one_step_to_the_right_and_adds_a_grove_and_a_river():
    state = table("G R / M M", "rg/mr")
    move = "lay R G / M R at 1, 0"
    assert state.view(0).adds(move) == {"groves": 1, "rivers": 1, "mountains": 0}
    view = state.after(move).view(0)
    assert view.counts == {"groves": 2, "rivers": 2, "mountains": 2}
    assert (view.map[2, 0], view.map[2, 1]) == ("groves", "rivers")


def test_one_matching_symbol_is_not_enough():
    error = refusal(table("gr/mm", "mg/rr"), "lay mg/rr at 1, 1")
    assert (error.rule, error.spots) == ("overlap", ("cell 1 1",))
    assert "only one symbol" in error.sentence


@pytest.mark.parametrize("x", [2, -2, 10**8])
def test_a_card_beside_the_map_is_refused(x):
    assert refusal(table("gr/mm", "mg/rr"), Lay("mg/rr", x, 0)).rule == "overlap"


def test_two_matches_and_a_third_that_differs():
    error = refusal(table("ggr/mmr/.mr", "gm/rm"), "lay gm/rm at 0, 1")
    assert (error.rule, error.spots) == ("match", ("cell 0 1",))
    assert "a grove on a mountain" in error.sentence


def test_a_card_may_lie_across_cards_or_wholly_on_the_map():
    state = table("", "gg/mm gg/rr", laid=["gg/mm at 0, 0", "gr/mr at 1, 0"])
    assert "lay rr/gg at 0, -1" in offered(state)
    assert state.after("lay gg/mm at 0, 0").view(0).map == state.view(0).map


def test_cards_turn_and_equal_turns_are_one_move():
    assert offered(table("rr/mg", "gm/mm")) == ["lay mg/mm at 0, 1"]
    moves = table("gg/mr", "gg/gg gg/gg").legal_moves()
    assert list(map(str, moves)) == ["lay gg/gg at 0, -1"]


def test_a_card_is_never_mirrored():
    assert "lay gg/rm at 0, 0" in offered(table("gg/rm", "gg/rm"))
    assert refusal(table("gg/rm", "gg/mr"), "lay gg/rm at 0, 0").rule == "rotate"


def test_a_card_that_is_not_held():
    error = refusal(table("rr/rr", "gg/mr"), "lay rr/rr at 0, 0")
    assert "You hold 1 card: 2 groves above a mountain and a river." in error.sentence


def test_one_card_is_drawn_at_the_decks_odds():
    state = table("gr/mm", "gr/mm", "", deck=["gg/gg", "gg/gg", "rr/gg"]).after("lay gr/mm at 0, 0")
    assert state.chances() == [(Draw("gg/gg"), 2 / 3), (Draw("gg/rr"), 1 / 3)]
    state = state.after("draw rg/rg")
    assert (state.view(0).hand, state.view(0).deck_size, state.to_move) == (("gg/rr",), 2, 1)


def test_nothing_is_drawn_from_an_empty_deck():
    state = table("gr/mm", "gr/mm", "mm/mm", deck=[]).after("lay gr/mm at 0, 0")
    assert (state.view(0).hand, state.to_move) == ((), 1)


def test_a_stuck_hand_goes_under_the_deck_and_four_are_drawn():
    match = tnb.Match(table("gg/gr", STUCK), seed=1)
    assert offered(match.state) == ["exchange"]
    before = match.state.view(0).deck_size
    match.play("exchange")
    view = match.state.view(0)
    assert (view.under, view.deck_size, len(view.hand)) == (tuple(STUCK.split()), before, 4)
    assert (match.state.to_move, match.state.turns) == (1, (1, 0))


def test_an_exchange_is_refused_while_a_card_fits_and_shows_where():
    error = refusal(table("rr/mg", "mm/mm gm/mm"), Exchange())
    assert (error.rule, error.spots) == ("stuck", ("card 0", "cell 0 1", "cell 1 1"))
    assert (
        "a grove and a mountain above 2 mountains fits at the bottom of the map" in error.sentence
    )


def test_a_goal_that_fits_forbids_an_exchange_and_needs_no_map_card():
    state = table(MAP_20_10, "")
    assert list(state.legal_moves()) == goal_moves(state) != []
    assert "goal card fits" in refusal(state, "exchange").sentence


def test_an_exchange_draws_as_many_as_there_are():
    state = table("gg/gr", "mm/mm", "gg/gg", deck=["mm/rr"]).after("exchange").after("draw mm/rr")
    assert (state.view(0).hand, state.view(0).deck_size) == (("mm/mm", "mm/rr"), 0)


def test_a_pass_is_only_for_a_seat_with_no_cards_to_hold_or_draw():
    state = table("gg/gr", "", "gg/gg", deck=[])
    assert offered(state) == ["pass"]
    assert state.after("pass").to_move == 1
    assert refusal(state, "exchange").rule == "stuck"
    assert refusal(table("gg/gr", STUCK), "pass").rule == "stuck"


@pytest.mark.parametrize(
    ("grid", "counts", "words"),
    [(MAP_19_10, (19, 10), "only 19 groves"), (MAP_20_9, (20, 9), "only 9 rivers")],
)
def test_a_goal_is_refused_one_symbol_short(grid, counts, words):
    state = table(grid, "")
    assert tuple(state.view(0).counts.values())[:2] == counts
    assert not goal_moves(state)
    spot = placements(state.raw.chart, ["gg/rx"])[0]  # its own symbols would make up the lack
    error = refusal(state, spot)
    assert error.rule == "goal"
    assert words in error.sentence


@pytest.mark.parametrize(("grid", "counts"), [(MAP_20_10, (20, 10)), (MAP_21_12, (21, 12))])
def test_a_goal_wins_at_its_targets_or_above(grid, counts):
    state = table(grid, "mm/mm")
    assert tuple(state.view(0).counts.values())[:2] == counts
    result = state.after(goal_moves(state)[0]).result
    assert (result.winners, result.scores[0], result.reason) == ((0,), 30, "goal laid")


def test_a_goal_card_follows_the_same_rules_and_its_x_needs_bare_table():
    state = table(MAP_20_10, "mm/mm")
    assert refusal(state, "goal gg/rx at 1, 2").rule == "match"
    assert refusal(state, "goal gg/rx at 6, 5").rule == "overlap"
    error = refusal(state, "goal gg/rx at 2, 0")
    assert (error.rule, error.spots) == ("goal", ("cell 3 1",))
    error = refusal(state, "goal mm/rx at 5, 5")
    assert "your goal card, which shows 2 groves above a river and a red X" in error.sentence


def test_with_the_counts_met_but_no_spot_the_game_goes_on():
    state = table(NO_SPOT, "gr/rr")
    assert state.view(0).lacking == {"groves": 0, "rivers": 0}
    assert not state.is_over
    assert not goal_moves(state)


@pytest.mark.parametrize(
    ("move", "winners", "scores"),
    [
        ("lay mm/gg at 0, 1", (0,), (4, 2)),
        ("lay mm/gg at 0, -1", (1,), (2, 4)),
        ("lay gg/mm at 0, 0", (0, 1), (2, 2)),
    ],
)
def test_at_a_dead_end_the_fewest_lacking_wins(move, winners, scores):
    result = table("gg/mm", "gg/mm", "rr/rr", deck=[]).after(move).result
    assert (result.winners, result.scores, result.reason) == (winners, scores, "dead end")


def test_a_tie_goes_to_the_seat_with_more_of_its_two_symbols():
    goals = ["mountains and rivers", "mountains and groves"]
    end = table(NO_SPOT, "", "", goals=goals, deck=[])
    assert end.view(0).counts == {"groves": 20, "rivers": 14, "mountains": 13}
    assert (end.result.scores, end.result.winners) == ((23, 23), (1,))


@pytest.mark.parametrize("where", ["deck", "under"])
def test_a_card_that_fits_anywhere_keeps_the_game_going(where):
    assert table("gg/mm", "rr/rr", "", deck=[]).is_over
    assert not table("gg/mm", "rr/rr", "", **{"deck": [], where: ["gg/rr"]}).is_over
    assert not table("gg/mm", "rr/rr", "gg/rr", deck=[]).is_over


def test_a_goal_that_can_be_laid_keeps_the_game_going():
    state = table(MAP_20_10, "", "", goals=[THEIRS, MINE], deck=[])
    assert goal_moves(state.after("pass"))
    assert table(NO_SPOT, "", "", deck=[]).result.reason == "dead end"


def test_the_turn_limit_ends_the_game_after_a_whole_round():
    match = tnb.Match(tnb.Nobeard(3, turn_limit=2), seed=4)
    while not match.state.is_over:
        match.play(tnb.random_bot(match.state.view(match.state.to_move), Random(1)))
    assert (match.state.turns, match.state.result.reason) == ((2, 2, 2), "turn limit")
    assert Counter(event.rule for event in match.log())["dead-end"] == 2


def test_asking_what_a_wrong_move_adds():
    state = table("gr/mm", "gr/mm")
    with pytest.raises(tnb.IllegalMove):
        state.view(0).adds("lay gr/mm at 9, 9")
    with pytest.raises(tnb.UsageError):
        state.view(1).adds("lay gr/mm at 0, 0")
