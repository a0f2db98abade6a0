"""A teacher hears of a slip when the course is made. What could run before still does."""

import warnings

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig
from treasures_nb.core.teaching.slips import slips_in_lesson
from treasures_nb.testing.course import endings

POSITION = Dig().position(hands=[[1, 2], []])


def lesson(title="Bank", **changes):
    fields = {"text": "Bank a coin.", "goal": "bank", "hint": "", "solution": ["bank 1"]}
    return tnb.Lesson(title, ["bank"], POSITION, **fields | changes)


def banked_twice(attempt):
    return attempt.happened("bank") == 2


def first_coin(attempt):
    return attempt.moves[0].coin


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"solution": ["dig"]}, "does not meet its goal"),
        ({"solution": ["digg"]}, "Did you mean 'dig'"),
        ({"solution": ["bank 3"]}, "Refused: You hold no 3"),
        ({"solution": None}, "solution is a list"),
        ({"goal": lambda attempt: True}, "met before the learner acts"),
        ({"goal": "bonk"}, "Did you mean 'bank'"),
        ({"goal": ["bank"]}, "no rule"),
        ({"goal": first_coin}, "goal raises IndexError before the first move"),
        ({"goal": lambda: True}, "goal raises TypeError"),
        ({"goal": "dig", "solution": ["dig"], "script": ["fnid 1"]}, "script.*'fnid 1'"),
        ({"marks": [tnb.Ring("moon")]}, "no place 'moon'"),
        ({"praise": lambda attempt: attempt.coins}, "praise raises AttributeError after 'bank 1'"),
        ({"praise": lambda attempt: None}, "praise gives None"),
        ({"lost": True}, "lost is a function"),
        ({"chapter": ""}, "chapter is a name"),
    ],
)
def test_what_cannot_run_is_refused(changes, words):
    with pytest.raises(tnb.UsageError, match=f"^Lesson 'Bank': (?!Lesson).*{words}"):
        tnb.learn([lesson("Sound"), lesson(**changes)])


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (
            {"goal": banked_twice, "solution": ["bank 1", "bank 2"], "moves": 1},
            "takes 2 moves, and moves=1",
        ),
        ({"moves": 0}, "from 1 up"),
        ({"moves": "2"}, "from 1 up"),
        ({"script": ["fnid 1"]}, "script has 'fnid 1'"),
        ({"goal": "dig", "solution": ["dig"], "script": ["find 99"]}, "'find 99' in its script"),
        ({"points": ["moon"]}, "points at 'moon'"),
        ({"points": [("dig", "moon")]}, "points at 'moon'"),
        ({"solution": ["bank 1", "bank 2"]}, "met before its solution comes to 'bank 2'"),
        ({"solution": ["bank 3", "bank 1"]}, "cannot be made by clicks.*You hold no 3"),
        ({"goal": lambda a: a.moves and first_coin(a)}, "goal raises AttributeError after 'dig'"),
        ({"miss": lambda attempt: f"{first_coin(attempt)}?"}, "miss raises AttributeError"),
        ({"hint": None}, "hint is None"),
        ({"title": "Sound", "text": "Other words."}, "same title"),
    ],
)
def test_what_can_run_does_so_with_a_warning(changes, words):
    with pytest.warns(UserWarning, match=f"^Lesson '(Bank|Sound)': .*{words}") as heard:
        course = tnb.learn([lesson("Sound"), lesson(**changes)])
    assert [one.filename for one in heard] == [__file__]
    course.go(1)
    assert course.attempt.status == "open"


def test_a_chapter_in_two_pieces_is_shown_as_one_row():
    names = {"A": "Coins", "B": "Sand", "C": "coins"}
    with pytest.warns(UserWarning, match="Lesson 'C': its chapter 'coins' has ended"):
        course = tnb.learn([lesson(title, chapter=name) for title, name in names.items()])
    assert len(course.chapters) == 1


def test_a_users_game_opens_though_a_later_lesson_is_broken():
    class Taught(Dig):
        @classmethod
        def course(cls):
            return [lesson("Sound"), lesson(goal=first_coin)]

    with pytest.warns(UserWarning, match="Lesson 'Bank': its goal raises"):
        assert tnb.learn(Taught).lesson.title == "Sound"


def test_a_board_that_raises_does_not_keep_the_course_from_opening(monkeypatch):
    monkeypatch.setattr(Dig.board_type, "clicks_for", lambda *_: 1 / 0)
    with pytest.warns(UserWarning, match="Lesson 'Bank': playing it raises ZeroDivisionError"):
        tnb.learn(lesson())


def test_a_lesson_as_long_as_a_game_is_checked_in_a_few_moves():
    asked = []

    def goal(attempt):
        asked.append(len(attempt.moves))
        return attempt.happened("sell")

    start = tnb.TreasureQuest().position()
    tnb.learn(tnb.Lesson("Sell", [], start, "Sell.", goal, "", ["sell key"], moves=5000))
    assert max(asked) <= 5


def test_a_script_may_wait_for_a_line_that_is_not_the_solution():
    with warnings.catch_warnings(action="error"):
        tnb.learn(lesson(script=["find 2"]))


@pytest.mark.slow
@pytest.mark.parametrize("name", tnb.GAMES)
def test_our_own_lessons_have_no_slip(name):
    assert [slip for one in tnb.lessons(name) for slip in slips_in_lesson(one)] == []


def test_endings_are_every_line_once_with_the_solution_first():
    played = [([*map(str, one.moves)], one.status) for one in endings(lesson())]
    assert played == [(["bank 1"], "met"), (["dig"], "missed"), (["bank 2"], "met")]
    assert len(list(endings(lesson(), 2))) == 2
