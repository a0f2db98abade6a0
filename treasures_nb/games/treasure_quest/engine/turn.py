"""What each move and each outcome does."""

from collections.abc import Callable
from typing import Any

from treasures_nb.games.treasure_quest.engine import moves, terms
from treasures_nb.games.treasure_quest.engine.landing import Landing
from treasures_nb.games.treasure_quest.engine.position import Position, with_more
from treasures_nb.games.treasure_quest.engine.terms import (
    ADVENTURES,
    GOOD,
    MAP,
    SQUARES,
    some,
    things,
)
from treasures_nb.kit import Move


def _go_in(turn: Landing, move: moves.GoIn) -> Position:
    turn.heading = "in"
    if turn.tell:
        turn.say("enter", f"goes into the {turn.rules.atlas.spaces[turn.place].name.title()}.")
    return turn.then("die")


def _dice(turn: Landing, roll: moves.Dice) -> Position:
    atlas, start = turn.rules.atlas, turn.place
    turn.dice = roll.low, roll.high
    turn.place, paid = atlas.around(start, roll.low + roll.high)
    if not turn.turns and start == atlas.pay_day:
        paid = False
        if turn.tell:
            turn.say("short-game" if turn.rules.short else "setup", "sets out from Pay Day.")
    if turn.tell:
        deed = f"rolls {roll.low} and {roll.high}, and moves to {atlas.spaces[turn.place].title}."
        turn.say("roll", deed, atlas.spaces[start].name)
    return _pass_pay_day(turn) if paid else turn.land()


def _pass_pay_day(turn: Landing) -> Position:
    turn.gold += terms.PAY
    if turn.treasures == terms.ALL_TREASURES:
        turn.turns += 1
        if turn.tell:
            turn.say("win", "rolls past Pay Day with all four treasures, and wins!")
        return turn.then("won")
    if turn.tell:
        turn.say("pay-day", f"passes Pay Day and collects {terms.PAY} gold.", f"gold {turn.seat}")
    return turn.land()


def _die(turn: Landing, roll: moves.Die) -> Position:
    turn.dice = (roll.pips,)
    if turn.heading != "either":
        return _walk(turn, f"rolls a {roll.pips} and moves")
    if turn.tell:
        turn.say("sent-in", f"rolls a {roll.pips}, and may go either way.")
    return turn.then("direction")


def _head(turn: Landing, move: moves.Head) -> Position:
    turn.heading = "in" if move.way == "in" else "out"
    if turn.tell:
        turn.say("sent-in", f"heads {'for the treasure' if move.way == 'in' else 'back out'}.")
    return _walk(turn, "moves")


def _walk(turn: Landing, deed: str) -> Position:
    atlas, start, paid = turn.rules.atlas, turn.place, False
    if turn.heading == "in":
        turn.place = atlas.inward(start, turn.dice[0])
    else:
        turn.place, paid = atlas.outward(start, turn.dice[0])
    if turn.place < SQUARES:
        turn.heading = "on"
    if turn.tell:
        rule, way = ("exit", "out to") if turn.place < SQUARES else ("adventure", "to")
        turn.say(rule, f"{deed} {way} {atlas.spaces[turn.place].title}.", atlas.spaces[start].name)
    return _pass_pay_day(turn) if paid else turn.land()


def _draw(turn: Landing, draw: moves.Draw) -> Position:
    atlas, number = turn.rules.atlas, turn.rules.card_numbers[draw.card]
    card = turn.rules.pack.chest[number]
    turn.chest = turn.chest.without(number)
    drawn, spot = f"draws {card.name}", f"card {number}"
    if card.keep:
        turn.escapes += card.keep == "escape"
        turn.directs += card.keep == "go directly"
        if turn.tell:
            turn.say("chest", f"{drawn}, and keeps the card.", spot, f"{card.keep} {turn.seat}")
        return turn.settle()
    turn.chest = turn.chest.put_under([number])
    if card.sends:
        start, turn.place = turn.place, atlas.places[card.sends]
        if turn.place >= SQUARES:
            turn.heading = "either"
        if turn.tell:
            deed = f"{drawn}, and is sent to {atlas.spaces[turn.place].title}."
            turn.say("chest", deed, spot, atlas.spaces[start].name)
        return turn.land()
    for gift in card.gives:
        if gift == "life":
            turn.lives += 1
        else:
            turn.bag = with_more(turn.bag, GOOD[gift])
    if turn.tell:
        spots = (f"{'lives' if gift == 'life' else gift} {turn.seat}" for gift in card.gives)
        turn.say("chest", f"{drawn}, and gets {things(card.gives)}.", spot, *spots)
    return turn.settle()


