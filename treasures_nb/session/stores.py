"""What is kept between runs of the kernel: games in play, and progress in courses."""

import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from treasures_nb.core.errors import SaveError
from treasures_nb.core.inputs.files import write_atomically
from treasures_nb.core.match.match import Match

FOLDER = ".treasures_nb"
KEPT_GAMES = 20


def folder() -> Path:
    """Beside the notebook, so that it moves and is deleted with it."""
    return Path(FOLDER).absolute()


def write(path: Path, text: str) -> None:
    """Raises SaveError, and then nothing has changed."""
    with suppress(OSError):  # writing says why
        path.parent.mkdir(exist_ok=True)
    write_atomically(path, text, SaveError)


class Autosave:
    """One match's file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or folder() / f"game-{token_hex(6)}.json"

    def write(self, match: Match) -> None:
        is_new = not self.path.exists()
        write(self.path, match.to_json())
        if is_new:
            for old in _newest_first(self.path.parent)[KEPT_GAMES:]:
                with suppress(OSError):
                    old.unlink()


class Unfinished(NamedTuple):
    path: Path
    match: Match
    saved: datetime


def unfinished_games(games: set[str], most: int = 3) -> list[Unfinished]:
    """The latest automatic saves of those games that can be played on."""
    found: list[Unfinished] = []
    for path in _newest_first(folder()):
        # A damaged one is simply not offered. Open says what is wrong with it.
        with suppress(OSError, ValueError, RecursionError, SaveError):
            if len(found) < most and _game_of(path) in games:
                match = Match.load(path)
                if not match.state.is_over:
                    found.append(Unfinished(path, match, datetime.fromtimestamp(_written_at(path))))
    return found


def _game_of(path: Path) -> object:
    content = json.loads(path.read_bytes())
    return str(content.get("game")) if isinstance(content, dict) else None


def _written_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # another board has just pruned it
        return 0


def _newest_first(place: Path) -> list[Path]:
    try:
        return sorted(place.glob("game-*.json"), key=_written_at, reverse=True)
    except OSError:
        return []
