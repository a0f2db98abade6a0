"""The choices made before a game starts."""

from pydantic import Field

from treasures_nb.core import limits
from treasures_nb.core.inputs.schema import Model


class Options(Model):
    """A game adds its own, each a bool or a bounded int with a title and a description.

    The start screen is generated from them.
    """

    players: int = Field(default=2, strict=True)


class OptionsWithTurnLimit(Options):
    """For a game that could otherwise go on for ever."""

    turn_limit: int = Field(
        default=300,
        ge=1,
        le=limits.TURN_LIMIT,
        strict=True,
        title="Turn limit",
        description="No player gets more turns than this.",
    )
