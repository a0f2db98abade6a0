"""The Treasure Chest, and the cards that are kept for later."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, did
from treasures_nb.games.treasure_quest.course.chapter import Chapter, learner


def tasks(chapter: Chapter) -> Iterator[Task]:
    at = chapter.at
    yield chapter.lesson(
        "The Treasure Chest",
        ["chest"],
        at(places=["square 12"], gold=[4], keys=[1], turns=[1]),
        "Stop on a Chest, and you draw a card. It may give you things, or send you to another "
        "space. You need a second key. Roll, read your card, and get one.",
        lambda attempt: attempt.view.me.keys == 2,
        "The card sends you to the Store. The key is the last thing in the green tray.",
        ["roll", "buy key"],
        script=["dice 2 4", "draw market day"],
        points=["square 18", "key 0"],
        praise="The card sent you to the Store, where you bought a key for 3 gold. A space that "
        "you are sent to works as usual.",
        advice="Keep your key, and buy a second one at the Store.",
    )
    yield chapter.lesson(
        "Cards to keep",
        ["kept-cards"],
        at(places=["cave 10"], treasures=[["cave"]], gold=[4], keys=[0], cards=[["escape"]]),
        "Some chest cards are kept for later. Escape takes you from a trail straight to its "
        "corner. You have the treasure, so save yourself the walk: click Escape.",
        lambda attempt: attempt.happened("kept-cards") and attempt.view.me.place == "cave",
        "The Escape button is under the die.",
        ["escape"],
        script=["die 2"],
        points=["play escape", "cave"],
        praise=lambda attempt: (
            "You are out, with your treasure. "
            + ("You still get your roll." if attempt.view.is_my_turn else "The card is used up.")
        ),
        advice="Click Escape, under the die.",
    )
    yield chapter.lesson(
        "The Go Directly card",
        ["kept-cards"],
        at(
            places=["square 8"],
            treasures=[["ocean", "cave", "jungle"]],
            gold=[1],
            cards=[["go directly"]],
        ),
        "The other card that you keep is Go Directly. It takes you from anywhere to any corner. "
        "Click Go Directly, then the corner of the treasure that you still need.",
        did("jumped", at="desert"),
        "Your treasures are in the bottom row under your name. The orange one is missing.",
        ["go directly to desert"],
        script=["dice 1 3"],
        points=["play go directly", "desert treasure 0"],
        praise="You are at the Desert, and the card goes back under the pile.",
        advice="You still need the Desert treasure. Click Go Directly, then the Desert.",
        stop_at=["kept-cards"],
    )
    yield chapter.lesson(
        "Saved by a card",
        ["kept-cards", "challenge"],
        at(places=["jungle 1"], gold=[4], lives=[0], cards=[["escape"]]),
        "When you cannot pay a challenge, you may play a kept card instead of losing a life "
        "card. You have no life card left! Roll first, then click Escape.",
        lambda attempt: did("noted", "danger")(attempt) and attempt.view.me.place == "jungle",
        "Click the die. The green tray then offers Escape.",
        ["roll", "escape"],
        script=["die 2"],
        points=["jungle 3", "lives 0"],
        praise="The card saved you. You are back on the corner, and still in the game.",
        advice="Roll first. When you have stopped on the challenge, click Escape.",
        stop_at=["kept-cards"],
    )
    deep = at(places=["desert 8"], gold=[4], cards=[["escape"]])
    yield chapter.question(
        "Where does Escape lead?",
        deep,
        "You play your Escape card here. Click the space that it takes you to.",
        learner(deep, "escape").place,
        why="Escape takes you to the corner of the trail that you are on: here, the Desert.",
        marks=[Ring("desert 8"), Ring("escape 0")],
        rules=["kept-cards"],
    )
    shark = at(places=["ocean 6"], gold=[4], lives=[2], cards=[["go directly"]])
    yield chapter.question(
        "What does the card save?",
        shark,
        "You will stop on the ringed challenge with no arrows, and then play Go Directly. How "
        "many life cards will you have after that?",
        learner(shark, "roll", "die 1", "go directly to cave").lives,
        why="You play the card instead of losing a life card, so you still have 2.",
        marks=[Ring("ocean 7"), Ring("lives 0")],
        rules=["kept-cards"],
    )
