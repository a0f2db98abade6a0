"""(state, the clearly best move, words in its reason, a blunder)."""

from tests.games.nobeard.tables import MAP_19_10, MAP_20_10, MINE, NO_SPOT, table

RIVAL_WANTS_GROVES = [MINE, "groves and mountains"]

CLEAR_BEST = [
    # The goal card wins now. A map card lets the rival's 10th mountain come first.
    (
        table("grg" and MAP_20_10, "gm/mm gr/mm mm/mm mr/rm"),
        "goal gg/rx at 5, 5",
        "wins the game",
        "",
    ),
]
