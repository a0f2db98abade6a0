"""Asking a bot for its move, without trusting it."""

from random import Random

from treasures_nb.bots.simple import Bot
from treasures_nb.core.errors import BotError, TreasuresError, quoted
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State


def bot_name(bot: Bot) -> str:
    function = getattr(bot, "func", bot)  # sees through functools.partial
    return str(getattr(function, "__name__", type(function).__name__))


def ask(bot: Bot, state: State, rng: Random, *, name: str | None = None) -> Move:
    """The bot's legal move for the seat to move.

    Raises BotError, which gives the cause and calls the bot `name`, or else by its own name.
    """
    seat = state.to_move
    assert isinstance(seat, int)
    state.legal_moves()  # the view then shares them, and the check below is by identity
    try:
        answer = bot(state.view(seat), rng)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise BotError(f"{name or bot_name(bot)} raised {cause}") from error
    try:
        return state.checked(answer)
    except TreasuresError as error:
        raise BotError(f"{name or bot_name(bot)} returned {quoted(answer)}: {error}") from None
