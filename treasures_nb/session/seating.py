"""Who plays which seat: people by name, bots by function."""

from collections.abc import Sequence
from typing import NamedTuple

from treasures_nb.bots.asking import bot_name
from treasures_nb.bots.search import search_bot
from treasures_nb.bots.simple import Bot, easy_bot, greedy_bot, random_bot
from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.seats import OWN_BOT, Seat, checked_name, numbered
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.options import suggested
from treasures_nb.core.words import default_names


class Level(NamedTuple):
    title: str
    bot: Bot


LEVELS = {
    "easy": Level("Easy bot", easy_bot),
    "greedy": Level("Medium bot", greedy_bot),
    "search": Level("Hard bot", search_bot),
}
BUILT_IN = LEVELS | {"random": Level("Random bot", random_bot)}  # by the name that a save keeps
STAND_IN = "greedy"

Player = str | Bot

EASY_GAME: tuple[Player, ...] = (*default_names(1), easy_bot)


def first_game(kind: type[Game]) -> Game:
    """The game to play after its course: as the start screen offers it, and the course teaches."""
    return kind(**suggested(kind.options_type))


def usual_players(match: Match) -> list[Player]:
    """One person, who is first to move, against medium bots."""
    first = match.state.to_move if isinstance(match.state.to_move, int) else 0
    return [name if seat == first else greedy_bot for seat, name in enumerate(match.names)]


def assign_seats(players: Sequence[Player]) -> tuple[tuple[Seat, ...], tuple[Bot | None, ...]]:
    """Each seat as a save remembers it, and its bot. Equal names are numbered."""
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise UsageError(f'Seats are a list such as ["Ann", greedy_bot], not {quoted(players)}.')
    return numbered(map(_seat, players)), tuple(None if isinstance(p, str) else p for p in players)


def bots_of(seats: Sequence[Seat]) -> tuple[Bot | None, ...]:
    """The bots of a saved match. One that we do not ship gets a stand-in."""
    return tuple(
        BUILT_IN.get(seat.bot, BUILT_IN[STAND_IN]).bot if seat.bot else None for seat in seats
    )


def missing_bots(seats: Sequence[Seat]) -> list[str]:
    """The names of the bots for which `bots_of` gives a stand-in."""
    return [seat.name for seat in seats if seat.bot and seat.bot not in BUILT_IN]


def _seat(player: Player) -> Seat:
    if isinstance(player, str):
        return Seat(checked_name(player))
    if not callable(player):
        raise UsageError(f"A seat takes a person's name or a bot, not {quoted(player)}.")
    for kind, level in BUILT_IN.items():
        if player is level.bot:
            return Seat(level.title, kind)
    return Seat(bot_name(player), OWN_BOT)
