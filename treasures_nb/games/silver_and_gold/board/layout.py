"""Where everything lies on the table."""

from treasures_nb.games._shared import Seat
from treasures_nb.games.silver_and_gold.engine.fields import AREA, SIDE, cell_of
from treasures_nb.kit import Box

CELL = 48  # a field, before its map is scaled to its card
MARGIN = 17  # of sea around the fields
SEA_SIZE = SIDE * CELL + 2 * MARGIN

ROUND = Box(8, 8, 156, 56)
TROPHIES = Box(8, 70, 156, 54)
EXPEDITION = Box(8, 133, 156, 188)
STACK = Box(13, 288, 146, 28)
TURN, MIRROR = Box(8, 328, 73, 34), Box(86, 328, 78, 34)
SINGLE, CANCEL = Box(8, 367, 101, 34), Box(114, 367, 50, 34)

DECK = Box(173, 19, 91, 107)
DISPLAY = tuple(Box(273 + 100 * place, 19, 91, 107) for place in range(4))
WHOLE_DISPLAY = Box(273, 19, 391, 107)
MAPS = (Box(173, 133, 241, 268), Box(423, 133, 241, 268))
DEALT = tuple(Box(305 + 184 * (at % 2), 8 + 201 * (at // 2), 168, 191) for at in range(4))
WHOLE_DEAL = Box(305, 8, 352, 392)
SHEET = Box(8, 410, 656, 82)

LARGE = 200  # a card as wide as this has room to name its rows and columns


def side_panel(first: int, slots: int = 1) -> Box:
    """The right-hand column has three slots, for rivals and for the key."""
    return Box(673, 8 + 164 * first, 219, 164 * slots - 8)


def sea(card: Box) -> Box:
    """The part of a map card that shows the island."""
    if card.w >= LARGE:
        return Box(card.x + 15, card.y + 32, card.w - 20, card.w - 20)
    edge = 6 if card.w > 120 else 4 if card.w > 60 else 2
    size = card.w - 2 * edge
    return Box(card.x + edge, card.bottom - edge - size, size, size)


def seal(card: Box) -> Box:
    """Where a large map shows its seal."""
    return Box(card.right - 48, card.y + 4, 45, 25)


def field(card: Box, index: int) -> Box:
    water = sea(card)
    scale, (x, y) = water.w / SEA_SIZE, cell_of(index)
    left, top = water.x + (MARGIN + x * CELL) * scale, water.y + (MARGIN + y * CELL) * scale
    return Box(left, top, CELL * scale, CELL * scale)


def rival_panels(players: int) -> tuple[Box, ...]:
    if players == 2:
        return (side_panel(0, 2),)
    return tuple(map(side_panel, range(players - 1)))


def rival_maps(panel: Box) -> tuple[Box, Box]:
    """A rival's left and right map, which are larger in a tall panel."""
    width, gap = (102, 5) if panel.h > LARGE else (78, 3)
    left = Box(panel.x + 5, panel.y + 34, width, width + 17)
    return left, left._replace(x=left.x + width + gap)


def rival_dealt(panel: Box, place: int) -> Box:
    left, _ = rival_maps(panel)
    step = left.w / 2 + (2 if panel.h > LARGE else 1)
    return Box(left.x + step * place, left.y + 24, step - 3, step + 9)


def rivals(viewer: Seat, players: int) -> dict[Seat, Box]:
    """Each rival's panel, in the order of play after the viewer."""
    panels = enumerate(rival_panels(players), viewer + 1)
    return {seat % players: panel for seat, panel in panels}


FIELDS = tuple(field(MAPS[index // AREA], index) for index in range(2 * AREA))
