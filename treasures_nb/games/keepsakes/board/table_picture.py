"""The table around the town: the hand, the piles and the trunks."""

from collections.abc import Iterator
from functools import lru_cache

from treasures_nb.games._shared import TROPHY, Item, emblem
from treasures_nb.games.keepsakes.board import layout, news
from treasures_nb.games.keepsakes.board.art import pieces
from treasures_nb.games.keepsakes.board.art.animals import present, token
from treasures_nb.games.keepsakes.board.art.shops import GOODS
from treasures_nb.games.keepsakes.board.selection import Offer, card_spot
from treasures_nb.games.keepsakes.engine import facts, spots
from treasures_nb.games.keepsakes.engine.components.cards import (
    HIDDEN,
    Cards,
    by_colour,
    colour_of,
    spoken,
)
from treasures_nb.games.keepsakes.engine.position import TRUNK
from treasures_nb.games.keepsakes.setup.pack import Character
from treasures_nb.kit import (
    Box,
    Circle,
    Group,
    Icon,
    Path,
    Rect,
    Setting,
    Shape,
    Spot,
    card,
    counted,
    icon,
    label,
    listed,
    palette,
    ring,
    text_width,
)

_LID = 26
_CARD = Box(0, 0, pieces.CARD_WIDTH, pieces.CARD_HEIGHT)


def characters(offer: Offer) -> Iterator[Item]:
    everyone, taken = offer.view.rules.box.pack.characters, offer.view.raw.characters
    for number, one in enumerate(everyone):
        place, free = layout.character(number, len(everyone)), number not in taken
        yield Group(portrait(one, free), place.x, place.y)
        words = f"{one.name.title()} the {one.emblem}{'' if free else ' is taken'}."
        yield Spot(spots.character(one.name), place, words, free and bool(offer.step), 10)


@lru_cache(maxsize=32)
def portrait(one: Character, free: bool = True) -> Icon:
    fill = palette.COLOURS[one.colour if free else "gray"].light
    name = one.name.title() if free else "Taken"
    return (
        card(Box(0, 0, 103, 85), fill, palette.WHITE, 10),
        icon(token(one.emblem, one.colour), 51.5, 33, 56)._replace(opacity=1 if free else 0.35),
        label(51.5, 73, name, palette.BODY, align="center", bold=True, width=95),
    )


def hand(offer: Offer, setting: Setting) -> Iterator[Item]:
    view = offer.view
    seat = view.raw.seat if view.seat is None else view.seat
    cards = view.raw.hands[seat]
    drawn, bonus = news.new_cards(setting, seat)
    yield Rect(*layout.HAND, palette.SHADOW, radius=10)
    if seat != view.seat and seat < len(view.raw.characters):  # an onlooker sees the mover's
        who = view.rules.box.pack.characters[view.raw.characters[seat]]
        yield icon(token(who.emblem, who.colour), layout.HAND.x + 12, layout.HAND.y + 8, 22)
    yield Spot(spots.HAND, layout.HAND, f"{setting.names[seat]} has {counted(len(cards), 'card')}.")
    for slot, (one, place) in enumerate(zip(cards, layout.hand(cards), strict=True)):
        if one == HIDDEN:
            yield Group(pieces.BACK, place.x, place.y)
            continue
        name, raised = card_spot(cards, slot), slot in offer.slots
        live = bool(offer.step) and offer.is_live(slot)
        copies_after = cards[slot + 1 :].count(one)
        new = copies_after < drawn[one] and not offer.slots
        lift = layout.LIFT if raised else 0
        edge = palette.CHOSEN if raised else palette.GLOW if live else ""
        is_bonus = new and one == bonus and not copies_after
        key = f"{one} in hand {seat}, copy {cards[:slot].count(one)}"
        yield Group(_held(one, edge, new and not is_bonus), place.x, place.y - lift, key=key)
        if is_bonus:
            yield Group(pieces.BONUS, place.x + 22, place.y - 7)
        doing = "put it back" if raised else "pick it"
        doing = "discard it" if offer.step.endswith("discard") else doing
        note = ", your bonus" if is_bonus else ", new" if new else ""
        words = _inviting(f"{spoken([one]).capitalize()}{note}.", doing, live)
        yield Spot(
            name, place._replace(y=place.y - lift, h=place.h + lift), words, live, glow=False
        )


