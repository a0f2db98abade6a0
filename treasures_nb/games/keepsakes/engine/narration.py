"""The log's facts and sentences. Each function gets the position before the thing that it tells."""

from collections.abc import Iterable

from treasures_nb.games._shared import Kind, Seat
from treasures_nb.games.keepsakes.engine import facts
from treasures_nb.games.keepsakes.engine.box import Box
from treasures_nb.games.keepsakes.engine.components.cards import (
    COLOURS,
    DECK_DRAW,
    ROW,
    colour_of,
    spoken,
)
from treasures_nb.games.keepsakes.engine.components.prices import GRAY, LINKED, Price
from treasures_nb.games.keepsakes.engine.components.town import HOME, Place
from treasures_nb.games.keepsakes.engine.moves import MoveKeepsake, Trade, Travel
from treasures_nb.games.keepsakes.engine.position import TRUNK, Position
from treasures_nb.kit import Teller, counted


def _say(
    tell: Teller,
    position: Position,
    rule: str,
    deed: str,
    kind: Kind,
    thing: str | None = None,
    amount: int | None = None,
    places: Iterable[str] = (),
    target: Seat | None = None,
) -> None:
    """Tell what the player whose turn it is does."""
    seat, text = position.seat, f"{tell.names[position.seat]} {deed}"
    tell(rule, text, seat, kind=kind, thing=thing, amount=amount, places=places, target=target)


def choose(tell: Teller, box: Box, position: Position, character: int) -> None:
    one = box.pack.characters[character]
    deed = f"plays as {one.name.title()} the {one.emblem}."
    _say(tell, position, "setup", deed, "chose", one.name, places=[one.name])


def deal(tell: Teller, seat: Seat, card: str) -> None:
    _hand_over(tell, "setup", seat, "is dealt", card)


def get(tell: Teller, position: Position, card: str) -> None:
    _hand_over(tell, "action" if position.step == "gift" else "draw", position.seat, "gets", card)


def _hand_over(tell: Teller, rule: str, seat: Seat, verb: str, card: str) -> None:
    gets, is_extra = f"{tell.names[seat]} {verb}", rule == "action"
    tell(
        rule,
        f"{gets} {'an extra card: ' if is_extra else ''}the {spoken([card])}.",
        seat,
        secret=True,
        veiled=f"{gets} {'an extra' if is_extra else 'a'} card.",
        kind="drew",
        thing=card,
        amount=1,
        places=(facts.DECK, facts.hand(seat)),
        public=("amount", "places"),
        aside=rule == "setup",
    )


def turn_up(tell: Teller, position: Position, card: str) -> None:
    first_deal = position.step == "deal"
    tell(
        "setup" if first_deal else "draw",
        f"The {spoken([card])} joins the face-up row.",
        kind="revealed",
        thing=card,
        amount=1,
        places=(facts.DECK, facts.row(len(position.row))),
        aside=first_deal,
    )


def end_deal(tell: Teller, first_hand: int) -> None:
    text = f"Everyone has {counted(first_hand, 'secret card')}, and {ROW} more lie face up."
    tell("setup", text, kind="ended", thing=facts.FIRST_DEAL)


def travel(tell: Teller, box: Box, position: Position, move: Travel) -> None:
    town, end = box.town, box.town.numbers[move.to]
    route = [town.names[at] for at in town.route(position.places[position.seat], move.total, end)]
    steps = len(route) - 1
    walks = "walks {} to" if steps == move.total else "needs only {} to reach"
    way = f"{walks.format(counted(steps, 'step'))} {box.title_of(end)}"
    deed = f"plays {spoken(move.cards)} and {way}."
    _say(tell, position, "travel", deed, "walked", " ".join(move.cards), steps, route)
    if end in box.shops:
        spare = move.total - steps
        early = f" with {counted(spare, 'step')} to spare" if spare else ""
        deed = f"goes into the shop{early}."
        _say(tell, position, "shop", deed, "noted", move.to, spare, [facts.shop(move.to)])


def win(tell: Teller, position: Position) -> None:
    keepsakes = counted(position.keepsakes[position.seat].count(TRUNK), "keepsake")
    deed = f"is Home with {keepsakes}, and wins!"
    _say(tell, position, "win", deed, "ended", "game", places=(HOME, facts.trunk(position.seat)))


def reach_limit(tell: Teller, position: Position) -> None:
    text = f"Everyone has had {counted(position.round, 'turn')}, so nobody wins."
    tell("win", text, kind="ended", thing="game")


def action(tell: Teller, box: Box, position: Position, card: str, possible: bool) -> None:
    deed = f"turns up an action card: {box.action_in_words(card)}."
    _say(tell, position, "action", deed, "revealed", card, 1, [facts.ACTION_CARD])
    if not possible:
        text = "No shop holds a keepsake, so the card is skipped."
        tell("action", text, position.seat, kind="passed", thing=card, places=[facts.ACTION_CARD])


def swap(tell: Teller, box: Box, position: Position, rival: Seat) -> None:
    start, end = position.places[position.seat], position.places[rival]
    other = tell.names[rival]
    deed = f"swaps places with {other}, who was at {box.title_of(end)} and is now on a star."
    if box.spaces[end].kind == "action":
        deed = f"swaps places with {other}, who was on a star too."
    way = box.town.names[start], box.town.names[end]
    _say(tell, position, "action", deed, "swapped", facts.rival(rival), None, way, rival)


