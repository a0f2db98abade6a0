"""The lesson player."""

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig
from tests.ui.person import Person, script
from treasures_nb import testing
from treasures_nb.core.teaching.attempt import Attempt
from treasures_nb.session import stores
from treasures_nb.ui.board.guides import next_click
from treasures_nb.ui.canvas.painter import CanvasPainter


def lesson(title="Bank", **changes):
    attempt = tnb.Match(Dig(), 1)
    attempt.play("dig")
    attempt.play("dig")
    (bank,) = [move for move in attempt.state.legal_moves() if "bank" in str(move)]
    fields = {"goal": "bank", "hint": "Not <b>dig</b>.", "solution": [bank], **changes}
    return tnb.Lesson(title, ["bank"], attempt.state, "Bank your coin.", **fields)


@pytest.mark.parametrize("name", tnb.GAMES)
def test_following_show_me_completes_every_lesson(name, monkeypatch):
    monkeypatch.setattr(CanvasPainter, "paint", lambda *_: None)  # slow, and tested elsewhere
    person = Person(tnb.learn(name))
    course = person.widget
    for _ in course.lessons:
        assert course.attempt.status == "open"
        person.press("Show me")
        for _ in range(40):
            if course.attempt.status == "open":
                person.click(next_click(course.board.pointer, course.solution_move()))
        assert person.note.startswith("Lesson done!"), course.lesson
        person.press("Next")
    count = len(course.lessons)
    assert f"{count} of {count} lessons done" in course.summary()
    assert course.summary().count("after Show me") == count
    person.press("Play a real game against an easy bot")
    assert course.front.match.game.name == name
    assert course.front.match.names == ("Player 1", "Easy bot")


def test_a_miss_is_shown_explained_and_can_be_retried():
    person = Person(tnb.learn([lesson(miss="That dug again.")]))
    start = person.widget.state
    person.play("dig")
    assert person.note == "Not quite. That dug again. Try again"
    assert person.widget.state != start
    assert not testing.targets(person.widget)
    person.press("Try again")
    assert person.widget.state == start
    person.press("Hint")
    assert person.note == "Not <b>dig</b>."
    person.play(person.widget.lesson.solution[0])
    assert person.note.startswith("Lesson done!")
    assert person.widget.summary().endswith("1. Bank: done with a hint, try 2")


def test_any_move_that_meets_the_goal_counts():
    attempt = Attempt(lesson(goal=lambda attempt: len(attempt.moves) == 1))
    attempt.play("dig")
    assert attempt.status == "met"


def test_progress_is_remembered_for_a_person_only(tmp_path):
    lessons = [lesson("One"), lesson("Two")]
    scripted = tnb.learn(lessons)
    stored = scripted._repr_mimebundle_()["text/plain"]
    script(scripted, lessons[0].solution[0])
    assert scripted.attempt.status == "met"
    assert not list(tmp_path.iterdir())
    Person(tnb.learn(lessons)).play(lessons[0].solution[0])
    later = tnb.learn(lessons)
    assert later._repr_mimebundle_()["text/plain"] == stored
    person = Person(later)
    assert later.lesson.title == "Two"
    person.press("Start the course again")
    person.press("Erase it")
    assert Person(tnb.learn(lessons)).widget.lesson.title == "One"


def test_progress_that_cannot_be_kept_gives_a_notice():
    stores.folder().write_text("a file is in the way")
    person = Person(tnb.learn(lesson()))
    person.play(person.widget.lesson.solution[0])
    assert person.note.startswith("Lesson done!")
    assert "not remembered" in person.notices


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"solution": ["dig"]}, "does not meet its goal"),
        ({"solution": ["digg"]}, "Did you mean 'dig'"),
        ({"goal": lambda attempt: True}, "met before the learner acts"),
        ({"goal": "bonk"}, "Did you mean 'bank'"),
    ],
)
def test_a_teacher_hears_of_a_mistake_at_once(changes, words):
    with pytest.raises(tnb.UsageError, match=words):
        tnb.learn([lesson(**changes)])


@pytest.mark.parametrize(
    ("answer", "said"),
    [(..., "Put your answer"), (3, "Not yet. Count."), ([4, "Red "], "Right!")],
)
def test_an_exercise_checks_itself(answer, said, capsys):
    tnb.check_answer(answer, (4, "red"), hint="Count.")
    assert capsys.readouterr().out.startswith(said)
