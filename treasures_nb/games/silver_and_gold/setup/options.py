"""The choices made before a game of Silver & Gold."""

from pydantic import Field

from treasures_nb.kit import Options


class SilverOptions(Options):
    open_stack: bool = Field(
        default=False,
        strict=True,
        title="Open stack",
        description="Show which expedition cards are still to come in this round.",
    )
