"""The standards of our own courses can fail."""

from dataclasses import replace

import pytest

import treasures_nb as tnb
from tests.games import courses

GAME = tnb.TreasureQuest()
HERE, THERE = GAME.position(), GAME.position(places=["square 8"])
ROLL = tnb.Lesson("Roll", ["roll"], HERE, "Roll.", "roll", "", ["roll"])
BEFORE, AFTER = (tnb.Question("Ask", position, "Say.", 1) for position in (HERE, THERE))
SOUND = [BEFORE, ROLL, AFTER]


@pytest.mark.parametrize(
    ("check", "course", "complaint"),
    [
        (courses.check_basics, [replace(ROLL, chapter="Dice")], "comes first"),
        (courses.check_basics, [ROLL] * 7, "6 lessons"),
        (courses.check_basics, [AFTER] * 3, "2 questions"),
        (courses.check_basics, [replace(ROLL, text="Roll. " * 251)], "251 words"),
        (courses.check_chapters, [BEFORE, ROLL], "does not end with a question"),
        (courses.check_chapters, [ROLL, BEFORE, AFTER], "on a lesson's position"),
        (courses.check_chapters, [AFTER, replace(AFTER, chapter="Dice"), AFTER], "two pieces"),
        (courses.check_nothing_passes_unread, [ROLL], "only a click"),
        (courses.check_nothing_passes_unread, [AFTER, ROLL], "only a click"),
    ],
)
def test_a_course_that_falls_short_fails(check, course, complaint):
    check(SOUND)
    with pytest.raises(AssertionError, match=complaint):
        check(course)
