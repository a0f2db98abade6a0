"""Choosing an adventure by its chances."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, did
from treasures_nb.games.treasure_quest.course.chapter import Chapter
from treasures_nb.games.treasure_quest.engine.risk import percent
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES
from treasures_nb.games.treasure_quest.engine.view import QuestView
from treasures_nb.kit import Attempt


def tasks(chapter: Chapter) -> Iterator[Task]:
    at = chapter.at
    choosing = at(
        places=["square 4"],
        step="go directly",
        dice=[2, 2],  # the extra turn puts the card of chances in the middle at once
        gold=[4],
        lives=[1],
        supplies=[["pick", "pick", "rope"]],
    )
    yield chapter.lesson(
        "Your chances",
        ["go-directly"],
        choosing,
        "The green tray shows your chance to bring each treasure back. 50% means one trip in "
        "every two, and more is better. Jump to the corner with your best chance.",
        did("jumped", at=_safest(choosing.view(0))),
        "Click the highest number in the green tray.",
        ["jump to cave"],
        points=["choose ocean", "choose cave", "choose desert", "choose jungle"],
        praise=_chance_in_the_cave,
        advice="Keep your things, and click the highest number in the green tray.",
        stop_at=["sell"],
    )
    packed = at(places=["square 8"], gold=[4], lives=[1], supplies=[["antidote"] * 2 + ["pick"]])
    yield chapter.question(
        "Where are you safest?",
        packed,
        "You have 2 antidotes and a pick. Look at the list at the bottom right. Which trail gives "
        "you the best chance?",
        _safest(packed.view(0)).title(),
        choices=[name.title() for name in ADVENTURES],
        why="The Desert asks for 2 antidotes, a pick and a knife. You lack only the knife.",
        marks=[Ring("asks")],
        rules=["challenge"],
    )


def _safest(view: QuestView) -> str:
    return max(ADVENTURES, key=lambda adventure: view.risk(adventure).treasure)


def _chance_in_the_cave(attempt: Attempt) -> str:
    chance = percent(attempt.view.risk("cave").treasure)
    return (
        f"Your picks and rope give you {chance} in the Cave. The card in the middle also shows "
        "your chance to lose a life card."
    )
