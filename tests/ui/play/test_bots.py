import threading

import pytest

import treasures_nb as tnb
from tests.ui.person import Person, bot_threads, good_move, script, wait_for_bots
from treasures_nb import testing

GAME = "silver_and_gold"


class Ponderer:
    """Thinks until it is told to stop."""

    def __init__(self):
        self.thinking, self.enough, self.asked = threading.Event(), threading.Event(), 0

    def __call__(self, view, rng):
        self.asked += 1
        self.thinking.set()
        assert self.enough.wait(30)
        return tnb.greedy_bot(view, rng)


@pytest.fixture
def thinking():
    bot = Ponderer()
    person = Person(tnb.play(GAME, seats=["Ann", bot], seed=7))
    person.play(wait=False)
    assert bot.thinking.wait(30)
    yield person, bot
    bot.enough.set()


def test_a_click_while_a_bot_thinks_is_answered_and_makes_no_move(thinking):
    person, _ = thinking
    before = person.widget.state
    for spot in person.board.scene.spots:
        person.click(spot.name)
    assert person.widget.state == before
    assert person.note == "Wait for Ponderer to move."


def test_undo_while_a_bot_thinks_drops_its_move(thinking):
    person, bot = thinking
    person.press("Undo")
    bot.enough.set()
    wait_for_bots()
    assert person.widget.state == tnb.Match(tnb.SilverAndGold(), 7).state


@pytest.mark.parametrize("leave", [lambda p: p.send(on="gone"), lambda p: p.widget.close()])
def test_bots_stop_when_their_board_goes(thinking, leave):
    person, bot = thinking
    before = person.widget.state
    leave(person)
    bot.enough.set()
    wait_for_bots()
    assert (person.widget.match.state, bot.asked) == (before, 1)


def test_another_board_plays_on_meanwhile(thinking):
    other = tnb.play(GAME, seats=["Bo", tnb.greedy_bot], seed=7)
    script(other, good_move(other))
    assert other.state.to_move == 0
    assert thinking[0].widget.state.to_move == 1


def test_a_slow_bot_does_not_hold_up_the_cell():
    bot = Ponderer()
    widget = tnb.play(GAME, seats=[bot, "Ann"], seed=7)
    assert bot.asked == 0
    bot.enough.set()
    assert testing.targets(widget)
    assert widget.state.to_move == 1


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (lambda view, rng: 1 / 0, "raised ZeroDivisionError"),
        (lambda view, rng: None, "returned None"),
        (lambda view, rng: "<b>jump</b>", "returned '<b>jump</b>'"),
    ],
)
def test_a_failing_bot_is_reported_and_the_game_is_kept(bot, words):
    person = Person(tnb.play(GAME, seats=["Ann", bot], seed=7))
    person.play()
    assert words in person.note
    assert person.widget.state.to_move == 1
    person.press("Give the seat to the medium bot")
    wait_for_bots()
    assert person.widget.state.to_move == 0


def test_bots_alone_play_to_the_end_once_someone_watches():
    widget = tnb.play(GAME, seats=[tnb.random_bot, tnb.random_bot], seed=7)
    assert widget.match.names == ("Easy bot 1", "Easy bot 2")
    assert not widget.state.is_over
    Person(widget)
    wait_for_bots()
    assert widget.state.is_over


def test_bots_play_where_there_are_no_threads(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    person = Person(tnb.play(GAME, seats=["Ann", tnb.greedy_bot], seed=7))
    person.play(wait=False)
    assert person.widget.state.to_move == 0
    assert not bot_threads()


def test_play_goes_on_in_one_window_when_another_has_gone():
    person = Person(tnb.play(GAME, seats=["Ann", tnb.greedy_bot], seed=7))
    person.send(on="gone")
    person.play()
    assert person.board.is_visible
    assert person.widget.state.to_move == 0
