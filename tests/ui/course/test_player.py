"""The lesson player."""

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig
from tests.ui.person import Person, script
from treasures_nb import testing
from treasures_nb.core.teaching.attempt import Attempt
from treasures_nb.session import stores


def lesson(title="Bank", **changes):
    attempt = tnb.Match(Dig(), 1)
    attempt.play("dig")
    attempt.play("dig")
    (bank,) = [move for move in attempt.state.legal_moves() if "bank" in str(move)]
    fields = {"goal": "bank", "hint": "Not <b>dig</b>.", "solution": [bank], **changes}
    return tnb.Lesson(title, ["bank"], attempt.state, "Bank your coin.", **fields)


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


def begun():
    """A lesson of two moves, after the first."""
    bank = lesson().solution[0]
    long = lesson(goal=lambda attempt: len(attempt.moves) == 2, solution=[bank, "dig"])
    lessons = [lesson("Zero"), long, lesson("Two")]
    person = Person(tnb.learn(lessons))
    person.widget.go(1)
    person.play(bank)
    return person, lessons


@pytest.mark.parametrize("way_out", ["Try again", "Back", "Next", "Show me", "a restart"])
def test_a_try_that_is_left_halfway_counts(way_out):
    person, lessons = begun()
    if way_out != "a restart":
        person.press(way_out)
    later = Person(tnb.learn(lessons))
    later.widget.go(1)
    for move in lessons[1].solution:
        later.play(move)
    assert later.widget.progress.marks[1].tries == 2


def test_looking_a_wrong_click_and_a_reload_are_no_tries():
    person, lessons = begun()
    person.open_window()
    person.play("dig")
    for words in ("Next", "Try again", "Back"):
        person.press(words)
    assert [mark.tries for mark in person.widget.progress.marks] == [0, 1, 0]
    assert person.widget.lesson == lessons[1]


def test_praise_and_miss_can_say_what_happened():
    def told(attempt):
        return f"You chose <{attempt.moves[0]}>."

    person = Person(tnb.learn(lesson(praise=told, miss=told)))
    person.play("dig")
    assert person.note == "Not quite. You chose <dig>. Try again"
    person.press("Try again")
    person.play(bank := person.widget.lesson.solution[0])
    assert person.note == f"Lesson done! You chose <{bank}>. Next"


def test_a_late_click_on_the_link_to_the_next_lesson_turns_no_further():
    person = Person(tnb.learn([lesson("One"), lesson("Two"), lesson("Three")]))
    for _ in range(2):
        person.send(on="action", action=["next", 0])
    assert person.widget.lesson.title == "Two"


def test_go_takes_a_title():
    course = tnb.learn([lesson("One"), lesson("Two")])
    course.go("two")
    assert course.place == 1
    with pytest.raises(tnb.UsageError, match="Did you mean 'Two'"):
        course.go("Twoo")


@pytest.mark.parametrize(
    ("answer", "said"),
    [(..., "Put your answer"), (3, "Not yet. Count."), ([4, "Red "], "Right!")],
)
def test_an_exercise_checks_itself(answer, said, capsys):
    tnb.check_answer(answer, (4, "red"), hint="Count.")
    assert capsys.readouterr().out.startswith(said)
