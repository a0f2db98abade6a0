"""Doubles, the spaces that give something, and Pay Day."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, after, did
from treasures_nb.games.treasure_quest.course.chapter import Chapter, learner, lowest_roll


def tasks(chapter: Chapter) -> Iterator[Task]:
    at = chapter.at
    lucky = at(places=["square 6"], gold=[2], turns=[1])
    yield chapter.question(
        "How much gold will you have?",
        lucky,
        "Stop on “+5”, and you get 5 gold. Stop on “+1 map”, and you get a map. You will roll 3 "
        "and 3. How much gold will you have then?",
        learner(lucky, "roll", "dice 3 3").gold,
        why="6 steps take you to “+5”, so your 2 gold become 7.",
        marks=[Ring("square 6"), Ring("gold 0")],
        rules=["five-gold"],
    )
    yield chapter.lesson(
        "Doubles and gifts",
        ["doubles", "five-gold", "map-room"],
        lucky,
        "Two dice that match are a double, and a double gives you another turn. Roll, watch "
        "your gold, and roll again.",
        did("gained", "map", at="square 21"),
        "Click the dice twice.",
        ["roll", "roll"],
        turns=2,
        script=["dice 3 3", "dice 4 5"],
        points=["square 12", "square 21"],
        praise="The first roll gave you 5 gold. It was a double, so you rolled again and got a "
        "map.",
        advice="Just roll the dice, twice.",
    )
    broke = at(places=["square 41"], gold=[0], keys=[0], turns=[1])
    yield chapter.question(
        "Which roll gets you paid?",
        broke,
        "You get 2 gold when you roll past Pay Day. Stopping right on it is not enough. What is "
        "the lowest roll that takes you past it now?",
        lowest_roll(broke, "pay-day"),
        why="Pay Day is 6 steps away, so you need 7. With a 6 you stop on it, and are paid when "
        "you roll off.",
        marks=[Ring("square 41"), Ring("pay day")],
        rules=["pay-day"],
    )
    yield chapter.lesson(
        "Pay Day",
        ["pay-day"],
        broke,
        "Pay Day is the only space that works as you pass it. Roll, and watch your gold.",
        did("gained", "gold", at="pay day"),
        "Click the dice.",
        ["roll"],
        script=["dice 4 6"],
        points=["pay day", "gold 0"],
        praise="You passed Pay Day and got 2 gold. Nobody is paid for leaving it at the start of "
        "the game.",
        advice="Click the dice.",
    )
    before_both = at(places=["square 2"], gold=[1], turns=[1])
    yield chapter.question(
        "Count your gold",
        before_both,
        "You have 1 gold, and you will roll 4 and 6. How much gold will you have then?",
        learner(before_both, "roll", "dice 4 6").gold,
        why="You pass Pay Day for 2 gold, and stop on “+5”. 1 + 2 + 5 = 8.",
        marks=[Ring("square 2")],
        rules=["pay-day", "five-gold"],
    )
    shopper, players = at(places=["square 15"], gold=[5], turns=[1]), ["You", "Your rival"]
    yield chapter.question(
        "Who rolls next?",
        shopper,
        "You will roll 2 and 2, stop on the ringed key, and buy it. Who rolls next?",
        players[after(shopper, "roll", "dice 2 2", "buy key").raw.seat],
        choices=players,
        why="2 and 2 is a double. You finish with your space first, then take another turn.",
        marks=[Ring("square 19")],
        rules=["doubles"],
    )
