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


def chapters_shown(course: Sequence[Task]) -> list[Chapter]:
    """A teacher's pick from a game's chapters is one row, since all of it is meant to be done."""
    found = chapters(course)
    is_in_order = len({plain(chapter.name) for chapter in found}) == len(found)
    if is_in_order and not (len(found) > 1 and is_a_pick(course)):
        return found
    return [Chapter(found[0].name, range(len(course)))]


def is_a_pick(course: Sequence[Task]) -> bool:
    """Whether it has a part of one of a game's own chapters."""
    given = {(task.chapter, task.title) for task in course}
    for game in {type(task.position.game) for task in course}:
        own = game.course()
        for chapter in chapters(own):
            held = [(own[place].chapter, own[place].title) in given for place in chapter.places]
            if any(held) and not all(held):
                return True
    return False


def place_of_rule(course: Sequence[Task], rule: str) -> int | None:
    """Where the first lesson that teaches `rule` is."""
    for place, task in enumerate(course):
        if isinstance(task, Lesson) and rule in task.rules:
            return place
    return None


def is_prediction(task: Task, following: Task) -> bool:
    """Whether `task` asks what the lesson after it will show."""
    is_pair = isinstance(task, Question) and isinstance(following, Lesson)
    return is_pair and task.position == following.position
