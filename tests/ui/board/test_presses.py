"""What the kernel tells the browser, so that it can ring a press."""

import pytest

import treasures_nb as tnb
from tests.ui.person import Person
from treasures_nb.ui.board.curtains import LIFT


def orders(person):
    sent = []
    person.widget.bridge.send = sent.append
    return sent


@pytest.mark.parametrize("fate", ["refused", "too late", "failed"])
def test_every_press_is_answered(fate, monkeypatch):
    person = Person(tnb.play("treasure_quest", seats=["Ann", "Bo"], seed=3))
    sent, stamp = orders(person), person.widget.bridge.stamp
    if fate == "failed":
        monkeypatch.setattr(person.board, "click", lambda *_, **__: 1 / 0)
    wrong = next(spot for spot in person.board.scene.spots if not spot.live)
    person.click(wrong.name, press="one", stamp=stamp - (fate == "too late"))
    assert sent[-1] == {"do": "answered", "press": "one"}


def test_a_board_takes_presses_only_when_it_is_open_and_its_person_is_to_move():
    person = Person(tnb.play("nobeard", seats=["Ann", "Bo", tnb.greedy_bot], seed=2))
    bridge, session = person.widget.bridge, person.widget.playing.session
    assert not bridge.takes_presses
    person.click(LIFT)
    assert bridge.takes_presses
    session.wake_bots = lambda **_: None
    session.seat([tnb.greedy_bot, "Bo", tnb.greedy_bot])
    assert not bridge.takes_presses


def test_a_bare_board_takes_presses_only_while_someone_listens():
    board = Person(tnb.show(tnb.Match(tnb.Nobeard(), 2).state, seat=0)).widget
    assert not board.bridge.takes_presses
    board.on_click(print)
    assert board.bridge.takes_presses


def test_a_new_window_is_not_told_where_the_keyboard_was_in_a_hand():
    person = Person(tnb.play("nobeard", seats=["Ann", "Bo"], seed=2))
    person.click(LIFT)
    sent = orders(person)
    person.key("ArrowRight")
    person.open_window()
    told = [order["at"] for order in sent if order["do"] == "focus"]
    assert [bool(at) for at in told] == [True, False]
