"""The choices made before a game of Keepsakes."""

from pydantic import Field

from treasures_nb.kit import OptionsWithTurnLimit

LARGEST_HAND = 14  # each card more doubles the numbers that the encoding keeps for trades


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
    first_hand: int = Field(
        default=6,
        ge=1,
        le=12,
        strict=True,
        title="First hand",
        description="How many cards each player is dealt.",
    )
    hand_limit: int = Field(
        default=12,
        ge=6,
        le=LARGEST_HAND,
        strict=True,
        title="Hand limit",
        description="The most cards that you may keep after you draw.",
    )
