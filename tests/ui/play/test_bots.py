import asyncio
import threading
import time

import pytest

import treasures_nb as tnb
from tests.ui.person import Person, good_move, script, wait_for_bots
from treasures_nb import testing
from treasures_nb.session.lock import LOCK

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
    widget = tnb.play(GAME, seats=[tnb.easy_bot, tnb.easy_bot], seed=7)
    assert widget.match.names == ("Easy bot 1", "Easy bot 2")
    assert not widget.state.is_over
    Person(widget)
    wait_for_bots()
    assert widget.state.is_over


def test_bots_play_where_there_are_no_threads_and_no_event_loop(no_threads):
    person = Person(tnb.play(GAME, seats=["Ann", tnb.greedy_bot], seed=7))
    person.play(wait=False)
    assert [step.mover for step in person.widget.match.step.back()].count(1) == 1


def test_without_threads_the_hard_bot_thinks_between_clicks(no_threads):
    async def play():
        person, turns = Person(tnb.play(GAME, seats=["Ann", tnb.search_bot], seed=7)), 0
        person.play(wait=False)
        while person.widget.state.to_move == 1:
            turns += 1
            await asyncio.sleep(0.001)
        return person.widget.match, turns

    by_code = tnb.play(GAME, seats=["Ann", tnb.search_bot], seed=7)
    by_code.match.play(good_move(by_code))
    match, turns = asyncio.run(asyncio.wait_for(play(), 60))
    assert match == by_code.match
    assert turns > 5


def test_new_seats_hold_on_every_board_of_a_match():
    match = tnb.Match(tnb.SilverAndGold(), 7)
    first = Person(tnb.play(match, seats=["Ann", tnb.greedy_bot]))
    second = Person(tnb.play(match, seats=[tnb.greedy_bot, "Bo"]))
    wait_for_bots()
    assert [step.mover for step in match.step.back() if step.mover is not None] == [0]
    assert first.prompt == second.prompt
    assert first.prompt.startswith("Bo, ")


def test_two_boards_on_one_match_ask_its_bot_once_a_move():
    bot = Ponderer()
    bot.enough.set()
    first = Person(tnb.play(GAME, seats=["Ann", bot], seed=7))
    second = Person(tnb.play(first.widget.match))
    first.play()
    assert (bot.asked, second.widget.state) == (1, first.widget.state)
    first.widget.close()
    second.play()
    assert bot.asked == [step.mover for step in second.widget.match.step.back()].count(1) > 1


def test_a_session_takes_a_move_only_from_the_person_to_move_at_that_step():
    widget = tnb.play(GAME, seats=["Ann", "Bo"], seed=7)
    session, step, move = widget.playing.session, widget.match.step, good_move(widget)
    for meant_for, seat in ((step, 1), (step, None), (step.parent, 0)):
        session.submit(move, meant_for, seat, by_person=False)
        assert widget.match.step is step
    session.submit(move, step, 0, by_person=False)
    assert widget.match.step is not step


@pytest.mark.parametrize("name", tnb.GAMES)
def test_a_save_made_at_a_roll_or_a_draw_opens_on_a_decision(name):
    match = tnb.Match(tnb.GAMES[name](), 7, seats=["Ann", "Bo"])
    match.go_to(match.root)
    while match.state.to_move is not tnb.CHANCE:
        move = match.state.legal_moves()[-1]
        match.go_to(match.grow(match.step, move))
    match.save("roll.json")
    dealt = match.play_chance_from(match.step)
    widget = tnb.play("roll.json")
    assert widget.state == dealt.state
    assert testing.targets(widget)


def test_play_goes_on_in_one_window_when_another_has_gone():
    person = Person(tnb.play(GAME, seats=["Ann", tnb.greedy_bot], seed=7))
    person.send(on="gone")
    person.play()
    assert person.board.is_visible
    assert person.widget.state.to_move == 0


def test_an_observer_that_raises_holds_up_no_bot_and_no_other_board():
    first = Person(tnb.play(GAME, seats=["Ann", tnb.greedy_bot], seed=7))
    second, faults = Person(tnb.play(first.widget.match)), [ValueError()]

    def observe(_):
        if faults:
            raise faults.pop()

    first.widget.observe(observe, "state")
    first.play()
    assert second.widget.state == first.widget.match.state
    assert second.widget.state.to_move == 0


def test_an_interrupt_leaves_the_bot_waiting_to_go_on():
    def interrupted(view, rng):
        raise KeyboardInterrupt

    person = Person(tnb.play(GAME, seats=["Ann", interrupted], seed=7))
    with pytest.raises(KeyboardInterrupt):
        person.widget.match.play(good_move(person.widget))
    assert person.prompt == "interrupted is waiting. Go on"


def test_a_bot_is_never_asked_twice_at_once(thinking):
    person, bot = thinking
    for words in ("New game", "Back to the game", "Undo", "Redo"):
        person.press(words)
        time.sleep(0.05)  # long enough for another thought to begin
    assert bot.asked == 1
    bot.enough.set()
    wait_for_bots()
    assert person.widget.state.to_move == 0


def test_seats_that_code_gives_a_match_hold_on_its_next_board():
    widget = tnb.play(GAME, seats=["Ann", tnb.greedy_bot], seed=7)
    widget.close()
    widget.match.seats = ["Ann", "Bo"]
    again = tnb.play(widget.match)
    script(again, good_move(again))
    assert again.state.to_move == 1


def test_a_hint_that_was_dropped_leaves_no_promise_behind():
    person = Person(tnb.play(GAME, seats=["Ann", "Bo"], seed=7))
    with LOCK:
        for words in ("Hint", "New game", "Back to the game"):
            person.press(words)
    assert person.note == ""


def test_a_hint_takes_away_the_ring_of_a_refusal_with_its_words():
    person = Person(tnb.play(GAME, seats=["Ann", "Bo"], seed=7))
    plain = set(person.board.scene.shapes)
    person.board.explain(tnb.IllegalMove("deal", "No.", spots=[person.board.scene.spots[0].name]))
    rings = set(person.board.scene.shapes) - plain
    person.press("Hint")
    wait_for_bots()
    assert person.note.startswith("Hint")
    assert rings
    assert not rings & set(person.board.scene.shapes)
