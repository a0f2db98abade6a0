"""The choices made before a game of Keepsakes."""

from pydantic import Field

from treasures_nb.kit import OptionsWithTurnLimit, number_option

LARGEST_HAND = 14  # each card more doubles the numbers that the encoding keeps for trades


class KeepsakesOptions(OptionsWithTurnLimit):
    keepsakes: int = number_option(
        4,
        1,
        8,
        "Keepsakes to win",
        "How many you need before you go Home. Fewer make a shorter game.",
    )
    advanced: bool = Field(
        default=False,
        strict=True,
        title="Advanced prices",
        description="The more keepsakes a shop holds, the more each one costs.",
    )
    first_hand: int = number_option(6, 1, 12, "First hand", "How many cards each player is dealt.")
    hand_limit: int = number_option(
        12, 6, LARGEST_HAND, "Hand limit", "The most cards that you may keep after you draw."
    )
