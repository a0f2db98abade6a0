"""Losing life cards."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, did, only
from treasures_nb.games.treasure_quest.course.chapter import Chapter, learner


def tasks(chapter: Chapter) -> Iterator[Task]:
    at = chapter.at
    bush = at(places=["jungle 1"], gold=[4], supplies=[["rope"]])
    before, later = learner(bush), learner(bush, "roll", "die 2")
    losses = {
        "The rope": (True, False),
        "A life card": (False, True),
        "The rope and a life card": (True, True),
    }
    lost = (later.supplies["rope"] < before.supplies["rope"], later.lives < before.lives)
    yield chapter.question(
        "What will you lose?",
        bush,
        "You pay a challenge only if you have all that it shows. You will stop on the ringed one, "
        "which shows a hatchet and a rope. What will you lose?",
        only(loss for loss in losses if losses[loss] == lost),
        choices=list(losses),
        why="You have no hatchet, so you cannot pay. You lose a life card, and keep the rope.",
        marks=[Ring("jungle 3"), Ring("rope 0"), Ring("hatchet 0")],
        rules=["challenge"],
    )
    yield chapter.lesson(
        "Losing a life card",
        ["challenge"],
        bush,
        "The ringed heart counts your life cards. Roll, and watch your heart and your rope.",
        lambda attempt: did("lost", "life")(attempt) and attempt.view.me.supplies["rope"] > 0,
        "Keep the rope, and click the die.",
        ["roll"],
        script=["die 2"],
        points=["jungle 3", "lives 0", "rope 0"],
        praise="You have 2 life cards left, and you still have the rope. Next turn you walk on.",
        advice="Keep the rope this time, to see that the challenge does not take it.",
    )
    one_key = at(places=["jungle 9"], gold=[4], keys=[1])
    yield chapter.question(
        "How many keys will be left?",
        one_key,
        "The treasure is like a challenge that asks for 2 keys. You will reach it with only 1. "
        "How many keys will you have after that?",
        learner(one_key, "roll", "die 3").keys,
        why="You cannot pay, so you keep your 1 key and lose a life card.",
        marks=[Ring("jungle 11"), Ring("key 0")],
        rules=["treasure"],
    )
    yield chapter.lesson(
        "Too few keys",
        ["treasure"],
        one_key,
        "With too few keys, you get no treasure. Roll, and watch your heart and your key.",
        lambda attempt: did("lost", "life")(attempt) and attempt.view.me.keys > 0,
        "Keep the key, and click the die.",
        ["roll"],
        script=["die 3"],
        points=["jungle 11", "lives 0", "key 0"],
        praise="You lost a life card and kept your key. Now you must walk back with no treasure.",
        advice="Keep the key this time, to see that the treasure does not take it.",
    )
    last = at(places=["jungle 7"], gold=[4], lives=[0], supplies=[["rope"]])
    stops = [learner(last, "roll", f"die {pips}") for pips in range(1, 7)]
    yield chapter.question(
        "Which space ends your game?",
        last,
        "With 0 life cards you still play. But if you must lose one more, you are out of the "
        "game. Click the one space ahead of you that would put you out.",
        only(stop.place for stop in stops if stop.is_out),
        why="That challenge asks for arrows, and you have none. You could pay the rope, or the "
        "2 keys for the treasure.",
        marks=[Ring("jungle 7"), Ring("lives 0")],
        rules=["last-life"],
    )
    yield chapter.lesson(
        "Game over",
        ["last-life"],
        last,
        "This is only practice, so the die will be unlucky. Roll, and see what happens.",
        did("lost", "game"),
        "Click the die.",
        ["roll"],
        script=["die 3"],
        points=["lives 0", "jungle 10"],
        praise="You had no arrows and no life card, so you are out. The others play on. Even the "
        "last one left needs all four treasures to win.",
        advice="Click the die.",
    )
    diver = at(places=["ocean 1"], gold=[4], supplies=[["knife", "arrows"]])
    stops = [learner(diver, "roll", f"die {pips}") for pips in range(1, 7)]
    yield chapter.question(
        "Which challenge would hurt?",
        diver,
        "You are in the Ocean, about to roll. Look at your supplies. Click the one space that "
        "would cost you a life card.",
        only(stop.place for stop in stops if stop.lives < learner(diver).lives),
        why="It asks for an antidote, and you have none. You could pay the knife or the arrows.",
        marks=[Ring("ocean 1")],
        rules=["challenge"],
    )
