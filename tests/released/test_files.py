"""Files written by earlier releases still open. Add a folder for a new format; never edit one."""

import json
from pathlib import Path
from random import Random

import pytest

import treasures_nb as tnb

SAVES = sorted(Path(__file__).with_name("fixtures").glob("[0-9]*/*.json"))

every_save = pytest.mark.parametrize("path", SAVES, ids=lambda p: f"{p.parent.name}-{p.stem}")


def test_each_game_that_we_ship_has_fixtures():
    shipped = {name for name, kind in tnb.GAMES.items() if "treasures_nb" in kind.__module__}
    assert {path.stem for path in SAVES} == shipped, "add a mid-game save and its pack"


@every_save
def test_the_save_opens_and_play_goes_on(path):
    stored, match = json.loads(path.read_bytes()), tnb.Match.load(path)
    assert match.names == ("Zoë", "Robo", "李")
    assert stored["position"].items() <= match.state.parts().items()
    if stored["rules_version"] == match.game.rules_version or not match.notice:
        assert len(match.moves) == len(stored["moves"])
        assert len(list(match.root.lines())) == 2
        assert match.step.comment == "Was this better?"
    match.play(tnb.greedy_bot(match.state.view(match.state.to_move), Random(1)))
    assert tnb.Match.from_json(match.to_json()) == match


@every_save
def test_the_pack_still_gives_the_game_that_was_saved(path):
    game = tnb.GAMES[path.stem](players=3, pack=path.with_suffix(".toml"))
    assert game.pack == tnb.Match.load(path).game.pack


def test_a_save_in_format_2_opens_with_what_its_players_remember():
    path = Path(__file__).with_name("fixtures") / "save_format_2/keepsakes.json"
    stored, match = json.loads(path.read_bytes()), tnb.Match.load(path)
    assert {"shown", "held", "since"} <= stored["start"].keys()
    assert stored["start"].items() <= match.root.state.parts().items()
    assert len(match.moves) == len(stored["moves"])
