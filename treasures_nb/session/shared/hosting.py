"""Making a table, and finding one again. Nothing here needs a widget."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from threading import Thread
from typing import Any, NamedTuple

from treasures_nb.core.errors import SaveError, UsageError
from treasures_nb.core.inputs.files import FilePath
from treasures_nb.core.match.match import Match
from treasures_nb.core.registry import GAMES
from treasures_nb.core.words import listed
from treasures_nb.session import seating
from treasures_nb.session.shared.codes import Codes, read_code, table_name_in
from treasures_nb.session.shared.shared_log import LAST_MOVE, SharedLog
from treasures_nb.session.shared.table import Table, tables_in
from treasures_nb.session.sources import Source, match_for_seats, resolve


def host(
    game: Source,
    seats: Sequence[seating.Player] | None = None,
    seed: int | None = None,
    folder: FilePath = ".",
    **options: Any,
) -> Codes:
    """Make a table for several screens. Returns each person's code by seat, and `.onlookers`.

    game:    a game's name, a game, a state, a match or a save's path
    seats:   a name for each person, and built-in bots
    seed:    leave it out, as whoever knows the seed can work out every card
    folder:  where the table is kept. Whoever can read it can read the game
    options: with a name, the game's own, such as `players` or `pack`
    """
    _require_threads_and_sqlite()
    found = resolve(game)
    if isinstance(found, Match):
        match = _with_new_luck(match_for_seats(found, seats, None, options), seed)
    else:
        match = match_for_seats(found, seats, seed, options)
    if seats is not None:
        match.seats = seating.assign_seats(seats)[0]
    _check(match)
    return Table.create(folder, match).codes()


def find_seat(code: object, folder: FilePath) -> tuple[Table, int | None]:
    """The table and the seat that a code opens. An onlooker's seat is None.

    Raises UsageError for a wrong code, and SaveError if its table cannot be read.
    """
    _require_threads_and_sqlite()
    code = read_code(code)
    table = Table(tables_in(folder) / table_name_in(code))
    if not table.is_missing() and (seats := table.seats_opened_by(code)):
        return table, seats[0]
    raise UsageError(
        "That code opens no seat in this folder. Check the code and the folder, and ask the host "
        "whether the table has been deleted."
    )


def is_good_code(code: object, folder: FilePath) -> bool:
    """Cheap, as it replays nothing. Raises SaveError if the code's table cannot be read."""
    try:
        find_seat(code, folder)
    except UsageError:
        return False
    return True


class HostedTable(NamedTuple):
    """For the host's eyes alone. If the table cannot be opened, it has only a `problem`."""

    table: Table
    changed: datetime
    codes: Codes | None = None
    match: Match | None = None  # as it stands
    problem: str = ""


def unfinished_tables(folder: FilePath) -> list[HostedTable]:
    """The latest first."""
    tables = []
    for table in Table.all_in(folder):
        with suppress(OSError):  # it has just been deleted, or is still being made
            changed = datetime.fromtimestamp(table.file.stat().st_mtime)
            try:
                if not ((newest := table.newest_entry()) and newest.kind == LAST_MOVE):
                    SharedLog(table, match := table.beginning()).catch_up()
                    tables.append(HostedTable(table, changed, table.codes(), match))
            except SaveError as error:
                tables.append(HostedTable(table, changed, problem=str(error)))
    return sorted(tables, key=lambda one: one.changed, reverse=True)


def _with_new_luck(old: Match, seed: int | None) -> Match:
    """The line that was played. Its old seed and its variations would tell the cards to come."""
    with old.lock:
        match, moves = Match(old.root.state, seed, seats=old.seats), old.moves
    step = match.root
    for dealt in list(step.children):
        match.prune(dealt)
    for move in moves:
        step = match.grow(step, move, main=True)
    match.go_to(match.play_chance_from(step))
    return match


def _check(match: Match) -> None:
    """Raises UsageError unless every kernel could play it."""
    if own := seating.missing_bots(match.seats):
        raise UsageError(
            f"A table cannot hold the code of {listed(own)}, which every kernel would have to run. "
            "Seat easy_bot, greedy_bot, search_bot or random_bot, or use tnb.play."
        )
    if all(seat.bot for seat in match.seats):
        raise UsageError("A table needs at least one person. To watch bots play, use tnb.play.")
    if match.state.is_over:
        raise UsageError("That game is over. To look into it, use tnb.explore.")
    if GAMES.get(match.game.name) is not type(match.game):
        kind = type(match.game).__name__
        raise UsageError(f"Call tnb.register({kind}) first, here and in each kernel that joins.")


def _require_threads_and_sqlite() -> None:
    try:
        import sqlite3  # noqa: F401

        Thread().start()
    except (ImportError, RuntimeError):
        raise UsageError(
            "Play on several screens needs threads, SQLite and a folder that the others can "
            "reach, which a Python that runs in the browser does not have."
        ) from None
