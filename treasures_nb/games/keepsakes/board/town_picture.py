"""What changes in the town: prices, keepsakes, movers, and the spaces within reach."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from treasures_nb.games._shared import Item, Point, Seat, traces
from treasures_nb.games.keepsakes.board import layout, news
from treasures_nb.games.keepsakes.board.art import pieces
from treasures_nb.games.keepsakes.board.art.animals import pawn, present, token
from treasures_nb.games.keepsakes.board.art.shops import PRICE_MIDDLE, tag_place
from treasures_nb.games.keepsakes.board.art.streets import facing, stone
from treasures_nb.games.keepsakes.board.places import places_in
from treasures_nb.games.keepsakes.board.selection import Offer
from treasures_nb.games.keepsakes.engine import facts, spots
from treasures_nb.games.keepsakes.engine.moves import Travel
from treasures_nb.games.keepsakes.engine.view import KeepsakesView
from treasures_nb.games.keepsakes.setup.pack import Space
from treasures_nb.games.keepsakes.setup.sites import TOWN_HEIGHT, TOWN_WIDTH
from treasures_nb.kit import (
    Box,
    Circle,
    Group,
    Icon,
    Path,
    Setting,
    Shape,
    Spot,
    counted,
    icon,
    line,
    listed,
    palette,
    ring,
    text_width,
)

_TOWN_MIDDLE = TOWN_WIDTH / 2, TOWN_HEIGHT / 2


def town(offer: Offer, setting: Setting) -> Iterator[Item]:
    """Spaces that are lit for a move must not be mistaken for news, so the ways then fade."""
    ways = [*_walks(offer.view, setting)]
    yield from [Group((way,), opacity=0.35) for way in ways] if offer.ends else ways
    yield from _spaces(offer)
    yield from _shops(offer, setting)
    yield from _movers(offer, setting)
    yield from () if offer.ends else _leaps(offer.view, setting)
    yield from _promises(offer)


def token_of(view: KeepsakesView, seat: Seat) -> Icon:
    character = view.rules.box.pack.characters[view.raw.characters[seat]]
    return token(character.emblem, character.colour)


def seat_colour(view: KeepsakesView, seat: Seat) -> palette.Colour:
    return palette.COLOURS[view.rules.box.pack.characters[view.raw.characters[seat]].colour]


def present_of(view: KeepsakesView, seat: Seat) -> Icon:
    character = view.rules.box.pack.characters[view.raw.characters[seat]]
    return present(character.emblem, character.colour)


def pawn_at(view: KeepsakesView, seat: Seat, place: Point) -> Group:
    character = view.rules.box.pack.characters[view.raw.characters[seat]]
    size = 33 if seat == view.raw.seat else 29
    return icon(pawn(character.emblem, character.colour), *place, size)


def space_named(view: KeepsakesView, name: str) -> Space:
    box = view.rules.box
    return box.spaces[box.town.numbers[name]]


def mover_key(seat: Seat) -> str:
    return f"mover {seat}"


def mover_place(view: KeepsakesView, seat: Seat) -> Point:
    places = view.raw.places
    space = view.rules.box.spaces[places[seat]]
    return layout.mover(space, places[:seat].count(places[seat]), places.count(places[seat]))


def outlook(offer: Offer, move: Travel) -> str:
    """What a travel brings, in a few words, or nothing."""
    view, box = offer.view, offer.view.rules.box
    kind = space_named(view, move.to).kind
    if kind == "home":
        return "You win!" if box.has_enough(view.raw, view.raw.seat) else ""
    if kind == "action":
        return "An action card!"
    if kind != "shop":
        return "+1 card after you draw!" if offer.earns_bonus(move) else ""
    if view.seat not in view.shops[move.to]:
        return "No keepsake of yours here."
    short = view.missing(move.to, move.cards)
    return f"{counted(short, 'card')} short of a trade." if short else "You can trade!"


def _is_goal(offer: Offer, space: Space) -> bool:
    """Whether a click on the space, or on its shop, makes a move."""
    if space.kind == "shop" and offer.keepsake:
        return offer.keepsake[1] != space.name
    return space.name in offer.ends or (space.kind == "shop" and offer.step == "visit")


def _invitation(offer: Offer, space: Space) -> str:
    if space.name in offer.ends:
        return f" Click to go here. {outlook(offer, offer.ends[space.name])}".rstrip()
    if not _is_goal(offer, space):
        return ""
    return " Click to put the keepsake here." if offer.keepsake else " Click to go here."


def _spaces(offer: Offer) -> Iterator[Item]:
    view, box = offer.view, offer.view.rules.box
    for space in sorted(box.spaces, key=lambda space: space.kind != "home"):
        live, ground = _is_goal(offer, space), layout.ground(space)
        if space.kind == "home":
            words = f"Home: come back with {counted(view.needed, 'keepsake')} to win."
        elif space.kind == "shop":
            words = f"The doormat of {box.title_of(box.town.numbers[space.name])}."
        elif space.kind == "action":
            words = "A star: stop here for an action card."
        else:
            words = f"{box.title_of(box.town.numbers[space.name]).capitalize()}."
        if live and space.kind == "home":
            yield Group(pieces.burst(49, hole=37), space.x, space.y)
        elif live:
            lit = (
                Group(pieces.burst(27)),
                Group(stone(space.kind), scale=1.12, angle=facing(space)),
            )
            yield Group(lit, space.x, space.y, 0.85 if space.kind == "shop" else 1)
        words += _invitation(offer, space)
        if space.kind not in ("home", "shop"):
            words += f" (In typed moves: {space.name})"
        yield Spot(
            spots.space(space.name), ground, words, live, ground.w / 2, glow=False, ring=False
        )


def _walks(view: KeepsakesView, setting: Setting) -> Iterator[Shape]:
    """Each travel as a string of rings, with the traveller's face where it began."""
    rings: Counter[str] = Counter()
    for seat, walk in news.deeds(setting, "walked"):
        colour, route = seat_colour(view, seat), [space_named(view, name) for name in walk.places]
        rims = {one: 37 if one.kind == "home" else 17.5 + 3.5 * rings[one.name] for one in route}
        rings.update(walk.places)
        for one, other in pairwise(route):
            here, there = layout.middle(one), layout.middle(other)
            ends = traces.nudged(here, there, rims[one]), traces.nudged(there, here, rims[other])
            yield Path(line(*ends), "", colour.dark, 7)
        for space in route:
            if space.kind != "home":
                yield Circle(space.x, space.y, rims[space], "", colour.dark, 3.5)
        # Off the spaces, where it would pass for the traveller.
        first, second = route[:2]
        x, y = traces.nudged(layout.middle(first), layout.middle(second), rims[first] + 2)
        aside = 12 if rings[second.name] % 2 else -12  # the next traveller takes the other side
        is_level = abs(first.x - second.x) > abs(first.y - second.y)
        x, y = (x, y - aside) if is_level else (x + aside, y)
        yield icon(token_of(view, seat), max(x, 10), min(max(y, 10), TOWN_HEIGHT - 10), 20)


