"""Questions in the player."""

import json

import pytest

import treasures_nb as tnb
from tests.core.teaching.test_question import POSITION, question
from tests.ui.person import Person
from treasures_nb import testing
from treasures_nb.ui.lifetime import parts_of
from treasures_nb.ui.pane import Pane


def give(person, answer):
    person.send(on="action", action=["answer", person.widget.place, answer])


def mark(person):
    return person.widget.progress.marks[0]


def all_that_is_sent(course):
    traits = [json.dumps(part.get_state(), default=str) for part in (*parts_of(course), course)]
    panes = [part.value for part in parts_of(course) if isinstance(part, Pane)]
    return " ".join([*traits, *panes, repr(course._repr_mimebundle_())])


def test_a_number_is_explained_and_each_readable_answer_is_one_try():
    person = Person(tnb.learn(question(4, why="Two <b>and</b> two.")))
    for nothing in ("", "  ", "dunno"):
        give(person, nothing)
        assert person.note.startswith("Type one number")
    assert not mark(person).is_begun
    give(person, "5")
    give(person, "5")
    assert person.note.startswith("Not quite. It is not “5”.")
    give(person, "four")
    assert person.note == "Right! Two <b>and</b> two. Next"
    give(person, "6")
    assert str(mark(person)) == "done unaided, try 2, answered 5 then four"


def test_nothing_tells_the_answer_before_it_is_given_or_asked_for():
    person = Person(tnb.learn(question(73519, why="A secret reason.", hint="A secret nudge.")))
    give(person, "1")
    person.send(on="check")
    sent = all_that_is_sent(person.widget)
    assert "73519" not in sent
    assert "A secret" not in sent
    person.press("Show me why")
    assert person.note == "The answer is “73519”. A secret reason. Type it to go on."
    assert "73519" in all_that_is_sent(person.widget)


@pytest.mark.parametrize(
    "pair", [("cave", "desert"), (("up", "down"), ("down", "up"))], ids=["place", "choice"]
)
def test_the_page_is_the_same_whatever_the_answer(pair):
    def page(answer):
        asked = (
            question(answer[0], choices=["up", "down"]) if len(answer) == 2 else question(answer)
        )
        person = Person(tnb.learn(asked))
        return person.markup, person.widget.stored_picture(), testing.targets(person.widget)

    assert page(pair[0]) == page(pair[1])


@pytest.mark.parametrize(("button", "help"), [("Hint", "hint"), ("Show me", "show me")])
def test_help_and_wrong_answers_outlast_a_restart(button, help):
    asked = question(True, hint="Look.")
    person = Person(tnb.learn(asked))
    person.press("No")
    person.press(button)
    later = Person(tnb.learn(asked))
    later.press("Yes")
    assert (mark(later).done, mark(later).tries, mark(later).help) == (True, 2, help)


def test_choices_stay_text():
    person = Person(tnb.learn(question('<i>"a"', choices=['<i>"a"', "b & c"])))
    assert "<i>" not in person.markup
    give(person, '<i>"a"')
    assert mark(person).done


def test_a_place_is_clicked_and_the_position_stays():
    heard = []
    course = tnb.learn([question("cave"), question(3, title="Then")])
    course.on_click(heard.append)
    testing.click(course, "desert")
    assert not course.progress.marks[0].done
    testing.click(course, "cave")
    assert str(course.progress.marks[0]) == "done unaided, try 2, answered desert then cave"
    course.go(1)
    testing.click(course, "jungle")
    assert (course.state, heard) == (POSITION, ["desert", "cave", "jungle"])
    assert not course.progress.marks[1].is_begun


def test_a_click_on_the_dice_says_why_nothing_moves():
    person = Person(tnb.learn(question(True)))
    (dice,) = testing.clicks_for(tnb.play(POSITION), "roll")
    person.click(dice)
    assert person.note == "Nothing moves in a question. Choose one of the answers."
    assert (person.widget.state, mark(person).is_begun) == (POSITION, False)


def test_a_late_answer_does_not_reach_the_next_question():
    person = Person(tnb.learn([question(1), question(1, title="Then")]))
    person.press("Next")
    person.send(on="action", action=["answer", 0, "1"])
    assert not any(one.is_begun for one in person.widget.progress.marks)


def test_a_script_answers_and_nothing_is_written(tmp_path):
    course = tnb.learn(question(4))
    assert [course.answer(one) for one in ("lots", 3, "four")] == [None, False, True]
    assert not list(tmp_path.iterdir())
    course.go(1)
    with pytest.raises(tnb.UsageError, match="No question is open"):
        course.answer(4)


def test_the_stored_picture_has_the_question_its_choices_and_its_marks():
    asked = question("up", choices=["up", "down"], marks=[tnb.Label("cave", "Look here")])
    stored = tnb.learn(asked)._repr_mimebundle_()
    assert stored["text/plain"].startswith("Question 1 of 1: Where?\nSay.\nChoose: up / down\n")
    assert all(words in stored["image/svg+xml"] for words in ("Choose: up / down", "Look here"))


def invitations(course):
    """What the game's own picture offers, in tips or as live spots, which it may light itself."""
    spots = course.board.pointer.scene.spots
    return [spot.label for spot in spots if spot.live or "click" in spot.label.lower()]


@pytest.mark.parametrize("name", tnb.GAMES)
def test_no_move_is_invited_during_a_question_or_after_it_or_after_a_lesson(name):
    course = tnb.learn(name)
    course.go(next(task.title for task in course.lessons if isinstance(task, tnb.Question)))
    assert not invitations(course)
    assert course.answer(course.lesson.answer)
    assert not invitations(course)
    course.go(tnb.lessons(name)[0].title)
    assert invitations(course)
    for move in course.lesson.solution:
        course.take_move(course.attempt.read(move))
    assert course.attempt.status == "met"
    assert not invitations(course)
