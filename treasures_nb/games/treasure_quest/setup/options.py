"""The choices made before Treasure Quest starts."""

from pydantic import Field

from treasures_nb.kit import OptionsWithTurnLimit


class QuestOptions(OptionsWithTurnLimit):
    short: bool = Field(
        default=False,
        strict=True,
        title="Short game",
        description="Everyone starts with 4 keys and one of each supply.",
    )
