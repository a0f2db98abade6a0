"""Turns that need a plan."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, only
from treasures_nb.games.nobeard.course import deeds
from treasures_nb.games.nobeard.course.tables import (
    NO_SPOT,
    ONE_SHORT,
    lays_over,
    ringed,
    seen,
    table,
)
from treasures_nb.games.nobeard.engine.faces import upright
from treasures_nb.kit import Attempt, Game, Lesson, Question, State, won_alone

_CHAPTER = "Puzzles"


def puzzles(game: Game) -> Iterator[Task]:
    rivals = ["gg/gg", "gg/gm", "mm/mm", "rr/rr"]
    yield Lesson(
        "Make room for the X",
        ["overlap", "goal"],
        table(game, NO_SPOT, "", hands=[["gg/mr", "mr/rm"], rivals]),
        "Your goal card fits nowhere yet. It needs a spot, such as 2 groves side by side at the "
        "edge of the map. Make one at the 2 ringed symbols. Then win on your next turn.",
        won_alone,
        "Take the card with 2 groves. Turn it until its mountain and river match the ringed ones.",
        ["lay mg/rg at 6, 7", "goal gx/gr at 7, 7"],
        script=["lay mg/gg at 2, 0"],  # wholly on the map, so that it spoils no spot
        marks=ringed((6, 7), (6, 8)),
        lost=lambda attempt: len(attempt.moves) > 1 or not _ready_after(attempt)[0],
        praise="You made a spot for your goal card, and found the treasure!",
        miss=_no_treasure,
        puzzle=True,
        chapter=_CHAPTER,
    )
    yield Lesson(
        "Do not help your rival",
        ["overlap"],
        table(game, ONE_SHORT, "gm/mg gr/rg", rival="groves and mountains"),
        "You need 1 more grove. Your rival moves next, and needs 1 grove and 1 mountain. Choose "
        "the card that can add a grove without adding a mountain, and lay it so.",
        lambda attempt: bool(attempt.moves) and _ready_after(attempt) == [True, False],
        "Take the card with rivers. Pick a pin where a grove sticks out into the sea.",
        ["lay gr/rg at 3, 5"],
        marks=[Ring("groves"), Ring("mountains")],
        lost=lambda attempt: not _ready_after(attempt)[1],
        praise="20 groves, and still only 9 mountains. Your goal is ready, and your rival's is "
        "not.",
        miss=_helped_or_wasted,
        puzzle=True,
        chapter=_CHAPTER,
    )

    risky = table(game, ONE_SHORT, "gm/rr gr/rr mm/rr", rival="groves and mountains")
    safe = only(
        upright(lay.face)
        for lay in lays_over(risky, (5, 0), (6, 0))
        if _ready(risky.after(lay)) == [True, False]
    )
    yield Question(
        "The safe card",
        risky,
        "You need a grove, but a new mountain would help your rival. Which card should you lay on "
        "the 2 ringed rivers? Click it.",
        safe,
        why="It adds a grove and a river. The other two cards would add a mountain.",
        marks=ringed((5, 0), (6, 0)),
        rules=["goal"],
        hint="Cover 2 rivers on each card with your finger. What is left lands on the sea.",
        chapter=_CHAPTER,
    )


def _ready(state: State) -> list[bool]:
    """For each seat, whether its goal card could be laid."""
    rules, position = seen(state).rules, state.raw
    return [bool(rules.goal_moves(position.chart, goal)) for goal in position.goals]


def _ready_after(attempt: Attempt) -> list[bool]:
    return _ready(attempt.lesson.position.after(attempt.moves[0]))


def _no_treasure(attempt: Attempt) -> str:
    if _ready_after(attempt)[0]:
        return "You made a spot, but then you laid a map card. Lay your goal card to win."
    return "Your first card made no spot for your goal card. Add 2 groves beside the rings."


def _helped_or_wasted(attempt: Attempt) -> str:
    if _ready_after(attempt)[1]:
        return f"{deeds.the_addition(attempt)} That was all your rival needed, so they won first."
    return f"{deeds.the_addition(attempt)} You needed a grove."