@lru_cache(maxsize=256)
def _held(one: str, edge: str, new: bool) -> Icon:
    """A card with its own glow, which the next card overlaps as it should."""
    glow = [ring(_CARD, edge, 7, 3 if edge == palette.CHOSEN else 2)] if edge else []
    mark = [Circle(16, -1, 5, palette.RECENT, palette.WHITE, 1.5)] if new else []
    tick = [Group(pieces.TICK, 16, 42, 0.8)] if edge == palette.CHOSEN else []
    return (Group(pieces.face(one)), *glow, *mark, *tick)


def piles(offer: Offer, setting: Setting) -> Iterator[Item]:
    view, live = offer.view, offer.may_draw
    ink = palette.GLOW if live else palette.PAPER
    for x, words in (
        (layout.row(2).centre[0], "Take 1 face-up card"),
        (layout.DECK.centre[0] - 4, "or draw 2"),
    ):
        yield label(x, layout.CAPTIONS, words, fill=ink, align="center", bold=True)
    yield label(
        layout.DISCARDS.centre[0], layout.CAPTIONS, "Used", fill=palette.PAPER, align="center"
    )
    for index, one in enumerate(view.row):
        place = layout.row(index)
        face = _small(_held(one, "", facts.row(index) in news.arrivals(setting)), place)
        yield face._replace(key=f"{one} in the row, copy {view.row[:index].count(one)}")
        words = _inviting(f"Face-up {spoken([one])}.", "take it and end your turn", live)
        yield Spot(spots.row(index), place, words, live)
    yield _small(pieces.BACK if view.deck_size else pieces.NO_CARD, layout.DECK)
    x, y = layout.DECK.centre[0], layout.DECK.bottom - 10
    size = label(x, y, view.deck_size, align="center", bold=True)
    yield Group((Rect(x - 13, y - 7.5, 26, 15, palette.PAPER, radius=7.5), size))
    words = f"The deck: {counted(view.deck_size, 'card')}."
    yield Spot(spots.DECK, layout.DECK, _inviting(words, "draw 2 and end your turn", live), live)
    top = pieces.face(view.discards[-1]) if view.discards else pieces.NO_CARD
    yield _small(top, layout.DISCARDS)
    words = f"The discards: {counted(len(view.discards), 'card')}."
    yield Spot(spots.DISCARDS, layout.DISCARDS, words)


def _inviting(words: str, deed: str, live: bool) -> str:
    return f"{words} Click to {deed}." if live else words


def _small(art: Icon, place: Box) -> Group:
    return Group(art, place.x, place.y, layout.SMALL)


def trunks(offer: Offer, setting: Setting) -> Iterator[Item]:
    view, box, position = offer.view, offer.view.rules.box, offer.view.raw
    for seat, name in enumerate(setting.names):
        place, cards = layout.trunk(seat, len(setting.names)), position.hands[seat]
        own = [n for n, at in enumerate(position.keepsakes[seat]) if at == TRUNK]
        seated = seat < len(position.characters)
        who = box.pack.characters[position.characters[seat]] if seated else None
        active = seat == position.seat and position.step != "limit"
        inside = place.h - _LID - (17 if view.is_revealed else 0)
        shapes = (
            *_chest(place.w, place.h, who, active),
            *_lid(name, len(cards), active, won=active and position.step == "won"),
            *_shelf(who, tuple(box.pack.shops[n].look for n in own), box.needed, place.w, inside),
            *(_open_hand(cards, place.h - 11) if view.is_revealed else ()),
        )
        yield Group(shapes, place.x, place.y)
        if facts.trunk(seat) in news.arrivals(setting):
            edge = palette.COLOURS[who.colour if who else "gray"].light
            yield ring(place._replace(y=place.y + _LID, h=place.h - _LID).grown(-1), edge, 4, 3)
        things = listed(box.keepsake_name(position, seat, n) for n in own)
        live = offer.step == "swap" and seat != position.seat
        words = f"{name}'s trunk holds {len(own)} of {counted(box.needed, 'keepsake')}"
        words += f"{things and ': ' + things}. {name} has {counted(len(cards), 'card')}."
        yield Spot(spots.trunk(seat), place, _inviting(words, "swap places", live), live, 10)


