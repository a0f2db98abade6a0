"""Conformance: undo, saves and seeds."""

import os
import pickle
import subprocess
import sys
from random import Random

from treasures_nb.core.match.match import Match
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import CHANCE, pick
from treasures_nb.core.model.moves import Move
from treasures_nb.testing.claims import require


def check_undo(finished: Match, rng: Random) -> None:
    """Undo and redo retrace the game, and playing otherwise meets the same luck."""
    match = finished.copy()
    taken_back = sum(match.undo() for _ in range(1 + int(rng.random() * 30)))
    fork = match.step
    for _ in range(taken_back):
        match.redo()
    require(match.state == finished.state, "Redo does not lead back to where undo began")
    first = _luck_met(match.step)
    match.go_to(fork)
    for _ in range(30):
        if not match.state.is_over:
            match.play(pick(match.state.legal_moves(), rng))
    for draw, outcome in _luck_met(match.step).items():
        require(first.get(draw, outcome) == outcome, f"Undo bought a new {draw[0]}")


def _luck_met(last: Step) -> dict[tuple[object, ...], Move | None]:
    """Each outcome, by its source, that source's use and the odds at the time."""
    met = {}
    for step in last.back():
        if step.parent and (state := step.parent.state).to_move is CHANCE:
            source = state.game.rules.chance_source(state.raw)
            uses = step.luck_used[source]
            met[source, uses, *state.chances()] = step.move
    return met


def check_save(finished: Match) -> None:
    match = finished.copy()
    for _ in range(2):
        loaded = Match.from_json(match.to_json())
        same = (loaded.game, loaded.state, loaded.moves) == (match.game, match.state, match.moves)
        require(same and loaded == match and not loaded.notice, "A save loads to another match")
        match.undo()
        match.undo()
        match.play(match.state.legal_moves()[-1])


_REPLAY = """
import pickle, sys
sys.path[:0] = pickle.load(sys.stdin.buffer)
from treasures_nb.testing.conformance import played
print(*played(*pickle.load(sys.stdin.buffer)).moves, sep="\\n")
"""


def check_other_process(match: Match) -> None:
    """A seed gives the same game under another hash seed."""
    if type(match.game).__module__ == "__main__" or "<locals>" in type(match.game).__qualname__:
        return  # no other process can import a game that was defined in a cell
    other = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", _REPLAY],
        input=pickle.dumps(sys.path) + pickle.dumps((match.game, match.seed)),
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        check=False,
    )
    require(other.returncode == 0, other.stderr.decode())
    same = other.stdout.decode().splitlines() == [str(move) for move in match.moves]
    require(same, f"Seed {match.seed} gives another game in another process")
