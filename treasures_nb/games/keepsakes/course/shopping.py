"""Prices, and which cards to pay them with."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, did, only
from treasures_nb.games.keepsakes.course import deeds
from treasures_nb.games.keepsakes.course.tables import ROW, seen, table, trades, travels
from treasures_nb.games.keepsakes.engine import facts, spots
from treasures_nb.games.keepsakes.engine.moves import Trade
from treasures_nb.kit import Attempt, Game, Lesson, Question

_CHAPTER = "Shopping"
_DREW_INSTEAD = "You drew, and that ended your turn. Click Trade before you draw."


def shopping(game: Game) -> Iterator[Task]:
    yield Lesson(
        "Choose how to pay",
        ["wild", "trade"],
        table(game, "blue1 blue2 blue4 green1 green3 green4 green5 red5", "pets", step="trade"),
        "A gray oval takes a card of any colour. The game has ticked a green card for it, but you "
        "are saving those for the Flower Shop. Click another card to pay with, then click Trade.",
        lambda attempt: deeds.traded(attempt) and not attempt.view.missing("flowers"),
        "Click the red 5. It takes the green card's place.",
        ["trade blue1 blue2 blue4 red5"],
        points=[spots.COUNTER],
        lost=deeds.cannot_trade,
        praise="The red 5 paid the gray oval. You still have 4 green cards for the Flower Shop.",
        miss=_paid_with_green,
        chapter=_CHAPTER,
    )
    yield Lesson(
        "Four of one colour",
        ["four-of-a-kind"],
        table(game, "red1 red2 red3 red5 blue3", "7"),
        "The Toy Shop's ovals are linked by a chain. They take any 4 cards of one colour. Walk "
        "there and trade, but keep the cards that you need to pay!",
        did("gained", facts.KEEPSAKE, at=facts.keepsake("toys", 0)),
        "Walk with the blue 3. Then click Trade.",
        ["travel blue3 to toys", "trade red1 red2 red3 red5"],
        marks=[Ring("toys")],
        lost=deeds.cannot_trade,
        praise="4 red cards paid the linked ovals. 3 reds and a blue would not have done.",
        miss=deeds.no_keepsake("Walk to the Toy Shop with the blue card, and keep the 4 reds."),
        chapter=_CHAPTER,
    )

    crowded = type(game)(3, advanced=True).position(
        hands=[["blue1", "blue2", "blue4", "green1", "orange1", "red3"]],
        places=["pets", "21", "49"],
        row=ROW,
        step="trade",
    )
    payment = only(trades(crowded))
    before, after = (len(seen(one).prices["pets"]) for one in (crowded, crowded.after(payment)))
    yield Question(
        "Will the price change?",
        crowded,
        "In the advanced game, a fuller shop charges more. You are about to take your keepsake out "
        "of the Pet Shop. What will its price do?",
        "Go down" if after < before else "Go up" if after > before else "Stay the same",
        ["Go up", "Stay the same", "Go down"],
        why="The shop will hold 2 keepsakes instead of 3, so it will charge less.",
        marks=[Ring("pets")],
        rules=["advanced"],
        hint="Will the shop be fuller, or emptier?",
        chapter=_CHAPTER,
    )
    yield Lesson(
        "The advanced game",
        ["advanced"],
        crowded,
        "The Pet Shop holds 3 keepsakes, and its price is 6 cards. Click Trade, and watch its "
        "ovals.",
        deeds.traded,
        "The Trade button is on the right.",
        [payment],
        points=[spots.space("pets"), spots.TRADE],
        lost=deeds.cannot_trade,
        praise="You paid 6 cards. Only 2 keepsakes are left there, so the next player pays 5.",
        miss=_DREW_INSTEAD,
        chapter=_CHAPTER,
    )

    mixed = table(game, "blue2 green1 green4 orange3 red1", "5")
    yield Question(
        "How many more?",
        mixed,
        "How many more cards do you need, at least, to pay the Toy Shop's linked ovals?",
        seen(mixed).missing("toys"),
        why="Linked ovals take 4 cards of one colour. You have 2 green cards, so 2 more greens "
        "would do it.",
        marks=[Ring(facts.shop("toys"))],
        rules=["four-of-a-kind"],
        hint="Which colour do you have most of?",
        chapter=_CHAPTER,
    )
    near = table(game, "green1 orange2 orange3 orange4 purple3 red2", "3")
    spare = only(walk for walk in travels(near) if trades(near.after(walk)))
    yield Question(
        "Walk, then pay",
        near,
        "You want to walk to the Bakery and trade there this turn. Click the card in your hand to "
        "walk with.",
        spare.cards[0],
        why="The orange cards and the red one must pay, and the green 1 does not reach. That "
        "leaves the purple 3.",
        marks=[Ring("bakery")],
        rules=["trade"],
        hint="First put aside the cards that match the Bakery's ovals.",
        chapter=_CHAPTER,
    )


def _paid_with_green(attempt: Attempt) -> str:
    if not deeds.made(attempt, Trade):
        return _DREW_INSTEAD
    return "A green card paid the gray oval, so you have only 3 left. The Flower Shop wants 4."
