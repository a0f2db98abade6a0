"""The course. The learner has seat 0, and the dice are fixed wherever the story needs it."""

from functools import cache

from treasures_nb.games.treasure_quest.course import inside, track
from treasures_nb.kit import Lesson


@cache
def course() -> tuple[Lesson, ...]:
    return (
        *track.shopping(),
        *inside.adventuring(),
        *track.short_cuts(),
        *inside.finishing(),
    )
