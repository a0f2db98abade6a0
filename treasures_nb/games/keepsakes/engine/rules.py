"""The engine of Keepsakes: what may be done. `turn` makes the moves, and `secrecy` the views."""

from collections import Counter
from collections.abc import Mapping, Sequence
from operator import add
from random import Random
from typing import TYPE_CHECKING

from treasures_nb.games._shared import Pile, Seat, UsageError
from treasures_nb.games.keepsakes.engine import secrecy
from treasures_nb.games.keepsakes.engine.box import Box
from treasures_nb.games.keepsakes.engine.components.cards import ROW
from treasures_nb.games.keepsakes.engine.moves import (
    Action,
    Choose,
    Deal,
    Discard,
    Draw,
    MoveKeepsake,
    Swap,
    Take,
    Trade,
    Travel,
    Visit,
)
from treasures_nb.games.keepsakes.engine.position import TRUNK, Position
from treasures_nb.games.keepsakes.engine.refusals import refusal
from treasures_nb.games.keepsakes.engine.turn import Turn
from treasures_nb.kit import (
    CHANCE,
    Chance,
    IllegalMove,
    Move,
    Outcome,
    Result,
    Rules,
    Teller,
)

if TYPE_CHECKING:
    from treasures_nb.games.keepsakes.setup.options import KeepsakesOptions
    from treasures_nb.games.keepsakes.setup.pack import KeepsakesPack

_NO_SEAT_TO_MOVE: dict[str, Chance | None] = {
    **dict.fromkeys(("deal", "action", "gift", "deck", "refill"), CHANCE),
    **dict.fromkeys(("won", "limit")),
}
_RULE_OF_STEP = {
    **dict.fromkeys(("choose", "deal"), "setup"),
    "travel": "travel",
    **dict.fromkeys(("action", "gift", "swap", "visit", "move"), "action"),
    "trade": "trade",
    **dict.fromkeys(("draw", "deck", "refill"), "draw"),
    **dict.fromkeys(("discard", "gift discard"), "hand-limit"),
    **dict.fromkeys(("won", "limit"), "win"),
}
_DRAW = Draw()


class KeepsakesRules(Rules[Position]):
    move_types = (
        *(Choose, Travel, Trade, Draw, Take, Discard),
        *(Swap, Visit, MoveKeepsake, Deal, Action),
    )

    def __init__(self, options: "KeepsakesOptions", pack: "KeepsakesPack") -> None:
        super().__init__(options, pack)
        self.turn_limit = options.turn_limit
        self.box = box = Box(options, pack)
        if (dealt := self.players * box.first_hand + ROW) > box.cards.total():
            raise UsageError(
                f"A first hand of {box.first_hand} needs {dealt} travel cards for "
                f"{self.players} players, and the pack has {box.cards.total()}."
            )
        self.deals = tuple(map(Deal, box.cards))
        self.actions = tuple(map(Action, box.action_names))
        self._takes = {card: Take(card) for card in box.cards}
        self._discards = {card: Discard(card) for card in box.cards}
        self._visits = tuple(Visit(shop.name) for shop in pack.shops)
        self._makers = Turn(box, self.players, self.turn_limit).makers

    def start(self) -> Position:
        box, players = self.box, self.players
        no_cards = ((),) * players
        return Position(
            step="choose",
            seat=0,
            round=1,
            owed=0,
            travelled="",
            hands=no_cards,
            deck=tuple(box.cards.values()),
            row=(),
            discards=(),
            places=(box.town.home,) * players,
            keepsakes=(tuple(box.shops),) * players,
            actions=Pile(box.action_cards),
            characters=(),
            shown=no_cards,
            held=no_cards,
            since=no_cards,
        )

    def to_move(self, position: Position) -> int | Chance | None:
        return _NO_SEAT_TO_MOVE.get(position.step, position.seat)

    def moves(self, position: Position) -> Sequence[Move]:
        box, seat = self.box, position.seat
        match position.step:
            case "travel":
                return box.travels(position) or self._draws(position)
            case "draw":
                return self._draws(position)
            case "trade":
                price, hand = box.price(position, position.places[seat]), position.hands[seat]
                trades = box.trades(price, hand) if len(hand) >= len(price.ovals) else ()
                return trades + self._draws(position)
            case "discard" | "gift discard":
                return tuple([self._discards[card] for card in dict.fromkeys(position.hands[seat])])
            case "swap":
                return tuple(Swap(rival) for rival in range(self.players) if rival != seat)
            case "visit":
                return self._visits
            case "move":
                moves: list[Move] = []
                for owner, keepsakes in enumerate(position.keepsakes):
                    for shop in box.shops:
                        if shop in keepsakes:
                            moves += box.keepsake_moves(owner, shop)
                return tuple(moves)
        characters = enumerate(box.pack.characters)
        return tuple(Choose(one.name) for n, one in characters if n not in position.characters)

    def _draws(self, position: Position) -> tuple[Move, ...]:
        takes = self._takes
        return (_DRAW, *{card: takes[card] for card in position.row}.values())

    def odds(self, position: Position) -> Sequence[tuple[Outcome, int]]:
        if position.step == "action":
            return [(self.actions[card], weight) for card, weight in position.actions.odds()]
        deals = self.deals
        return [(deals[number], copies) for number, copies in enumerate(position.deck) if copies]

    def chances(self, position: Position) -> tuple[Sequence[Outcome], list[tuple[Outcome, float]]]:
        if position.step == "action":
            return super().chances(position)
        deals, size = self.deals, sum(position.deck)
        offered: list[Outcome] = []
        chances: list[tuple[Outcome, float]] = []
        for number, copies in enumerate(position.deck):
            if copies:
                offered.append(deals[number])
                chances.append((deals[number], copies / size))
        return offered, chances

    def chance_source(self, position: Position) -> str:
        return "action cards" if position.step == "action" else "travel cards"

    def apply(self, position: Position, move: Move, tell: Teller | None) -> Position:
        return self._makers[type(move)](position, move, tell)

    def respell(self, words: str) -> str:
        return self.box.printed.respell(words)

    def rule_in_force(self, position: Position) -> str:
        return _RULE_OF_STEP[position.step]

    def refuse(self, position: Position, move: Move) -> IllegalMove:
        return refusal(self.box, position, move)

    def result(self, position: Position) -> Result:
        scores = tuple(keepsakes.count(TRUNK) for keepsakes in position.keepsakes)
        if position.step == "won":
            return Result((position.seat,), scores, "home first")
        return Result((), scores, "turn limit")

    def turns(self, position: Position) -> tuple[int, ...]:
        if position.step == "choose":
            return (0,) * self.players
        finished = position.seat + (position.step in ("won", "limit"))
        return tuple(position.round - (seat >= finished) for seat in range(self.players))

    def hide(self, position: Position, seat: Seat | None) -> Position:
        return secrecy.hide(self.box, position, seat)

    def guess(self, hidden: Position, seat: Seat | None, rng: Random) -> Position:
        return secrecy.guess(self.box, hidden, seat, rng)

    def census(self, position: Position) -> Mapping[str, int]:
        box, pile = self.box, position.actions
        in_play = box.as_deck(sum(position.hands, position.row + position.discards))
        things = Counter(dict(zip(box.cards, map(add, in_play, position.deck), strict=True)))
        things.update(box.action_names[card] for card in pile.shuffled + pile.under)
        for seat, keepsakes in enumerate(position.keepsakes):
            things[f"keepsakes of {seat}"] = sum(at == TRUNK or at in box.shops for at in keepsakes)
        return things
