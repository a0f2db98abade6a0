"""The choices made before a game of Silver & Gold."""

from pydantic import Field

from treasures_nb.kit import Options, number_option

MOST_ROUNDS = 8


class SilverOptions(Options):
    open_stack: bool = Field(
        default=False,
        strict=True,
        title="Open stack",
        description="Show which expedition cards are still to come in this round.",
    )
    rounds: int = number_option(
        4, 1, MOST_ROUNDS, "Rounds", "Each has 7 turns. Fewer make a shorter game."
    )
