"""Why a move is not allowed, told only from what the player can see."""

from collections import Counter
from collections.abc import Sequence

from treasures_nb.games._shared import quoted
from treasures_nb.games.keepsakes.engine import moves, spots
from treasures_nb.games.keepsakes.engine.box import Box
from treasures_nb.games.keepsakes.engine.components.cards import (
    colour_of,
    order_on,
    spoken,
)
from treasures_nb.games.keepsakes.engine.components.prices import GRAY, LINKED
from treasures_nb.games.keepsakes.engine.position import Position
from treasures_nb.kit import IllegalMove, Move, counted, unknown


def refusal(box: Box, position: Position, move: Move) -> IllegalMove:
    match position.step, move:
        case "choose", moves.Choose(name):
            names = [one.name for one in box.pack.characters]
            if name in names:
                return IllegalMove("setup", f"{name.title()} is taken. Pick someone else.")
            return _unknown("setup", "character", name, names)
        case "travel", moves.Travel():
            return _not_held("travel", box, position, move.cards) or _travel(box, position, move)
        case "trade", moves.Trade():
            return _not_held("trade", box, position, move.cards) or _trade(box, position, move)
        case "draw", moves.Trade():
            return no_trade(box, position)
        case "trade" | "draw" | "travel", moves.Take(card) if card not in position.row:
            return IllegalMove("draw", f"The face-up row has no {_card(box, card)}.")
        case "discard" | "gift discard", moves.Discard(card):
            return IllegalMove("hand-limit", f"You have no {_card(box, card)}.")
        case "trade" | "draw" | "travel", moves.Discard():
            sentence = f"You discard only when you have more than {box.hand_limit} cards."
            return IllegalMove("hand-limit", sentence)
        case "swap", moves.Swap():
            return IllegalMove("action", "Pick one of the other players to swap places with.")
        case "visit", moves.Visit(shop):
            return _unknown("action", "shop", shop, [shop.name for shop in box.pack.shops])
        case "move", moves.MoveKeepsake():
            return _move_keepsake(box, move)
    return out_of_order(box, position)


def out_of_order(box: Box, position: Position) -> IllegalMove:
    """What must be done now, for someone who tried something else."""
    match position.step:
        case "choose":
            return IllegalMove("setup", "First pick your character.")
        case "travel" if box.travels(position):
            sentence = "Every turn starts with travel. Pick cards from your hand first."
            return IllegalMove("turn", sentence, [spots.HAND])
        case "travel":
            sentence = "Your cards take you nowhere, so this turn you only draw."
            return IllegalMove("turn", sentence, [spots.DECK])
        case "trade":
            sentence = "You have travelled already. Now trade if you can and wish, or else draw."
            return IllegalMove("turn", sentence)
        case "draw":
            return IllegalMove("turn", "All that is left of your turn is to draw.", [spots.DECK])
        case "discard" | "gift discard":
            cards = len(position.hands[position.seat])
            sentence = f"You have {cards} cards. First discard down to {box.hand_limit}."
            return IllegalMove("hand-limit", sentence, [spots.HAND])
    sentence = f"First do what the action card says: {order_on(position.step)}."
    return IllegalMove("action", sentence, [spots.ACTION_CARD])


def no_trade(box: Box, position: Position) -> IllegalMove:
    """Why nothing can be bought when only the draw is left."""
    if position.places[position.seat] not in box.shops:
        return IllegalMove("trade", "You can trade only in a shop. Now draw.", [spots.DECK])
    sentence = "You may trade once a turn, and only for a keepsake of your own. Now draw."
    return IllegalMove("trade", sentence, [spots.DECK])


def _card(box: Box, card: str) -> str:
    return spoken([card]) if card in box.cards else f"card {quoted(card)}"


def _unknown(rule: str, kind: str, name: str, names: Sequence[str]) -> IllegalMove:
    refused = IllegalMove(rule, f"There is no {kind} {quoted(name)}.")
    refused.add_note(unknown(kind, name, names))
    return refused


def _not_held(rule: str, box: Box, position: Position, cards: Sequence[str]) -> IllegalMove | None:
    hand = position.hands[position.seat]
    for card in Counter(cards) - Counter(hand):
        if card not in box.cards:
            return _unknown(rule, "card", card, list(box.cards))
        held = f"only {hand.count(card)} of the" if card in hand else "no"
        return IllegalMove(rule, f"You have {held} {spoken([card])}.", [spots.HAND])
    return None


def _travel(box: Box, position: Position, move: moves.Travel) -> IllegalMove:
    town = box.town
    if not move.cards:
        return IllegalMove("travel", "Play at least one card to travel.", [spots.HAND])
    if len({colour_of(card) for card in move.cards}) > 1:
        sentence = f"Travel with cards of one colour, not {spoken(move.cards)} together."
        return IllegalMove("travel", sentence, [spots.HAND])
    if move.to not in town.numbers:
        return _unknown("travel", "space", move.to, town.names)
    start, end, marks = (
        position.places[position.seat],
        town.numbers[move.to],
        [spots.space(move.to)],
    )
    if end == start and end in box.shops:
        return IllegalMove("shop", "You must leave this shop. You may come back next turn.", marks)
    if end == start:
        sentence = (
            "You may not turn back or touch a space twice, so you cannot end where you began."
        )
        return IllegalMove("no-turning-back", sentence, marks)
    if town.reaches(start, move.total, end):
        sentence = "Someone is standing there. You may walk past, but not stop on the same space."
        return IllegalMove("occupied", sentence, marks)
    distance = town.distances[start][end]
    place = box.title_of(end) if end in box.shops or end == town.home else "that space"
    facts = f"Your cards make {move.total}, but {place} is {counted(distance, 'step')} away."
    if distance > move.total:
        return IllegalMove("shop" if end in box.shops else "exact-count", facts, marks)
    sentence = f"{facts} Only a shop lets you stop early, and you may not turn back."
    return IllegalMove("exact-count", sentence, marks)


def _trade(box: Box, position: Position, move: moves.Trade) -> IllegalMove:
    shop = position.places[position.seat]
    price, marks = box.price(position, shop), [spots.shop(box.town.names[shop])]
    paid = zip(price.ovals, price.matched(move.cards), strict=True)
    unpaid = [oval for oval, card in paid if card is None]
    cost = f"The price is {price}."
    if not unpaid:
        return IllegalMove("trade", f"{cost} That is too many cards: pay one for each oval.", marks)
    if unpaid[0] == LINKED:
        return IllegalMove("four-of-a-kind", "The linked ovals take 4 cards of one colour.", marks)
    if unpaid[0] == GRAY:
        return IllegalMove("wild", f"{cost} A gray oval still needs a card, of any colour.", marks)
    return IllegalMove("trade", f"{cost} One {unpaid[0]} oval still needs its card.", marks)


def _move_keepsake(box: Box, move: moves.MoveKeepsake) -> IllegalMove:
    shops = [shop.name for shop in box.pack.shops]
    for name in (move.shop, move.to):
        if name not in shops:
            return _unknown("action", "shop", name, shops)
    marks = [spots.shop(move.shop)]
    if move.shop == move.to:
        return IllegalMove("action", "The keepsake must go to a different shop.", marks)
    return IllegalMove("action", "That player has no keepsake in that shop.", marks)
