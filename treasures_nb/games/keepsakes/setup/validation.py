"""Whether a position that was put together from parts could be played."""

from collections.abc import Iterator

from treasures_nb.games.keepsakes.engine.components.cards import (
    DECK_DRAW,
    ROW,
)
from treasures_nb.games.keepsakes.engine.components.town import ACTION
from treasures_nb.games.keepsakes.engine.position import TRUNK, Position
from treasures_nb.games.keepsakes.engine.rules import KeepsakesRules
from treasures_nb.games.keepsakes.setup.pack import MOST_GIFT
from treasures_nb.kit import PositionError

# How far over the limit the player's hand may be, counting the cards still owed.
_OVER = {
    **dict.fromkeys(("gift", "gift discard"), MOST_GIFT),
    **dict.fromkeys(("deck", "refill", "discard"), DECK_DRAW),
}
_ON_ACTION_SPACE = ("action", "gift", "gift discard", "swap", "visit", "move")


def check_possible(rules: KeepsakesRules, position: Position) -> None:
    """Raise PositionError, with the reason, unless play could go on from here."""
    for reason in _impossibilities(rules, position):
        raise PositionError(reason)


def _impossibilities(rules: KeepsakesRules, position: Position) -> Iterator[str]:
    box, town = rules.box, rules.box.town
    for place in position.places:
        if town.blocks[place] and position.places.count(place) > 1:
            yield f"Two movers stand on space {town.names[place]}, which is no shop and not Home."
    if position.round > rules.turn_limit:
        yield f"Round {position.round} is past the turn limit of {rules.turn_limit}."
    for seat, hand in enumerate(position.hands):
        over = _OVER.get(position.step, 0) - position.owed if seat == position.seat else 0
        # A first hand may be over the limit, until its player has drawn.
        is_first = position.round == 1 and seat >= position.seat
        if len(hand) > (box.fullest_hand if is_first else box.hand_limit) + max(over, 0):
            yield f"Seat {seat} has {len(hand)} cards, and the hand limit is {box.hand_limit}."
    setting_up = position.step in ("choose", "deal")
    for need in (*_needs(rules, position), *(_set_up_needs(rules, position) if setting_up else ())):
        yield f"The step {position.step!r} needs {need}."
    can_run_out = box.cards.total() < rules.players * box.fullest_hand + MOST_GIFT + ROW
    if len(position.row) < ROW and not (setting_up or can_run_out or position.step == "refill"):
        yield f"The face-up row has {len(position.row)} cards, not {ROW}."


def _needs(rules: KeepsakesRules, position: Position) -> Iterator[str]:
    """What the step calls for and the position lacks."""
    box, step, seat = rules.box, position.step, position.seat
    place = position.places[seat]
    most_owed = {"gift": MOST_GIFT, "deck": DECK_DRAW}.get(step, 0)
    if not bool(most_owed) <= position.owed <= most_owed:
        yield f"owed to be from 1 to {most_owed}" if most_owed else "owed to be 0"
    if step in ("choose", "deal", "travel", "limit") and position.travelled:
        yield "travelled to be empty"
    if step in _ON_ACTION_SPACE and box.town.kinds[place] != ACTION:
        yield "the player to stand on an action space"
    if step in ("gift", "deck", "refill") and not any(position.deck):
        yield "a card in the deck"
    if step == "refill" and len(position.row) == ROW:
        yield f"a row of fewer than {ROW} cards"
    if step in ("discard", "gift discard") and len(position.hands[seat]) <= box.hand_limit:
        yield f"a hand of more than {box.hand_limit} cards"
    if step == "trade" and place not in position.keepsakes[seat]:
        yield "the player to be in a shop that holds a keepsake of theirs"
    if step == "move" and max(map(max, position.keepsakes)) == TRUNK:
        yield "a keepsake in some shop"
    if step == "won" and not (place == box.town.home and box.has_enough(position, seat)):
        yield f"the player to be at Home with {box.needed} keepsakes"
    if step == "limit" and (position.round, seat) != (rules.turn_limit, rules.players - 1):
        yield f"round to be {rules.turn_limit} and to_move to be {rules.players - 1}"


def _set_up_needs(rules: KeepsakesRules, position: Position) -> Iterator[str]:
    start, dealt = rules.start(), rules.box.first_hand
    for field in ("round", "discards", "places", "keepsakes", "actions"):
        if getattr(position, field) != getattr(start, field):
            yield f"{field} to be as at the start of a game"
    if position.step == "choose":
        if position.deck != start.deck:
            yield "all cards to be in the deck"
        if len(position.characters) != position.seat:
            yield "to_move to be the first seat without a character"
    elif position.seat or len(position.row) == ROW or max(map(len, position.hands)) > dealt:
        yield f"to_move to be 0, hands of {dealt} at most, and a row of fewer than {ROW}"
