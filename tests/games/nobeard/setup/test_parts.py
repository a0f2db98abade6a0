"""Positions from parts: what is filled in, and what is impossible."""

from random import Random

import pytest

import treasures_nb as tnb
from tests.games.nobeard.tables import GAME, MAP_19_10, MAP_20_10, MINE, THEIRS
from treasures_nb.games.nobeard import DealGoal
from treasures_nb.testing import engine


def test_what_is_left_out_is_filled_in():
    state = tnb.Nobeard(3).position(hands=[["R G / M R"]], goals=[" Rivers and GROVES"])
    view = state.revealed()
    assert [len(hand) for hand in view.hands] == [1, 4, 4]
    assert (view.hand, view.goal) == (("gr/rm",), {"rivers": 20, "groves": 10})
    assert (len(view.laid), view.deck_size) == (1, 38)


def test_a_typed_map_is_made_of_real_cards():
    state = GAME.position(map="G G R\nM M R\n. M R")
    assert "".join(symbol[0] for symbol in state.view(0).map.values()) == "ggrmmrmr"
    assert state.view(0).deck_size == 48 - 8 - len(state.view(0).laid)
    assert GAME.position(**state.parts()) == state


def test_a_map_far_from_the_middle_plays_like_any_other():
    engine.check_position(GAME.position(laid=["gr/mm at -60, 60"]), [], Random(0))


WON = {"map": MAP_20_10, "goals": [MINE, THEIRS], "to_move": 1}


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"hands": [[], [], []]}, "only 2 seats"),
        ({"to_move": 2}, "only 2 seats"),
        ({"hands": [["gg/gg"] * 3]}, "only 2 copies"),
        ({"hands": [["gg/mm"] * 5]}, "at most 4"),
        ({"hands": [["gg/gq"]]}, "no map card 'gg/gq'"),
        ({"goals": ["groves"]}, "no goal 'groves'"),
        ({"goals": [MINE, MINE]}, "Two seats"),
        ({"hands": [["gg/gg"]], "shown": [["mm/mm"]]}, "does not hold"),
        ({"map": "grm"}, "No way was found"),
        ({"map": "gggg/gggg/gggg"}, "No way was found"),
        ({"map": "gr/m"}, "rows of one length"),
        ({"map": "gr/mm", "laid": ["gr/mm at 0, 0"]}, "not both"),
        ({"laid": ["gr/mm"]}, "Write it like"),
        ({"laid": ["gr/mm at 999999, 0"]}, "within 60"),
        ({"laid": ["gr/mm at 0, 0", "gg/gg at 1, 0"]}, "must match"),
        ({"laid": ["gr/mm at 0, 0", "gg/gg at 99999, 0"]}, "covers no symbol"),
        ({"deck": [*GAME.rules.cards] * 2}, "start the map"),
        ({"rounds": 301}, "300 rounds"),
        ({"drawing": 1}, "more than 4"),
        ({"dealing": True, "under": ["gg/gg"]}, "While dealing"),
        ({"dealing": True, "hands": [["gg/gg"]]}, "goals are dealt first"),
        ({"dealing": True, "deck": ["gg/gg"]}, "too few cards"),
        (WON | {"treasure": "gg/rx at 9, 9"}, "covers no symbol"),
        (WON | {"treasure": "mm/rx at 5, 5"}, "goal card is"),
        (WON | {"treasure": "gg/rx at 5, 5", "map": MAP_19_10}, "only 19 groves"),
        (WON | {"treasure": "gg/rx at 5, 5", "to_move": 0}, "turn just taken"),
    ],
)
def test_an_impossible_position(parts, words):
    with pytest.raises(tnb.PositionError, match=words):
        GAME.position(**parts)


@pytest.mark.parametrize(
    "name",
    ["20 groves and 10 rivers", "20 Groves and 10 Rivers", "Groves and Rivers", "grove and river"],
)
def test_a_goal_may_be_spelled_as_the_board_prints_it(name):
    assert GAME.position(goals=[name]) == GAME.position(goals=[MINE])
    start = GAME.start()
    assert start.after(f"deal {name}") == start.after(f"deal {MINE}")


def test_a_goal_with_its_numbers_the_other_way_round_is_not_taken_for_it():
    with pytest.raises(tnb.PositionError, match="no goal '10 groves and 20 rivers'"):
        GAME.position(goals=["10 groves and 20 rivers"])
    with pytest.raises(tnb.IllegalMove):
        GAME.start().after("deal 10 groves and 20 rivers")


def test_one_goal_in_two_spellings_is_still_one_goal():
    with pytest.raises(tnb.PositionError, match="only one"):
        GAME.position(goals=[MINE, "20 groves and 10 rivers"])


def test_the_printed_goal_has_the_packs_own_targets():
    game = tnb.Nobeard(pack=GAME.pack.model_dump() | {"targets": (6, 12)})
    assert game.start().checked("deal 6 groves and 12 rivers") == DealGoal(MINE)
    with pytest.raises(tnb.PositionError, match="no goal"):
        game.position(goals=["20 groves and 10 rivers"])
