"""A course is one row of lessons and questions, chapter after chapter."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from treasures_nb.core.teaching.lesson import Lesson
from treasures_nb.core.teaching.question import Question
from treasures_nb.core.words import plain

Task = Lesson | Question


class Chapter(NamedTuple):
    name: str
    places: range  # of its tasks in the course

    def is_called(self, name: str) -> bool:
        return plain(self.name) == plain(name)


def chapters(course: Sequence[Task]) -> list[Chapter]:
    """Each run of tasks that name the same chapter."""
    found = []
    for _, run in groupby(range(len(course)), lambda place: plain(course[place].chapter)):
        places = list(run)
        found.append(Chapter(course[places[0]].chapter, range(places[0], places[-1] + 1)))
    return found


def place_of_rule(course: Sequence[Task], rule: str) -> int | None:
    """Where the first lesson that teaches `rule` is, or the prediction that leads up to it."""
    for place, task in enumerate(course):
        if isinstance(task, Lesson) and rule in task.rules:
            return place - 1 if place and is_prediction(course[place - 1], task) else place
    return None


def is_prediction(task: Task, following: Task) -> bool:
    """Whether `task` asks what the lesson after it will show."""
    is_pair = isinstance(task, Question) and isinstance(following, Lesson)
    return is_pair and task.position == following.position
