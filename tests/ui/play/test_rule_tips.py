"""A rare rule gets one tip, when it first comes up in a real game."""

from dataclasses import replace

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig, match_after, registered
from tests.ui.person import Person, script, wait_for_bots
from treasures_nb.session import stores
from treasures_nb.session.record import tips
from treasures_nb.ui.board.curtains import LIFT

TIP = "New rule: Bank. Learn it OK No tips"


@pytest.fixture
def course(monkeypatch):
    """Banking has a lesson, and counts as rare."""
    state = match_after("dig", "dig").state
    lesson = tnb.Lesson("Bank", "bank", state, "Bank.", "bank", "", [bank(state)], chapter="More")
    monkeypatch.setattr(Dig, "course", classmethod(lambda _: [lesson]), raising=False)
    monkeypatch.setattr(tips, "rare_rules", lambda _: ("bank",))
    with registered():
        yield lesson


def bank(state):
    return state.legal_moves()[-1]


def digger(view, rng):
    return view.legal_moves()[0]


def about_to_bank(seats=("Ann", digger)):
    return tnb.play(match_after("dig", "dig"), seats=seats)


def banked():
    person = Person(about_to_bank())
    person.play(bank(person.widget.state))
    return person


def test_a_tip_comes_once_in_a_folder(course):
    person = banked()
    assert person.notices == TIP
    person.play("dig")
    assert person.notices == TIP
    person.press("OK")
    person.play(bank(person.widget.state))
    assert "New rule" not in person.notices + banked().notices


def test_the_lesson_has_a_way_back_to_the_game(course):
    person = banked()
    state = person.widget.state
    person.press("Learn it")
    assert person.widget.front.lesson is course
    person.press("Back to the game")
    assert (person.widget.front.state, person.notices) == (state, "")


def test_a_lesson_that_is_opened_from_a_pupils_game_goes_on_their_record(course):
    person = Person(tnb.learn("dig", pupil="Ann"))
    person.send(on="action", action=["hand in"])
    person.press("Play now against the easy bot")
    person.send(on="action", action=["lesson", "bank"])
    assert person.widget.front.progress.pupil == "Ann"


@pytest.mark.parametrize("pupil", [None, "Ann"])
def test_no_tip_for_a_lesson_that_is_done(course, pupil):
    Person(tnb.learn("dig", pupil=pupil)).play(course.solution[0])
    assert "New rule" not in banked().notices


def test_tips_can_be_switched_off_and_brought_back(course):
    banked().press("No tips")
    with tips.changing() as kept:
        kept.rules.clear()
    person = banked()
    assert "New rule" not in person.notices
    person.press("Show the tips on rare rules again")
    assert TIP in banked().notices


def test_a_script_neither_sees_a_tip_nor_uses_one_up(course):
    person = Person(about_to_bank())
    script(person.widget, bank(person.widget.state))
    wait_for_bots()
    assert (person.notices, stores.folder().exists()) == ("", False)


def test_no_tip_over_a_cover(course):
    person = Person(about_to_bank(["Ann", "Bo"]))
    person.click(LIFT)
    person.play(bank(person.widget.state))
    assert person.notices == ""
    person.click(LIFT)
    wait_for_bots()
    assert person.notices == TIP
    person.open_window()
    assert person.notices == ""


def test_no_tip_for_what_only_another_seat_may_know(course, monkeypatch):
    apply = Dig.rules_type.apply

    def with_a_secret(self, at, move, tell):
        if tell and at.digging and at.turn % 2:
            tell("bank", "Only the digger knows.", 1, secret=True)
        return apply(self, at, move, tell)

    monkeypatch.setattr(Dig.rules_type, "apply", with_a_secret)
    person = Person(about_to_bank())
    person.play("dig")
    assert "bank" in {event.rule for event in person.widget.match.log(1)}
    assert person.notices == ""


def test_a_rule_that_refuses_a_click_has_come_up(course, monkeypatch):
    def refuse(*_):
        raise tnb.IllegalMove("bank", "Not that coin.")

    person = Person(about_to_bank())
    monkeypatch.setattr(Dig.board_type, "click", refuse)
    person.click("dig")
    wait_for_bots()
    assert (person.note[:14], person.notices) == ("Not that coin.", TIP)


def test_rare_rules_are_those_after_basics_that_most_turns_do_without(monkeypatch):
    game = tnb.SilverAndGold
    chapters = {"seal": "Basics", "reveal": "More", "deal": "More", "coin": "More", "tie": "More"}
    first = tnb.lessons(game)[0]
    lessons = [replace(first, rules=[rule], chapter=name) for rule, name in chapters.items()]
    monkeypatch.setattr(game, "course", classmethod(lambda _: lessons))
    assert tips.rare_rules(game) == ("tie", "coin")
