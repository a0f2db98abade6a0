"""The log's facts and sentences. Each function gets the turn once the thing is done."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from treasures_nb.games._shared import Kind, Seat, quoting
from treasures_nb.games.treasure_quest.engine import terms
from treasures_nb.games.treasure_quest.engine.position import OUT
from treasures_nb.games.treasure_quest.engine.terms import (
    ADVENTURES,
    GOODS,
    KEPT_CARDS,
    SQUARES,
    Place,
    some,
)
from treasures_nb.kit import counted, listed

if TYPE_CHECKING:
    from treasures_nb.games.treasure_quest.engine.landing import Landing

DICE, CHEST = "dice", "chest"

_CANNOT = {
    "trading-post": "has nothing to swap.",
    "chest": "has just drawn a card, so this chest gives none.",
    "time-warp": "has nobody left to change places with.",
    "secret-passage": "has no map for the Secret Passage.",
    "treasure": "already holds this treasure, and turns back.",
}
_WILL_NOT = {
    "supply-space": "buys nothing.",
    "provision-store": "buys nothing.",
    "trading-post": "swaps nothing.",
    "secret-passage": "keeps the map and stays on the trail.",
    "kept-cards": "plays no card.",
}


def slot(thing: str, seat: Seat) -> str:
    """The place in a seat's panel where `thing` is kept."""
    return f"{'lives' if thing == 'life' else thing} {seat}"


def _say(
    turn: "Landing",
    rule: str,
    deed: str,
    kind: Kind,
    thing: str | None = None,
    amount: int | None = None,
    places: Iterable[str] = (),
    *,
    aside: bool = False,
    target: Seat | None = None,
) -> None:
    """Tell what the player does: where they stand, unless it has `places` of its own."""
    assert turn.tell
    turn.tell(
        rule,
        f"{turn.tell.names[turn.seat]} {deed}",
        turn.seat,
        kind=kind,
        thing=thing,
        amount=amount,
        places=places or [turn.here.name],
        aside=aside,
        target=target,
    )


def _gain(
    turn: "Landing", rule: str, deed: str, thing: str, amount: int = 1, *, aside: bool = False
) -> None:
    way = turn.here.name, slot(thing, turn.seat)
    _say(turn, rule, deed, "gained", thing, amount, way, aside=aside)


def _pay(
    turn: "Landing", rule: str, deed: str, thing: str, amount: int = 1, *, aside: bool = True
) -> None:
    way = slot(thing, turn.seat), turn.here.name
    _say(turn, rule, deed, "paid", thing, amount, way, aside=aside)


def _names(turn: "Landing", *places: Place) -> list[str]:
    return [turn.rules.atlas.spaces[place].name for place in places]


# Rolling and moving


def pick_up_dice(turn: "Landing") -> None:
    rule, dice = ("adventure", "die") if turn.here.depth else ("roll", "dice")
    _say(turn, rule, f"picks up the {dice}.", "chose", "roll", places=[DICE], aside=True)


def go_in(turn: "Landing") -> None:
    _say(turn, "enter", f"goes into the {turn.here.name.title()}.", "chose", turn.here.name)


def set_out(turn: "Landing", start: Place) -> None:
    rule = "short-game" if turn.rules.short else "setup"
    _say(turn, rule, "sets out from Pay Day.", "noted", places=_names(turn, start))


def roll(turn: "Landing") -> None:
    pips = sum(turn.dice)
    if len(turn.dice) == 2:
        _say(
            turn, "roll", f"rolls {listed(turn.dice)}.", "rolled", "dice", pips, [DICE], aside=True
        )
    elif turn.heading == "either":
        deed = f"rolls a {pips}, and may go either way."
        _say(turn, "sent-in", deed, "rolled", "die", pips, [DICE, turn.here.name])
    else:
        _say(turn, "adventure", f"rolls a {pips}.", "rolled", "die", pips, [DICE], aside=True)


