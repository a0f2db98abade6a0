"""The course. The learner has seat 0, and the dice are fixed wherever the story needs it."""

from functools import cache

from treasures_nb.games.treasure_quest.course import inside, track
from treasures_nb.kit import Game, Lesson


@cache
def build_course(game: type[Game]) -> tuple[Lesson, ...]:
    return (
        *track.shopping(game),
        *inside.adventuring(game),
        *track.short_cuts(game),
        *inside.finishing(game),
    )
