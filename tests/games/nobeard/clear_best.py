"""(state, the clearly best move, words in its reason, a blunder)."""

import treasures_nb as tnb
from tests.games.nobeard.tables import MAP_19_10, MINE, NO_SPOT, table

ONE_SPOT = NO_SPOT.replace("....gmr", "..mrgmr")
RIVALS = [MINE, "groves and mountains"]

CLEAR_BEST = [
    (
        table(ONE_SPOT, "gm/mg mm/mm", game=tnb.Nobeard(4), goals=RIVALS),
        "goal rg/xg at 3, 8",
        "wins the game",
        "lay gm/mg at 2, -1",
    ),
    # The blunder also adds the 20th grove, but with the 10th mountain that a rival may want.
    (
        table(MAP_19_10, "gm/rm gm/mg", game=tnb.Nobeard(3), goals=RIVALS),
        "lay rg/mm at 6, 1",
        "your goal card is ready",
        "lay gm/mg at 5, 5",
    ),
    # The last card that fits, before a dead end.
    (
        table("gg/mm", "gg/mm", "rr/rr", deck=[]),
        "lay mm/gg at 0, 1",
        "adds 2 groves that you need",
        "lay mm/gg at 0, -1",
    ),
]
