"""The shipped packs, mistakes in packs, and impossible positions."""

from itertools import permutations, product
from random import Random

import pytest

import treasures_nb as tnb
from tests.games.nobeard.tables import GAME, MAP_19_10, MAP_20_10, MINE, THEIRS
from treasures_nb import testing
from treasures_nb.games.nobeard.faces import marks, upright
from treasures_nb.testing import engine


def test_the_standard_pack_has_each_square_face_twice():
    faces = {upright("{}{}/{}{}".format(*four)) for four in product("grm", repeat=4)}
    assert len(faces) == 24
    assert GAME.rules.copies == dict.fromkeys(faces, 2)


@pytest.mark.parametrize("pack", ["standard", "three-cell"])
def test_the_goals_are_the_six_ordered_pairs(pack):
    goals = tnb.Nobeard(pack=pack).rules.goals.values()
    assert {goal.face for goal in goals} == {f"{a}{a}/{b}x" for a, b in permutations("grm", 2)}
    assert all(goal.targets == (20, 10) for goal in goals)
    assert all(
        goal.face[0] + goal.face[3] == "grm"[goal.first] + "grm"[goal.second] for goal in goals
    )


def test_the_three_cell_pack_has_corners_and_lines_and_favours_no_symbol():
    copies = tnb.Nobeard(pack="three-cell").rules.copies
    assert sum(copies.values()) == 48
    assert {len(marks(card)) for card in copies} == {3}
    assert {"/" in card for card in copies} == {True, False}
    for letters in permutations("grm"):
        renamed = str.maketrans("grm", "".join(letters))
        assert {upright(card.translate(renamed)): n for card, n in copies.items()} == copies


def own_pack(tmp_path, text, players=2):
    path = tmp_path / "box.toml"
    path.write_text(f'game = "nobeard"\n{text}', encoding="utf-8")
    return tnb.Nobeard(players, pack=path)


def goals(*entries):
    tables = (f'{{first = "{a}", second = "{b}", face = "{face}"}}' for a, b, face in entries)
    return f"goals = [{', '.join(tables)}]"


SECOND = ("rivers", "groves", "rr/gx")
ODD_SHAPES = f"""
targets = [12, 6]
{goals((" Grove", "RIVERS", "gGr/.x."), ("mountain", "groves", "mmxg"))}
cards = [
    {{face = "g r m g", copies = 6}}, {{face = "gg./.rm", copies = 6}}, {{face = "gm", copies = 3}},
    {{face = "grm/m.g/ggr", copies = 4}},
    {{face = "m/r", copies = 3}}, {{face = "r m", copies = 2}},
    {{face = "ggrr/mmgg/rrmm/ggrr", copies = 2}},
]
"""


def test_a_pack_of_odd_shapes_in_any_spelling(tmp_path):
    game = own_pack(tmp_path, ODD_SHAPES)
    assert game.rules.copies["mr"] == 5
    assert list(game.rules.goals) == [MINE, "mountains and groves"]


@pytest.mark.slow
def test_a_pack_of_odd_shapes_conforms(tmp_path):
    testing.check_game(own_pack(tmp_path, ODD_SHAPES), seeds=2)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('cards = [{face = "g q"}]', "cards 1, face: the grid holds 'q'"),
        ('cards = [{face = "g"}]', "never cover two"),
        ('cards = [{face = "g.g"}]', "falls apart"),
        ('cards = [{face = "grmgr"}]', "at most 4×4"),
        ('cards = [{face = "grm", copies = 0}]', "copies"),
        ('cards = [{face = "grm", copies = 8}]', "9 to 120 for 2 players"),
        ('cards = [{face = "grm", copies = 99}, {face = "gg", copies = 99}]', "198 map cards"),
        ('cards = [{face = "gr", copies = 48}]', "all the cards show 0"),
        ("targets = [20, 0]", "targets 2"),
        (goals(("groves", "rivers", "gg/rr"), SECOND), "exactly one X"),
        (goals(("groves", "grove", "gg/rx"), SECOND), "groves twice"),
        (goals(("grovs", "rivers", "gg/rx"), SECOND), "Did you mean 'groves'"),
        (goals(SECOND, SECOND), "a goal already"),
    ],
)
def test_a_mistake_in_a_pack(tmp_path, text, words):
    with pytest.raises(tnb.PackError, match=words):
        own_pack(tmp_path, text)


def test_each_player_needs_a_goal(tmp_path):
    with pytest.raises(tnb.PackError, match="each of 3 players"):
        own_pack(tmp_path, ODD_SHAPES, players=3)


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
