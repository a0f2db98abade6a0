"""What `play` and `explore` accept, made into a session."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from treasures_nb.core.errors import UsageError, quoted, unknown
from treasures_nb.core.inputs.files import FilePath
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.state import State
from treasures_nb.core.registry import game_type
from treasures_nb.session import kept_games, seating
from treasures_nb.session.lock import LOCK
from treasures_nb.session.session import Session

Source = type[Game] | Game | State | Match | FilePath


class Opening(NamedTuple):
    """A session as a cell opened it."""

    session: Session
    any_seed: bool  # each run of the cell deals another game

    def kept_before(self, *, unfinished_only: bool) -> kept_games.KeptGame | None:
        """What a person made of this game when the cell ran before."""
        if self.session.is_kept:
            return None
        return kept_games.begun_like(
            self.session.match, any_seed=self.any_seed, unfinished_only=unfinished_only
        )

    def interrupted(self) -> list[kept_games.KeptGame]:
        """That game if it is unfinished, and before it a later one, as New game would start."""
        own = self.kept_before(unfinished_only=True)
        games = [own] if own else []
        if not (self.session.is_kept or self.session.is_practice):
            latest = kept_games.latest_unfinished(type(self.session.match.game))
            is_other = latest and not (own and own.path == latest.path)
            if latest and is_other and not Session.is_on_show(latest.path):
                games.insert(0, latest)
        return games


def open_for_play(
    source: Source,
    seats: Sequence[seating.Player] | None,
    seed: int | None,
    options: dict[str, Any],
    only: type[Game] | None = None,
) -> Opening:
    """Raises UsageError, PackError or SaveError, and then no match has changed."""
    found = resolve(source)
    match = match_for_seats(found, seats, seed, options)
    if only and type(match.game) is not only:
        raise UsageError(f"This widget plays {only.title}, not {match.game.title}.")
    if seats is None and match is not found:
        seats = seating.usual_players(match)
    with LOCK:
        session = Session.of(match, practice=isinstance(found, State))
        if seats is not None:
            session.seat(seats)
    return Opening(session, any_seed=seed is None and match is not found)


def open_for_exploring(source: Source) -> Opening:
    """Raises UsageError or SaveError."""
    found = resolve(source)
    match = _match_from(found, None, {})
    if isinstance(found, State):
        match.go_to(match.root)  # chance may be about to act there
    with LOCK:
        session = Session.of(match, practice=isinstance(found, State))
    return Opening(session, any_seed=match is not found)


def resolve(source: Source) -> type[Game] | Game | State | Match:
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


def match_for_seats(
    found: type[Game] | Game | State | Match,
    seats: Sequence[seating.Player] | None,
    seed: int | None,
    options: dict[str, Any],
) -> Match:
    """A game's name gets as many players as there are seats. Nobody is seated yet."""
    if isinstance(found, type):
        known = [*found.options_type.model_fields, "pack", "seats", "seed"]
        if mistyped := [name for name in options if name not in known]:
            raise UsageError(f"{found.title}: {unknown('option', mistyped[0], known)}")
        if seats is not None:
            options = {"players": len(seating.assign_seats(seats)[0])} | options
    return _match_from(found, seed, options)


def _match_from(
    found: type[Game] | Game | State | Match, seed: int | None, options: dict[str, Any]
) -> Match:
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
