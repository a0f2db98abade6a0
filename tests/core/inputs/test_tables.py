"""A pack that is given as a dict is the pack that a file of the same tables would be."""

import itertools
import json
import pickle
import tomllib
from types import MappingProxyType

import numpy as np
import pandas as pd
import pytest

import treasures_nb as tnb
from tests.core.dig import Dig
from tests.core.inputs.oversized import PACKS

ONE_TABLE = {
    tnb.TreasureQuest: 'Chest = [{ name = "Spare Key", GIVES = ["Keys"], count = 4 }]',
    tnb.Keepsakes: 'action_cards = [{ effect = "draw", cards = 2 }]',
    tnb.Nobeard: "targets = [6, 12]",
    tnb.SilverAndGold: "maps = [" + '{ Color = "grey", grid = "oo/o$" },' * 30 + "]",
    Dig: "coins = [{ value = 3, copies = 9 }]",
}
every_game = pytest.mark.parametrize("kind", ONE_TABLE, ids=lambda kind: kind.name)


def from_file(kind, text, folder):
    path = folder / "Own pack.toml"
    path.write_text(f'game = "{kind.name}"\n{text}')
    return kind(pack=path)


def from_dict(kind):
    return kind(pack=tomllib.loads(ONE_TABLE[kind]))


@every_game
def test_one_table_is_enough_and_gives_the_game_that_its_file_gives(kind, tmp_path):
    game, filed = from_dict(kind), from_file(kind, ONE_TABLE[kind], tmp_path)
    assert game == filed != kind()
    assert tnb.Match(game, seed=3).to_json() == tnb.Match(filed, seed=3).to_json()


@every_game
def test_the_game_is_whole_after_a_save_a_pickle_and_a_repr(kind):
    game = from_dict(kind)
    assert tnb.Match.from_json(tnb.Match(game, seed=3).to_json()).game == game
    assert pickle.loads(pickle.dumps(game)) == game
    assert eval(repr(game), {kind.__name__: kind}) == game


@every_game
def test_tables_that_change_nothing_give_the_standard_game(kind):
    assert kind(pack={}) == kind(pack=kind().pack.model_dump(exclude={"name"})) == kind()
    assert kind(pack={"name": "Mine"}).pack.name == "Mine"


@pytest.mark.slow
def test_workers_play_the_pack():
    game = tnb.TreasureQuest(pack=tomllib.loads(ONE_TABLE[tnb.TreasureQuest]))
    here, there, standard = (
        tnb.simulate(one, [tnb.easy_bot] * 2, games=4, seed=0, n_jobs=jobs, progress=False)
        for one, jobs in ((game, 1), (game, 2), (tnb.TreasureQuest(), 1))
    )
    assert here.equals(there)
    assert not here.equals(standard)


@pytest.mark.parametrize(
    "text",
    [
        "chests = []",
        "chest = []",
        'chest = [{ name = "A", gives = ["kee"] }, { name = "B", count = "2" }, 7]',
        'chest = [{ name = "A", sends = "moon" }]',
        'chest = [{ name = "A", Name = "B" }]',
        "chest = [" + "{}," * 501 + "]",
        PACKS["nested a little"][0](),
        "a = [" + "0," * 20_001 + "]",
    ],
    ids=lambda text: text[:30],
)
def test_the_mistakes_are_those_of_the_file(text, tmp_path):
    with pytest.raises(tnb.PackError) as filed:
        from_file(tnb.TreasureQuest, text, tmp_path)
    with pytest.raises(tnb.PackError, match=r"^the pack") as given:
        tnb.TreasureQuest(pack=tomllib.loads(text))
    assert given.value.problems == filed.value.problems


def looped():
    coins = []
    coins.append(coins)
    return coins


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        ({"game": "keepsakes"}, "this pack is for 'keepsakes'"),
        ({"coins": looped()}, "nested too deeply"),
        ({"coins": itertools.repeat({"value": 1})}, "too many values"),
        ({"coins": range(10**12)}, "too many values"),
        ({"name": "x" * 300_000}, "too big"),
        ({"coins": [{7: 1}]}, "7 is no key"),
        ({"coins": None}, "coins: None does not fit"),
        ({"coins": [{"value": print}]}, "coins 1, value: .* does not fit"),
    ],
)
def test_what_no_file_could_hold_is_refused(tables, words):
    with pytest.raises(tnb.PackError, match=words):
        Dig(pack=tables)


def test_tables_may_be_built_as_programs_build_them():
    chest = tnb.TreasureQuest().pack.chest
    extra = {"name": "Kit", "gives": {"rope", "key", "map"}, "count": np.int64(2)}
    tables = MappingProxyType({"chest": (card for card in (*chest, extra))})
    *kept, added = tnb.TreasureQuest(pack=tables).pack.chest
    assert (tuple(kept), added.gives, added.count) == (chest, ("key", "map", "rope"), 2)
    assert tnb.Nobeard(pack={"targets": np.array([6, 12])}).pack.targets == (6, 12)


def test_the_dict_and_the_game_leave_each_other_alone():
    tables = {"Coins": [{"value": 3, "copies": 9}]}
    game = Dig(pack=tables)
    assert tables == {"Coins": [{"value": 3, "copies": 9}]}
    tables["Coins"][0]["value"] = 4
    assert game.pack.coins[0].value == 3


def test_a_save_that_has_lost_a_table_does_not_get_the_standard_one():
    save = json.loads(tnb.Match(from_dict(tnb.Nobeard), seed=1).to_json())
    del save["pack"]["targets"]
    with pytest.raises(tnb.SaveError, match="pack, targets: this is missing"):
        tnb.Match.from_json(json.dumps(save))


def test_a_dataframe_is_a_table():
    chest = [{"name": "Keys", "gives": ["key"], "count": 3}, {"name": "Away", "sends": "cave"}]
    framed = tnb.TreasureQuest(pack={"chest": pd.DataFrame(chest)})
    assert framed == tnb.TreasureQuest(pack={"chest": chest})
