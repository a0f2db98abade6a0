"""The shipped packs, and mistakes in packs."""

from itertools import permutations, product

import pytest

import treasures_nb as tnb
from tests.games.nobeard.tables import GAME, MINE
from treasures_nb import testing
from treasures_nb.games.nobeard.engine.faces import marks, upright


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
        ('cards = [{face = "g./.g"}]', "falls apart"),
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
