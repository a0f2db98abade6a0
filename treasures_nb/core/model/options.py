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


def title_of(kind: type[Options], name: str) -> str:
    return kind.model_fields[name].title or name.replace("_", " ").capitalize()


def suggested(kind: type[Options]) -> dict[str, Any]:
    """What the start screen offers for each option but `players`."""
    return {
        name: True if field.json_schema_extra == SUGGESTED else field.default
        for name, field in kind.model_fields.items()
        if name != "players"
    }


def bounds_of(kind: type[Options], name: str) -> tuple[int | None, int | None]:
    """The least and the most that a whole number may be, where the option says so."""
    least = most = None
    for bound in kind.model_fields[name].metadata:
        least = bound.gt + 1 if hasattr(bound, "gt") else getattr(bound, "ge", least)
        most = bound.lt - 1 if hasattr(bound, "lt") else getattr(bound, "le", most)
    return least, most


def house_rules(options: Options) -> list[str]:
    """What is neither the default nor suggested, in words: 'Short game', 'Hand limit: 8'."""
    kind, words = type(options), []
    for name, usual in suggested(kind).items():
        value, title = getattr(options, name), title_of(kind, name)
        if value not in (usual, kind.model_fields[name].default):
            words.append(
                title if value is True else f"{title}: {'off' if value is False else value}"
            )
    return words
