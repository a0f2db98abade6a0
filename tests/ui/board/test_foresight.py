"""What is worked out while the pointer rests: it saves the click that work, and never shows."""

import re

import pytest
from ipywidgets import Widget

import treasures_nb as tnb
from tests.ui.person import Person, good_move, wait_for_bots
from treasures_nb import testing
from treasures_nb.ui.board import foresight
from treasures_nb.ui.motion import projector

BOT = ["Ann", tnb.greedy_bot]


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(foresight, "_REST", 0.001)


@pytest.fixture
def sent(monkeypatch):
    """The orders and the data of all messages."""
    messages = []

    def record(_, message, buffers=None):
        data = b"".join(map(bytes, buffers or ()))
        messages.append(
            (message.get("content", {}).get("do"), re.sub(b"IPY_MODEL_\\w+", b"", data))
        )

    monkeypatch.setattr(Widget, "_send", record)
    return messages


@pytest.fixture
def filmed(monkeypatch):
    """Grows with each film that is worked out."""
    films, film_of = [], projector.film_of
    monkeypatch.setattr(projector, "film_of", lambda *given: films.append(1) or film_of(*given))
    return films


def point_at(person, name):
    x, y = person.board.scene.spot(name).box.centre
    person.send(on="hover", x=x, y=y)


def before_the_last_click(name, seats):
    person = Person(tnb.play(name, seats=seats, seed=3))
    person.widget.playing.session.wake_bots = lambda **_: None
    *first, last = testing.clicks_for(person.widget, good_move(person.widget))
    for spot in first:
        person.click(spot, touch=True)
    return person, last


@pytest.mark.parametrize(
    ("name", "seats"), [*((name, BOT) for name in tnb.GAMES), ("nobeard", ["Ann", "Bo"])]
)
def test_a_foreseen_click_sends_the_same_and_works_out_no_film(name, seats, sent, filmed):
    def click(rests):
        person, spot = before_the_last_click(name, seats)
        with person.widget.handling():
            point_at(person, spot)
            if not rests:
                person.board.foresight.stop()
        wait_for_bots()
        sent.clear()
        filmed.clear()
        person.click(spot, touch=True)
        return [one for one in sent if one[1]], len(filmed)

    (plain, plain_films), (foreseen, films) = click(rests=False), click(rests=True)
    assert plain[0][0] == "move"
    assert foreseen == plain
    assert (plain_films, films) == (1, 0)


def test_resting_on_the_dice_sends_no_roll_and_changes_no_match(sent, filmed):
    person, dice = before_the_last_click("treasure_quest", BOT)
    before = person.widget.match.to_json()
    with person.widget.handling():
        point_at(person, dice)
        sent.clear()
    wait_for_bots()
    assert filmed
    assert sent == []
    assert person.widget.match.to_json() == before


def test_another_move_than_the_foreseen_one_gets_its_own_film(filmed):
    person, spot = before_the_last_click("silver_and_gold", BOT)
    foreseen = good_move(person.widget)
    point_at(person, spot)
    wait_for_bots()
    person.send(on="leave")
    person.widget.match.play(next(m for m in person.widget.state.legal_moves() if m != foreseen))
    assert len(filmed) == 2
    assert person.board.pointer.view == person.widget.state.view(0)


def test_a_games_fault_is_shown_at_the_click_and_not_before(monkeypatch):
    person, dice = before_the_last_click("treasure_quest", BOT)
    monkeypatch.setattr(tnb.TreasureQuest.board_type, "cues", lambda *_: 1 / 0)
    point_at(person, dice)
    wait_for_bots()
    assert person.note == ""
    person.click(dice)
    assert "ZeroDivisionError" in person.note
