"""The card that a player has picked up, and where it can go."""

from functools import lru_cache
from typing import NamedTuple

from treasures_nb.games.nobeard.board import layout
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.faces import Cell, marks, size, turns
from treasures_nb.games.nobeard.engine.moves import Lay, LayGoal, Placement
from treasures_nb.games.nobeard.engine.position import HAND
from treasures_nb.games.nobeard.engine.rules import NobeardRules
from treasures_nb.games.nobeard.engine.view import NobeardView

GOAL_SLOT = HAND


class Held(NamedTuple):
    """A selection. `pan` is set only when the map is too large to play on whole."""

    slot: int
    turn: int = 0
    pan: Cell | None = None


def card_at(view: NobeardView, slot: int) -> str:
    return (view.goal_card or "") if slot == GOAL_SLOT else view.hand[slot]


def spot_of(slot: int) -> str:
    return spots.GOAL if slot == GOAL_SLOT else spots.card(slot)


def face_of(view: NobeardView, held: Held) -> str:
    return turns(card_at(view, held.slot))[held.turn]


def move_at(view: NobeardView, held: Held, x: int, y: int) -> Placement:
    return (LayGoal if held.slot == GOAL_SLOT else Lay)(face_of(view, held), x, y)


def fits(view: NobeardView, *faces: str) -> list[Placement]:
    """The legal moves that lay one of these faces, in reading order."""
    moves = reversed(view.legal_moves())
    return [move for move in moves if isinstance(move, Placement) and move.face in faces]


def pick_up(view: NobeardView, slot: int, turn: int = 0) -> Held:
    """The selection of a card. A large map is zoomed to where the card first fits."""
    held = Held(slot, turn)
    if camera_for(view, held).cell >= layout.LEAST_CELL:
        return held
    first = (fits(view, face_of(view, held)) or view.laid[-1:])[0]
    return held._replace(pan=layout.pan_to(view.laid, margin(view.rules), first))


def camera_for(view: NobeardView, held: Held | None) -> layout.Camera:
    if held and held.pan is not None:
        return layout.zoom(view.laid, margin(view.rules), held.pan)
    return layout.overview(view.laid, margin(view.rules))


@lru_cache(maxsize=8)
def margin(rules: NobeardRules) -> int:
    """How far a card can stick out beyond the map."""
    faces = (*rules.cards, *(goal.face for goal in rules.goals.values()))
    return max(min(max(size(face)) - 1, len(marks(face)) - 2) for face in faces)
