"""The standard pack's figures, other people's packs, and impossible positions."""

import pytest

import treasures_nb as tnb
from tests.games.treasure_quest.tables import ALL, at, pack_with
from treasures_nb.games.treasure_quest.engine.terms import GOODS
from treasures_nb.testing import conformance, looks

PACK = tnb.TreasureQuest().pack
TRACK = list(PACK.track)
TREASURE = {"kind": "treasure"}


def test_the_track():
    assert PACK.track[::11] == tuple(ALL)
    assert sum(kind in GOODS for kind in TRACK) > 22
    landmarks = ["trading post", "provision store", "chest", "map room", "time warp", "five gold"]
    assert set(TRACK) == {*ALL, *GOODS, *landmarks, "go directly", "pay day"}


def test_the_adventures():
    for trail in PACK.trails.values():
        assert len(trail) in (10, 11)
        assert [space.kind for space in trail].count("secret passage") == 1
        assert all(space.story for space in trail)
    mixes = {frozenset(n for space in trail for n in space.needs) for trail in PACK.trails.values()}
    assert len(mixes) == 4
    assert (PACK.jungle[2].needs, PACK.jungle[7].needs) == (("hatchet", "rope"), ("rope",))
    assert PACK.jungle[10].kind == "treasure"


def test_the_chest():
    assert sum(card.count for card in PACK.chest) == 37
    assert {card.keep for card in PACK.chest} == {None, "escape", "go directly"}
    assert {"map", "life", "key", "rope"} <= {gift for card in PACK.chest for gift in card.gives}
    sent_inside = {card.sends.split()[0] for card in PACK.chest if card.sends} & set(ALL)
    assert sent_inside == set(ALL)


def test_a_typed_pack_may_use_the_printed_names(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text(
        'game = "Treasure Quest"\n'
        'Cave = [{needs = ["Pick and  Shovel"]}, {kind = "Secret Passage"}, {kind = "TREASURE"}]\n'
        'chest = [{name = "Luck", gives = ["Life Card", "Treasure Map"]}]\n'
    )
    pack = tnb.TreasureQuest(pack=path).pack
    assert (pack.cave[0].needs, pack.chest[0].gives) == (("pick",), ("life", "map"))
    assert pack.jungle == PACK.jungle


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        ({"track": TRACK[:-1]}, "at least 44"),
        ({"track": TRACK[1:] + TRACK[:1]}, "not the four corners"),
        ({"track": ["cave", *TRACK[1:]]}, "not the four corners"),
        ({"track": [*TRACK[:-1], "pay day"]}, "2 Pay Days"),
        ({"track": [*TRACK[:-1], "roap"]}, "Did you mean 'rope'"),
        ({"track": [k if k in (*ALL, "pay day") else "rope" for k in TRACK]}, "enough keys"),
        ({"cave": [{}, TREASURE, {}]}, "treasure is out of place"),
        ({"cave": [{}] * 14 + [TREASURE]}, "at most 14"),
        ({"cave": [{}, {}, {"kind": "treasure", "needs": ["rope"]}]}, "asks for no supplies"),
        ({"chest": [{"name": "A"}]}, "does one thing"),
        ({"chest": [{"name": "A", "sends": "cave 11"}]}, "no place 'cave 11'"),
        ({"chest": [{"name": "A", "keep": "escape"}]}, "run out"),
        ({"chest": [{"name": name, "gives": ["key"]} for name in "Aa"]}, "2 entries are called"),
        ({"chest": [{"name": "A", "gives": ["key"], "count": 10**9}]}, "20"),
    ],
)
def test_bad_packs(tables, words):
    with pytest.raises(tnb.PackError, match=words):
        tnb.TreasureQuest(pack=pack_with(**tables))


@pytest.mark.slow
def test_an_extreme_pack_plays_and_draws():
    hard = [{"needs": [GOODS[n % 7], GOODS[(n + 2) % 7], "rope"]} for n in range(13)]
    pack = pack_with(
        track=TRACK[11:] + TRACK[:11],
        ocean=[*hard, TREASURE],
        cave=[{"kind": "secret passage"}, {"needs": ["map"]}, TREASURE],
        desert=[*[{}] * 13, TREASURE],
        chest=[{"name": "W" * 60, "sends": "cave 3"}, {"name": "b", "gives": ["life"] * 3}],
    )
    game = tnb.TreasureQuest(3, pack=pack, short=True, turn_limit=30)
    match = conformance.played(game, 2)
    conformance.check_rules(match)
    conformance.check_board(match)


def test_the_fullest_panels_can_be_read():
    hoard = {"gold": [99_999] * 2, "lives": [500] * 2, "supplies": [list(GOODS[:7]) * 120] * 2}
    looks.check_pictures(at("cave", cards=[["escape"] * 6 + ["go directly"] * 7], **hoard))


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"places": ["jungle 12"]}, "no place 'jungle 12'"),
        ({"places": ["cave"] * 3}, "more entries than the 2 seats"),
        ({"to_move": 2}, "no seat 2"),
        ({"gold": [-1]}, "gold"),
        ({"treasures": [["cave", "cave"]]}, "twice"),
        ({"headings": ["in"]}, "outer track"),
        ({"places": ["cave 2"], "headings": ["on"]}, "inside an adventure"),
        ({"places": ["cave 10"], "headings": ["in"]}, "at a treasure"),
        ({"cards": [["escape"] * 7]}, "only 6 of Emergency Escape"),
        ({"under": ["reward"] * 3}, "only 2 of Reward"),
        ({"under": ["rewrad"]}, "Did you mean 'reward'"),
        ({"out": [True]}, "seat 0 is out"),
        ({"out": [False, True], "lives": [3, 1]}, "no life cards"),
        ({"out": [False, True], "cards": [[], ["escape"]]}, "under the pile"),
        ({"turns": [0, 301]}, "more turns than the limit"),
        ({"turns": [300]}, "fewer than 300"),
        ({"step": "won"}, "all four treasures"),
        ({"step": "all out"}, "every seat"),
        ({"step": "chest"}, "not on Pay Day"),
        ({"step": "die"}, "inside an adventure"),
        ({"step": "cards"}, "kept card"),
        ({"step": "direction", "places": ["cave 2"], "headings": ["either"]}, "one die"),
        ({"step": "time warp", "places": ["time warp"]}, "two rivals"),
        ({"step": "secret passage", "places": ["cave 4"]}, "with a map"),
        ({"step": "trading post", "places": ["trading post"], "keys": [0]}, "something to swap"),
    ],
)
def test_impossible_positions(parts, words):
    with pytest.raises(tnb.PositionError, match=words):
        tnb.TreasureQuest().position(**parts)


def test_no_parts_make_the_start():
    for game in (tnb.TreasureQuest(), tnb.TreasureQuest(4, short=True)):
        assert (game.position(), game.start().parts()) == (game.start(), {})