def name_boxes(view: KeepsakesView) -> tuple[Box, ...]:
    """Where Home and the shops have their names, with room for an arrow's width."""
    box = view.rules.box
    boxes = [Box(one.x - 24, one.y - 18, 48, 24) for one in box.spaces if one.kind == "home"]
    for number, shop in box.shops.items():
        front = layout.building(box.spaces[number])
        width = min(front.w, text_width(shop.title, 13, True) + 6)
        boxes.append(Box(front.centre[0] - width / 2, front.y + 6, width, 21))
    return tuple(boxes)


def _leaps(view: KeepsakesView, setting: Setting) -> Iterator[Shape]:
    """What action cards did. What was done to the viewer is bolder, and points to where it is."""
    leaps = news.deeds(setting, "jumped", "swapped")
    places, names = (places_in(view), name_boxes(view)) if leaps else ({}, ())
    for seat, event in leaps:
        start, end = (places[name].centre for name in event.places)
        is_blow = event.strikes(view.seat)
        if is_blow and event.kind == "swapped":
            start, end = end, start
        colour, face = seat_colour(view, seat), token_of(view, seat)
        yield traces.leap(start, end, colour, face, _TOWN_MIDDLE, bold=is_blow, avoid=names)
        if event.kind == "swapped" and not is_blow:
            yield traces.leap(end, start, colour, face, _TOWN_MIDDLE, bold=False, avoid=names)
        if is_blow:
            yield traces.alert(end, start)


