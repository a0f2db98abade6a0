"""The automatic saves, to list and to choose from. Only a person deletes one."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from os import stat_result
from pathlib import Path
from typing import NamedTuple

from treasures_nb.core import limits
from treasures_nb.core.errors import SaveError
from treasures_nb.core.inputs.files import read_bytes
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.saves import read_game_name, read_last_position
from treasures_nb.core.model.game import Game
from treasures_nb.session import stores
from treasures_nb.session.autosave import GAME, PRACTICE, kind_of


class KeptGame(NamedTuple):
    path: Path
    saved: datetime
    glance: Match | None  # where it stands, without its history. None if it cannot be opened
    problem: str = ""

    @property
    def is_practice(self) -> bool:
        return kind_of(self.path) == PRACTICE

    @property
    def is_unfinished(self) -> bool:
        return self.glance is not None and not self.glance.state.is_over

    @property
    def turn(self) -> int:
        """The one that is being played, counted as each player counts their own."""
        assert self.glance is not None
        seat, turns = self.glance.state.to_move, self.glance.state.turns
        return 1 + (turns[seat] if isinstance(seat, int) else min(turns))


def kept_games() -> list[KeptGame]:
    """The latest first. Raises StoreError."""
    return [_kept_game(path, status) for path, status in _files()]


def delete(game: KeptGame) -> None:
    """Raises StoreError."""
    with stores.writing(game.path):
        game.path.unlink(missing_ok=True)


def latest_unfinished(game: type[Game]) -> KeptGame | None:
    """Practice boards aside."""
    with suppress(stores.StoreError):  # the first write reports it
        for kept in _games_of(game):
            if kept.is_unfinished and not kept.is_practice:
                return kept
    return None


def begun_like(match: Match, *, any_seed: bool, unfinished_only: bool) -> KeptGame | None:
    """The latest kept game that began as `match` did, and holds more or other than it."""
    with suppress(stores.StoreError):  # the first write reports it
        for kept in _games_of(type(match.game)):
            if (
                kept.glance
                and (kept.is_unfinished or not unfinished_only)
                and (kept.glance.game, kept.glance.names) == (match.game, match.names)
                and (any_seed or kept.glance.seed == match.seed)
            ):
                with suppress(SaveError):
                    whole = Match.load(kept.path)
                    if whole.root.state == match.root.state and whole != match:
                        return kept
    return None


def _files() -> list[tuple[Path, stat_result]]:
    files = []
    with stores.reading(), suppress(FileNotFoundError, NotADirectoryError):
        for path in stores.folder().iterdir():
            if path.suffix == ".json" and kind_of(path) in (GAME, PRACTICE):
                with suppress(FileNotFoundError):  # another kernel has just deleted it
                    files.append((path, path.stat()))
    return sorted(files, key=lambda file: file[1].st_mtime, reverse=True)


def _games_of(game: type[Game]) -> Iterator[KeptGame]:
    """Opens no more than is asked for, and no other game's, which would load that game."""
    for path, status in _files():
        with suppress(SaveError):
            if _game_name(path, status.st_mtime_ns, status.st_size) == game.name:
                kept = _kept_game(path, status)
                if kept.glance and type(kept.glance.game) is game:
                    yield kept


def _kept_game(path: Path, status: stat_result) -> KeptGame:
    saved = datetime.fromtimestamp(status.st_mtime)
    try:
        return KeptGame(path, saved, _glance(path, status.st_mtime_ns, status.st_size))
    except SaveError as error:
        return KeptGame(path, saved, None, error.problems[0].cause)


@lru_cache(maxsize=1024)
def _game_name(path: Path, *_version: int) -> str:
    return read_game_name(read_bytes(path, limits.SAVE_BYTES, SaveError), path.name)


@lru_cache(maxsize=1024)
def _glance(path: Path, *_version: int) -> Match:
    """Replaying every game would make a long list slow."""
    return Match.of(read_last_position(read_bytes(path, limits.SAVE_BYTES, SaveError), path.name))
