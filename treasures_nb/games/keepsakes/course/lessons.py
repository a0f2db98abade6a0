"""The course. The learner has seat 0, and is Fern the fox once characters are picked."""

from functools import cache

from treasures_nb.games._shared import Task
from treasures_nb.games.keepsakes.course.action_cards import action_cards
from treasures_nb.games.keepsakes.course.basics import basics
from treasures_nb.games.keepsakes.course.drawing import drawing, full_hand
from treasures_nb.games.keepsakes.course.puzzles import puzzles
from treasures_nb.games.keepsakes.course.shopping import shopping
from treasures_nb.games.keepsakes.course.walking import walking
from treasures_nb.kit import Game


@cache
def build_course(kind: type[Game]) -> tuple[Task, ...]:
    game = kind()
    chapters = basics, walking, shopping, drawing, full_hand, action_cards, puzzles
    return tuple(task for chapter in chapters for task in chapter(game))
