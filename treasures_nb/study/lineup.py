"""Who plays what in a study, and one game of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from treasures_nb.bots.asking import ask, bot_name
from treasures_nb.bots.simple import Bot
from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.match.playthrough import Playthrough
from treasures_nb.core.match.seats import checked_name
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.state import State
from treasures_nb.core.registry import game_type
from treasures_nb.core.words import counted

Source: TypeAlias = Game | type[Game] | str | State
Bots: TypeAlias = Sequence[Bot] | Mapping[str, Bot]


@dataclass(frozen=True)
class Lineup:
    """A starting position, and a named bot for each of its seats."""

    start: State
    names: tuple[str, ...]
    bots: tuple[Bot, ...]

    @classmethod
    def of(cls, source: Source, bots: Bots) -> "Lineup":
        names, functions = names_and_functions(bots)
        if not isinstance(source, Game | State):
            source = game_type(source)(len(functions))
        start = source.start() if isinstance(source, Game) else source
        if len(functions) != start.game.players:
            raise UsageError(
                f"This game has {counted(start.game.players, 'seat')}, so it needs as many bots, "
                f"not {len(functions)}. A bot may be listed more than once."
            )
        return cls(start, names, functions)

    def seating(self, number: int) -> list[int]:
        """Which bot has each seat in game `number`. All move up a seat after every game."""
        players = len(self.bots)
        return [(seat - number) % players for seat in range(players)]

    def deal(self, number: int, seed: int) -> Playthrough:
        return Playthrough(self.start, seed, [self.names[bot] for bot in self.seating(number)])

    def finish(self, game: Playthrough, number: int) -> None:
        """Play to the end. After a BotError the game stands where the bot failed."""
        seated = [(self.bots[bot], self.names[bot]) for bot in self.seating(number)]
        while isinstance(seat := game.state.to_move, int):
            bot, name = seated[seat]
            game.play(ask(bot, game.state, game.bot_rng(), name=name))


def names_and_functions(bots: Bots) -> tuple[tuple[str, ...], tuple[Bot, ...]]:
    if isinstance(bots, str) or not isinstance(bots, Sequence | Mapping):
        raise UsageError(
            f"The bots are a list with one for each seat, or {{name: bot}}, not {quoted(bots)}."
        )
    functions = tuple(bots.values() if isinstance(bots, Mapping) else bots)
    for bot in functions:
        if not callable(bot):
            raise UsageError(
                f"A bot is a function of (view, rng), such as tnb.greedy_bot, not {quoted(bot)}."
            )
    given = bots if isinstance(bots, Mapping) else map(bot_name, functions)
    names: list[str] = []
    owners: dict[str, Bot] = {}
    for wanted, bot in zip(given, functions, strict=True):
        name = base = checked_name(str(wanted))
        twins = 1
        while owners.setdefault(name, bot) != bot:  # two lambdas must not be counted as one bot
            twins += 1
            name = f"{base} {twins}"
        names.append(name)
    return tuple(names), functions
