import pytest

import treasures_nb as tnb
from tools.playthroughs import FOLDER, playthrough


@pytest.mark.parametrize("name", tnb.GAMES)
def test_a_seed_tells_the_stored_game(name):
    """If the change is meant, run tools/playthroughs.py and read the diff."""
    stored = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert playthrough(name).splitlines() == stored.splitlines()
