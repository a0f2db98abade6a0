"""The way back, the Secret Passage, and being sent inside."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, allows, did
from treasures_nb.games.treasure_quest.course.chapter import Chapter, learner


def tasks(chapter: Chapter) -> Iterator[Task]:
    at = chapter.at
    leaving = at(places=["jungle 2"], treasures=[["jungle"]], keys=[0], gold=[1])
    yield chapter.question(
        "Where will you come out?",
        leaving,
        "You are walking back to the Jungle corner. Steps left over there go on clockwise round "
        "the board. You will roll a 4. Click the space where you will stop.",
        learner(leaving, "roll", "die 4").place,
        why="2 steps take you to the corner, and 2 more take you up to “+5”.",
        marks=[Ring("jungle 2")],
        rules=["exit"],
    )
    yield chapter.lesson(
        "The way out",
        ["exit"],
        leaving,
        "You walk back over the same spaces, and their challenges count again. You are past "
        "them all now, so roll.",
        did("walked", at="jungle"),
        "Click the die.",
        ["roll"],
        script=["die 4"],
        points=["jungle"],
        praise="You are out, and “+5” gave you 5 gold as usual. Next turn you roll two dice again.",
        advice="Click the die.",
    )
    yield chapter.lesson(
        "The Secret Passage",
        ["secret-passage"],
        at(places=["cave 1"], gold=[4], supplies=[["map"]]),
        "Stop on the Secret Passage on your way in, and a map takes you straight to the "
        "treasure. Roll, then use your map.",
        did("gained", "cave treasure"),
        "After the roll, click “Use a map”.",
        ["roll", "take passage"],
        script=["die 3"],
        points=["cave 4", "cave 10", "map 0"],
        praise="You skipped three challenges, and paid 2 keys for the treasure. The passage "
        "works only on the way in.",
        advice="Keep the map and both keys. Roll, then click “Use a map”.",
    )
    yield chapter.lesson(
        "Sent inside",
        ["sent-in"],
        at(places=["jungle 4"], headings=["either"], gold=[4], keys=[0]),
        "A chest card has sent you into the Jungle. Just this once, you roll and then choose "
        "your way: in or out. You have no keys, so which way is wise?",
        did("chose", "out"),
        "A treasure costs 2 keys. Roll, then click “Head out”.",
        ["roll", "head out"],
        script=["die 3"],
        points=["jungle 4", "key 0"],
        praise="With no keys, the treasure would only cost you a life card. You now keep going "
        "out.",
        advice="With no keys you cannot get the treasure, so head out.",
    )
    back = at(places=["desert 7"], treasures=[["desert"]], keys=[0], gold=[1], supplies=[["map"]])
    yield chapter.question(
        "May you use your map?",
        back,
        "You have the Desert treasure and a map. On your way back, you will stop on the ringed "
        "Secret Passage. May you use it?",
        allows(back, "roll", "die 2", "take passage"),
        why="The passage works only on the way in. On the way back it is just a safe space.",
        marks=[Ring("desert 5"), Ring("map 0")],
        rules=["secret-passage"],
    )
    homeward = at(places=["cave 2"], treasures=[["cave"]], keys=[0], gold=[1])
    yield chapter.question(
        "Out of the Cave",
        homeward,
        "You are walking back with the Cave treasure, and you will roll a 6. Click the space "
        "where you will stop.",
        learner(homeward, "roll", "die 6").place,
        why="2 steps take you to the corner, and 4 more take you clockwise to the antidote.",
        marks=[Ring("cave 2")],
        rules=["exit"],
    )
