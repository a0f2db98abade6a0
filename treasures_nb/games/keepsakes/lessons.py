"""The course."""

from treasures_nb.core.lesson import Lesson


def course() -> tuple[Lesson, ...]:
    return ()
