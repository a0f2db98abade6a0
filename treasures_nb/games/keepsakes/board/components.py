"""Everything in a pack, drawn for proof-reading."""

from collections.abc import Iterator

from treasures_nb.games._shared import quoting
from treasures_nb.games.keepsakes.board.art import pieces
from treasures_nb.games.keepsakes.board.art.shops import PRICE_MIDDLE, front
from treasures_nb.games.keepsakes.board.art.streets import streets
from treasures_nb.games.keepsakes.board.counter_picture import action_card
from treasures_nb.games.keepsakes.board.table_picture import portrait
from treasures_nb.games.keepsakes.engine.box import Box
from treasures_nb.games.keepsakes.engine.components.cards import spoken
from treasures_nb.games.keepsakes.setup.sites import TOWN_HEIGHT, TOWN_WIDTH
from treasures_nb.kit import Component, Group, Rect, Shape, label, listed, text_width


def components(box: Box) -> Iterator[Component]:
    pack = box.pack
    names = [_tag(space.name, space.x, space.y + 15) for space in pack.town.spaces]
    caption = f"{len(names)} spaces, with their names"
    yield Component("town", caption, TOWN_WIDTH + 2, TOWN_HEIGHT + 3, (*streets(box), *names))
    x, y = PRICE_MIDDLE
    for space, shop in box.shops.items():
        chart = enumerate(box.charts[space])
        rows = (Group(pieces.price_tag(price.ovals), x, y + 23 * n) for n, price in chart)
        yield Component("shops", shop.name, 135, 150, (*front(shop.look, shop.title), *rows))
    for one in pack.characters:
        yield Component("characters", listed(one.keepsakes), 106, 90, portrait(one))
    for card, count in box.cards.items():
        yield Component("travel_cards", f"{count} × {spoken([card])}", 56, 80, pieces.face(card))
    for number, name in enumerate(box.action_names):
        caption = f"{box.action_cards.count(number)} × {name}{quoting(box.wordings[name])}"
        yield Component(
            "action_cards",
            caption,
            172,
            92,
            (Group(action_card(name, box.wordings[name]), 86, 50),),
        )


def _tag(name: str, x: float, y: float) -> Shape:
    half = text_width(name, 12, True) / 2 + 3
    paper = Rect(-half, -7, 2 * half, 14, "#ffffff", radius=4)
    return Group((paper, label(0, 0, name, align="center", bold=True)), x, y)
