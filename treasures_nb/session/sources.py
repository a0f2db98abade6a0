"""What `play` and `explore` accept, made into a match."""

from os import PathLike
from pathlib import Path
from typing import Any

from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.inputs.files import FilePath
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.state import State
from treasures_nb.core.registry import game_type

Source = type[Game] | Game | State | Match | FilePath


def resolved(source: Source) -> type[Game] | Game | State | Match:
    """A name as its game, and a path as the match saved there."""
    if isinstance(source, Game | State | Match):
        return source
    if isinstance(source, PathLike) or (isinstance(source, str) and _is_path(source)):
        return Match.load(source)
    if isinstance(source, str | type):
        return game_type(source)
    raise UsageError(
        f"Expected a game's name, a game, a state, a match or a save's path, not {quoted(source)}."
    )


def match_from(source: Source, seed: int | None = None, **options: Any) -> Match:
    found = resolved(source)
    if isinstance(found, type):
        return Match(found(**options), seed)
    if options:
        raise UsageError(
            f"The option {quoted(next(iter(options)))} goes with a game's name. "
            "A game, a state, a match or a save already has its options."
        )
    if not isinstance(found, Match):
        return Match(found, seed)
    if seed is not None:
        raise UsageError("A match or a save already has its seed.")
    return found


def _is_path(text: str) -> bool:
    try:
        game_type(text)
    except UsageError:
        return any(sign in text for sign in "./\\") or (len(text) < 200 and Path(text).is_file())
    return False
