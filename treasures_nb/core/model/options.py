"""The choices made before a game starts."""

from typing import Any

from pydantic import Field

from treasures_nb.core import limits
from treasures_nb.core.inputs.schema import Model

SUGGESTED: dict[str, Any] = {"suggested": True}
"""As a bool option's `json_schema_extra`: the start screen ticks it, whatever its default."""


def number_option(default: int, least: int, most: int, title: str, description: str) -> Any:
    """An option that is a whole number. The start screen has it under "House rules"."""
    return Field(default, ge=least, le=most, strict=True, title=title, description=description)


class Options(Model):
    """A game adds its own, each a bool or a bounded int with a title and a description.

    The start screen is generated from them.
    """

    players: int = Field(default=2, strict=True)


class OptionsWithTurnLimit(Options):
    """For a game that could otherwise go on for ever."""

    turn_limit: int = number_option(
        300, 1, limits.TURN_LIMIT, "Turn limit", "No player gets more turns than this."
    )