def _buy(turn: Landing, move: moves.Buy) -> Position:
    price = terms.PRICES[turn.step]
    turn.gold -= price
    turn.bag = with_more(turn.bag, GOOD[move.supply])
    if turn.tell:
        deed = f"buys {some(move.supply)} for {price} gold."
        turn.say(RULE_OF_STEP[turn.step], deed, f"{move.supply} {turn.seat}")
    return turn.settle()


def _sell(turn: Landing, move: moves.Sell) -> Position:
    turn.gold += terms.SALE_PRICE
    turn.bag = with_more(turn.bag, GOOD[move.supply], -1)
    if turn.tell:
        deed = f"sells {some(move.supply)} for {terms.SALE_PRICE} gold."
        turn.say("sell", deed, f"gold {turn.seat}")
    return turn.then(turn.step)


def _swap(turn: Landing, move: moves.Swap) -> Position:
    turn.bag = with_more(with_more(turn.bag, GOOD[move.give], -1), GOOD[move.take])
    if turn.tell:
        deed = f"swaps {some(move.give)} for {some(move.take)}."
        turn.say("trading-post", deed, f"{move.take} {turn.seat}")
    return turn.settle()


def _pass(turn: Landing, move: moves.Pass) -> Position:
    if turn.tell:
        turn.say(RULE_OF_STEP[turn.step], _DECLINED.get(turn.step, "buys nothing."))
    return turn.end_turn()


def _to_entrance(turn: Landing, adventure: str, rule: str, deed: str) -> None:
    atlas = turn.rules.atlas
    start, turn.place, turn.heading = turn.place, atlas.places[adventure], "on"
    if turn.tell:
        turn.say(rule, f"{deed} to {atlas.spaces[turn.place].title}.", atlas.spaces[start].name)


def _jump(turn: Landing, move: moves.Jump) -> Position:
    _to_entrance(turn, move.adventure, "go-directly", "jumps")
    return turn.settle()


def _travel(turn: Landing, move: moves.Travel) -> Position:
    turn.gold -= terms.CORNER_PRICE
    _to_entrance(turn, move.adventure, "buy-corner", f"pays {terms.CORNER_PRICE} gold to travel")
    return turn.then("roll")


def _go_directly(turn: Landing, move: moves.GoDirectly) -> Position:
    turn.directs -= 1
    turn.put_back("go directly")
    _to_entrance(turn, move.adventure, "kept-cards", "plays Go Directly and jumps")
    return turn.then("roll") if turn.step == "roll" else turn.settle()


def _escape(turn: Landing, move: moves.Escape) -> Position:
    turn.escapes -= 1
    turn.put_back("escape")
    adventure = ADVENTURES[turn.rules.atlas.spaces[turn.place].adventure]
    _to_entrance(turn, adventure, "kept-cards", "plays Emergency Escape and jumps")
    return turn.then("roll") if turn.step == "roll" else turn.settle()


def _take_passage(turn: Landing, move: moves.TakePassage) -> Position:
    atlas = turn.rules.atlas
    turn.bag = with_more(turn.bag, MAP, -1)
    if turn.tell:
        turn.say("secret-passage", "hands in a map and takes the Secret Passage.")
    turn.place = atlas.trails[atlas.spaces[turn.place].adventure][-1]
    return turn.land()


def _warp(turn: Landing, move: moves.Warp) -> Position:
    return turn.warp_with(move.seat)


ACTS: dict[type[Move], Callable[[Landing, Any], Position]] = {
    moves.GoIn: _go_in,
    moves.Head: _head,
    moves.Buy: _buy,
    moves.Sell: _sell,
    moves.Swap: _swap,
    moves.Pass: _pass,
    moves.Jump: _jump,
    moves.Travel: _travel,
    moves.GoDirectly: _go_directly,
    moves.Escape: _escape,
    moves.TakePassage: _take_passage,
    moves.Warp: _warp,
    moves.Dice: _dice,
    moves.Die: _die,
    moves.Draw: _draw,
}

RULE_OF_STEP = {
    "roll": "roll",
    "dice": "roll",
    "die": "adventure",
    "chest": "chest",
    "direction": "sent-in",
    "supply space": "supply-space",
    "provision store": "provision-store",
    "trading post": "trading-post",
    "go directly": "go-directly",
    "time warp": "time-warp",
    "secret passage": "secret-passage",
    "cards": "kept-cards",
    "won": "win",
    "all out": "last-life",
    "turn limit": "last-life",
}

_DECLINED = {
    "trading post": "swaps nothing.",
    "secret passage": "keeps the map and stays on the trail.",
    "cards": "plays no card.",
}
