"""The course's positions, and what its questions ask the engine about them."""

from typing import Any

from treasures_nb.games._shared import Ring
from treasures_nb.games.nobeard.engine.chart import footprint
from treasures_nb.games.nobeard.engine.faces import Cell
from treasures_nb.games.nobeard.engine.moves import LayGoal, Placement
from treasures_nb.kit import Game, State

MY_GOAL = "groves and rivers"

ONE_SHORT = "...ggrr. / .ggmrmr. / .ggmggmm / mggrrgmg / grgrrmg. / gg.grgm."
READY = "..gg... / .rrrg.. / grrgrgg / gmggrmg / mgrmmgg / ggmgrgg / ...rg.."
LATE = "gggggrrr. / rmgggrgr. / mrggrggmr / mrgmmmgrr / .mmrmmrmr / .mmr.rmm."
NO_SPOT = "..mg... / ..gggmg / .grrgmm / .rgmrrg / grrgggm / mrgmrmg / .gggrg. / .rrrmmm / ....gmr"


def table(
    game: Game, grid: str, hand: str, rival: str = "mountains and rivers", **parts: Any
) -> State:
    given = {"map": grid, "hands": [hand.split()], "goals": [MY_GOAL, rival]}
    return game.position(**given | parts)


def seen(state: State) -> Any:
    """The learner's view."""
    return state.view(0)


def ringed(*cells: Cell) -> list[Ring]:
    return [Ring(cell) for cell in cells]


def lays_over(state: State, *cells: Cell) -> list[Placement]:
    """The legal ways to lay a card that takes in all these cells."""
    lays = (move for move in state.legal_moves() if isinstance(move, Placement))
    return [lay for lay in lays if footprint(lay).keys() >= set(cells)]


def may_lay_goal(state: State) -> bool:
    return any(isinstance(move, LayGoal) for move in state.legal_moves())
