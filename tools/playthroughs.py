"""Rewrites one told game per title, so that a change of rules or wording shows as a diff."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import treasures_nb as tnb

FOLDER = Path(__file__).resolve().parent.parent / "tests/games/playthroughs"
DECISIONS = 60


def playthrough(name):
    """Random play, so that a better heuristic changes nothing here."""
    match = tnb.Match(tnb.GAMES[name](), seed=1, seats=["Ann", "Bo"])
    for _ in range(DECISIONS):
        if not match.state.is_over:
            match.play(tnb.random_bot(match.state.view(match.state.to_move), match.bot_rng()))
    lines = [f"{match.game!r}, seed {match.seed}, rules version {match.game.rules_version}"]
    for step in list(match.root.onward())[1:]:
        choices = len(step.parent.state.legal_moves())
        lines.append(f"{step.move}  (1 of {choices})" if choices else f"chance: {step.move}")
        lines += [f"    [{event.rule}] {event.text}" for event in step.events(match.names)]
    return "\n".join([*lines, "", match.state.revealed().text(match.names), ""])


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in tnb.GAMES:
        (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8")
