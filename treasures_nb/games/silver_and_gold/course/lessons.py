"""The course. The learner has seat 0, and marks last wherever the turn has to be scored."""

from functools import cache

from treasures_nb.games._shared import Task
from treasures_nb.games.silver_and_gold.course import basics, puzzles, rounds, scoring, symbols
from treasures_nb.games.silver_and_gold.course.chapter import Chapter
from treasures_nb.kit import Game

_CHAPTERS = {
    "Basics": basics.tasks,
    "Coins, palms and crosses": symbols.tasks,
    "Rounds and new maps": rounds.tasks,
    "Seals and scores": scoring.tasks,
    "Puzzles": puzzles.tasks,
}


@cache
def build_course(kind: type[Game]) -> tuple[Task, ...]:
    return tuple(task for name, tasks in _CHAPTERS.items() for task in tasks(Chapter(name, kind)))
