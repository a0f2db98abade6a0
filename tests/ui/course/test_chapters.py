"""Chapters, and their map."""

import re

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig, registered
from tests.core.teaching.test_slips import POSITION, lesson
from tests.ui.person import Person

COURSE = (
    lesson("Bank"),
    tnb.Question("Coins", POSITION, "How many?", 2),
    lesson("Again", chapter="More <b>"),
    tnb.Question("More coins", POSITION, "How many?", 2, chapter="more <B>"),
    lesson("Last", chapter="The end"),
)


class Taught(Dig):
    @classmethod
    def course(cls):
        return COURSE


def finish(person, *places):
    for place in places:
        person.send(on="action", action=["go", place])
        if isinstance(COURSE[place], tnb.Lesson):
            person.play("bank 1")
        else:
            person.send(on="action", action=["answer", place, "2"])


def main_button(person):
    return re.search(r'tnb-primary"[^>]*>([^<]*)', person.markup)[1]


def test_lessons_gives_lessons_and_a_chapter_has_its_questions():
    assert tnb.lessons(Taught) == [COURSE[0], COURSE[2], COURSE[4]]
    assert tnb.lessons(Taught, chapter="basics") == list(COURSE[:2])
    with pytest.raises(tnb.UsageError, match="Did you mean 'Basics'"):
        tnb.lessons(Taught, chapter="basic")


def test_basics_ends_with_play_now():
    person = Person(tnb.learn(COURSE))
    finish(person, 0, 1)
    person.press("Next")
    assert "Basics: all done!" in person.markup
    assert "More &lt;b&gt;" in person.markup
    assert main_button(person) == "Play now"
    with registered():
        person.press("Play now")
        assert person.widget.front.match.names == ("Player 1", "Easy bot")
        person.press("Lessons")
    person.press("Go on: More")
    assert person.widget.lesson.title == "Again"


def test_the_map_leads_back_to_the_game_that_was_left():
    person = Person(tnb.learn(COURSE))
    finish(person, 0, 1)
    person.press("Next")
    with registered():
        person.press("Play now")
        match, bots = person.widget.front.match, person.widget.front.playing.session.bots
        for place in (None, len(COURSE)):
            person.press("Lessons")
            if place:
                person.widget.go(place)
            else:
                assert main_button(person) == "Back to the game"
                assert "Play now" not in person.markup
            person.press("Back to the game")
            assert person.widget.front.match is match
            assert person.widget.front.playing.session.bots == bots


def test_the_map_does_not_call_a_skipped_chapter_done():
    person = Person(tnb.learn(COURSE))
    finish(person, 1)
    person.press("Next")
    assert "Basics: 1 of 2 done." in person.markup
    assert "You are ready" not in person.markup


def test_a_later_chapter_leads_on_and_the_last_to_the_summary():
    person = Person(tnb.learn(COURSE))
    finish(person, 2, 3)
    person.press("Next")
    assert main_button(person) == "Go on: The end"
    finish(person, 4)
    person.press("Next")
    assert "Your summary" in person.markup


def test_a_look_at_the_map_leaves_the_lesson_as_it_was():
    person = Person(tnb.learn(COURSE))
    person.play("dig")
    state, note = person.widget.state, person.note
    person.press("All chapters")
    assert (person.widget.is_at_map, person.note) == (True, "")
    person.press("Back")
    assert (person.widget.is_at_map, person.widget.state, person.note) == (False, state, note)


@pytest.mark.parametrize(
    ("done", "opens"),
    [((), 0), ((0,), 1), ((0, 1), "Play now"), ((0, 2), 3), ((0, 1, 2, 3), "Go on: The end")],
)
def test_a_pupil_comes_back_to_the_chapter_they_left_or_to_the_map(done, opens):
    finish(Person(tnb.learn(COURSE)), *done)
    person = Person(tnb.learn(COURSE))
    assert (main_button(person) if person.widget.is_at_map else person.widget.place) == opens


@pytest.mark.parametrize(
    "course",
    [[lesson("One"), lesson("Two")], tnb.lessons("nobeard"), tnb.lessons("nobeard")[::5]],
    ids=["own", "a game's", "picked"],
)
def test_a_plain_list_is_one_row(course):
    person = Person(tnb.learn(course))
    assert not re.search("Basics|chapter", person.markup)
    assert person.markup.count("tnb-step ") == len(course)
