"""Close races with one good move: (state, that move, words of its reason, a losing move)."""

from tests.games.keepsakes.tables import FOUR, THREE, town

CLEAR_BEST = [
    (
        town("green1 green2 blue5", "50", "40", trunks=[FOUR, FOUR]),
        "travel green1 green2 to home",
        "and wins",
        "travel blue5 to 35",
    ),
    (
        town("red1 red2 red3 red5 green4", "toys", "19", step="trade", trunks=[THREE, FOUR]),
        "trade red1 red2 red3 red5",
        "buys keepsake 4 of the 4",
        "take blue2",
    ),
    (
        town(
            "purple1 purple2 purple3 purple5 green4", "8", "19", step="visit", trunks=[THREE, FOUR]
        ),
        "visit toys",
        "the Toy Shop with the cards to trade",
        "visit flowers",
    ),
]
