"""The standard pack's figures, and packs that are refused."""

from collections import Counter
from itertools import combinations, pairwise

import pytest

import treasures_nb as tnb
from tests.games.keepsakes.tables import pack_with
from treasures_nb.games.keepsakes.engine.components.cards import COLOURS
from treasures_nb.games.keepsakes.engine.components.prices import Price

GAME = tnb.Keepsakes()
PACK, VIEW = GAME.pack, GAME.position().view(0)


def test_the_town():
    kinds = Counter(VIEW.spaces.values())
    assert (kinds.total(), kinds["shop"], kinds["action"]) == (66, 8, 9)
    assert {kinds[colour] for colour in COLOURS} == {9, 10}
    assert len(VIEW.neighbours("home")) == 4
    assert min(VIEW.distance(*pair) for pair in combinations(VIEW.shops, 2)) == 4
    assert [thing.kind for thing in PACK.town.scenery].count("house") == 8


def test_the_cards():
    assert Counter(PACK.deck()) == {f"{c}{value}": 3 for c in COLOURS for value in range(1, 6)}
    effects = Counter(entry.effect for entry in PACK.action_cards for _ in range(entry.count))
    assert effects == {"draw": 11, "swap": 7, "move": 10, "visit": 7}


def test_the_charts_rise_and_want_the_colours_evenly():
    charts = [list(map(Price.of, shop.chart)) for shop in PACK.shops]
    assert all(len(a.ovals) < len(b.ovals) for chart in charts for a, b in pairwise(chart))
    assert sum(chart[0].linked for chart in charts) == 1
    demand = Counter(oval for chart in charts for price in chart for oval in price.ovals)
    assert {demand[colour] for colour in COLOURS} == {27, 28}


def test_eight_characters_have_sixty_four_different_keepsakes():
    assert len({thing for one in PACK.characters for thing in one.keepsakes}) == 64
    assert len({one.colour for one in PACK.characters}) == 8


def test_a_file_may_replace_one_table_in_any_letter_case(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('game = "Keepsakes"\n[[Action_Cards]]\neffect = " DRAW "\ncards = 4\n')
    pack = tnb.Keepsakes(pack=path).pack
    assert ([entry.name for entry in pack.action_cards], pack.town) == (["draw 4"], PACK.town)


def test_a_price_is_words_in_any_spelling():
    pack = pack_with()
    pack["shops"][0]["chart"][0] = "Grey,\tRED  gray"
    assert tnb.Keepsakes(pack=pack).position().view(0).prices["bakery"] == ("red", "gray", "gray")


def changed(path, value):
    pack = entry = pack_with()
    *parents, last = path
    for step in parents:
        entry = entry[step]
    entry[last] = value(entry[last]) if callable(value) else value
    return pack


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("town", "roads"), lambda roads: roads[:-1], "disconnected: no road leads .* 56 and 57"),
        (("town", "roads"), lambda roads: [*roads, "1 nowhere"], "no space 'nowhere'"),
        (("town", "roads"), lambda roads: [*roads, "1 1"], "to itself"),
        (("town", "spaces", 0, "kind"), "red", "exactly one, named 'home'"),
        (("town", "spaces", 1, "kind"), "shop", "one for each shop"),
        (("town", "spaces", 1, "kind"), "pink", "Expected 'red'"),
        (("town", "spaces", 1, "name"), 2, "2 entries have the name '2'"),
        (("town", "spaces", 1, "name"), "two words", "one word"),
        (("town", "spaces", 1, "x"), 70, "'1' and 'bakery' overlap"),
        (("town", "spaces", 1, "x"), 7000, "688"),
        (("town", "spaces", 2, "building"), [82, 102], "building of 'bakery' covers '1'"),
        (("town", "spaces", 2, "building"), [20, 42], "edge of the town"),
        (("shops",), lambda shops: shops[1:], "at least 8"),
        (("shops", 0, "chart", 0), "red gren", "Did you mean 'green'"),
        (("shops", 0, "chart", 0), "linked red red red red", "8 ovals"),
        (("shops", 0, "chart", 0), "linked linked", "twice"),
        (("shops", 0, "chart", 0), "", "at least 1"),
        (("characters", 1, "emblem"), "fox", "the emblem 'fox'"),
        (("characters",), lambda all_: all_[:2], "one for each of 3 players"),
        (("travel_cards",), lambda cards: cards[:1], "from 23 to 200"),
        (("travel_cards",), lambda cards: cards[1:], "cannot pay"),
        (("travel_cards", 0, "values"), [0], "greater than or equal to 1"),
        (("action_cards", 0, "cards"), 0, "cards = 1 to 4"),
        (("action_cards", 3, "cards"), 2, "only with it"),
    ],
)
def test_a_bad_pack_is_refused_with_the_reason(path, value, words):
    with pytest.raises(tnb.PackError, match=words):
        tnb.Keepsakes(3, pack=changed(path, value))


def test_a_tangled_town_is_refused():
    crossings = [[str(n), str(n + 20)] for n in range(1, 30)]
    with pytest.raises(tnb.PackError, match="too tangled to search quickly"):
        tnb.Keepsakes(pack=changed(("town", "roads"), lambda roads: roads + crossings))
