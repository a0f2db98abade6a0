"""The panel beside the town, which shows the business in hand: a sum, a price or an action card."""

from collections.abc import Iterator
from functools import lru_cache

from treasures_nb.games._shared import TROPHY, Item, emblem, naming, rows_of
from treasures_nb.games.keepsakes.board import layout, news
from treasures_nb.games.keepsakes.board.art import pieces
from treasures_nb.games.keepsakes.board.art.shops import GOODS
from treasures_nb.games.keepsakes.board.selection import Offer
from treasures_nb.games.keepsakes.board.town_picture import present_of, token_of
from treasures_nb.games.keepsakes.engine import spots
from treasures_nb.games.keepsakes.engine.components.cards import (
    colour_of,
    effect_of,
    order_on,
    total_of,
)
from treasures_nb.kit import (
    CANCEL,
    Box,
    Group,
    Icon,
    Path,
    Rect,
    Setting,
    Shape,
    Spot,
    button,
    card,
    counted,
    icon,
    label,
    palette,
    sign,
    text_width,
    wrapped,
)

_WIDTH = 170  # for text
_PARTS_OF_A_TURN = (
    ("Travel", pieces.FOOTPRINTS),
    ("Trade", GOODS["bakery"]),
    ("Draw", (Group(pieces.BACK, -8.5, -12, 0.32),)),
)


def counter(offer: Offer, setting: Setting) -> Iterator[Item]:
    """Each face of the panel is drawn around (0, 0), within 170 by 124."""
    view, place = offer.view, layout.counter(len(setting.names))
    x, y = place.centre
    yield card(place, radius=10)
    name, shapes, words = spots.COUNTER, *_face(offer, setting)
    if action := _action_on_show(offer, setting):
        owner = news.action_owner(setting, view.raw.seat)
        name, words = (
            spots.ACTION_CARD,
            f"{setting.names[owner]}'s action card: {view.rules.box.action_in_words(action)}.",
        )
        drawn = action_card(action, view.rules.box.wordings.get(action))
        shapes = (Group(drawn, 0, -14 if offer.picked else -8),)
        if not offer.picked:
            whose = naming(setting.names[owner], "'s card", palette.BODY, _WIDTH - 26, bold=True)
            left = 13 - text_width(whose, palette.BODY, True) / 2
            face = icon(token_of(view, owner), left - 15, 48, 22)
            shapes += (face, label(left, 48, whose, palette.BODY, bold=True))
        if view.rules.box.extra_cards(view.raw):  # done, so that the usual draw is no mistake
            shapes += (Group(pieces.TICK, 80, -53),)
    yield Group(shapes, x, y)
    yield Spot(name, place, words, radius=10)
    buttons = Box(x - 85, y + 29, 170, 32)
    if offer.payments:
        ready = offer.cards in offer.payments
        box = buttons._replace(w=130) if offer.picked else buttons
        price = view.rules.box.price(view.raw, view.raw.places[view.raw.seat])
        spoken = (
            "Pay the raised cards, and take your keepsake."
            if ready
            else f"Pick cards for the price: {price}."
        )
        yield from button(
            spots.TRADE, box, "Trade", spoken, art=sign("check"), live=ready, primary=True
        )
        if offer.picked:
            box = Box(buttons.right - 34, buttons.y, 34, 32)
            yield from button(CANCEL, box, "", "Go back to the first payment.", art=sign("close"))
    elif offer.picked:
        yield from button(CANCEL, buttons, "Put back", "Put it all back.", art=sign("close"))


def _action_on_show(offer: Offer, setting: Setting) -> str:
    view = offer.view
    if view.step in ("swap", "visit", "move"):
        # A position that was typed in may not have the card under the pile.
        return next(
            (one for one in view.used_actions[-1:] if effect_of(one) == view.step), view.step
        )
    busy = offer.cards or offer.step == "trade" or offer.step.endswith("discard") or view.is_over
    # It stays until the next travel, so that everyone has time to read it.
    if not busy and offer.step != "travel" and view.used_actions and news.action_is_fresh(setting):
        return view.used_actions[-1]
    return ""


def _face(offer: Offer, setting: Setting) -> tuple[Icon, str]:
    """The picture, and the same in words."""
    view = offer.view
    if view.step == "won":
        words = f"{setting.names[view.raw.seat]} wins!"
        winner = icon(token_of(view, view.raw.seat), 0, -22, 70)
        cups = (icon(TROPHY, x, -10, 34, x / 5) for x in (-60, 60))
        name = _line(30, setting.names[view.raw.seat], palette.LARGE)
        return (winner, *cups, name, _line(51, "wins!", palette.LARGE)), words
    if view.step == "limit":
        return _notice("Time is up", "Nobody got Home in time.")
    if view.step == "choose":
        goal = f"Collect {counted(view.needed, 'keepsake')} from the shops, and be first Home."
        return _notice("Keepsakes", goal)
    if offer.step.endswith("discard"):
        extra = counted(len(view.hand) - view.hand_limit, "card")
        words = f"You may keep {view.hand_limit}. Click {extra} to discard."
        return _notice("Too many cards", words)
    if offer.step == "trade":
        return _payment(offer)
    if offer.cards:
        return _sum(offer)
    part = {"deal": 0, "travel": 2 if offer.may_draw else 0, "action": 0, "trade": 1}.get(
        view.step, 2
    )
    return _guide(part), "A turn: travel, trade if you can, then draw."


