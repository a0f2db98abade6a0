"""Which changes of a board are acted out, and what the browser is sent."""

import json
from random import Random

import pytest
from ipywidgets import Widget

import treasures_nb as tnb
from tests.ui.person import Person, good_move
from treasures_nb.core.match.storyboard import steps_between
from treasures_nb.core.pointer import Pointer
from treasures_nb.scene.motion.keys import keyed
from treasures_nb.session.scheduler import Worker
from treasures_nb.ui.board.curtains import LIFT
from treasures_nb.ui.board.recent import setting_for
from treasures_nb.ui.motion.projector import Take, film_of, storyboard_between
from treasures_nb.ui.motion.reel import reel

SECRETIVE = [name for name, game in tnb.GAMES.items() if game.has_secrets]


@pytest.fixture
def sent(monkeypatch):
    """Each film as its JSON, and None for each order to stop."""
    films = []

    def record(_, message, buffers=None):
        order = message.get("content", {}).get("do")
        if order in ("move", "stop moving"):
            films.append(json.loads(buffers[0]) if order == "move" else None)

    monkeypatch.setattr(Widget, "_send", record)
    return films


def take(match, seat):
    return Take(match.step, Pointer(match.state.view(seat), setting_for(match, seat)), False)


def film_between(old, new):
    story = storyboard_between(old, new)
    return story and film_of(story, old, new)


def greedy(match):
    return tnb.greedy_bot(match.state.view(match.state.to_move), match.bot_rng())


def rolled(seats=("Ann", "Bo")):
    person = Person(tnb.play("treasure_quest", seats=list(seats), seed=3))
    person.play("roll")
    return person


@pytest.mark.parametrize("name", tnb.GAMES)
@pytest.mark.parametrize(
    ("players", "moves"), [(2, 14), pytest.param(3, 400, marks=pytest.mark.slow)]
)
def test_every_deed_is_acted_out_briskly_and_nothing_shows_twice(name, players, moves):
    match = tnb.Match(tnb.GAMES[name](players), 3)
    new = take(match, 0)
    while not match.state.is_over and (moves := moves - 1):
        match.play(greedy(match))
        old, new = new, take(match, 0)
        steps = steps_between(old.step, new.step, 1)
        deeds = [event for step in steps for event in step.events(match.names) if event.places]
        film = film_between(old, new)
        if {event.kind for event in deeds} - {"noted", "chose", "passed", "ended"}:
            assert 100 < film.settles < 7000
            before = {group.key: group for group in keyed(old.pointer.scene.shapes)}
            assert all(before[one.key] == one for one in keyed(film.cuts[0].shapes))
        for walk in (event for event in deeds if event.kind == "walked" and event.amount > 1):
            places = match.game.board.places(new.pointer.view)
            route = [places[name].centre for name in walk.places[1:-1]]
            assert route in [[pose[1:3] for pose in one.poses[1:-1]] for one in film.sprites]
        if match.state.is_over:
            assert film.ends > film.settles + 2000


def test_a_move_is_one_message_and_an_undo_stops_it(sent):
    person = rolled()
    (film,) = sent
    assert film["sprites"]
    person.press("Undo")
    assert sent[1:] == [None]


def test_a_board_that_nobody_sees_is_sent_no_film(sent):
    tnb.play("treasure_quest", seats=["Ann", "Bo"], seed=3).match.play("roll")
    assert sent == []


def test_a_new_window_stops_the_film(sent):
    rolled().open_window()
    assert sent[1:] == [None]


def test_the_explorer_acts_out_a_step_but_no_jump_and_no_change_of_eyes(sent):
    match = tnb.Match(tnb.Nobeard(), 3)
    for _ in range(6):
        match.play(greedy(match))
    lays = [step.depth for step in match.step.back() if step.mover is not None][::-1]
    person = Person(tnb.explore(match, reveal=True))

    def after(*action):
        sent.clear()
        person.send(on="action", action=list(action))
        return [film and "film" for film in sent]

    assert after("slide", lays[0] - 1) == []
    assert after("step", 1) == ["film"]
    assert after("look", "1") == [None]
    assert after("step", 1) == ["film"]
    assert after("slide", lays[4]) == [None]
    assert after("step", -1) == []