def visit(tell: Teller, box: Box, position: Position, shop: Place) -> None:
    way = box.town.names[position.places[position.seat]], box.town.names[shop]
    _say(tell, position, "action", f"goes straight to {box.title_of(shop)}.", "jumped", places=way)


def move_keepsake(tell: Teller, box: Box, position: Position, move: MoveKeepsake) -> None:
    shop, to = box.town.numbers[move.shop], box.town.numbers[move.to]
    name = box.keepsake_name(position, move.owner, position.keepsakes[move.owner].index(shop))
    rival = None if move.owner == position.seat else move.owner
    whose = f"their own {name}" if rival is None else f"{tell.names[rival]}'s {name}"
    deed = f"moves {whose} from {box.title_of(shop)} to {box.title_of(to)}."
    way = facts.keepsake(move.shop, move.owner), facts.keepsake(move.to, move.owner)
    _say(tell, position, "action", deed, "jumped", facts.KEEPSAKE, 1, way, rival)


def trade(tell: Teller, box: Box, position: Position, move: Trade) -> None:
    seat, shop = position.seat, position.places[position.seat]
    mine, shop_name = position.keepsakes[seat], box.town.names[shop]
    if box.advanced:
        held = counted(sum(own.count(shop) for own in position.keepsakes), "keepsake")
        row = box.chart_row(position, shop)
        text = f"The shop holds {held}, so its price is row {row}."
        tell("advanced", text, seat, thing="price", amount=row, places=[facts.shop(shop_name)])
    name = box.keepsake_name(position, seat, mine.index(shop))
    score = f"keepsake {mine.count(TRUNK) + 1} of {box.needed}"
    if box.has_enough(position, seat):
        score = "one more keepsake"
    deed = f"trades {counted(len(move.cards), 'card')} for the {name}: {score}!"
    way = facts.keepsake(shop_name, seat), facts.trunk(seat)
    _say(tell, position, "trade", deed, "gained", facts.KEEPSAKE, 1, way)
    _pay(tell, seat, box.price(position, shop), move)


def _pay(tell: Teller, seat: Seat, price: Price, move: Trade) -> None:
    """One event for each sort of oval, so that every card is told once."""
    paid = list(zip(price.ovals, price.matched(move.cards), strict=True))
    for rule, ovals in (("four-of-a-kind", [LINKED]), ("trade", COLOURS), ("wild", [GRAY])):
        cards = [card for oval, card in paid if card and oval in ovals]
        if not cards:
            continue
        sort = GRAY if rule == "wild" else "coloured"
        if rule == "four-of-a-kind":
            text = f"Four {colour_of(cards[0])} cards pay the linked ovals."
        elif len(cards) == 1:
            text = f"The {spoken(cards)} pays the {sort} oval."
        else:
            text = f"The {spoken(cards)} pay the {sort} ovals."
        tell(
            rule,
            text,
            seat,
            kind="paid",
            thing=" ".join(cards),
            amount=len(cards),
            places=(facts.hand(seat), facts.DISCARDS),
            aside=rule == "trade",
        )


def draw(tell: Teller, box: Box, position: Position) -> None:
    _skip_travel(tell, position)
    cards = min(DECK_DRAW, sum(position.deck) + len(position.discards))
    if cards < DECK_DRAW:
        deed = f"draws from the deck, which has {'only one' if cards else 'no'} card left."
    elif box.extra_cards(position):
        deed = f"also draws the usual {DECK_DRAW} cards from the deck."
    else:
        deed = f"draws {DECK_DRAW} cards from the deck."
    _say(tell, position, "draw", deed, "chose", facts.DECK, cards, [facts.DECK])


def take(tell: Teller, box: Box, position: Position, card: str) -> None:
    _skip_travel(tell, position)
    way = facts.row(position.row.index(card)), facts.hand(position.seat)
    takes = f"takes the face-up {spoken([card])}"
    deed = f"also {takes}, as the usual draw." if box.extra_cards(position) else f"{takes}."
    _say(tell, position, "draw", deed, "drew", card, 1, way)


def _skip_travel(tell: Teller, position: Position) -> None:
    if position.step == "travel":
        _say(tell, position, "turn", "cannot travel, and only draws.", "passed", "travel")


def earn_bonus(tell: Teller, box: Box, position: Position) -> None:
    colour, here = position.travelled, box.town.names[position.places[position.seat]]
    deed = f"earns a bonus card for playing {colour} and stopping on {colour}."
    _say(tell, position, "bonus", deed, "gained", facts.BONUS, 1, [here])


def discard(tell: Teller, box: Box, position: Position, card: str) -> None:
    deed = f"has more than {box.hand_limit} cards, and discards the {spoken([card])}."
    way = facts.hand(position.seat), facts.DISCARDS
    _say(tell, position, "hand-limit", deed, "discarded", card, 1, way)


def reshuffle(tell: Teller, position: Position) -> None:
    if position.discards:
        text = "The deck is empty, so the discards are shuffled into a new one."
    else:
        text = "The deck and the discards are empty, so no more cards can be drawn."
    way = facts.DISCARDS, facts.DECK
    tell("reshuffle", text, thing=facts.DISCARDS, amount=len(position.discards), places=way)
