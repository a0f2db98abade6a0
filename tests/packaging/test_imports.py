"""What `import treasures_nb` loads, and what it offers."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import treasures_nb as tnb

PLAY_IN_CODE = """
import random, sys
import treasures_nb as tnb
for kind in tnb.GAMES.values():
    match = tnb.Match(kind(), seed=1)
    for _ in range(5):
        match.play(tnb.greedy_bot(match.state.view(match.state.to_move), random.Random(1)))
    tnb.Match.from_json(match.to_json()).state.svg()
print(*sys.modules)
"""

FIRST_BOARD = """
import sys
from treasures_nb.ui.links import open_link
screen = open_link(sys.argv[1])
screen._repr_mimebundle_()
screen.bridge._handle_custom_msg({"on": "shown"}, ())
assert screen.board.is_visible and not screen.board.note.value
print(*sys.modules)
"""


def test_playing_in_code_loads_no_widgets_and_no_tables():
    root = Path(tnb.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", PLAY_IN_CODE], cwd=root, text=True)
    assert "treasures_nb.core.match.match" in loaded.split()
    heavy = {"anywidget", "ipycanvas", "IPython", "ipywidgets", "matplotlib", "pandas"}
    assert not heavy & set(loaded.split())


@pytest.mark.parametrize(
    ("query", "also_spared"),
    [("play=keepsakes", ["ui.course", "games.keepsakes.course"]), ("learn=keepsakes", [])],
)
def test_the_first_board_waits_for_nothing_that_it_does_not_need(query, also_spared, tmp_path):
    kept = tmp_path / ".treasures_nb"
    kept.mkdir()
    tnb.Match(tnb.Nobeard()).save(kept / "game-0.json")
    place = os.environ | {"PYTHONPATH": str(Path(tnb.__file__).parents[1])}
    command = [sys.executable, "-c", FIRST_BOARD, query]
    loaded = set(subprocess.check_output(command, cwd=tmp_path, env=place, text=True).split())
    assert {"ipycanvas", "treasures_nb.games.keepsakes"} <= loaded
    ours = ["games.nobeard", "games.silver_and_gold", "games.treasure_quest", *also_spared]
    ours += ["adapters", "launcher", "study", "testing", "ui.explorer", "ui.show"]
    libraries = ["charset_normalizer", "cloudpickle", "filelock", "joblib", "matplotlib"]
    libraries += ["nbformat", "pandas", "psutil", "resvg_py", "segno", "tqdm"]
    assert loaded & {*libraries, *(f"treasures_nb.{name}" for name in ours)} == set()


def test_games_that_load_when_used_are_still_an_ordinary_mapping():
    assert tnb.games.keepsakes.Keepsakes is tnb.games.Keepsakes is tnb.GAMES["keepsakes"]
    assert tnb.GAMES | {} == {} | tnb.GAMES == tnb.GAMES.copy() == dict(tnb.GAMES)
    assert list(reversed(tnb.GAMES)) == list(tnb.GAMES)[::-1]
    assert repr(tnb.Nobeard) in repr(tnb.GAMES)


def test_every_public_name_is_there_and_can_be_completed():
    assert [name for name in tnb.__all__ if not hasattr(tnb, name)] == []
    assert set(tnb.__all__) <= set(dir(tnb))


def test_a_mistyped_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="simulat"):
        _ = tnb.simulat
