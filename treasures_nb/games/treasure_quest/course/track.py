"""The lessons on the outer track."""

from collections.abc import Callable, Iterator

from treasures_nb.games._shared import did
from treasures_nb.kit import Game, Lesson


def shopping(game: Callable[..., Game]) -> Iterator[Lesson]:
    at = game().position
    yield Lesson(
        "Roll and go",
        ["setup", "roll"],
        at(),
        "To win, fetch all four treasures and then roll past Pay Day. You are the red explorer, "
        "and you start on Pay Day with 10 gold, 2 keys and 3 life cards, shown as hearts. Click "
        "the two dice to move clockwise.",
        did("walked"),
        "The dice are in the green tray, top right.",
        ["roll"],
        script=["dice 2 6"],
        points=["dice", "pay day"],
        praise="2 and 6 make 8 steps. Your roll shows in the middle of the board.",
        miss="You can do that too, but for now just click the dice.",
    )
    yield Lesson(
        "Buy supplies",
        ["supply-space"],
        at(places=["square 21"], turns=[1]),
        "The four trails to the treasures are the adventures, and the list on the right shows "
        "what each may ask for on the way. Stop on a supply or a key on the outer track, and you "
        "may buy just one, for 2 gold. Roll, then buy the rope.",
        lambda attempt: attempt.view.me.supplies["rope"] > 0,
        "After the roll, click the Buy button, or the rope space itself.",
        ["roll", "buy rope"],
        script=["dice 3 4"],
        points=["asks", "square 28"],
        praise="The rope is in your panel, and you have 8 gold left.",
        miss="You never have to buy, but this time we want the rope.",
    )
    yield Lesson(
        "Doubles and gifts",
        ["doubles", "five-gold", "map-room"],
        at(places=["square 6"], turns=[1]),
        "Stop on “+5” and you get 5 gold; stop on the Map Room, marked “+1 map”, and you get a "
        "free map. If your two dice match, you finish with your space and then take a whole new "
        "turn. Roll twice.",
        did("gained", "map", at="square 21"),
        "Click the dice, look at your gold, and click the dice again.",
        ["roll", "roll"],
        script=["dice 3 3", "dice 4 5"],
        points=["square 12", "square 21"],
        praise="The +5 space paid you 5 gold. Double 3 gave you a second turn, which took you to "
        "the Map Room.",
        miss="Just roll the dice, twice.",
    )
    yield Lesson(
        "Pay Day",
        ["pay-day"],
        at(places=["square 41"], gold=[0], keys=[0], turns=[1]),
        "Pay Day is the one space that works as you pass: roll past it and you collect 2 gold. "
        "If you stop right on it, you are paid when you roll off, except on the first roll of the "
        "game. Roll past it now.",
        did("gained", "gold", at="pay day"),
        "Click the dice.",
        ["roll"],
        script=["dice 4 6"],
        points=["pay day"],
        praise="You passed Pay Day and collected 2 gold.",
        miss="Click the dice.",
    )
    yield Lesson(
        "The Store",
        ["provision-store", "sell"],
        at(
            places=["provision store"],
            step="provision store",
            gold=[2],
            supplies=[["knife", "knife"]],
        ),
        "The Store sells any one supply or key for 3 gold, but never a life card, and you have "
        "only 2 gold. Whenever it is your move, you may sell supplies or keys for 1 "
        "gold each. Sell a knife, then buy a hatchet.",
        lambda attempt: attempt.view.me.supplies["hatchet"] > 0,
        "Click Sell, then the knife in your panel. The hatchet is the fourth thing on the shelf.",
        ["sell knife", "buy hatchet"],
        points=["sell", "shelf hatchet"],
        praise="1 gold for the knife made 3, just enough for the hatchet.",
        miss="You left with no hatchet. Sell one thing first, then click the hatchet on the shelf.",
    )
    yield Lesson(
        "The Trading Post",
        ["trading-post"],
        at(places=["trading post"], step="trading post", supplies=[["knife"] * 3]),
        "At the Trading Post you may swap one supply or key for any other, for free, but never "
        "for a life card. Click a knife in your panel. A shelf then opens in the green tray: "
        "click the rope on it.",
        lambda attempt: attempt.view.me.supplies["rope"] > 0,
        "Your knives are in the row under your name.",
        ["swap knife for rope"],
        points=["knife 0"],
        praise="You gave a knife and got a rope. That was your one swap for this visit.",
        miss="You still have no rope. It is the first thing on the shelf.",
    )
    yield Lesson(
        "The Treasure Chest",
        ["chest"],
        at(places=["square 12"], turns=[1]),
        "Stop on a Chest space and you draw a card. It may give you supplies, keys or a life "
        "card, or send you to another space, which works as usual but never gives a second card. "
        "Roll, and see what you get.",
        did("drew"),
        "Click the dice. The card shows in the middle of the board.",
        ["roll"],
        script=["dice 2 4", "draw ring of keys"],
        points=["square 18"],
        praise="Two keys! The card goes back under the pile.",
        miss="Click the dice.",
    )


def short_cuts(game: Callable[..., Game]) -> Iterator[Lesson]:
    at = game().position
    yield Lesson(
        "A short game, and a Jump",
        ["go-directly", "short-game"],
        game(short=True).position(),
        "You can also choose a short game, like this one, which starts with 4 keys and one of "
        "each supply. In any game, if you stop on a Jump space you must go directly to a corner "
        "that you choose. Roll, then click a corner.",
        lambda attempt: attempt.happened("go-directly") > 0,
        "After the roll, all four corners glow. Any of them will do.",
        ["roll", "jump to cave"],
        script=["dice 4 6"],
        points=["square 13"],
        praise="On your next turn you may go in, but you do not have to. A jump never collects "
        "gold from Pay Day.",
        miss="Roll first, then click a corner. This jump is free, so you do not need Travel.",
    )
    yield Lesson(
        "Pay for a corner",
        ["buy-corner"],
        at(places=["square 7"], gold=[11], supplies=[["antidote", "knife"]], turns=[1]),
        "On the outer track you may pay 10 gold to go to any corner, whenever it is your move. Do "
        "it first, and you still get your roll. Click Travel, then the Desert.",
        did("jumped", at="desert"),
        "Travel is the button under the dice. The Desert is the bottom right corner.",
        ["travel to desert"],
        points=["travel", "desert"],
        praise="It is still your turn, so you could go straight in.",
        miss="Click Travel before you roll, and then choose the Desert.",
    )
    yield Lesson(
        "The Time Warp",
        ["time-warp"],
        game(3).position(
            places=["square 24", "cave 10", "square 8"],
            treasures=[[], ["cave"]],
            keys=[2, 0],
            turns=[1, 9, 9],
        ),
        "Stop on the Warp and you must change places with a player that you choose. In an "
        "adventure your new space works as usual, and on the outer track only a supply space "
        "does. Roll, then take the blue explorer's place at the Cave treasure.",
        lambda attempt: "cave" in attempt.view.me.treasures,
        "After the roll, click the space where the blue explorer stands.",
        ["roll", "warp with seat 1"],
        script=["dice 3 4"],
        points=["square 31", "cave 10"],
        praise="You paid 2 keys for a treasure of your own, and nothing happens to Blue. Warp into "
        "the middle of a trail, and you head for its treasure unless you have it.",
        miss="That did not take you to the treasure. Roll, then choose the blue explorer.",
    )