def _shops(offer: Offer, setting: Setting) -> Iterator[Item]:
    view, box = offer.view, offer.view.rules.box
    moved = {event.places[-1]: seat for seat, event in news.deeds(setting, "jumped")}
    bought = {event.places[0] for _, event in news.deeds(setting, "gained")}
    seated = range(len(view.raw.characters))
    for number, shop in box.shops.items():
        space, price = box.spaces[number], box.price(view.raw, number)
        building = layout.building(space)
        x, y = building.x + PRICE_MIDDLE[0], building.y + PRICE_MIDDLE[1]
        yield Group(pieces.price_tag(price.ovals), x, y)
        stock = {seat: view.raw.keepsakes[seat].count(number) for seat in seated}
        owners = listed(
            setting.names[seat] + (f" ({stock[seat]} of them)" if stock[seat] > 1 else "")
            for seat in seated
            if stock[seat]
        )
        holds = f"keepsakes for {owners}" if owners else "no keepsakes"
        row = f" (row {box.chart_row(view.raw, number)})" if box.advanced else ""
        words = f"{shop.title}. Price{row}: {price}. It has {holds}."
        words += _invitation(offer, space)
        yield Spot(spots.shop(shop.name), building, words, _is_goal(offer, space), 8)
        for seat in seated:
            fact = facts.keepsake(shop.name, seat)
            place = layout.keepsake(space, seat, len(view.raw.hands))
            if fact in bought and not stock[seat]:
                yield Group(pieces.sold(seat_colour(view, seat)), *place.centre)
            if stock[seat]:
                name = spots.keepsake(shop.name, seat)
                chosen = offer.keepsake == (seat, shop.name)
                yield icon(present_of(view, seat), *place.centre, 23)._replace(key=fact)
                if chosen:
                    yield ring(place, palette.CHOSEN, 12, 2.5)
                elif fact in moved:
                    yield ring(place, seat_colour(view, moved[fact]).dark, 12, 2.5)
                if stock[seat] > 1:
                    yield Group(pieces.badge(f"×{stock[seat]}"), place.right - 6, place.y - 1)
                thing = box.keepsake_name(view.raw, seat, view.raw.keepsakes[seat].index(number))
                live = offer.step == "move" and (chosen or not offer.keepsake)
                about = f"{setting.names[seat]}'s {thing}."
                if stock[seat] > 1:
                    about += f" ×{stock[seat]}: {stock[seat]} are here, and each takes a trade."
                about += " Click to move it." if live else f" {words}"
                yield Spot(name, place, about, live, 12, glow=not chosen)


def _movers(offer: Offer, setting: Setting) -> Iterator[Item]:
    view, position = offer.view, offer.view.raw
    seated = range(len(position.characters))
    for number in dict.fromkeys(position.places[seat] for seat in seated):
        space = view.rules.box.spaces[number]
        if space.kind not in ("home", "shop"):  # larger, so that its colour shows round the mover
            yield Group(stone(space.kind), space.x, space.y, 1.28)
    for seat in sorted(seated, key=lambda seat: seat == position.seat):
        x, y = mover_place(view, seat)
        yield pawn_at(view, seat, (x, y))._replace(key=mover_key(seat))
        live = offer.step == "swap" and seat != position.seat
        words = f"{setting.names[seat]}, at {view.rules.box.title_of(position.places[seat])}."
        reach = 17 if position.places.count(position.places[seat]) == 1 else 12.5
        place = Box.around(max(x, reach), max(y, reach), reach)
        if live:
            words += " Click to swap places."
        yield Spot(spots.mover(seat), place, words, live, reach)


def _promises(offer: Offer) -> Iterator[Item]:
    """Badges for what each travel brings, since a finger cannot hover."""
    view = offer.view
    for name, move in offer.ends.items():
        if offer.earns_bonus(move):
            space = space_named(view, name)
            yield Group(pieces.badge("+1"), space.x + 14, max(space.y - 15, 10))
    if view.is_over or view.step in ("choose", "deal"):
        return
    spent = offer.cards if offer.step == "travel" else ()
    for shop in view.rules.box.pack.shops:
        if offer.can_trade_after(shop.name, spent):
            building = layout.building(space_named(view, shop.name))
            x, y = tag_place(shop.title)
            yield Group(pieces.CAN_PAY, max(building.x + x, 26), building.y + y)
