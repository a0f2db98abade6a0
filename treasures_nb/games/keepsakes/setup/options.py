"""The choices made before a game of Keepsakes."""

from pydantic import Field

from treasures_nb.kit import OptionsWithTurnLimit


class KeepsakesOptions(OptionsWithTurnLimit):
    keepsakes: int = Field(
        default=4,
        ge=1,
        le=8,
        strict=True,
        title="Keepsakes to win",
        description="How many keepsakes you need before you go Home. Fewer make a shorter game.",
    )
    advanced: bool = Field(
        default=False,
        strict=True,
        title="Advanced prices",
        description="The more keepsakes a shop holds, the more each one costs.",
    )
