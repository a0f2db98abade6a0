"""Where things lie on the table, and how the map is fitted into its place."""

from functools import lru_cache
from itertools import compress
from math import ceil
from typing import NamedTuple

from treasures_nb.games._shared import Seat
from treasures_nb.games.nobeard.engine.faces import Cell, size
from treasures_nb.games.nobeard.engine.moves import Placement
from treasures_nb.kit import Box

DECK = Box(10, 10, 176, 122)
UNDER = Box(14, 43, 168, 86)
MAT = Box(196, 8, 488, 484)
MAP = Box(204, 58, 472, 428)
GOAL = Box(694, 10, 196, 136)
GOAL_CARD = Box(704, 42, 68, 68)
HAND = Box(694, 154, 196, 336)
WIDE_BUTTON = Box(704, 448, 176, 34)
LEFT_BUTTON, RIGHT_BUTTON = Box(702, 448, 78, 34), Box(786, 448, 96, 34)

LEAST_CELL = 24  # spots are one cell large, so a smaller map must be zoomed to be played on
_CELLS = (72, 52, 38, 30, LEAST_CELL)  # few steps, as each repaints the whole map
_ZOOM_CELL, _ZOOM_COLUMNS, _ZOOM_ROWS, _PAN_STEP = 30, 13, 11, 6

PANS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def pile(has_cards_under: bool) -> Box:
    """The deck shrinks to make room for the cards under it."""
    if has_cards_under:
        return Box(DECK.x + 66, DECK.y + 6, 24, 24)
    return Box(DECK.x + 10, DECK.y + 34, 72, 72)


def counter(symbol: int) -> Box:
    return Box(MAT.x + 14 + 156 * symbol, 16, 148, 36)


def seat_row(seat: Seat, players: int) -> Box:
    pitch = 59 if players > 5 else 70
    return Box(10, 140 + pitch * seat, 176, pitch - (4 if players > 5 else 6))


def hand_card(slot: int) -> Box:
    return Box(711 + 94 * (slot % 2), 193 + 97 * (slot // 2), 68, 68)


def hand_place(slot: int) -> Box:
    """A card of the hand with its caption."""
    card = hand_card(slot)
    return Box(card.x - 9, card.y - 4, card.w + 18, card.h + 22)


def turn_choice(turn: int, turns: int) -> Box:
    return Box(HAND.centre[0] - 23 * turns + 46 * turn + 2, 388, 42, 54)


def pan_button(way: str) -> Box:
    (x, y), (dx, dy) = MAP.centre, PANS[way]
    width, height = (34, 64) if dx else (64, 34)
    x, y = x + dx * (MAP.w / 2 - 19), y + dy * (MAP.h / 2 - 22)
    return Box(x - width / 2, y - height / 2, width, height)


class Camera(NamedTuple):
    """The cells in sight, and how many pixels each takes."""

    window: Box
    cell: float

    def box(self, x: float, y: float, columns: int = 1, rows: int = 1) -> Box:
        (middle_x, middle_y), (at_x, at_y) = self.window.centre, MAP.centre
        left, top = at_x + (x - middle_x) * self.cell, at_y + (y - middle_y) * self.cell
        return Box(left, top, columns * self.cell, rows * self.cell)

    def target(self, lay: Placement) -> Box:
        """One cell's room in the middle of a card, so that neighbouring places never overlap."""
        columns, rows = size(lay.face)
        return self.box(lay.x + (columns - 1) / 2, lay.y + (rows - 1) / 2)

    def sees(self, lay: Placement) -> bool:
        return _within(Box(lay.x, lay.y, *size(lay.face)), self.window)

    def ways_to(self, lay: Placement) -> list[str]:
        """The sides on which a card sticks out of sight."""
        box, window = Box(lay.x, lay.y, *size(lay.face)), self.window
        out = box.x < window.x, box.right > window.right, box.y < window.y
        return list(compress(PANS, (*out, box.bottom > window.bottom)))


@lru_cache(maxsize=64)
def overview(laid: tuple[Placement, ...], margin: int) -> Camera:
    """The whole map, with room for the next card. It moves only when the map outgrows it."""
    camera = _fit(Box(0, 0, 2, 2).grown(margin))
    for needed in _extents(laid, margin):
        if not _within(needed, camera.window):
            camera = _fit(needed)
    return camera


def cells_in_reach(laid: tuple[Placement, ...], margin: int) -> list[Cell]:
    """The map's cells, and the sea that the next card could cover."""
    if not laid:
        return []
    left, top, columns, rows = map(int, _extents(laid, margin)[-1])
    return [(x, y) for y in range(top, top + rows) for x in range(left, left + columns)]


def last_pan(laid: tuple[Placement, ...], margin: int) -> Cell:
    whole = _extents(laid, margin)[-1]
    beyond = (whole.w - _ZOOM_COLUMNS, whole.h - _ZOOM_ROWS)
    columns, rows = (max(0, ceil(cells / _PAN_STEP)) for cells in beyond)
    return columns, rows


def zoom(laid: tuple[Placement, ...], margin: int, pan: Cell) -> Camera:
    """A part of a map that is too large to play on whole."""
    whole = _extents(laid, margin)[-1]
    left = whole.x + pan[0] * _PAN_STEP - max(0, _ZOOM_COLUMNS - whole.w) // 2
    top = whole.y + pan[1] * _PAN_STEP - max(0, _ZOOM_ROWS - whole.h) // 2
    return Camera(Box(left, top, _ZOOM_COLUMNS, _ZOOM_ROWS), _ZOOM_CELL)


def pan_to(laid: tuple[Placement, ...], margin: int, lay: Placement) -> Cell:
    """A pan that has the whole card in sight."""
    whole, (last_x, last_y) = _extents(laid, margin)[-1], last_pan(laid, margin)
    x, y = int(lay.x - whole.x - 1) // _PAN_STEP, int(lay.y - whole.y - 1) // _PAN_STEP
    return max(0, min(x, last_x)), max(0, min(y, last_y))


@lru_cache(maxsize=64)
def _extents(laid: tuple[Placement, ...], margin: int) -> tuple[Box, ...]:
    """The cells that the map and its margin span after each card."""
    extents = []
    left, top = right, bottom = (laid[0].x, laid[0].y) if laid else (0, 0)
    for lay in laid:
        columns, rows = size(lay.face)
        left, right = min(left, lay.x), max(right, lay.x + columns)
        top, bottom = min(top, lay.y), max(bottom, lay.y + rows)
        extents.append(Box(left, top, right - left, bottom - top).grown(margin))
    return tuple(extents)


def _fit(needed: Box) -> Camera:
    most = min(MAP.w / needed.w, MAP.h / needed.h)
    cell = next((cell for cell in _CELLS if cell <= most), most * 0.9)  # with room to grow
    (x, y), columns, rows = needed.centre, MAP.w / cell, MAP.h / cell
    return Camera(Box(x - columns / 2, y - rows / 2, columns, rows).grown(1e-6), cell)


def _within(inner: Box, outer: Box) -> bool:
    return (
        outer.x <= inner.x
        and outer.y <= inner.y
        and inner.right <= outer.right
        and inner.bottom <= outer.bottom
    )
