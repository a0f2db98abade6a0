"""What each move does, and which step of the turn comes next."""

from collections.abc import Callable
from typing import Any

from treasures_nb.games._shared import Seat
from treasures_nb.games.keepsakes.engine import moves, narration
from treasures_nb.games.keepsakes.engine.box import Box
from treasures_nb.games.keepsakes.engine.components.cards import (
    DECK_DRAW,
    ROW,
    colour_of,
    effect_of,
)
from treasures_nb.games.keepsakes.engine.components.town import ACTION, Place
from treasures_nb.games.keepsakes.engine.position import TRUNK, Draft, Position
from treasures_nb.kit import Move, Teller, replaced

Tell = Teller | None


class Turn:
    """`makers` holds, for each kind of move, the function that makes a legal one."""

    def __init__(self, box: Box, players: int, turn_limit: int) -> None:
        self._box = box
        self._town = box.town
        self._last_seat = players - 1
        self._turn_limit = turn_limit
        self._hand_limit = box.hand_limit
        self.makers: dict[type[Move], Callable[[Position, Any, Tell], Position]] = {
            moves.Choose: self._choose,
            moves.Travel: self._travel,
            moves.Action: self._action,
            moves.Swap: self._swap,
            moves.Visit: self._visit,
            moves.MoveKeepsake: self._move_keepsake,
            moves.Trade: self._trade,
            moves.Draw: self._draw,
            moves.Take: self._take,
            moves.Deal: self._deal,
            moves.Discard: self._discard,
        }

    def _choose(self, position: Position, move: moves.Choose, tell: Tell) -> Position:
        character = [one.name for one in self._box.pack.characters].index(move.character)
        if tell:
            narration.choose(tell, self._box, position, character)
        draft = Draft(position)
        draft.characters += (character,)
        draft.seat = 0 if position.seat == self._last_seat else position.seat + 1
        return draft.at("choose" if draft.seat else "deal")

    def _travel(self, position: Position, move: moves.Travel, tell: Tell) -> Position:
        if tell:
            narration.travel(tell, self._box, position, move)
        town, seat, draft = self._town, position.seat, Draft(position)
        end = town.numbers[move.to]
        draft.spend(move.cards)
        draft.travelled = colour_of(move.cards[0])
        draft.places = replaced(position.places, seat, end)
        if end == town.home and self._box.has_enough(position, seat):
            if tell:
                narration.win(tell, position)
            return draft.at("won")
        return draft.at("action") if town.kinds[end] == ACTION else self._arrive(draft)

    def _action(self, position: Position, move: moves.Action, tell: Tell) -> Position:
        draft, card = Draft(position), self._box.action_names.index(move.card)
        draft.actions = position.actions.without(card).put_under([card])
        effect = effect_of(move.card)
        possible = effect != "move" or max(map(max, position.keepsakes)) != TRUNK
        if tell:
            narration.action(tell, self._box, position, move.card, possible)
        match effect:
            case "swap" | "visit" | "move" as step:
                return draft.at(step if possible else "draw")
        draft.owed = int(effect[-1])
        return self._deal_gifts(draft, tell)

    def _swap(self, position: Position, move: moves.Swap, tell: Tell) -> Position:
        if tell:
            narration.swap(tell, self._box, position, move.seat)
        draft, places, seat = Draft(position), position.places, position.seat
        draft.places = replaced(replaced(places, seat, places[move.seat]), move.seat, places[seat])
        return self._arrive(draft)

    def _visit(self, position: Position, move: moves.Visit, tell: Tell) -> Position:
        draft, shop = Draft(position), self._town.numbers[move.shop]
        if tell:
            narration.visit(tell, self._box, position, shop)
        draft.places = replaced(position.places, position.seat, shop)
        return self._arrive(draft)

    def _move_keepsake(self, position: Position, move: moves.MoveKeepsake, tell: Tell) -> Position:
        if tell:
            narration.move_keepsake(tell, self._box, position, move)
        numbers = self._town.numbers
        return _carry(Draft(position), move.owner, numbers[move.shop], numbers[move.to])

    def _trade(self, position: Position, move: moves.Trade, tell: Tell) -> Position:
        if tell:
            narration.trade(tell, self._box, position, move)
        draft = Draft(position)
        draft.spend(move.cards)
        return _carry(draft, position.seat, position.places[position.seat], TRUNK)

    def _draw(self, position: Position, move: moves.Draw, tell: Tell) -> Position:
        if tell:
            narration.draw(tell, self._box, position)
        draft = Draft(position)
        draft.owed = DECK_DRAW
        return self._deal_draws(draft, tell)

    def _take(self, position: Position, move: moves.Take, tell: Tell) -> Position:
        if tell:
            narration.take(tell, self._box, position, move.card)
        draft = Draft(position)
        draft.take(move.card)
        return self._deal_draws(draft, tell)

    def _deal(self, position: Position, move: moves.Deal, tell: Tell) -> Position:
        draft, card, step = Draft(position), move.card, position.step
        deck = list(position.deck)
        deck[self._box.card_numbers[card]] -= 1
        draft.deck = tuple(deck)
        if step == "refill":
            if tell:
                narration.turn_up(tell, position, card)
            draft.row += (card,)
            return self._deal_draws(draft, tell)
        if step == "deal":
            return _set_up(draft, card, self._box.first_hand, tell)
        if tell:
            narration.get(tell, position, card)
        draft.deal(position.seat, card)
        draft.owed -= 1
        return self._deal_draws(draft, tell) if step == "deck" else self._deal_gifts(draft, tell)

    def _discard(self, position: Position, move: moves.Discard, tell: Tell) -> Position:
        if tell:
            narration.discard(tell, self._box, position, move.card)
        draft = Draft(position)
        draft.spend((move.card,))
        return (
            self._end_turn(draft, tell)
            if position.step == "discard"
            else self._deal_gifts(draft, tell)
        )

    def _arrive(self, draft: Draft) -> Position:
        at_own_keepsake = draft.places[draft.seat] in draft.keepsakes[draft.seat]
        return draft.at("trade" if at_own_keepsake else "draw")

    def _deal_gifts(self, draft: Draft, tell: Tell) -> Position:
        """An action card's cards, the hand limit, and then the normal draw."""
        if draft.owed and self._can_deal(draft, tell):
            return draft.at("gift")
        draft.owed = 0
        return draft.at(
            "gift discard" if len(draft.hands[draft.seat]) > self._hand_limit else "draw"
        )

    def _deal_draws(self, draft: Draft, tell: Tell) -> Position:
        """The cards owed from the deck, and then the row's."""
        if (draft.owed or len(draft.row) < ROW) and self._can_deal(draft, tell):
            return draft.at("deck" if draft.owed else "refill")
        draft.owed = 0
        return self._end_turn(draft, tell)

    def _end_turn(self, draft: Draft, tell: Tell) -> Position:
        """The hand limit, the bonus, and then the next player."""
        seat = draft.seat
        if len(draft.hands[seat]) > self._hand_limit:
            return draft.at("discard")
        if draft.travelled == self._town.kinds[draft.places[seat]]:
            if tell:
                narration.earn_bonus(tell, self._box, draft.at(draft.step))
            draft.travelled, draft.owed = "", 1
            return self._deal_draws(draft, tell)
        draft.travelled = ""
        if seat < self._last_seat:
            draft.seat += 1
        elif draft.round < self._turn_limit:
            draft.seat, draft.round = 0, draft.round + 1
        else:
            if tell:
                narration.reach_limit(tell, draft.at(draft.step))
            return draft.at("limit")
        return draft.at("travel")

    def _can_deal(self, draft: Draft, tell: Tell) -> bool:
        """Whether the deck has a card, once it is rebuilt from the discards if need be."""
        if any(draft.deck):
            return True
        if tell:
            narration.reshuffle(tell, draft.at(draft.step))
        if draft.discards:
            draft.shuffle(self._box.as_deck(draft.discards))
        return any(draft.deck)


def _set_up(draft: Draft, card: str, first_hand: int, tell: Tell) -> Position:
    for seat, hand in enumerate(draft.hands):
        if len(hand) < first_hand:
            if tell:
                narration.deal(tell, seat, card)
            draft.deal(seat, card)
            return draft.at("deal")
    if tell:
        narration.turn_up(tell, draft.at("deal"), card)
    draft.row += (card,)
    if len(draft.row) < ROW:
        return draft.at("deal")
    if tell:
        narration.end_deal(tell, first_hand)
    return draft.at("travel")


def _carry(draft: Draft, owner: Seat, shop: Place, to: Place) -> Position:
    own = draft.keepsakes[owner]
    draft.keepsakes = replaced(draft.keepsakes, owner, replaced(own, own.index(shop), to))
    return draft.at("draw")
