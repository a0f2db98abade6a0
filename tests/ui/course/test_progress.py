"""A pupil's progress is kept, whatever else is open."""

import json
import shutil
from dataclasses import replace

import pytest

import treasures_nb as tnb
from tests.ui.course.test_player import lesson
from tests.ui.person import Person, script
from tests.ui.start.test_kept_list import RELEASED
from treasures_nb.core.model.chance import digest
from treasures_nb.session import stores
from treasures_nb.session.record.progress import Progress

TITLES = ["One", "Two", "Three", "Four"]


def opened(**changes):
    return Person(tnb.learn([replace(lesson(title), **changes) for title in TITLES]))


def finish(person, *places):
    for place in places:
        person.send(on="action", action=["go", place])
        for move in person.widget.lessons[place].solution:
            person.play(move)


def done(person):
    return [place for place, mark in enumerate(person.widget.progress.marks) if mark.done]


def places(person):
    return {task.title: place for place, task in enumerate(person.widget.lessons)}


def marks_of(person):
    return {title: str(person.widget.progress.marks[at]) for title, at in places(person).items()}


def test_two_notebooks_add_to_one_record():
    first, second = opened(), opened()
    finish(first, 0, 1)
    second.press("Hint")
    finish(second, 3)
    assert done(opened()) == [0, 1, 3]
    assert "1. One: done unaided, first try" in opened().widget.summary()


def test_starting_again_asks_and_another_notebook_does_not_bring_it_all_back():
    finish(opened(), 0, 1)
    person, other = opened(), opened()
    person.press("Start the course again")
    assert "erases your record of 2 lessons" in person.notices
    person.press("Keep my progress")
    assert (done(opened()), person.notices) == ([0, 1], "")
    person.press("Start the course again")
    person.press("Erase it")
    finish(other, 2)
    assert done(opened()) == [2]


@pytest.mark.parametrize(
    "changes",
    [
        {"text": "Another teacher's words."},
        {"position": lesson().position.after("dig").after("find 1").after("dig").after("find 2")},
    ],
    ids=["text", "position"],
)
def test_courses_with_the_same_titles_keep_their_own(changes):
    finish(opened(), 0, 1)
    other = opened(**changes)
    assert done(other) == []
    finish(other, 3)
    assert (done(opened()), done(opened(**changes))) == ([0, 1], [3])


def test_a_lesson_that_is_set_twice_has_two_marks():
    finish(Person(tnb.learn([lesson(), lesson()])), 0)
    assert done(Person(tnb.learn([lesson(), lesson()]))) == [0]


def test_help_is_recorded_when_it_is_given():
    opened().press("Show me")
    person = opened()
    finish(person, 0)
    assert "1. One: done after Show me" in person.widget.summary()


@pytest.mark.parametrize(
    ("game", "first", "second", "third"),
    [
        ("silver_and_gold", "Cross off the pattern", "Turn it and mirror it", "Or just one field"),
        ("nobeard", "Cover two symbols", "Turn a card", "Only new symbols count"),
    ],
    ids=["written for the whole course", "written for three lessons"],
)
@pytest.mark.parametrize("is_whole", [True, False])
def test_the_first_releases_progress_opens_and_grows(game, first, second, third, is_whole):
    def course():
        chosen = [one for one in tnb.lessons(game) if one.title in (first, second, third)]
        return game if is_whole else chosen[::-1]

    shutil.copytree(RELEASED, stores.folder())
    person = Person(tnb.learn(course()))
    finish(person, places(person)[third])
    marks = marks_of(Person(tnb.learn(course())))
    assert {title: mark for title, mark in marks.items() if mark != "not done"} == {
        first: "done unaided, first try",
        second: "done with a hint, first try",
        third: "done unaided, first try",
    }


def test_released_progress_opens_for_a_course_that_has_gained_a_lesson():
    mine = replace(tnb.lessons("treasure_quest")[0], title="Mine")
    now = [*tnb.lessons("treasure_quest"), mine]
    then = [one.title for one in now if one.title != "Saved by a card"]
    stores.folder().mkdir()
    for name, course in (
        ("treasure_quest", now[:-1]),
        (f"treasure_quest-{digest(*then):016x}", now),
    ):
        (stores.folder() / f"course-{name}.json").write_text('{"Sent inside": {"done": true}}')
        assert [course[at].title for at in done(Person(tnb.learn(course)))] == ["Sent inside"]


def test_progress_from_a_newer_release_is_not_written_over():
    finish(opened(), 0)
    (path,) = stores.folder().glob("pupil-*.json")
    newer = json.dumps({"format": "treasures_nb progress", "format_version": 99, "lessons": []})
    path.write_text(newer)
    person = opened()
    finish(person, 1)
    assert "Upgrade" in person.notices
    assert (path.read_text(), done(person)) == (newer, [1])


def test_what_a_script_solved_is_never_written():
    person = opened()
    script(person.widget, person.widget.lesson.solution[0])
    finish(person, 1)
    assert (done(person), done(opened())) == ([0, 1], [1])


def test_a_record_does_not_depend_on_the_order_or_the_set_of_lessons():
    finish(opened(), 0, 1)
    assert done(Person(tnb.learn([lesson("New"), lesson("Four"), lesson("Two")]))) == [2]


def kept_in_format_2(lessons, pupil=None):
    shutil.copytree(RELEASED.with_name("progress_format_2"), stores.folder(), dirs_exist_ok=True)
    progress = Progress(lessons, pupil)
    progress.recall()
    return progress


def begun(progress):
    return [(one.lesson, str(one.mark)) for one in progress.hand_in().lessons if one.mark.is_begun]


@pytest.mark.parametrize(
    ("game", "marks"),
    [
        (
            "keepsakes",
            {
                "Welcome to town": "done unaided, first try",
                "Add up and walk": "done with a hint, try 2",
                "Use every step": "not done, 2 tries",
                "Pick your card": "done after Show me, first try",
            },
        ),
        (
            "treasure_quest",
            {"Pay Day": "done unaided, first try", "The Trading Post": "done unaided, try 2"},
        ),
        ("nobeard", {"Lay one, draw one": "done unaided, first try"}),
    ],
    ids=["the whole course", "a slice", "two games"],
)
def test_format_2_opens_whole(game, marks):
    assert dict(begun(kept_in_format_2(tnb.GAMES[game].course()))) == marks


def test_format_2_opens_for_the_second_game_of_a_list():
    lessons = [*tnb.lessons("nobeard"), *tnb.lessons("silver_and_gold")]
    assert ("Coins", "done with a hint, first try") in begun(kept_in_format_2(lessons))


def test_format_2_opens_for_a_teachers_lessons_and_moves_to_a_name_once():
    lessons = [lesson("One"), lesson("Two"), lesson("One")]
    marks = [("One", "done unaided, first try"), ("One", "done after Show me, first try")]
    assert begun(kept_in_format_2(lessons)) == marks
    kept_in_format_2(lessons, "Ann").take_over("")
    assert [begun(kept_in_format_2(lessons, name)) for name in ("Ann", None)] == [marks, []]


def test_format_1_of_another_teachers_course_is_left_alone():
    stores.folder().mkdir()
    marks = {"One": {"done": True}, "Five": {"done": True}}
    (stores.folder() / f"course-dig-{digest(*marks):016x}.json").write_text(json.dumps(marks))
    assert done(opened()) == []
    assert done(Person(tnb.learn([lesson("Five"), lesson("New"), lesson("One")]))) == [0, 2]
