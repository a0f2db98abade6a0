"""Kernels that write one folder at once lose nothing."""

import subprocess
import sys
from pathlib import Path

import treasures_nb as tnb
from tests.ui.person import kept_files, kept_matches
from treasures_nb.session.autosave import GAME, Autosave

RACER = """
import random, sys
from pathlib import Path
import treasures_nb as tnb
from treasures_nb.session.autosave import GAME, Autosave
path, rng = Path(sys.argv[1]), random.Random(sys.argv[2])
content = path.read_bytes()
match, autosave = tnb.Match.from_json(content), Autosave(GAME, path, content)
print(flush=True)
input()
for _ in range(10):
    match.play(rng.choice(match.state.legal_moves()))
    autosave.write(match)
print(match.to_json())
"""


def test_racing_processes_each_keep_their_line(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(tnb.__file__).parents[1]))
    Autosave(GAME).write(tnb.Match(tnb.SilverAndGold(), 7))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-c", RACER, kept_files()[0]]
    racers = [subprocess.Popen([*command, str(seed)], **pipes) for seed in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.flush()
    lines = [tnb.Match.from_json(racer.communicate(timeout=120)[0]) for racer in racers]
    assert sorted(m.to_json() for m in kept_matches()) == sorted(m.to_json() for m in lines)


def test_a_game_that_is_deleted_while_it_is_played_is_written_again():
    match, autosave = tnb.Match(tnb.SilverAndGold(), 7), Autosave(GAME)
    autosave.write(match)
    autosave.path.unlink()
    match.play(match.state.legal_moves()[0])
    assert not autosave.write(match)
    assert kept_matches() == [match]