def _line(
    y: float, words: str, size: float = palette.BODY, ink: str = palette.INK, bold: bool = True
) -> Shape:
    return label(0, y, words, size, ink, align="center", bold=bold, width=_WIDTH)


def _notice(title: str, words: str) -> tuple[Icon, str]:
    rows = enumerate(wrapped(words, palette.BODY, _WIDTH, 3))
    lines = (_line(-2 + 18 * n, row, bold=False) for n, row in rows)
    return (_line(-32, title, palette.LARGE), *lines), f"{title}. {words}"


@lru_cache(maxsize=3)
def _guide(now: int) -> Icon:
    """A plain list with a pointer, which nobody takes for buttons."""
    shapes: list[Shape] = [
        _line(-50, "Each turn", palette.BODY, palette.SOFT_INK),
        Rect(-70, -38, 140, 1, palette.SOFT_INK),
    ]
    for n, (words, art) in enumerate(_PARTS_OF_A_TURN):
        y, is_now = 31 * n - 17, n == now
        shapes += [
            label(
                -48,
                y,
                f"{n + 1}. {words}",
                palette.LARGE,
                palette.INK if is_now else palette.SOFT_INK,
                bold=is_now,
            ),
            icon(art, 56, y, 22)._replace(opacity=1 if is_now else 0.5),
        ]
    shapes.append(Path(f"M-70 {31 * now - 24}l13 7l-13 7Z", palette.RECENT))
    return tuple(shapes)


def _sum(offer: Offer) -> tuple[Icon, str]:
    colour = palette.COLOURS[colour_of(offer.cards[0])]
    steps = counted(total_of(offer.cards), "step")
    adding = " + ".join(one[-1] for one in offer.cards)
    advice = "Click a lit space" if offer.ends else "No place to stop"
    shapes = (
        _line(
            -51,
            f"{adding} =" if len(offer.cards) > 1 else "You walk",
            palette.BODY,
            palette.SOFT_INK,
        ),
        Rect(-85, -39, 170, 40, colour.light, colour.main, 1.5, 20),
        icon(emblem(colour.emblem, colour.main), -62, -19, 22),
        label(14, -19, steps, palette.TITLE, colour.dark, align="center", bold=True),
        _line(14, advice, bold=False),
    )
    total = f"{adding} = {steps}" if len(offer.cards) > 1 else steps
    return shapes, f"{total}. {advice}."


def _payment(offer: Offer) -> tuple[Icon, str]:
    view, box = offer.view, offer.view.rules.box
    seat, shop = view.raw.seat, view.raw.places[view.raw.seat]
    price = box.price(view.raw, shop)
    thing = box.keepsake_name(view.raw, seat, view.raw.keepsakes[seat].index(shop))
    scale = 1.75 if len(price.ovals) < 6 else 1.45
    places = pieces.oval_places(len(price.ovals), pieces.OVAL_PITCH * scale)
    shapes: list[Shape] = [
        icon(present_of(view, seat), -58, -53, 20),
        label(-44, -53, "Your keepsake", palette.BODY, bold=True),
        Group(pieces.price_tag(price.ovals), 0, -27, scale),
    ]
    paid = price.matched(offer.cards if offer.payments else view.hand)
    for x, one in zip(places, paid, strict=True):
        empty = Rect(x - 11, -9, 22, 32, "", palette.SOFT_INK, 1, 4, 3)
        shapes.append(Group(pieces.small_face(one), x, 7) if one else empty)
    words = f"Your keepsake, the {thing}, costs {price}."
    if not offer.payments:
        short = f"{counted(paid.count(None), 'card')} short"
        shapes += [_line(38, short), _line(54, "Draw to end your turn", bold=False)]
        words += f" You are {short}."
    return tuple(shapes), words


@lru_cache(maxsize=64)
def action_card(action: str, wording: str | None) -> Icon:
    ground = Rect(-84, -48, 168, 88, pieces.NIGHT, palette.GOLD, 2, 10)
    words = wording or order_on(action).capitalize()
    rows = rows_of(words, palette.BODY, 150, 3, bold=True)
    if len(rows) > 2:  # the picture gives way
        rows = rows_of(words, palette.SMALL, 156, 6)
        top = 2.5 - 6.5 * len(rows)
        lines = (
            _line(top + 13 * n, row, palette.SMALL, palette.WHITE, False)
            for n, row in enumerate(rows)
        )
        return ground, *lines
    top = 24 - 8 * len(rows)
    return (
        ground,
        *(icon(emblem("star", palette.GOLD), x, -34, 14) for x in (-69, 69)),
        Group(pieces.action_picture(effect_of(action)), 0, -22, 0.9),
        *(_line(top + 4 + 16 * n, row, palette.BODY, palette.WHITE) for n, row in enumerate(rows)),
    )
