"""What each space does to the player who arrives, and how a turn ends."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from treasures_nb.core.tuples import quickly
from treasures_nb.games.treasure_quest.engine import terms
from treasures_nb.games.treasure_quest.engine.atlas import Space
from treasures_nb.games.treasure_quest.engine.position import (
    OUT,
    Player,
    Position,
    Step,
    after_paying,
    with_more,
)
from treasures_nb.games.treasure_quest.engine.terms import (
    ADVENTURES,
    GOODS,
    KEY,
    MAP,
    SQUARES,
    things,
)
from treasures_nb.kit import Teller, replaced

if TYPE_CHECKING:
    from treasures_nb.games.treasure_quest.engine.rules import QuestRules


class Landing:
    """A working copy of a position and of the player to move. Each method returns the next one."""

    __slots__ = (
        *("bag", "directs", "escapes", "gold", "heading", "lives", "place", "treasures", "turns"),
        *("chest", "dice", "step", "players", "rules", "seat", "tell"),
    )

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

    def say(self, rule: str, deed: str, *spots: str) -> None:
        """Tell what the player does, and mark their place."""
        assert self.tell
        here = self.rules.atlas.spaces[self.place].name
        self.tell(rule, f"{self.tell.names[self.seat]} {deed}", self.seat, spots=(*spots, here))

    def then(self, step: Step, seat: int | None = None) -> Position:
        """The position as it now stands, with `step` next."""
        players = list(self.players)
        players[self.seat] = quickly(
            Player,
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
            ),
        )
        mover = self.seat if seat is None else seat
        return quickly(Position, (step, mover, tuple(players), self.chest, self.dice))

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
                self.say("doubles", "rolled doubles, and takes another turn.")
        else:
            for rival in self.rules.rivals[seat]:
                if self.players[rival].lives != OUT:
                    seat = rival
                    break
            else:
                if self.lives == OUT:
                    if self.tell:
                        self.tell("last-life", "Everyone is out, so nobody wins.")
                    return self.then("all out")
        if (self.turns if seat == self.seat else self.players[seat].turns) < self.rules.turn_limit:
            return self.then("roll", seat)
        if self.tell:
            self.tell("last-life", "The turn limit is reached, so nobody wins.")
        return self.then("turn limit", seat)

    def warp_with(self, rival: int) -> Position:
        other, spaces = self.players[rival], self.rules.atlas.spaces
        left, self.place = self.place, other.place
        self.players = replaced(self.players, rival, other._replace(place=left, heading="on"))
        space = spaces[self.place]
        if self.tell:
            deed = f"changes places with {self.tell.names[rival]}, and is now at {space.title}."
            self.say("time-warp", deed, spaces[left].name)
        if space.depth:
            self.heading = "out" if self.treasures >> space.adventure & 1 else "in"
        return self.land() if space.depth or space.kind == "supply" else self.settle()

    # An offer is made only to a player who could take it, if need be by selling first.

    def _supply(self, space: Space) -> Position:
        if self.gold + sum(self.bag) >= terms.SPACE_PRICE:
            return self.then("supply space")
        if self.tell:
            self.say("supply-space", f"cannot pay {terms.SPACE_PRICE} gold.")
        return self.settle()

    def _store(self, space: Space) -> Position:
        if self.gold + sum(self.bag) >= terms.STORE_PRICE:
            return self.then("provision store")
        if self.tell:
            self.say("provision-store", f"cannot pay {terms.STORE_PRICE} gold.")
        return self.settle()

    def _trading_post(self, space: Space) -> Position:
        if any(self.bag):
            return self.then("trading post")
        if self.tell:
            self.say("trading-post", "has nothing to swap.")
        return self.settle()

    def _five_gold(self, space: Space) -> Position:
        self.gold += terms.WINDFALL
        if self.tell:
            self.say("five-gold", f"collects {terms.WINDFALL} gold.", f"gold {self.seat}")
        return self.settle()

    def _map_room(self, space: Space) -> Position:
        self.bag = with_more(self.bag, MAP)
        if self.tell:
            self.say("map-room", "is given a treasure map.", f"map {self.seat}")
        return self.settle()

    def _chest(self, space: Space) -> Position:
        if self.step != "chest":
            return self.then("chest")
        if self.tell:
            self.say("chest", "draws no second card.")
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
            self.say("time-warp", "has nobody left to change places with.")
        return self.settle()

    def _passage(self, space: Space) -> Position:
        if self.heading != "out" and self.bag[MAP]:
            return self.then("secret passage")
        if self.tell and self.heading != "out":
            self.say("secret-passage", "has no map for the Secret Passage.")
        return self.settle()

    def _challenge(self, space: Space) -> Position:
        paid = after_paying(self.bag, space.goods)
        if self.tell:
            needs = [GOODS[good] for good in space.goods]
            if space.story:
                story = space.story if space.story.endswith((".", "!")) else f"{space.story}."
                self.tell("challenge", story, self.seat)
            if paid:
                spots = (f"{need} {self.seat}" for need in needs)
                self.say("challenge", f"hands in {things(needs)}.", *spots)
        return self._fail("challenge", space.goods) if paid is None else self._pay(paid)

    def _treasure(self, space: Space) -> Position:
        self.heading = "out"
        if self.treasures >> space.adventure & 1:
            if self.tell:
                self.say("treasure", "already holds this treasure, and turns back.")
            return self.settle()
        keys = (KEY,) * terms.TREASURE_KEYS
        paid = after_paying(self.bag, keys)
        if paid is None:
            return self._fail("treasure", keys)
        self.treasures |= 1 << space.adventure
        if self.tell:
            name = ADVENTURES[space.adventure]
            deed = f"pays {terms.TREASURE_KEYS} keys and takes the {name.title()} treasure!"
            self.say("treasure", deed, f"{name} treasure {self.seat}", f"key {self.seat}")
        return self._pay(paid)

    def _pay(self, bag: tuple[int, ...]) -> Position:
        self.bag = bag
        return self.settle()

    def _fail(self, rule: str, needs: tuple[int, ...]) -> Position:
        self.lives -= 1
        if self.tell:
            lack = f"cannot hand in {things(GOODS[good] for good in needs)}"
            if self.lives == OUT:
                self.say("last-life", f"{lack}, has no life card left, and is out.")
            else:
                self.say(rule, f"{lack}, and loses a life card.", f"lives {self.seat}")
        if self.lives != OUT:
            return self.settle()
        self.put_back("escape", self.escapes)
        self.put_back("go directly", self.directs)
        self.escapes = self.directs = 0
        return self.end_turn()

    def put_back(self, kept: str, count: int = 1) -> None:
        if count:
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