def head(turn: "Landing") -> None:
    deed = "heads for the treasure." if turn.heading == "in" else "heads back out."
    _say(turn, "sent-in", deed, "chose", turn.heading)


def walk(turn: "Landing", start: Place, heading: str) -> None:
    route = _names(turn, *turn.rules.atlas.route(start, heading, sum(turn.dice)))
    steps = len(route) - 1
    rule = "roll" if heading == "on" else "exit" if turn.place < SQUARES else "adventure"
    way = "out to" if rule == "exit" else "back to" if heading == "out" else "to"
    deed = f"moves {counted(steps, 'step')} {way} {turn.here.title}."
    if steps < sum(turn.dice):
        deed = f"needs only {counted(steps, 'step')} to reach the treasure at {turn.here.title}."
    _say(turn, rule, deed, "walked", None, steps, route)


def jump(turn: "Landing", rule: str, start: Place) -> None:
    verb = "travels" if rule == "buy-corner" else "jumps"
    way = _names(turn, start, turn.place)
    _say(turn, rule, f"{verb} to {turn.here.title}.", "jumped", places=way)


def pay_for_corner(turn: "Landing") -> None:
    price = turn.rules.corner_price
    _pay(turn, "buy-corner", f"pays {price} gold.", "gold", price)


def hand_in_map(turn: "Landing") -> None:
    _pay(turn, "secret-passage", f"hands in {some('map')}.", "map")


def take_passage(turn: "Landing", start: Place) -> None:
    way = _names(turn, start, turn.place)
    _say(turn, "secret-passage", "takes the Secret Passage to the treasure.", "jumped", places=way)


def warp(turn: "Landing", rival: Seat, start: Place) -> None:
    assert turn.tell
    other = turn.tell.names[rival]
    deed = f"changes places with {other}, who was at {turn.here.title} and is now at the Time Warp."
    way = _names(turn, start, turn.place)
    _say(turn, "time-warp", deed, "swapped", f"seat {rival}", places=way, target=rival)


# The outer track


def collect_pay(turn: "Landing", *, winning: bool) -> None:
    deed = f"collects {turn.rules.pay} gold for passing Pay Day."
    way = "pay day", slot("gold", turn.seat)
    _say(turn, "pay-day", deed, "gained", "gold", turn.rules.pay, way, aside=winning)


def collect_gold(turn: "Landing") -> None:
    _gain(turn, "five-gold", f"collects {terms.WINDFALL} gold.", "gold", terms.WINDFALL)


def collect_map(turn: "Landing") -> None:
    _gain(turn, "map-room", "is given a treasure map.", "map")


def buy(turn: "Landing", rule: str, supply: str, price: int) -> None:
    _pay(turn, rule, f"pays {price} gold.", "gold", price)
    _gain(turn, rule, f"buys {some(supply)}.", supply)


def sell(turn: "Landing", supply: str) -> None:
    way = slot(supply, turn.seat), slot("gold", turn.seat)
    _say(turn, "sell", f"sells {some(supply)}.", "paid", supply, 1, way)
    _gain(turn, "sell", f"gets {terms.SALE_PRICE} gold.", "gold", terms.SALE_PRICE, aside=True)


def swap(turn: "Landing", give: str, take: str) -> None:
    _pay(turn, "trading-post", f"hands in {some(give)}.", give)
    _gain(turn, "trading-post", f"gets {some(take)} in exchange for {some(give)}.", take)


def decline(turn: "Landing", rule: str) -> None:
    _say(turn, rule, _WILL_NOT[rule], "passed")


def cannot_pay(turn: "Landing", rule: str, price: int) -> None:
    _say(turn, rule, f"cannot pay {price} gold.", "passed")


def miss_out(turn: "Landing", rule: str) -> None:
    """The space has nothing for this player."""
    _say(turn, rule, _CANNOT[rule], "passed")


# Cards


