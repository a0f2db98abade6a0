"""The course. The learner has seat 0, and always wants 20 groves and 10 rivers."""

from functools import cache

from treasures_nb.games._shared import Task
from treasures_nb.games.nobeard.course.basics import basics
from treasures_nb.games.nobeard.course.counting import counting
from treasures_nb.games.nobeard.course.dead_ends import dead_ends
from treasures_nb.games.nobeard.course.puzzles import puzzles
from treasures_nb.games.nobeard.course.stuck import stuck
from treasures_nb.kit import Game


@cache
def build_course(kind: type[Game]) -> tuple[Task, ...]:
    game = kind()
    chapters = basics, counting, stuck, dead_ends, puzzles
    return tuple(task for chapter in chapters for task in chapter(game))
