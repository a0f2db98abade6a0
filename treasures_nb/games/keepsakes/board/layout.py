"""Where things lie on the table."""

from treasures_nb.games._shared import Point, Seat
from treasures_nb.games.keepsakes.board.art.pieces import CARD_HEIGHT, CARD_WIDTH
from treasures_nb.games.keepsakes.board.art.shops import WINDOW
from treasures_nb.games.keepsakes.engine.components.cards import Cards, colour_of
from treasures_nb.games.keepsakes.setup.pack import Space
from treasures_nb.games.keepsakes.setup.sites import BUILDING_HEIGHT, BUILDING_WIDTH, SPACE_RADIUS
from treasures_nb.kit import Box

HAND = Box(4, 405, 530, 93)
LIFT = 11  # of a chosen card
LIFTED = 3  # a mover, above its space
SMALL = 0.82  # the scale of the row and the piles
CAPTIONS = 416
DECK = Box(790, 430, CARD_WIDTH * SMALL, CARD_HEIGHT * SMALL)
DISCARDS = DECK._replace(x=847)
_TRUNK_HEIGHTS = {2: 100, 3: 78, 4: 62}


def row(index: int) -> Box:
    return DECK._replace(x=543 + 48 * index)


def hand(cards: Cards) -> list[Box]:
    """The part of each card that shows, with a gap between colours where there is room."""
    breaks = [n > 0 and colour_of(card) != colour_of(cards[n - 1]) for n, card in enumerate(cards)]
    gap = 8 if len(cards) <= 13 else 0
    room = HAND.w - 12 - CARD_WIDTH - gap * sum(breaks)
    pitch = min(CARD_WIDTH + 2, room // max(1, len(cards) - 1))
    x = HAND.x + 6 + (room - pitch * (len(cards) - 1)) // 2
    lefts = [x + n * pitch + gap * sum(breaks[: n + 1]) for n in range(len(cards))]
    return [
        Box(left, HAND.y + LIFT + 3, min(CARD_WIDTH, following - left), CARD_HEIGHT)
        for left, following in zip(lefts, [*lefts[1:], HAND.right + CARD_WIDTH], strict=False)
    ]


def lifted(card: Box) -> Box:
    return card._replace(y=card.y - LIFT)


def trunk(seat: Seat, players: int) -> Box:
    height = _TRUNK_HEIGHTS[players]
    return Box(710, 3 + seat * (height + 4), 186, height)


def card_count(seat: Seat, players: int) -> Box:
    """The little card on a trunk's lid, with its number."""
    x, y, _, _ = trunk(seat, players)
    return Box(x + 142, y + 2, 40, 22)


def counter(players: int) -> Box:
    top = trunk(players, players).y + 1
    return Box(710, top, 186, 400 - top)


def character(number: int, count: int) -> Box:
    return Box(450 + (number - count / 2) * 111 + 4, 409, 103, 85)


def middle(space: Space) -> Point:
    return space.x, space.y


def ground(space: Space) -> Box:
    """Where a space can be clicked."""
    reach = min(space.x, space.y, 36) if space.kind == "home" else SPACE_RADIUS
    return Box.around(space.x, space.y, reach)


def building(space: Space) -> Box:
    return Box(*space.building_corner, BUILDING_WIDTH, BUILDING_HEIGHT)


def keepsake(shop: Space, owner: Seat, players: int) -> Box:
    x, y = shop.building_corner
    left, top, width, _ = WINDOW
    pitch = min(34, width // players)
    return Box.around(
        x + left + width / 2 - 1 + (owner - (players - 1) / 2) * pitch, y + top + 12, 12
    )


def mover(space: Space, rank: int, crowd: int) -> Point:
    """The middle of the `rank`th of the movers that share a space."""
    x = max(space.x, 4 + 12 * crowd) + (rank - (crowd - 1) / 2) * 25
    return x, space.y + (21 if space.kind == "home" else -LIFTED)
