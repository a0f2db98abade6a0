"""What each move and each outcome does."""

from collections.abc import Callable
from typing import Any

from treasures_nb.games.treasure_quest.engine import moves, narration, terms
from treasures_nb.games.treasure_quest.engine.landing import Landing
from treasures_nb.games.treasure_quest.engine.position import Position, with_more
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, GOOD, MAP, SQUARES
from treasures_nb.kit import Move


def _go_in(turn: Landing, move: moves.GoIn) -> Position:
    turn.heading = "in"
    if turn.tell:
        narration.go_in(turn)
    return turn.then("die")


def _dice(turn: Landing, roll: moves.Dice) -> Position:
    atlas, start = turn.rules.atlas, turn.place
    turn.dice = roll.low, roll.high
    turn.place, paid = atlas.around(start, roll.low + roll.high)
    is_setting_out = not turn.turns and start == atlas.pay_day
    if turn.tell:
        narration.roll(turn)
        if is_setting_out:
            narration.set_out(turn, start)
        narration.walk(turn, start, "on")
    return _pass_pay_day(turn) if paid and not is_setting_out else turn.land()


def _pass_pay_day(turn: Landing) -> Position:
    turn.gold += turn.rules.pay
    winning = turn.treasures.bit_count() >= turn.rules.needed
    if turn.tell:
        narration.collect_pay(turn, winning=winning)
    if not winning:
        return turn.land()
    turn.turns += 1
    if turn.tell:
        narration.win(turn)
    return turn.then("won")


def _die(turn: Landing, roll: moves.Die) -> Position:
    turn.dice = (roll.pips,)
    if turn.tell:
        narration.roll(turn)
    return turn.then("direction") if turn.heading == "either" else _walk(turn)


def _head(turn: Landing, move: moves.Head) -> Position:
    turn.heading = "in" if move.way == "in" else "out"
    if turn.tell:
        narration.head(turn)
    return _walk(turn)


def _walk(turn: Landing) -> Position:
    atlas, start, paid = turn.rules.atlas, turn.place, False
    if turn.heading == "in":
        turn.place = atlas.inward(start, turn.dice[0])
    else:
        turn.place, paid = atlas.outward(start, turn.dice[0])
    if turn.tell:
        narration.walk(turn, start, turn.heading)
    if turn.place < SQUARES:
        turn.heading = "on"
    return _pass_pay_day(turn) if paid else turn.land()


def _draw(turn: Landing, draw: moves.Draw) -> Position:
    number = turn.rules.card_numbers[draw.card]
    card = turn.rules.pack.chest[number]
    turn.chest = turn.chest.without(number)
    if turn.tell:
        narration.draw(turn, number)
    if card.keep:
        turn.escapes += card.keep == "escape"
        turn.directs += card.keep == "go directly"
        return turn.settle()
    turn.chest = turn.chest.put_under([number])
    if card.sends:
        start, turn.place = turn.place, turn.rules.atlas.places[card.sends]
        if turn.place >= SQUARES:
            turn.heading = "either"
        if turn.tell:
            narration.send(turn, start)
        return turn.land()
    for gift in card.gives:
        if gift == "life":
            turn.lives += 1
        else:
            turn.bag = with_more(turn.bag, GOOD[gift])
    if turn.tell:
        narration.get_gifts(turn, card.gives)
    return turn.settle()


def _buy(turn: Landing, move: moves.Buy) -> Position:
    price = turn.rules.prices[turn.step]
    turn.gold -= price
    turn.bag = with_more(turn.bag, GOOD[move.supply])
    if turn.tell:
        narration.buy(turn, RULE_OF_STEP[turn.step], move.supply, price)
    return turn.settle()


def _sell(turn: Landing, move: moves.Sell) -> Position:
    turn.gold += terms.SALE_PRICE
    turn.bag = with_more(turn.bag, GOOD[move.supply], -1)
    if turn.tell:
        narration.sell(turn, move.supply)
    return turn.settle() if _has_sold_the_offer(turn) else turn.then(turn.step)


def _has_sold_the_offer(turn: Landing) -> bool:
    """With `any_time`, a sale can take away what the open question was about."""
    if turn.step == "trading post":
        return not any(turn.bag) and turn.gold < turn.rules.corner_price
    return turn.step == "secret passage" and not turn.bag[MAP]


def _swap(turn: Landing, move: moves.Swap) -> Position:
    turn.bag = with_more(with_more(turn.bag, GOOD[move.give], -1), GOOD[move.take])
    if turn.tell:
        narration.swap(turn, move.give, move.take)
    return turn.settle()


def _pass(turn: Landing, move: moves.Pass) -> Position:
    if turn.step == "danger":
        return turn.lose_life()
    if turn.tell:
        narration.decline(turn, RULE_OF_STEP[turn.step])
    return turn.end_turn()


def _to_entrance(turn: Landing, adventure: str, rule: str) -> None:
    start, turn.place, turn.heading = turn.place, turn.rules.atlas.places[adventure], "on"
    if turn.tell:
        narration.jump(turn, rule, start)


def _jump(turn: Landing, move: moves.Jump) -> Position:
    _to_entrance(turn, move.adventure, "go-directly")
    return turn.settle()


def _travel(turn: Landing, move: moves.Travel) -> Position:
    turn.gold -= turn.rules.corner_price
    if turn.tell:
        narration.pay_for_corner(turn)
    _to_entrance(turn, move.adventure, "buy-corner")
    return _carry_on(turn)


def _go_directly(turn: Landing, move: moves.GoDirectly) -> Position:
    turn.directs -= 1
    return _play_card(turn, "go directly", move.adventure)


def _escape(turn: Landing, move: moves.Escape) -> Position:
    turn.escapes -= 1
    return _play_card(turn, "escape", ADVENTURES[turn.here.adventure])


def _play_card(turn: Landing, kept: str, adventure: str) -> Position:
    turn.put_back(kept)
    if turn.tell:
        narration.play_card(turn, kept)
    _to_entrance(turn, adventure, "kept-cards")
    return _carry_on(turn)


def _carry_on(turn: Landing) -> Position:
    """After a card or a bought corner, a roll is still due, but an open question is left behind."""
    return turn.then("roll") if turn.step == "roll" else turn.settle()


def _take_passage(turn: Landing, move: moves.TakePassage) -> Position:
    turn.bag = with_more(turn.bag, MAP, -1)
    if turn.tell:
        narration.hand_in_map(turn)
    start, turn.place = turn.place, turn.rules.atlas.trails[turn.here.adventure][-1]
    if turn.tell:
        narration.take_passage(turn, start)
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
    "danger": "kept-cards",
    "won": "win",
    "all out": "last-life",
    "turn limit": "last-life",
}
