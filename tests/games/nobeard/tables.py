"""Positions that several tests share."""

from collections import Counter
from functools import cache
from random import Random

import treasures_nb as tnb
from treasures_nb.games.nobeard.engine.chart import Chart, additions, with_card
from treasures_nb.games.nobeard.engine.faces import upright
from treasures_nb.games.nobeard.engine.fitting import placements
from treasures_nb.games.nobeard.engine.moves import Lay

GAME = tnb.Nobeard()
MINE, THEIRS = "groves and rivers", "mountains and rivers"

# Named by their groves and rivers.
MAP_19_10 = "...ggrr./.ggmrmr./.ggmggmm/mggrrgmg/grgrrmg./gg.grgm."
MAP_20_10 = "..gg.../.rrrg../grrgrgg/gmggrmg/mgrmmgg/ggmgrgg/...rg.."
MAP_20_9 = "...ggmg./rrggmgmg/grrgggrm/.rrgmmgg/.ggrmrgg/....gg.."
MAP_21_12 = "..gr.gggg./..gmmggrmr/..gggmrrmg/grrmrgggg./mmrgmrg.../.gm.grr..."
NO_SPOT = "..mg.../..gggmg/.grrgmm/.rgmrrg/grrgggm/mrgmrmg/.gggrg./.rrrmmm/....gmr"


def table(grid, hand, other=None, game=GAME, **parts):
    hands = [hand.split()] + ([] if other is None else [other.split()])
    return game.position(**{"map": grid, "hands": hands, "goals": [MINE, THEIRS]} | parts)


DIRECTIONS = {
    "wide": lambda lay: lay.x,
    "tall": lambda lay: -lay.y,
    "diagonal": lambda lay: 2 * min(lay.x, lay.y) + lay.x + lay.y,
    "round": lambda lay: -max(abs(lay.x), abs(lay.y)),
}


@cache
def largest(direction, players=2):
    """All but two cards laid, each adding two symbols. The first seat holds those two."""
    game, aim = tnb.Nobeard(players), DIRECTIONS[direction]
    rng, left = Random(0), Counter(game.rules.copies)
    laid = [Lay("gr/mm", 0, 0)]
    left["gr/mm"] -= 1
    chart = with_card(Chart(), laid[0])
    while left.total() > 2:
        lays = placements(chart, +left)
        growth = dict(zip(lays, map(sum, additions(chart, lays)), strict=True))
        lay = max(lays, key=lambda lay: (growth[lay], aim(lay), rng.random()))
        left[upright(lay.face)] -= 1
        laid.append(lay)
        chart = with_card(chart, lay)
    return game.position(
        laid=[str(lay).removeprefix("lay ") for lay in laid], hands=[list(left.elements())]
    )