@lru_cache(maxsize=64)
def _chest(width: float, height: float, who: Character | None, active: bool) -> Icon:
    colour = palette.COLOURS[who.colour if who else "gray"]
    lid = f"M0 {_LID}V14Q0 0 18 0H{width - 18}Q{width} 0 {width} 14V{_LID}Z"
    corners = f"M1 {height - 11}v10h10M{width - 1} {height - 11}v10h-10"
    face = [icon(token(who.emblem, who.colour), 18, 14, 27)] if who else []
    return (
        Rect(0, _LID - 2, width, height - _LID + 2, "#b57a3c", palette.INK, 1, 4),
        Rect(5, _LID + 2, width - 10, height - _LID - 6, "#7d4c22", radius=4),
        Path(corners, "", palette.GOLD, 2.5),
        Path(
            lid,
            colour.dark if active else colour.light,
            palette.WHITE if active else palette.INK,
            2 if active else 1,
        ),
        *face,
    )


@lru_cache(maxsize=256)
def _lid(name: str, cards: int, active: bool, won: bool) -> Icon:
    ink = palette.WHITE if active else palette.INK
    title = label(36, 14, name, palette.BODY, ink, bold=True, width=106)
    if won:
        return title, icon(TROPHY, 166, 13, 22)
    count = label(177, 14, cards, palette.BODY, ink, align="right", bold=True)
    return title, Group(pieces.BACK, 145, 4.5, 0.24), count


@lru_cache(maxsize=256)
def _shelf(
    who: Character | None, looks: tuple[str, ...], needed: int, width: float, height: float
) -> Icon:
    """The keepsakes, each tagged with its shop, and an empty place for each still to find."""
    places = max(needed, len(looks))
    pitch = min(44, (width - 14) / places)
    r, y = min(pitch - 3, height - 8 if height > 24 else height - 3) / 2, _LID + height / 2 - 1
    shapes: list[Shape] = []
    for n, offset in enumerate(pieces.oval_places(places, pitch)):
        x = width / 2 + offset
        if who and n < len(looks):
            tag = x + 0.65 * r, y + 0.6 * r
            shapes += [
                Circle(x, y, r, palette.PAPER, palette.GOLD, 1.6),
                icon(present(who.emblem, who.colour), x, y, r * 1.45),
                Circle(*tag, 0.42 * r, palette.WHITE, palette.INK, 0.6),
                icon(GOODS[looks[n]], *tag, 0.65 * r),
            ]
        else:
            shapes.append(Circle(x, y, r - 1, "#6a3e19", "#d9ab6b", 1.2, 3))
    return tuple(shapes)


@lru_cache(maxsize=256)
def _open_hand(cards: Cards, y: float) -> Icon:
    """A whole hand in one line, for a view with every secret face up."""
    shapes: list[Shape] = []
    x = 2.0
    for run in filter(None, by_colour(cards)):
        colour, digits = palette.COLOURS[colour_of(run[0])], "".join(one[-1] for one in run)
        width = text_width(digits, palette.SMALL, True) + 14
        shapes += [
            Rect(x, y - 7, width, 15, colour.light, radius=3),
            icon(emblem(colour.emblem, colour.dark), x + 6, y, 9),
            label(x + 12, y + 0.5, digits, bold=True),
        ]
        x += width + 1
    return (Group(tuple(shapes), (186 - x) / 2),)
