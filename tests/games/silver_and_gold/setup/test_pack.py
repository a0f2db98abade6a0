"""The standard pack's figures, and other people's boxes."""

import pytest

import treasures_nb as tnb
from tests.games.silver_and_gold.tables import boxed
from treasures_nb.core.inputs.grids import cells
from treasures_nb.games.nobeard.setup.pack import is_connected
from treasures_nb.games.silver_and_gold.engine.fields import ways
from treasures_nb.testing import conformance

GAME = tnb.SilverAndGold()
MAPS = GAME.start().view(0).deck
SEAL_PAYS = {"gray": 1, "green": 1, "orange": 2, "purple": 2}


@pytest.mark.parametrize(
    ("colour", "count", "fields", "symbols"),
    [
        ("gray", 11, 8, [3, 4, 4]),
        ("green", 12, 10, [9, 4, 11]),
        ("orange", 12, 12, [15, 4, 17]),
        ("purple", 12, 14, [15, 4, 23]),
    ],
)
def test_each_colour(colour, count, fields, symbols):
    maps = [one for one in MAPS if one.colour == colour]
    assert [(len(one.fields), one.points) for one in maps] == [(fields, fields)] * count
    kinds = ("coins", "palms", "crosses")
    assert [sum(len(getattr(one, kind)) for one in maps) for kind in kinds] == symbols
    sealed = [one for one in maps if one.seal]
    assert [one.seal for one in sealed] == [s for s in SEAL_PAYS.items() if s[0] != colour]
    assert not any(one.coins or one.palms for one in sealed)
    assert max(len(one.palms) for one in maps) == 1


def test_the_islands_are_connected_and_differ_however_they_are_turned():
    grids = [entry.grid for entry in GAME.pack.maps]
    assert all(map(is_connected, grids))
    assert len({min(ways([(x, y) for x, y, _ in cells(grid)])) for grid in grids}) == 47


def test_the_expeditions():
    stack = [(one.name, len(ways(one.cells))) for one in GAME.start().view(0).patterns_left]
    twice = [("line of 3", 2)] * 2 + [("corner", 4)] * 2
    assert stack == [("line of 2", 2), *twice, ("square", 1), ("T", 4), ("L", 8)]


MAP = '''
[[maps]]
colour = "Green"
points = 11
seal = { colour = "grey", points = 2 }
grid = """
o o $ .
o X o o
. p o o
"""
'''


def typed(tmp_path, tables):
    path = tmp_path / "box.toml"
    path.write_text(f'game = "silver_and_gold"\n{tables}')
    return path


def test_a_typed_table_replaces_the_standard_one_and_leaves_the_other(tmp_path):
    view = tnb.SilverAndGold(pack=typed(tmp_path, MAP * 8)).start().view(0)
    first = view.deck[0]
    assert (len(view.deck), len(view.patterns_left)) == (8, 8)
    assert (first.colour, first.points, first.seal) == ("green", 11, ("gray", 2))
    assert (first.coins, first.crosses, first.palms) == (("c1",), ("b2",), ("b3",))


@pytest.mark.parametrize(
    ("players", "tables", "words"),
    [
        (1, MAP * 5, "at least 6 for 1 player"),
        (4, MAP * 15, "at least 16 for 4 players"),
        (2, '[[expeditions]]\ncount = 7\ngrid = "o o"', "at least 8"),
        (2, '[[expeditions]]\ncount = 8\ngrid = "o $"', "Expected only o"),
        (2, '[[expeditions]]\ncount = 8\ngrid = "ooooo"', "at most 4×4"),
        (2, MAP.replace("Green", "gren") * 8, "Did you mean 'green'"),
        (2, MAP.replace("= 11", "= 100") * 8, "maps 1, points"),
        (2, MAP.replace("o o $ .", "o o $") * 8, "rows of one length"),
    ],
    ids=range(8),
)
def test_a_bad_pack_says_what_was_expected(tmp_path, players, tables, words):
    with pytest.raises(tnb.PackError, match=words):
        tnb.SilverAndGold(players, pack=typed(tmp_path, tables))


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 2, 4])
def test_an_extreme_box_can_be_played_and_drawn(players):
    grids = ["x", "PPPP/PPPP/$$$$/$$$$", "o.o./.x.x/o.o./.$.P", "xxxx/x..x/x..x/xxxx"]
    seal = {"colour": "orange", "points": 9}
    pack = boxed(
        maps=[{"colour": "orange", "points": 99, "seal": seal, "grid": g} for g in grids * 4],
        expeditions=[{"count": 10, "grid": g} for g in ("o", "o.o", "oo/oo", "oooo/" * 4)],
    ).pack
    match = conformance.played(tnb.SilverAndGold(players, pack=pack, open_stack=True), 1)
    conformance.check_rules(match)
    conformance.check_board(match)
