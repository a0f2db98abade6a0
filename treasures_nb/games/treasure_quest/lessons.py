"""The course. The learner has seat 0, and the dice are fixed wherever the story needs it."""

from functools import cache

from treasures_nb.core.lesson import Lesson
from treasures_nb.games.treasure_quest import lessons_inside, lessons_track


@cache
def course() -> tuple[Lesson, ...]:
    return (
        *lessons_track.shopping(),
        *lessons_inside.adventuring(),
        *lessons_track.short_cuts(),
        *lessons_inside.finishing(),
    )
