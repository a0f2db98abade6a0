"""Copying a pack out, and drawing it."""

from xml.etree import ElementTree

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig
from treasures_nb.core.inputs.packs import shipped_packs

every_game = pytest.mark.parametrize("kind", [Dig, *tnb.GAMES.values()], ids=lambda kind: kind.name)


def words_in(svg):
    return [one.text for one in ElementTree.fromstring(svg).iterfind(".//{*}text")]


@every_game
def test_a_copy_plays_as_its_original(kind, tmp_path):
    for name in shipped_packs(kind.pack_type):
        path = tnb.copy_pack(kind.name, tmp_path / f"{name}.toml", name)
        assert kind(pack=path) == kind(pack=name)


def test_a_copy_never_overwrites(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text("an evening's typing")
    with pytest.raises(tnb.PackError, match="exists already"):
        tnb.copy_pack(Dig, path)
    assert path.read_text() == "an evening's typing"


def test_a_copy_that_fails_leaves_nothing_behind(tmp_path):
    with pytest.raises(tnb.UsageError, match="Did you mean 'standard'"):
        tnb.copy_pack(Dig, tmp_path / "box.toml", "standart")
    with pytest.raises(tnb.PackError, match="cannot be written"):
        tnb.copy_pack(Dig, tmp_path / "nowhere" / "box.toml")
    assert list(tmp_path.iterdir()) == []


@every_game
def test_the_sheet_shows_every_caption_whole(kind):
    components = list(kind().board.components())
    shown = " ".join(filter(None, words_in(tnb.draw_pack(kind).svg())))
    assert components
    assert [one.caption for one in components if " ".join(one.caption.split()) not in shown] == []


def test_the_sheet_shows_the_games_own_pack_and_its_name_as_text():
    pack = {"game": "dig", "name": "<b>A & B", "coins": [{"value": 7, "copies": 9}]}
    sheet = tnb.draw_pack(Dig(pack=pack))
    assert words_in(sheet._repr_svg_()) == ["Dig: <b>A & B", "coins", "worth 7"]
    assert repr(sheet) == "Dig: <b>A & B\ncoins\n  worth 7"