def draw(turn: "Landing", number: int) -> None:
    card = turn.rules.pack.chest[number]
    deed = f"draws a card{' to keep' if card.keep else ''}: {card.name}{quoting(card.wording)}."
    to = slot(card.keep, turn.seat) if card.keep else turn.here.name
    _say(turn, "chest", deed, "drew", turn.rules.draws[number].card, 1, [CHEST, to])
    if card.keep:
        _say(turn, "kept-cards", "may play that card later.", "noted", aside=True)


def get_gifts(turn: "Landing", gifts: Iterable[str]) -> None:
    for gift, count in Counter(gifts).items():
        _gain(turn, "chest", f"gets {some(gift, count)}.", gift, count, aside=True)


def send(turn: "Landing", start: Place) -> None:
    way = _names(turn, start, turn.place)
    _say(turn, "chest", f"is sent to {turn.here.title}.", "jumped", places=way, aside=True)


def play_card(turn: "Landing", kept: str) -> None:
    deed, way = f"plays {KEPT_CARDS[kept]}.", (slot(kept, turn.seat), CHEST)
    if turn.step == "danger":
        saved = "keeps the life card" if turn.lives else "stays in the game"
        deed = f"plays {KEPT_CARDS[kept]} just in time, and {saved}."
    _say(turn, "kept-cards", deed, "discarded", kept, 1, way, aside=True)


def give_up_cards(turn: "Landing", kept: str, count: int) -> None:
    deed = f"puts {counted(count, f'{KEPT_CARDS[kept]} card')} under the pile."
    way = slot(kept, turn.seat), CHEST
    _say(turn, "last-life", deed, "discarded", kept, count, way, aside=True)


# Adventures


def meet_challenge(turn: "Landing", *, can_pay: bool) -> None:
    assert turn.tell
    if story := turn.here.story:
        sentence = story if story.endswith((".", "!")) else f"{story}."
        _say(turn, "challenge", f"reads: “{sentence}”", "noted")  # whoever it calls "you"
    if can_pay:
        needs = Counter(GOODS[good] for good in turn.here.goods)
        for number, (need, count) in enumerate(needs.items()):
            _pay(turn, "challenge", f"hands in {some(need, count)}.", need, count, aside=number > 0)


def warn(turn: "Landing") -> None:
    deed = f"cannot hand in {turn.here.spoken_demands}, but holds a card that leads out."
    _say(turn, turn.here.kind, deed, "noted", "danger", aside=True)


def fail(turn: "Landing") -> None:
    rule = turn.here.kind
    lack = f"cannot hand in {turn.here.spoken_demands}"
    if turn.step == "danger":
        lack = "plays no card"
    if turn.lives == OUT:
        _say(turn, "last-life", f"{lack}, has no life card left, and is out.", "lost", "game")
    else:
        way = slot("life", turn.seat), turn.here.name
        _say(turn, rule, f"{lack}, and loses a life card.", "lost", "life", 1, way)


def take_treasure(turn: "Landing") -> None:
    _pay(turn, "treasure", f"pays {terms.TREASURE_KEYS} keys.", "key", terms.TREASURE_KEYS)
    adventure = ADVENTURES[turn.here.adventure]
    deed = f"takes the {adventure.title()} treasure!"
    _gain(turn, "treasure", deed, f"{adventure} treasure")


# The end of a turn, and of the game


def go_again(turn: "Landing") -> None:
    _say(turn, "doubles", "rolled doubles, and goes again!", "gained", "turn", 1)


def win(turn: "Landing") -> None:
    deed = f"rolls past Pay Day with {terms.goal(turn.rules.needed)}, and wins!"
    _say(turn, "win", deed, "ended", "game")


def end_with_no_winner(turn: "Landing", *, all_out: bool) -> None:
    assert turn.tell
    cause = "Everyone is out" if all_out else "The turn limit is reached"
    turn.tell("last-life", f"{cause}, so nobody wins.", kind="ended", thing="game")
