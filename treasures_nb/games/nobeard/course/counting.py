"""What adds to the map's counts, and when a goal is ready."""

from collections.abc import Iterator

from treasures_nb.games._shared import Ring, Task, only, turn_is_over
from treasures_nb.games.nobeard.course import deeds
from treasures_nb.games.nobeard.course.tables import (
    ONE_SHORT,
    READY,
    lays_over,
    may_lay_goal,
    ringed,
    seen,
    table,
)
from treasures_nb.games.nobeard.engine import spots
from treasures_nb.games.nobeard.engine.chart import footprint
from treasures_nb.games.nobeard.engine.faces import CROSS
from treasures_nb.games.nobeard.engine.moves import LayGoal
from treasures_nb.kit import Attempt, Game, Lesson, Question

_CHAPTER = "Counting"


def counting(game: Game) -> Iterator[Task]:
    yield Lesson(
        "Only new symbols count",
        ["overlap"],
        table(game, "", "gg/mm", laid=["gg/mm at 0, 0", "gr/mr at 1, 0"]),
        "The numbers at the top count the map's symbols. They go up only when a symbol lands on "
        "the sea. Lay your card so that it adds nothing at all.",
        lambda attempt: bool(attempt.moves) and not any(deeds.added(attempt).values()),
        "Do not turn it. Its four symbols are already on the map, on the left.",
        ["lay gg/mm at 0, 0"],
        marks=[Ring("groves"), Ring("rivers"), Ring("mountains")],
        lost=turn_is_over,
        praise="Still 2 of each! That is a fair move, and handy when new symbols would only help "
        "a rival.",
        miss=deeds.addition_and("Keep all 4 of its symbols on the map."),
        chapter=_CHAPTER,
    )

    one_short = table(game, ONE_SHORT, "gg/gg mm/rr")
    yield Question(
        "Is 19 enough?",
        one_short,
        "You need 20 groves, and the map shows 19. Your goal card has 2 groves on it. May you lay "
        "your goal card now?",
        may_lay_goal(one_short),
        why="The map must show all 20 before your goal card goes down. Its own groves never help.",
        marks=[Ring("groves"), Ring(spots.GOAL)],
        rules=["goal"],
        hint="Read the last line under your goal card.",
        chapter=_CHAPTER,
    )
    yield Lesson(
        "Not yet!",
        ["goal"],
        one_short,
        "Your goal card must wait, because the map is 1 grove short. More than 20 is fine too. Lay "
        "a map card that adds groves.",
        lambda attempt: bool(deeds.added(attempt).get("groves")),
        "Take the card with 4 groves. Pick a pin at the edge, where half of it lands on the sea.",
        ["lay gg/gg at 0, 5"],
        marks=[Ring("groves")],
        lost=turn_is_over,
        praise=_enough_groves,
        miss=deeds.addition_and("You need a new grove to land on the sea."),
        chapter=_CHAPTER,
    )

    notch = table(game, "ggr / mmr / .mr", "gm/mm")
    lay = only(lays_over(notch, (0, 2), (1, 1)))
    yield Question(
        "How many are new?",
        notch,
        "Your card covers the 3 ringed mountains. How many symbols does it add to the map?",
        sum(seen(notch).adds(lay).values()),
        why="3 of its 4 symbols lie on the map's mountains. Only its grove lands on the sea.",
        marks=ringed((0, 1), (1, 1), (1, 2)),
        rules=["overlap"],
        hint="Your card has 4 symbols. How many of them land on the sea?",
        chapter=_CHAPTER,
    )
    ready = table(game, READY, "mm/mm")
    treasure = only(one for one in lays_over(ready, (0, 5), (1, 5)) if isinstance(one, LayGoal))
    cross = only(cell for cell, symbol in footprint(treasure).items() if symbol == CROSS)
    yield Question(
        "Where is the treasure?",
        ready,
        "You lay your goal card without turning it, with its 2 groves on the 2 ringed groves. "
        "Click the place in the sea where its red X lands.",
        spots.cell(*cross),
        why="On your goal card, the X is below the right-hand grove. It lands on the sea, so you "
        "win.",
        marks=ringed((0, 5), (1, 5)),
        rules=["goal"],
        hint="Look at your goal card. Which grove is the X under?",
        chapter=_CHAPTER,
    )


def _enough_groves(attempt: Attempt) -> str:
    return (
        f"Now the map shows {attempt.view.counts['groves']} groves and "
        f"{attempt.view.counts['rivers']} rivers. That was your turn, so your goal card must wait "
        "for your next one."
    )
