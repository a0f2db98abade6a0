"""The course. The learner has seat 0, and the dice are fixed wherever the story needs it."""

from functools import cache, partial

from treasures_nb.games._shared import Task
from treasures_nb.games.treasure_quest.course import (
    basics,
    cards,
    chances,
    danger,
    gold,
    shopping,
    short_cuts,
    trails,
    winning,
)
from treasures_nb.games.treasure_quest.course.chapter import Chapter
from treasures_nb.kit import Game

_CHAPTERS = {
    "Basics": basics.tasks,
    "Shopping": shopping.tasks,
    "Gold and gifts": gold.tasks,
    "Danger": danger.tasks,
    "Choosing a trail": chances.tasks,
    "In and out": trails.tasks,
    "Chest cards": cards.tasks,
    "Short cuts": short_cuts.tasks,
    "Winning": winning.tasks,
}


@cache
def build_course(kind: type[Game]) -> tuple[Task, ...]:
    game = partial(kind, any_time=True)  # as printed, and as the start screen offers it
    return tuple(task for name, tasks in _CHAPTERS.items() for task in tasks(Chapter(name, game)))
