"""The sentences of the log. Each function is given the position before the thing that it tells."""

from treasures_nb.games.keepsakes.engine import spots
from treasures_nb.games.keepsakes.engine.box import Box
from treasures_nb.games.keepsakes.engine.cards import FIRST_HAND, HAND_LIMIT, ROW, colour_of, spoken
from treasures_nb.games.keepsakes.engine.moves import MoveKeepsake, Trade, Travel
from treasures_nb.games.keepsakes.engine.position import TRUNK, Position
from treasures_nb.games.keepsakes.engine.prices import GRAY, LINKED
from treasures_nb.kit import Teller, counted

_ORDERS = {
    "swap": "swap places with another player",
    "visit": "go to any shop",
    "move": "move a keepsake to another shop",
}


def order(action: str) -> str:
    """What an action card says."""
    return _ORDERS.get(action) or f"draw {counted(int(action[-1]), 'extra card')}"


def _say(
    tell: Teller, position: Position, rule: str, deed: str, *marks: str, stop: str = "."
) -> None:
    tell(rule, f"{tell.names[position.seat]} {deed}{stop}", position.seat, spots=marks)


def chosen(tell: Teller, box: Box, position: Position, character: int) -> None:
    one = box.pack.characters[character]
    _say(tell, position, "setup", f"plays as {one.name.title()} the {one.emblem}")


def all_dealt(tell: Teller) -> None:
    tell("setup", f"Everyone gets {FIRST_HAND} secret cards, and {ROW} more lie face up.")


def travel(tell: Teller, box: Box, position: Position, move: Travel) -> None:
    town, end = box.town, box.town.numbers[move.to]
    route = town.route(position.places[position.seat], move.total, end)
    steps = len(route) - 1
    deed = f"plays {spoken(move.cards)} and walks {counted(steps, 'step')} to {box.place_name(end)}"
    _say(tell, position, "travel", deed, *(spots.space(town.names[space]) for space in route))
    if end in box.shops:
        spare = f" with {counted(move.total - steps, 'step')} to spare" * (move.total > steps)
        _say(tell, position, "shop", f"goes into the shop{spare}")


def won(tell: Teller, position: Position) -> None:
    keepsakes = counted(position.keepsakes[position.seat].count(TRUNK), "keepsake")
    deed = f"is Home with {keepsakes}, and wins"
    _say(tell, position, "win", deed, spots.trunk(position.seat), stop="!")


def limit(tell: Teller, position: Position) -> None:
    tell("win", f"Everyone has had {counted(position.round, 'turn')}, so nobody wins.")


def action(tell: Teller, position: Position, card: str, possible: bool) -> None:
    deed = f"turns up an action card: {order(card)}"
    _say(tell, position, "action", deed, spots.ACTION_CARD)
    if not possible:
        tell("action", "No shop holds a keepsake, so the card is skipped.", position.seat)


def swap(tell: Teller, box: Box, position: Position, rival: int) -> None:
    place = box.place_name(position.places[rival])
    deed = f"swaps places with {tell.names[rival]}, and comes to {place}"
    _say(tell, position, "action", deed, spots.mover(position.seat), spots.mover(rival))


def visit(tell: Teller, box: Box, position: Position, shop: int) -> None:
    deed = f"goes straight to {box.place_name(shop)}"
    _say(tell, position, "action", deed, spots.mover(position.seat))


def moved(tell: Teller, box: Box, position: Position, move: MoveKeepsake) -> None:
    shop, to = box.town.numbers[move.shop], box.town.numbers[move.to]
    thing = box.keepsake_name(position, move.owner, position.keepsakes[move.owner].index(shop))
    way = f"from {box.place_name(shop)} to {box.place_name(to)}"
    deed = f"moves {tell.names[move.owner]}'s {thing} {way}"
    _say(tell, position, "action", deed, spots.keepsake(move.to, move.owner))


def trade(tell: Teller, box: Box, position: Position, move: Trade) -> None:
    seat, shop = position.seat, position.places[position.seat]
    mine, price = position.keepsakes[seat], box.price(position, shop)
    if box.advanced:
        held = counted(sum(own.count(shop) for own in position.keepsakes), "keepsake")
        row = box.chart_row(position, shop)
        tell("advanced", f"The shop holds {held}, so its price is row {row}.", seat)
    thing = box.keepsake_name(position, seat, mine.index(shop))
    score = f"keepsake {mine.count(TRUNK) + 1} of {box.needed}"
    if box.has_enough(position, seat):
        score = "one more keepsake"
    deed = f"trades {spoken(move.cards)} for the {thing}: {score}"
    _say(tell, position, "trade", deed, spots.trunk(seat), stop="!")
    paid = list(zip(price.ovals, price.matched(move.cards), strict=True))
    if linked := [card for oval, card in paid if card and oval == LINKED]:
        tell("four-of-a-kind", f"Four {colour_of(linked[0])} cards pay the linked ovals.", seat)
    if wild := [card for oval, card in paid if card and oval == GRAY]:
        verb = "pays the gray oval" if len(wild) == 1 else "pay the gray ovals"
        tell("wild", f"The {spoken(wild)} {verb}.", seat)


def stuck(tell: Teller, position: Position) -> None:
    _say(tell, position, "turn", "cannot travel, and only draws")


def draw(tell: Teller, position: Position, cards: int) -> None:
    _say(tell, position, "draw", f"draws {counted(cards, 'card')} from the deck", spots.DECK)


def take(tell: Teller, position: Position, card: str) -> None:
    _say(tell, position, "draw", f"takes the face-up {spoken([card])}")


def refill(tell: Teller, position: Position, card: str) -> None:
    marks = [spots.row(len(position.row))]
    tell("draw", f"The {spoken([card])} joins the face-up row.", spots=marks)


def got(tell: Teller, position: Position, card: str) -> None:
    seat = position.seat
    rule = "action" if position.step == "gift" else "draw"
    marks = [spots.card(card, position.hands[seat].count(card))]
    tell(rule, f"{tell.names[seat]} gets the {spoken([card])}.", seat, spots=marks, secret=True)


def bonus(tell: Teller, position: Position) -> None:
    colour = position.travelled
    _say(
        tell, position, "bonus", f"went with {colour} and ends on {colour}: 1 bonus card", stop="!"
    )


def discard(tell: Teller, position: Position, card: str) -> None:
    deed = f"has more than {HAND_LIMIT} cards, and discards the {spoken([card])}"
    _say(tell, position, "hand-limit", deed, spots.DISCARDS)


def reshuffle(tell: Teller, position: Position) -> None:
    if position.discards:
        sentence = "The deck is empty, so the discards are shuffled into a new one."
        tell("reshuffle", sentence, spots=[spots.DECK])
    else:
        tell("reshuffle", "The deck and the discards are empty, so no more cards can be drawn.")
