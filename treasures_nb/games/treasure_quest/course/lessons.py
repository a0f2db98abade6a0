"""The course. The learner has seat 0, and the dice are fixed wherever the story needs it."""

from functools import cache, partial

from treasures_nb.games.treasure_quest.course import inside, track
from treasures_nb.kit import Game, Lesson


@cache
def build_course(kind: type[Game]) -> tuple[Lesson, ...]:
    game = partial(kind, any_time=True)  # as printed, and as the start screen offers it
    return (
        *track.shopping(game),
        *inside.adventuring(game),
        *track.short_cuts(game),
        *inside.finishing(game),
    )
