"""Why a move is not allowed here."""

from typing import TYPE_CHECKING

from treasures_nb.games._shared import quoted
from treasures_nb.games.treasure_quest.engine import moves, terms
from treasures_nb.games.treasure_quest.engine.position import Position
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, GOOD, GOODS, SQUARES, some
from treasures_nb.kit import IllegalMove, Move

if TYPE_CHECKING:
    from treasures_nb.games.treasure_quest.engine.rules import QuestRules

_DUE = {
    "roll": "You must roll before your turn can end.",
    "direction": "First choose which way to go.",
    "supply space": "First buy what is on offer, or say no.",
    "provision store": "First buy one supply, or say no.",
    "trading post": "First make one swap, or say no.",
    "go directly": "You must jump to an entrance first.",
    "time warp": "You must change places with another player first.",
    "secret passage": "First take the Secret Passage, or say no.",
    "cards": "You have had your roll. Play a kept card, or end your turn.",
    "danger": "You cannot pay here. Play a kept card, or give up a life card.",
}


def refusal(rules: "QuestRules", position: Position, move: Move) -> IllegalMove:
    step, seat = position.step, position.seat
    player = position.players[seat]
    here = rules.atlas.spaces[player.place]
    match move:
        case moves.Buy(supply):
            return _no_purchase(rules, position, supply)
        case moves.Swap(give, take):
            return _no_swap(position, give, take)
        case moves.Sell(supply):
            if not rules.may_sell(step):
                sentence = "You may sell only before your roll, or while you could buy something."
                return IllegalMove("sell", sentence)
            return _not_held("sell", position, supply)
        case moves.GoIn() if step == "roll":
            if here.kind != "entrance":
                return IllegalMove("enter", "You can go in only from a corner.", [here.name])
            sentence = f"You already hold the {here.name.title()} treasure."
            return IllegalMove("enter", sentence, [f"{here.name} treasure {seat}"])
        case moves.Head(way) if step == "direction":
            return IllegalMove("sent-in", f"Head in or head out, not {quoted(way)}.")
        case moves.Head():
            if player.heading == "either":
                return IllegalMove("sent-in", "You choose your way after rolling the die.")
            if player.heading == "on":
                return IllegalMove("roll", "On the outer track everyone moves clockwise.")
            return IllegalMove("adventure", "There is no turning back. Keep going the same way.")
        case moves.Jump(adventure):
            if step == "go directly":
                return _no_entrance("go-directly", adventure)
            return IllegalMove("go-directly", "You have not just landed on a Jump space.")
        case moves.Travel(adventure):
            return _no_travel(rules, position, adventure)
        case moves.GoDirectly() | moves.Escape():
            return _no_card(rules, position, move)
        case moves.TakePassage():
            if here.kind != "secret passage":
                sentence = "You must land on the Secret Passage to take it."
            elif player.heading == "out":
                sentence = "On the way out the Secret Passage is just a free space."
            elif not player.bag[terms.MAP]:
                sentence = "You need a treasure map to take the Secret Passage."
            else:
                sentence = "You may take the Secret Passage only as you land on it."
            return IllegalMove("secret-passage", sentence)
        case moves.Warp():
            if step == "time warp":
                return IllegalMove("time-warp", "Choose another player who is still in the game.")
            return IllegalMove("time-warp", "You change places only by landing on the Time Warp.")
    return IllegalMove(rules.rule_in_force(position), _DUE[step])


def _no_purchase(rules: "QuestRules", position: Position, supply: str) -> IllegalMove:
    player = position.players[position.seat]
    here = rules.atlas.spaces[player.place]
    at_store = here.kind == "provision store"
    rule = "provision-store" if at_store else "supply-space"
    if position.step not in ("supply space", "provision store"):
        return IllegalMove(rule, "You may buy only as you land on a space that sells, and once.")
    if supply not in GOOD:
        return _no_supply(rule, supply)
    if not at_store and GOOD[supply] not in here.goods:
        return IllegalMove(
            rule, f"Here you can buy only {some(GOODS[here.goods[0]])}.", [here.name]
        )
    price = rules.prices[position.step]
    sentence = f"That costs {price} gold and you have {player.gold}. You could sell something."
    return IllegalMove(rule, sentence, [f"gold {position.seat}"])


def _no_swap(position: Position, give: str, take: str) -> IllegalMove:
    if position.step != "trading post":
        return IllegalMove("trading-post", "You may swap only as you land on a Trading Post, once.")
    if take not in GOOD:
        return _no_supply("trading-post", take)
    if give == take:
        return IllegalMove("trading-post", "Swap it for something different.")
    return _not_held("trading-post", position, give)


def _no_travel(rules: "QuestRules", position: Position, adventure: str) -> IllegalMove:
    player = position.players[position.seat]
    if player.place >= SQUARES:
        return IllegalMove("buy-corner", "Gold takes you to a corner only from the outer track.")
    if not rules.may_travel(position.step, player.place):
        return IllegalMove("buy-corner", "You may pay for a corner only before your roll.")
    if player.gold < rules.corner_price:
        sentence = f"A corner costs {rules.corner_price} gold and you have {player.gold}."
        return IllegalMove("buy-corner", sentence, [f"gold {position.seat}"])
    return _no_entrance("buy-corner", adventure)


def _no_card(
    rules: "QuestRules", position: Position, move: moves.GoDirectly | moves.Escape
) -> IllegalMove:
    player = position.players[position.seat]
    if isinstance(move, moves.Escape) and not player.escapes:
        sentence = "You have no Emergency Escape card."
    elif isinstance(move, moves.GoDirectly) and not player.directs:
        sentence = "You have no Go Directly card."
    elif not rules.any_time and position.step in ("direction", "go directly", "time warp"):
        sentence = f"A kept card must wait until the landing is settled. {_DUE[position.step]}"
    elif isinstance(move, moves.Escape):
        sentence = "Emergency Escape works only inside a trail."
    else:
        return _no_entrance("kept-cards", move.adventure)
    return IllegalMove("kept-cards", sentence)


def _no_entrance(rule: str, adventure: str) -> IllegalMove:
    if adventure in ADVENTURES:
        return IllegalMove(rule, f"You are at the {adventure.title()} already.", [adventure])
    return IllegalMove(rule, _unknown("adventure", adventure, ADVENTURES))


def _no_supply(rule: str, supply: str) -> IllegalMove:
    if supply.startswith(("life", "lives")):
        return IllegalMove(rule, "Life cards are never bought, swapped or sold.")
    return IllegalMove(rule, _unknown("supply", supply, GOODS))


def _not_held(rule: str, position: Position, supply: str) -> IllegalMove:
    if supply not in GOOD:
        return _no_supply(rule, supply)
    return IllegalMove(rule, f"You have {some(supply, 0)}.", [f"{supply} {position.seat}"])


def _unknown(kind: str, word: str, choices: tuple[str, ...]) -> str:
    return f"There is no {kind} {quoted(word)}. Choose from: {', '.join(choices)}."
