"""The choices made before Treasure Quest starts."""

from pydantic import Field

from treasures_nb.kit import SUGGESTED, OptionsWithTurnLimit, number_option


class QuestOptions(OptionsWithTurnLimit):
    short: bool = Field(
        default=False,
        strict=True,
        title="Short game",
        description="Everyone starts with 4 keys and one of each supply.",
    )
    any_time: bool = Field(
        default=False,
        strict=True,
        title="Cards at any time",
        description="As printed: play a kept card to save a life card, and play cards, sell or "
        "pay for a corner whenever it is your move.",
        json_schema_extra=SUGGESTED,
    )
    treasures: int = number_option(4, 1, 4, "Treasures to win", "Fewer make a shorter game.")
    start_gold: int = number_option(10, 0, 99, "Starting gold", "What each player begins with.")
    start_lives: int = number_option(3, 0, 9, "Life cards", "What each player begins with.")
    pay_day: int = number_option(2, 0, 20, "Pay Day gold", "What rolling past Pay Day collects.")
    supply_price: int = number_option(2, 1, 10, "Supply price", "In gold, on a supply space.")
    store_price: int = number_option(3, 1, 10, "Store price", "In gold, at the Provision Store.")
    corner_price: int = number_option(10, 1, 50, "Corner price", "In gold, to travel to a corner.")
