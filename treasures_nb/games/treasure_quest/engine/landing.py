"""What each space does to the player who arrives, and how a turn ends."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from treasures_nb.games._shared import Seat
from treasures_nb.games.treasure_quest.engine import narration, terms
from treasures_nb.games.treasure_quest.engine.atlas import Space
from treasures_nb.games.treasure_quest.engine.position import (
    OUT,
    Bag,
    Player,
    Position,
    Step,
    after_paying,
    with_more,
)
from treasures_nb.games.treasure_quest.engine.terms import MAP, SQUARES
from treasures_nb.kit import Teller, replaced

if TYPE_CHECKING:
    from treasures_nb.games.treasure_quest.engine.rules import QuestRules


class Landing:
    """A working copy of a position and of the player to move. Each method returns the next one."""

    def __init__(self, rules: "QuestRules", position: Position, tell: Teller | None) -> None:
        self.rules = rules
        self.tell = tell
        self.step, self.seat, self.players, self.chest, self.dice = position
        (
            self.place,
            self.heading,
            self.gold,
            self.lives,
            self.bag,
            self.treasures,
            self.escapes,
            self.directs,
            self.turns,
        ) = self.players[self.seat]

    @property
    def here(self) -> Space:
        return self.rules.atlas.spaces[self.place]

    def then(self, step: Step, seat: Seat | None = None) -> Position:
        """The position as it now stands, with `step` next."""
        players = list(self.players)
        players[self.seat] = Player(
            self.place,
            self.heading,
            self.gold,
            self.lives,
            self.bag,
            self.treasures,
            self.escapes,
            self.directs,
            self.turns,
        )
        mover = self.seat if seat is None else seat
        return Position(step, mover, tuple(players), self.chest, self.dice)

    def land(self) -> Position:
        space = self.rules.atlas.spaces[self.place]
        return _EFFECTS[space.kind](self, space)

    def settle(self, space: Space | None = None) -> Position:
        """The landing is over. After doubles, the new turn offers the kept cards anyway."""
        if (self.directs or (self.escapes and self.place >= SQUARES)) and not self.has_doubles():
            return self.then("cards")
        return self.end_turn()

    def has_doubles(self) -> bool:
        return len(self.dice) == 2 and self.dice[0] == self.dice[1]

    def end_turn(self) -> Position:
        self.turns += 1
        seat = self.seat
        if self.lives != OUT and self.has_doubles():
            if self.tell and self.turns < self.rules.turn_limit:
                narration.go_again(self)
        else:
            for rival in self.rules.rivals[seat]:
                if self.players[rival].lives != OUT:
                    seat = rival
                    break
            else:
                if self.lives == OUT:
                    if self.tell:
                        narration.end_with_no_winner(self, all_out=True)
                    return self.then("all out")
        if (self.turns if seat == self.seat else self.players[seat].turns) < self.rules.turn_limit:
            return self.then("roll", seat)
        if self.tell:
            narration.end_with_no_winner(self, all_out=False)
        return self.then("turn limit", seat)

    def warp_with(self, rival: Seat) -> Position:
        other, spaces = self.players[rival], self.rules.atlas.spaces
        left, self.place = self.place, other.place
        self.players = replaced(self.players, rival, other._replace(place=left, heading="on"))
        space = spaces[self.place]
        if self.tell:
            narration.warp(self, rival, left)
        if space.depth:
            self.heading = "out" if self.treasures >> space.adventure & 1 else "in"
        return self.land() if space.depth or space.kind == "supply" else self.settle()

    # An offer is made only to a player who could take it, if need be by selling first.

    def _supply(self, space: Space) -> Position:
        if self.gold + sum(self.bag) >= self.rules.supply_price:
            return self.then("supply space")
        if self.tell:
            narration.cannot_pay(self, "supply-space", self.rules.supply_price)
        return self.settle()

    def _store(self, space: Space) -> Position:
        if self.gold + sum(self.bag) >= self.rules.store_price:
            return self.then("provision store")
        if self.tell:
            narration.cannot_pay(self, "provision-store", self.rules.store_price)
        return self.settle()

    def _trading_post(self, space: Space) -> Position:
        if any(self.bag):
            return self.then("trading post")
        if self.tell:
            narration.miss_out(self, "trading-post")
        return self.settle()

    def _five_gold(self, space: Space) -> Position:
        self.gold += terms.WINDFALL
        if self.tell:
            narration.collect_gold(self)
        return self.settle()

    def _map_room(self, space: Space) -> Position:
        self.bag = with_more(self.bag, MAP)
        if self.tell:
            narration.collect_map(self)
        return self.settle()

    def _chest(self, space: Space) -> Position:
        if self.step != "chest":
            return self.then("chest")
        if self.tell:
            narration.miss_out(self, "chest")
        return self.settle()

    def _go_directly(self, space: Space) -> Position:
        return self.then("go directly")

    def _time_warp(self, space: Space) -> Position:
        rivals = [one for one in self.rules.rivals[self.seat] if self.players[one].lives != OUT]
        if len(rivals) > 1:
            return self.then("time warp")
        if rivals:
            return self.warp_with(rivals[0])
        if self.tell:
            narration.miss_out(self, "time-warp")
        return self.settle()

    def _passage(self, space: Space) -> Position:
        if self.heading != "out" and self.bag[MAP]:
            return self.then("secret passage")
        if self.tell and self.heading != "out":
            narration.miss_out(self, "secret-passage")
        return self.settle()

    def _challenge(self, space: Space) -> Position:
        paid = after_paying(self.bag, space.goods)
        if self.tell:
            narration.meet_challenge(self, can_pay=paid is not None)
        return self._fail() if paid is None else self._pay(paid)

    def _treasure(self, space: Space) -> Position:
        self.heading = "out"
        if self.treasures >> space.adventure & 1:
            if self.tell:
                narration.miss_out(self, "treasure")
            return self.settle()
        paid = after_paying(self.bag, space.demands)
        if paid is None:
            return self._fail()
        self.treasures |= 1 << space.adventure
        if self.tell:
            narration.take_treasure(self)
        return self._pay(paid)

    def _pay(self, bag: Bag) -> Position:
        self.bag = bag
        return self.settle()

    def _fail(self) -> Position:
        if not (self.rules.any_time and (self.escapes or self.directs)):
            return self.lose_life()
        if self.tell:
            narration.warn(self)
        return self.then("danger")

    def lose_life(self) -> Position:
        self.lives -= 1
        if self.tell:
            narration.fail(self)
        if self.lives != OUT:
            # Someone who has just kept their cards is not asked about them again.
            return self.end_turn() if self.step == "danger" else self.settle()
        for kept, count in (("escape", self.escapes), ("go directly", self.directs)):
            if count:
                self.put_back(kept, count)
                if self.tell:
                    narration.give_up_cards(self, kept, count)
        self.escapes = self.directs = 0
        return self.end_turn()

    def put_back(self, kept: str, count: int = 1) -> None:
        self.chest = self.chest.put_under([self.rules.kept_cards[kept]] * count)


_EFFECTS: dict[str, Callable[[Landing, Space], Position]] = {
    "supply": Landing._supply,
    "provision store": Landing._store,
    "trading post": Landing._trading_post,
    "five gold": Landing._five_gold,
    "map room": Landing._map_room,
    "chest": Landing._chest,
    "go directly": Landing._go_directly,
    "time warp": Landing._time_warp,
    "secret passage": Landing._passage,
    "challenge": Landing._challenge,
    "treasure": Landing._treasure,
    "pay day": Landing.settle,
    "entrance": Landing.settle,
    "free": Landing.settle,
}
