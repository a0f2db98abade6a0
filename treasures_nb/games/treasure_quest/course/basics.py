"""Enough to start a real game: the goal, the turn, and one trip to a treasure."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, did
from treasures_nb.games.treasure_quest.course.chapter import Chapter, learner


def tasks(chapter: Chapter) -> Iterator[Task]:
    at = chapter.at
    yield chapter.lesson(
        "Roll and go",
        ["setup", "roll"],
        at(),
        "To win, fetch all four treasures and then roll past Pay Day. You are the red explorer. "
        "The green tray always shows what you can do. Click its dice, then click “No thanks”.",
        did("passed"),
        "The green tray is at the top right.",
        ["roll", "pass"],
        script=["dice 2 4"],
        points=["dice", "pay day"],
        praise="You rolled 6 and moved 6 spaces clockwise. Your rival is next. Had both dice "
        "matched, you would go again.",
        advice="This time, keep your gold: click the dice, then “No thanks”.",
    )
    yield chapter.lesson(
        "Buy supplies",
        ["supply-space"],
        at(places=["square 21"], gold=[6], turns=[1]),
        "You will need supplies, such as a rope. Stop on a supply or a key, and you may buy one "
        "for 2 gold. Roll, then buy the rope. For now, ignore “Sell” (1 gold for a supply) and "
        "“Travel” (10 gold to any corner).",
        did("gained", "rope"),
        "After the roll, click “Buy” in the green tray.",
        ["roll", "buy rope"],
        script=["dice 3 4"],
        points=["dice", "square 28", "gold 0"],
        praise="You paid 2 gold, and the rope is in the row under your name. When you have too "
        "little gold, “Buy” is dark: click “No thanks”.",
        advice="You never have to buy, but this time we want the rope.",
    )
    yield chapter.lesson(
        "Jump to a corner",
        ["go-directly"],
        at(places=["square 23"], step="go directly", gold=[4], supplies=[["rope", "hatchet"]]),
        "Each corner starts a trail to a treasure. The list at the bottom right shows what each "
        "trail may ask for. You have stopped on a Jump, so click the corner that asks for your "
        "rope and hatchet.",
        did("jumped", at="jungle"),
        "Only one line of the list shows a hatchet.",
        ["jump to jungle"],
        points=["asks", "rope 0", "hatchet 0"],
        praise="The Jungle asks for ropes and hatchets. You may go in next turn. The % in the tray "
        "was your chance of coming back with the treasure.",
        advice="Find the hatchet in the list at the bottom right, and click that corner.",
    )
    yield chapter.lesson(
        "Into the Jungle",
        ["enter", "adventure"],
        at(places=["jungle"], gold=[4], supplies=[["rope", "hatchet"]], turns=[1]),
        "On a corner, you may walk past with two dice, or go in with one. Inside, you cannot "
        "turn back before the treasure. Click “Go in”.",
        did("walked", at="jungle 1"),
        "“Go in” is the single die in the green tray.",
        ["go in"],
        script=["die 2"],
        points=["go in", "jungle"],
        praise="You are in the Jungle, on a safe space. Inside, you roll just one die each turn.",
        advice="Two dice go on round the board. Click “Go in”, the single die.",
    )
    yield chapter.lesson(
        "A challenge",
        ["challenge"],
        at(places=["square 13"], step="go directly", gold=[4, 1], supplies=[["knife"]]),
        "Spaces with a red rim are challenges. Stop on one, and you hand in what it shows, or "
        "else lose a life card (a heart). Find the ringed challenge that shows your knife. "
        "Click its trail's corner, then go in.",
        did("paid", "knife", at="ocean 2"),
        "Click the Ocean corner. When your rival has rolled, click “Go in”.",
        ["jump to ocean", "go in"],
        turns=2,
        script=["roll", "dice 4 5", "die 2"],
        points=["knife 0", "lives 0", "ocean 2", "cave 3", "desert 2", "jungle 3"],
        praise="You handed in the knife, so you kept your 3 life cards. A challenge that you "
        "only pass asks for nothing.",
        advice="The Ocean's first challenge shows a knife. Keep yours, jump there, and go in.",
    )
    nearly_there = at(places=["jungle 9"], gold=[4])
    yield chapter.question(
        "Where will you stop?",
        nearly_there,
        "You stop at a treasure even if you have steps left over. You will roll a 5. Click the "
        "space where you will stop.",
        learner(nearly_there, "roll", "die 5").place,
        why="The Jungle treasure is only 2 steps away, and the other 3 steps are not used.",
        marks=[Ring("jungle 9")],
        rules=["treasure"],
    )
    yield chapter.lesson(
        "The treasure",
        ["treasure"],
        nearly_there,
        "A treasure costs 2 keys. You have 2, so click the die.",
        did("gained", "jungle treasure"),
        "Keep both keys, and click the die in the green tray.",
        ["roll"],
        script=["die 5"],
        points=["jungle 11", "key 0"],
        praise="You have the Jungle treasure, and your rival can still get one too. Now you walk "
        "back. Buy 2 more keys before your next trip.",
        advice="You need both keys. Keep them, and click the die.",
    )
    scorpion = at(places=["desert 1"], gold=[4], supplies=[["rope", "knife"]])
    yield chapter.question(
        "How many life cards?",
        scorpion,
        "You will stop on the ringed challenge. Look at your supplies. How many life cards will "
        "you have after that?",
        learner(scorpion, "roll", "die 1").lives,
        why="It asks for an antidote, and you have none. So your 3 life cards become 2. If you "
        "must lose one and have none left, you are out of the game.",
        marks=[Ring("desert 2"), Ring("lives 0")],
        rules=["challenge"],
    )
