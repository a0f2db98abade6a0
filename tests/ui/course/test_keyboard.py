"""Every lesson and question can be done with the keys alone."""

import pytest

import treasures_nb as tnb
from tests.ui.person import Person
from treasures_nb import testing
from treasures_nb.ui.board.guides import next_click
from treasures_nb.ui.canvas.painter import CanvasPainter


@pytest.fixture(autouse=True)
def unpainted(monkeypatch):
    monkeypatch.setattr(CanvasPainter, "paint", lambda *_: None)  # slow, and tested elsewhere


def enter_on(person, is_wanted):
    for _ in testing.targets(person.widget):
        person.key("ArrowRight")
        if is_wanted(person.board._focus):
            person.key("Enter")
            return
    pytest.fail(f"The arrow keys do not come to the next click of {person.widget.lesson!r}")


def follow_show_me(person):
    course = person.widget
    person.press("Show me")
    for _ in range(40):
        if course.attempt.status == "open":
            enter_on(person, next_click(course.board.pointer, course.solution_move()).__eq__)
    assert person.note.startswith("Lesson done!"), course.lesson


def answer(person, question):
    right = question.right_answer
    if question.kind == "place":
        enter_on(person, lambda _: is_on(person, question))
    else:  # a field or a button, which the browser's own keys reach
        person.send(on="action", action=["answer", person.widget.place, right])
    assert person.note.startswith("Right!"), question


def is_on(person, question):
    place = person.board.place(person.board._focus)
    return place and question.meant_by_click(place.name) == question.right_answer


@pytest.mark.slow
@pytest.mark.parametrize("name", tnb.GAMES)
def test_a_whole_course_by_keyboard(name):
    person = Person(tnb.learn(name))
    course = person.widget
    for task in course.lessons:
        assert course.lesson is task
        if isinstance(task, tnb.Question):
            answer(person, task)
        else:
            follow_show_me(person)
        person.press("Next")
        if course.is_at_map:
            person.press("Go on: ")
    assert all(mark.done and mark.tries == 1 for mark in course.progress.marks)
    assert course.summary().count("after Show me") == len(tnb.lessons(name))
    person.press("Play now against the easy bot")
    assert course.front.match.game.name == name
    assert course.front.match.names == ("Player 1", "Easy bot")


def test_keys_reach_the_illegal_move_that_a_lesson_asks_for_and_only_there():
    position = tnb.TreasureQuest().position(places=["store"], step="provision store", gold=[1])

    def lesson(title, goal, solution):
        return tnb.Lesson(title, [], position, "Try it.", goal, "", [solution])

    asking = lesson("Too dear", lambda attempt: attempt.refusals, "buy rope")
    person = Person(tnb.learn([asking, lesson("Leave", lambda attempt: attempt.moves, "pass")]))
    stops = set(testing.targets(person.widget))
    follow_show_me(person)
    person.press("Next")
    assert set(testing.targets(person.widget)) < stops


def test_enter_does_nothing_on_a_page_that_has_just_opened():
    first = tnb.lessons("treasure_quest")[0]
    person = Person(tnb.learn([first, first]))
    follow_show_me(person)
    person.press("Next")
    before = person.widget.state, person.board.pointer.selection
    person.key("Enter")
    assert (person.widget.state, person.board.pointer.selection) == before
