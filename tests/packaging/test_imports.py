"""What `import treasures_nb` loads, and what it offers."""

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


def test_playing_in_code_loads_no_widgets_and_no_tables():
    root = Path(tnb.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", PLAY_IN_CODE], cwd=root, text=True)
    assert "treasures_nb.core.match.match" in loaded.split()
    heavy = {"anywidget", "ipycanvas", "IPython", "ipywidgets", "matplotlib", "pandas"}
    assert not heavy & set(loaded.split())


def test_every_public_name_is_there_and_can_be_completed():
    assert [name for name in tnb.__all__ if not hasattr(tnb, name)] == []
    assert set(tnb.__all__) <= set(dir(tnb))


def test_a_mistyped_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="simulat"):
        _ = tnb.simulat
