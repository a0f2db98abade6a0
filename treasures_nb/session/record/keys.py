"""What a lesson is known by in a record, wherever it stands in whichever course."""

from collections.abc import Sequence
from typing import NamedTuple

from treasures_nb.core.model.chance import digest
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.state import without_memory
from treasures_nb.core.teaching.chapters import Task
from treasures_nb.core.teaching.question import Question


class Key(NamedTuple):
    game: str
    title: str
    variant: str = ""  # tells a teacher's lesson from others of its title

    @property
    def is_games_own(self) -> bool:
        return not self.variant.strip("+")

    def __str__(self) -> str:
        return f"{self.game}/{self.title}{self.variant}"


def keys_of(tasks: Sequence[Task]) -> list[Key]:
    """A game's own lesson goes by its title, so that its mark outlasts a rewording. Any other
    goes by what it asks too, since two teachers may choose the same titles."""
    own = {(task.position.game.name, task.title): task for task in own_tasks(tasks)}
    keys: list[Key] = []
    for task in tasks:
        key = Key(task.position.game.name, task.title)
        namesake = own.get((key.game, key.title))
        is_own = namesake is task or (namesake and _fingerprint(namesake) == _fingerprint(task))
        if not is_own:
            key = key._replace(variant=f" #{_fingerprint(task):016x}")
        while key in keys:  # the same lesson, set again
            key = key._replace(variant=f"{key.variant}+")
        keys.append(key)
    return keys


def games_of(tasks: Sequence[Task]) -> list[type[Game]]:
    return list(dict.fromkeys(type(task.position.game) for task in tasks))


def own_tasks(tasks: Sequence[Task]) -> list[Task]:
    """The whole courses of the games that `tasks` are about."""
    return [task for game in games_of(tasks) for task in game.course()]


def _fingerprint(task: Task) -> int:
    """Records hold it, so it must not change."""
    position = task.position
    set_up = (position.game.name, position.game.options.model_dump(exclude_defaults=True))
    if isinstance(task, Question):
        asked: tuple[str, ...] = (task.right_answer,)
    else:
        goal = task.goal if isinstance(task.goal, str) else ""
        asked = (goal, *map(str, (*task.solution, *task.script)))
    return digest(repr(set_up), repr(without_memory(position)), task.title, task.text, *asked)
