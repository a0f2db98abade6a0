"""A policy that was trained on the numbers, as a bot."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias

from treasures_nb.adapters.numbering import as_arrays, chosen, moves_by_action
from treasures_nb.bots.asking import bot_name
from treasures_nb.bots.simple import Bot, choices
from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.view import View

Policy: TypeAlias = Callable[[Any, Any], Any]


def policy_bot(f: Policy) -> Bot:
    """A bot that plays the action `f(observation, action_mask)`, and goes by the name of `f`.

    The arrays and the action are those of `pettingzoo_env`, which need not be installed. The bot
    raises UsageError if `f` gives anything but a legal action, or the game has no encoding.
    """
    if not callable(f):
        raise UsageError(f"A policy is a function of (observation, action_mask), not {quoted(f)}.")
    return PolicyBot(f)


class PolicyBot:
    """Not a closure, so that it can be pickled whenever its policy can."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self.__name__ = bot_name(policy)

    def __call__(self, view: View[Any, Any], rng: Random) -> Move:
        choices(view)
        moves = moves_by_action(view)
        action = self._policy(*as_arrays(view, moves))
        if isinstance(action, bool):  # an entry of the mask, most likely, and not its index
            raise UsageError(f"An action is one whole number, not {action}.")
        return chosen(moves, action)

    def __repr__(self) -> str:
        return f"policy_bot({self.__name__})"
