"""The short game, and the ways across the board."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, did
from treasures_nb.games.treasure_quest.course.chapter import Chapter, learner


def tasks(chapter: Chapter) -> Iterator[Task]:
    at = chapter.at
    yield chapter.lesson(
        "A short game, and a Jump",
        ["short-game", "go-directly"],
        chapter.game(short=True).position(),
        "In a short game, like this one, you start with 4 keys and one of each supply. So you "
        "are ready for any trail. Roll, then jump to any corner.",
        lambda attempt: attempt.happened("go-directly") > 0,
        "After the roll, all four corners glow. Any of them will do.",
        ["roll", "jump to cave"],
        script=["dice 4 6"],
        points=["square 13", "key 0"],
        praise=lambda attempt: (
            f"You are at the {attempt.view.me.place.title()}. Next turn you may go in, but you do "
            "not have to. Only a roll gets gold from Pay Day, never a jump."
        ),
        advice="Keep your things this time. Roll, then click a corner: this jump is free.",
        moves=3,  # there are eleven things to sell
    )
    yield chapter.lesson(
        "Pay for a corner",
        ["buy-corner"],
        at(places=["square 7"], gold=[11], supplies=[["antidote"]], turns=[1]),
        "You may pay 10 gold to travel to any corner, but not from inside a trail. Click "
        "Travel, then the Desert.",
        lambda attempt: attempt.happened("buy-corner") and attempt.view.me.place == "desert",
        "Travel is the button under the dice. The Desert is the bottom right corner.",
        ["travel to desert"],
        script=["dice 3 4"],
        points=["travel", "desert"],
        praise=lambda attempt: (
            "You paid 10 gold, and you are at the Desert. "
            + ("You still get your roll." if attempt.view.is_my_turn else "Your turn is over.")
        ),
        advice="Click Travel, and then choose the Desert.",
    )
    yield chapter.lesson(
        "The Time Warp",
        ["time-warp"],
        chapter.game(3).position(
            places=["square 24", "cave 10", "square 8"],
            treasures=[[], ["cave"]],
            gold=[4],
            keys=[2, 0],
            turns=[1, 9, 9],
        ),
        "Stop on the Warp, and you must change places with another player. The blue explorer "
        "stands on the Cave treasure. Roll, then take that place.",
        did("gained", "cave treasure"),
        "After the roll, click the space where the blue explorer stands.",
        ["roll", "warp with seat 1"],
        script=["dice 3 4"],
        points=["square 31", "cave 10"],
        praise="You paid 2 keys for a treasure of your own, and your rival keeps theirs. After a "
        "Warp, trail spaces and supply spaces work as usual. Others do nothing.",
        advice="Keep both keys. Roll, then click the blue explorer.",
    )
    rich = at(places=["square 41"], gold=[13], turns=[1])
    yield chapter.question(
        "What is left after the trip?",
        rich,
        "You have 13 gold, and you travel to the Cave. Pay Day lies on the way. How much gold "
        "will you have left?",
        learner(rich, "travel to cave").gold,
        why="The trip costs 10 gold, so 3 are left. Pay Day pays only when you roll past it.",
        marks=[Ring("square 41"), Ring("cave")],
        rules=["buy-corner"],
    )
    two = at(places=["square 26", "ocean 6"], gold=[4], turns=[1, 1])
    yield chapter.question(
        "Where will you end up?",
        two,
        "You will roll 2 and 3. Click the space where you will be at the end of your turn.",
        learner(two, "roll", "dice 2 3").place,
        why="5 steps take you to the Warp. You have only one rival, so you two change places.",
        marks=[Ring("square 26")],
        rules=["time-warp"],
    )
