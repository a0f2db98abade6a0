"""What a move achieves, in the coach's words."""

from treasures_nb.games.treasure_quest.bot.estimates import Judge
from treasures_nb.games.treasure_quest.engine import moves, terms
from treasures_nb.games.treasure_quest.engine.position import OUT, Player
from treasures_nb.games.treasure_quest.engine.risk import percent, risk_of
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, GOOD, KEY, SQUARES, some
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.kit import Move, counted, listed


def reason(judge: Judge, view: QuestView, move: Move) -> str:
    """Words to follow 'This'."""
    rules, position = view.rules, view.raw
    me = position.players[position.seat]
    here = rules.atlas.spaces[me.place]
    match move:
        case moves.Roll() if rules.lacking(me.treasures) and rules.may_enter(
            me.place, me.treasures
        ):
            return f"stays out of the {here.name.title()}, {_prospect(view, me, here.adventure)}"
        case moves.Roll() if not rules.lacking(me.treasures) and not here.depth:
            return f"heads for Pay Day with {terms.goal(rules.needed)}"
        case moves.Roll():
            return _ROLLS[me.heading]
        case moves.GoIn():
            return f"enters the {here.name.title()}, {_prospect(view, me, here.adventure)}"
        case moves.Buy(supply):
            return f"buys {some(supply)}{_use(judge, view, me, supply)}"
        case moves.Swap(give, take):
            return f"turns {some(give)} into {some(take)}{_use(judge, view, me, take)}"
        case moves.Sell(supply):
            goal = "a corner" if position.step == "roll" else "what is on offer"
            is_short = not here.depth and me.gold < rules.prices.get(position.step, 0)
            return f"turns {some(supply)} into gold" + (f" toward {goal}" if is_short else "")
        case moves.Pass() if position.step == "danger":
            if not me.lives:
                return "puts you out of the game, with no life card to hand in"
            way = " and your place on the trail" if me.heading == "in" else ""
            return f"costs a life card, but keeps your card{way}"
        case moves.Pass():
            return _PASSES.get(position.step, "saves the gold for something more useful")
    after = rules.apply(position, move, None)
    now = after.players[position.seat]
    if after.step == "won":
        return "wins the game"
    if after.step == "danger":
        return f"reaches {rules.atlas.spaces[now.place].title} at the cost of a card or a life card"
    if position.step == "danger":
        saved = "saves a life card" if me.lives else "keeps you in the game"
        return f"{saved}, and {_arrival(view, me, now)}"
    return _arrival(view, me, now)


def _arrival(view: QuestView, before: Player, now: Player) -> str:
    atlas = view.rules.atlas
    left, space = atlas.spaces[before.place], atlas.spaces[now.place]
    if now.lives == OUT:
        return f"goes to {space.title} and out of the game"
    if now.treasures != before.treasures:
        return f"takes the {ADVENTURES[space.adventure].title()} treasure at once"
    if space.depth:
        cost = "for a life card" if now.lives < before.lives else "without losing a life card"
        return f"reaches {space.title} {cost}, heading {now.heading}"
    if left.depth and now.treasures >> left.adventure & 1:
        return f"brings the treasure safely out to {space.title}"
    if not view.rules.lacking(now.treasures):
        steps = (atlas.pay_day - now.place) % SQUARES
        return f"goes to {space.title}, {counted(steps, 'step')} from Pay Day"
    if view.rules.may_enter(now.place, now.treasures):
        return f"goes to {space.title}, {_prospect(view, now, space.adventure)}"
    return f"gets safely out to {space.title}" if left.depth else f"goes to {space.title}"


def _prospect(view: QuestView, player: Player, adventure: int) -> str:
    if player.bag[KEY] < terms.TREASURE_KEYS:
        return f"whose treasure takes {terms.TREASURE_KEYS} keys that you do not have"
    risk = risk_of(view.rules, player, adventure)
    return f"where the chance of coming back with the treasure is {percent(risk.treasure)}"


def _use(judge: Judge, view: QuestView, player: Player, supply: str) -> str:
    left = view.rules.lacking(player.treasures)
    if supply == "key":
        needed = terms.TREASURE_KEYS * left
        return (
            f", one of the {needed} that you still have to pay" if player.bag[KEY] < needed else ""
        )
    if wanted := judge.wanted_by(player.treasures, GOOD[supply]):
        return f" for the {listed(ADVENTURES[one].title() for one in wanted)}"
    return " for a Secret Passage" if supply == "map" and left else ""


_ROLLS = {
    "on": "moves on round the track at no cost",
    "in": "presses on toward the treasure",
    "out": "heads back toward the entrance",
    "either": "shows the die before you choose a way",
}
_PASSES = {
    "trading post": "keeps the supplies that you have",
    "secret passage": "keeps the map",
    "cards": "keeps the card for a better moment",
}