def test_a_lesson_acts_out_the_move_and_starts_again_at_once(sent):
    lesson = next(one for one in tnb.lessons("treasure_quest") if str(one.solution[0]) == "roll")
    person = Person(tnb.learn(lesson))
    person.play("roll")
    person.press("Try again")
    assert [bool(film) for film in sent] == [True, False]


def test_a_bot_waits_for_the_film_until_a_click_skips_it(sent):
    person = Person(tnb.play("nobeard", seats=["Ann", tnb.greedy_bot], seed=3))
    session, waits = person.widget.playing.session, []
    session.pace = person.widget.match.game.board.pace
    session._worker.resume = lambda: waits.append(session._worker._job.at_least)
    person.play(wait=False)
    assert waits[0] > sent[0]["settles"] / 1000 > session.pace
    session._worker._stopped.clear()  # as if it ran
    person.click("deck")
    (hurried,) = waits[1:]
    assert hurried < session.pace


def test_autoplay_waits_for_the_film(sent, monkeypatch):
    waits = []
    monkeypatch.setattr(Worker, "put_off", lambda _, seconds: waits.append(seconds))
    match = rolled().widget.match.copy()
    person = Person(tnb.explore(match))
    person.send(on="action", action=["slide", match.step.depth - 1])
    sent.clear()
    person.widget._timeline._line = person.widget._model.cursor.line
    person.widget._timeline._advance(match.step.depth, True)
    assert waits[0] == pytest.approx(sent[0]["settles"] / 1000, rel=0.5)


def test_a_game_whose_cues_fail_still_shows_its_move(monkeypatch):
    monkeypatch.setattr(tnb.TreasureQuest.board_type, "cues", lambda *_: 1 / 0)
    person = rolled()
    assert "ZeroDivisionError" in person.note
    assert person.board.showing.view.dice
    assert "roll" not in person.prompt


def look_alikes(name, seat, moves=12):
    """Pairs of matches that `seat` cannot tell apart, before and after one more move."""
    match, rng = tnb.Match(tnb.GAMES[name](), 5), Random(0)
    for _ in range(moves):
        move, state = greedy(match), match.state
        for seed in range(30):
            pair = tnb.Match(state, 0), tnb.Match(state.view(seat).resample(rng), seed)
            if move in pair[1].state.legal_moves() and pair[1].state != state:
                olds = [take(one, one.state.to_move) for one in pair]
                mine = [take(one, seat) for one in pair]
                for one in pair:
                    one.play(move)
                if pair[0].state.view(seat) == pair[1].state.view(seat):
                    yield (olds if seat is None else mine), [take(one, seat) for one in pair]
                    break
        match.play(move)


@pytest.mark.parametrize("name", SECRETIVE)
@pytest.mark.parametrize("seat", [0, None], ids=["a seat", "a hand-over"])
def test_a_film_and_its_keys_depend_only_on_what_the_viewer_knows(name, seat):
    compared = 0
    for olds, news in look_alikes(name, seat):
        one, other = map(film_between, olds, news)
        assert one == other
        compared += bool(one) and reel(one, None) == reel(other, None)
    assert compared >= 2


@pytest.mark.parametrize("name", SECRETIVE)
def test_a_hand_over_wipes_the_whole_picture_and_a_lifted_cover_stops_the_film(name, sent):
    person = Person(tnb.play(name, seats=["Ann", "Bo"], seed=2))
    while not (person.widget.state.turns[0] and person.board.showing.curtain):
        person.play(good_move(person.widget))
    assert sent[-1]["patches"][0]["boxes"] == [[0, 0, 900, 500]]
    person.click(LIFT)
    assert sent[-1] is None


def test_the_table_turns_to_the_next_person_only_after_the_marks():
    match = tnb.Match(tnb.SilverAndGold(2), 3)
    while True:
        old = take(match, match.state.to_move)
        match.play(greedy(match))
        new = take(match, match.state.to_move)
        if old.pointer.view.step == "mark" and old.pointer.view.seat != new.pointer.view.seat:
            break
    own = take(match, old.pointer.view.seat).pointer.scene.shapes
    shown = film_between(old, new).cuts[-1].shapes
    assert [(one.key, one.shapes[0]) for one in keyed(shown) if "map" in one.key] == [
        (one.key, one.shapes[0]) for one in keyed(own) if "map" in one.key
    ]
