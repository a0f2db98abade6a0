"""A rare rule gets one tip, when it first comes up in a real game."""

from dataclasses import replace

import pytest
from ipywidgets import Button

import treasures_nb as tnb
from tests.core.dig import Dig, match_after, registered
from tests.games.treasure_quest.tables import at
from tests.ui.person import Person, parts_of, script, wait_for_bots
from treasures_nb.core.model.rulebook import Rule
from treasures_nb.core.teaching.chapters import place_of_rule
from treasures_nb.session import stores
from treasures_nb.session.record import tips
from treasures_nb.ui.board.curtains import LIFT
from treasures_nb.ui.play.rule_tips import LETTERS, gist

TIP = f"New rule: Bank. {Dig.rulebook['bank'].text} Learn it OK No tips"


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
    if "You left a game" in person.notices:
        person.press("Not now")
    person.play(bank(person.widget.state))
    return person


def test_a_tip_comes_once_in_a_folder(course):
    person = banked()
    assert person.notices == TIP
    person.press("OK")
    person.play("dig")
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


def test_a_tip_is_not_used_up_behind_another_notice(course):
    person = Person(about_to_bank())
    person.widget.notices.post("other", "Read this first.")
    person.play(bank(person.widget.state))
    assert person.notices == "Read this first."
    assert TIP in banked().notices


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


def test_a_tip_says_whole_sentences_and_at_least_one():
    long = f"{'Dig and ' * LETTERS}dig."
    assert gist(Rule("dig", "Dig", f"Pay 1.5 coins. Dig! {long}")) == "Pay 1.5 coins. Dig!"
    assert gist(Rule("dig", "Dig", f"{long} Stop.")) == long
    assert gist(Rule("dig", "Dig", "No stop")) == "No stop"


def test_an_unanswered_tip_lasts_through_one_whole_turn_and_then_makes_way(monkeypatch):
    monkeypatch.setattr(tips, "rare_rules", lambda _: ("doubles", "five-gold", "pay-day", "roll"))
    person = Person(tnb.play("treasure_quest", seats=["Ann", tnb.greedy_bot], seed=1))
    turns = {}
    while person.widget.state.turns[0] < 12:
        state, tip = person.widget.state, person.notices.partition(".")[0]
        turns.setdefault(tip, []).append(state.game.rules.turn_of(state.raw, 0))
        person.play()
    assert turns.pop("")[-1] > 10
    assert len(turns) > 1
    assert all(max(seen) - min(seen) <= 1 for seen in turns.values())


def test_the_rest_of_a_turn_does_not_replace_a_tip(monkeypatch):
    monkeypatch.setattr(tips, "rare_rules", lambda _: ("supply-space", "sell"))
    person = Person(tnb.play(at("square 2", step="supply space"), seats=["Ann", "Bo"]))
    person.play(next(move for move in person.widget.state.legal_moves() if "sell" in str(move)))
    assert "Selling" in person.notices
    person.play(next(move for move in person.widget.state.legal_moves() if "buy" in str(move)))
    assert "Selling" in person.notices
    person.press("OK")
    assert "Supply spaces" in person.notices


def test_a_kept_card_comes_up_as_it_is_drawn():
    state = at("square 5", step="chest")
    for draw, _ in state.chances():
        events = state.events(draw, ("Ann", "Bo"))
        assert ("kept-cards" in {one.rule for one in events}) == ("to keep" in events[0].text)


@pytest.mark.parametrize("game", tnb.GAMES.values())
def test_a_rule_opens_a_lesson_on_it_and_never_a_question(game):
    tasks = game.course()
    for rule in game.rulebook:
        task = tasks[place_of_rule(tasks, rule)]
        assert isinstance(task, tnb.Lesson)
        assert rule in task.rules


def test_a_tips_lesson_has_few_controls_and_ends_on_the_way_back(course):
    person = banked()
    person.press("Learn it")
    visit = person.widget.front
    person.press("Try again")
    person.play(course.solution[0])
    buttons = [part for part in parts_of(visit.toolbar) if isinstance(part, Button)]
    words = [button.description for button in buttons]
    assert words == ["Back to the game", "Hint", "Show me", "Try again", "Full screen"]
    assert [button for button in buttons if "tnb-primary" in button._dom_classes] == buttons[:1]
    assert "tnb-progress" not in person.markup
    assert person.note.endswith("Back to the game")
    person.send(on="action", action=["next", 0])
    assert person.widget.front is person.widget


def test_a_lesson_on_several_rules_says_the_one_that_was_asked_for():
    person = Person(tnb.play("treasure_quest"))
    person.send(on="action", action=["lesson", "map-room"])
    assert tnb.TreasureQuest.rulebook["map-room"].text in person.note
