"""The engine: who is to move, and what they may do. `turn` and `landing` carry it out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from treasures_nb.games._shared import Pile, plain
from treasures_nb.games.treasure_quest.engine import moves, narration, printed, terms
from treasures_nb.games.treasure_quest.engine.atlas import Atlas
from treasures_nb.games.treasure_quest.engine.landing import Landing
from treasures_nb.games.treasure_quest.engine.position import OUT, Bag, Player, Position, Step
from treasures_nb.games.treasure_quest.engine.refusals import refusal
from treasures_nb.games.treasure_quest.engine.terms import (
    ADVENTURES,
    GOODS,
    SQUARES,
    Place,
    Treasures,
)
from treasures_nb.games.treasure_quest.engine.turn import ACTS, RULE_OF_STEP
from treasures_nb.kit import CHANCE, Chance, IllegalMove, Move, Outcome, Result, Rules, Teller

if TYPE_CHECKING:
    from treasures_nb.games.treasure_quest.setup.options import QuestOptions
    from treasures_nb.games.treasure_quest.setup.pack import QuestPack

Moves = tuple[Move, ...]

_PIPS = range(1, 7)
DICE = tuple((moves.Dice(a, b), 1 if a == b else 2) for a in _PIPS for b in _PIPS if a <= b)
DIE = tuple((moves.Die(pips), 1) for pips in _PIPS)
_ROLLS = {
    step: (tuple(roll for roll, _ in odds), [(roll, weight / ways) for roll, weight in odds])
    for step, odds, ways in (("dice", DICE, 36), ("die", DIE, 6))
}
_FALLS: dict[str, list[Outcome]] = {  # each roll once for every way in which it can fall
    "dice": [roll for roll, ways in DICE for _ in range(ways)],
    "die": [roll for roll, _ in DIE],
}

_ROLL: Moves = (moves.Roll(),)
_ROLL_OR_GO_IN: Moves = (*_ROLL, moves.GoIn())
_PASS: Moves = (moves.Pass(),)
_PASSAGE: Moves = (moves.TakePassage(), *_PASS)
_ESCAPE: Moves = (moves.Escape(),)
_HEADS = (moves.Head("in"), moves.Head("out"))
_JUMPS = tuple(map(moves.Jump, ADVENTURES))
_BUYS = tuple(map(moves.Buy, GOODS))
_SELLS = tuple(map(moves.Sell, GOODS))
_SWAPS = tuple(tuple(moves.Swap(give, take) for take in GOODS if take != give) for give in GOODS)

_NO_SEAT_TO_MOVE: dict[str, Chance | None] = {
    **dict.fromkeys(("dice", "die", "chest"), CHANCE),
    **dict.fromkeys(("won", "all out", "turn limit")),
}


@lru_cache(maxsize=4096)
def _sales(bag: Bag) -> Moves:
    return tuple(sell for sell, count in zip(_SELLS, bag, strict=True) if count)


@lru_cache(maxsize=1024)
def _swaps(bag: Bag) -> Moves:
    return tuple(swap for swaps, count in zip(_SWAPS, bag, strict=True) if count for swap in swaps)


class QuestRules(Rules[Position]):
    move_types = (moves.Roll, *ACTS)

    def __init__(self, options: "QuestOptions", pack: "QuestPack") -> None:
        super().__init__(options, pack)
        self.pack = pack
        self.short = options.short
        self.any_time = options.any_time
        self.turn_limit = options.turn_limit
        self.needed = options.treasures
        self._lacking = [
            max(self.needed - held.bit_count(), 0) for held in range(terms.ALL_TREASURES + 1)
        ]
        self.pay = options.pay_day
        self.supply_price = options.supply_price
        self.store_price = options.store_price
        self.corner_price = options.corner_price
        # What gold can buy in each step. Without `any_time`, one may sell only in these.
        self.prices = {
            "roll": self.corner_price,
            "supply space": self.supply_price,
            "provision store": self.store_price,
        }
        self.start_gold, self.start_lives = options.start_gold, options.start_lives
        self.atlas = Atlas(pack)
        seats = range(self.players)
        self.rivals = tuple((*seats[seat + 1 :], *seats[:seat]) for seat in seats)
        self.draws = tuple(moves.Draw(plain(card.name)) for card in pack.chest)
        self.card_numbers = {draw.card: number for number, draw in enumerate(self.draws)}
        self.kept_cards: dict[str, int] = {
            card.keep: number for number, card in enumerate(pack.chest) if card.keep
        }
        elsewhere = [
            [name for name in ADVENTURES if name != space.name] for space in self.atlas.spaces
        ]
        self._travels = [tuple(map(moves.Travel, names)) for names in elsewhere]
        self._directs = [tuple(map(moves.GoDirectly, names)) for names in elsewhere]

    def start(self) -> Position:
        supplies = (int(self.short),) * len(terms.SUPPLIES)
        bag = (*supplies, terms.SHORT_KEYS if self.short else terms.START_KEYS)
        player = Player(
            self.atlas.pay_day, "on", self.start_gold, self.start_lives, bag, 0, 0, 0, 0
        )
        cards = [number for number, card in enumerate(self.pack.chest) for _ in range(card.count)]
        return Position("roll", 0, (player,) * self.players, Pile(tuple(cards)), ())

    def to_move(self, position: Position) -> int | Chance | None:
        return _NO_SEAT_TO_MOVE.get(position.step, position.seat)

    def moves(self, position: Position) -> Sequence[Move]:
        step, seat, players, _, _ = position
        place, _, gold, _, bag, treasures, escapes, directs, _ = players[seat]
        if step == "roll":
            offer = _ROLL
            if place < SQUARES:
                if place in self.atlas.entrances and self.may_enter(place, treasures):
                    offer = _ROLL_OR_GO_IN
                if gold >= self.corner_price:
                    offer += self._travels[place]
            offer += _sales(bag)
        elif step == "supply space":
            offer = _PASS + _sales(bag)
            if gold >= self.supply_price:
                offer = (_BUYS[self.atlas.spaces[place].goods[0]], *offer)
        elif step == "provision store":
            offer = (_BUYS if gold >= self.store_price else ()) + _PASS + _sales(bag)
        elif step == "trading post":
            offer = _swaps(bag) + _PASS
        elif step == "secret passage":
            offer = _PASSAGE
        elif step in ("cards", "danger"):
            offer = _PASS
        else:
            offer = self._duties(position)
            if not self.any_time:
                return offer
        if self.any_time and step != "roll":
            if place < SQUARES and gold >= self.corner_price:
                offer += self._travels[place]
            if step not in self.prices:
                offer += _sales(bag)
        # Playing a card turns an open offer down, which saves its holder a second question.
        if escapes and place >= SQUARES:
            offer += _ESCAPE
        return offer + self._directs[place] if directs else offer

    def _duties(self, position: Position) -> Moves:
        """The answers to a question that cannot be turned down."""
        if position.step == "go directly":
            return _JUMPS
        if position.step == "direction":
            return _HEADS
        rivals, players = self.rivals[position.seat], position.players
        return tuple(moves.Warp(rival) for rival in rivals if players[rival].lives != OUT)

    def may_sell(self, step: Step) -> bool:
        return self.any_time or step in self.prices

    def may_travel(self, step: Step, place: Place) -> bool:
        """Whether gold, if there is enough of it, buys a corner."""
        return place < SQUARES and (self.any_time or step == "roll")

    def lacking(self, treasures: Treasures) -> int:
        """How many more treasures a player needs."""
        return self._lacking[treasures]

    def may_enter(self, place: Place, treasures: Treasures) -> bool:
        space = self.atlas.spaces[place]
        return space.kind == "entrance" and not treasures >> space.adventure & 1

    def odds(self, position: Position) -> Sequence[tuple[Outcome, int]]:
        if position.step == "chest":
            return [(self.draws[card], weight) for card, weight in position.chest.odds()]
        return DICE if position.step == "dice" else DIE

    def chances(self, position: Position) -> tuple[Sequence[Outcome], list[tuple[Outcome, float]]]:
        if position.step == "chest":
            return super().chances(position)
        outcomes, chances = _ROLLS[position.step]
        return outcomes, list(chances)

    def outcome_at(self, position: Position, point: float) -> Outcome:
        if falls := _FALLS.get(position.step):
            return falls[int(point * len(falls))]
        return super().outcome_at(position, point)

    def chance_source(self, position: Position) -> str:
        # With shared dice, a player could undo, go in, and leave a bad pair to the next player.
        return "chest" if position.step == "chest" else f"{position.step} {position.seat}"

    def apply(self, position: Position, move: Move, tell: Teller | None) -> Position:
        if act := ACTS.get(type(move)):
            return act(Landing(self, position, tell), move)
        _, seat, players, chest, dice = position
        if tell:
            narration.pick_up_dice(Landing(self, position, tell))
        step: Step = "dice" if players[seat].place < SQUARES else "die"
        return Position(step, seat, players, chest, dice)

    def respell(self, words: str) -> str:
        return printed.respell(words, self.card_numbers)

    def rule_in_force(self, position: Position) -> str:
        player = position.players[position.seat]
        if position.step == "roll" and player.place >= SQUARES:
            return "adventure"
        if position.step == "roll" and self.may_enter(player.place, player.treasures):
            return "enter"
        return RULE_OF_STEP[position.step]

    def refuse(self, position: Position, move: Move) -> IllegalMove:
        return refusal(self, position, move)

    def result(self, position: Position) -> Result:
        scores = tuple(player.treasures.bit_count() for player in position.players)
        if position.step == "won":
            return Result((position.seat,), scores, terms.treasure_count(self.needed))
        return Result((), scores, position.step)

    def turns(self, position: Position) -> tuple[int, ...]:
        return tuple(player.turns for player in position.players)

    def census(self, position: Position) -> Mapping[Any, int]:
        """The chest cards. The store never runs out of anything else."""
        cards = Counter((*position.chest.shuffled, *position.chest.under))
        for player in position.players:
            cards[self.kept_cards.get("escape", -1)] += player.escapes
            cards[self.kept_cards.get("go directly", -1)] += player.directs
        return cards
