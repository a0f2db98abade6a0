"""Nothing that a seat may not know reaches the browser."""

import json
import re
import shutil
from itertools import product
from random import Random

import pytest
from ipycanvas.canvas import _CANVAS_MANAGER
from ipywidgets import Widget

import treasures_nb as tnb
from tests.ui.person import Person, good_move, wait_for_bots
from treasures_nb import testing
from treasures_nb.scene.geometry import bounds, union
from treasures_nb.session import stores
from treasures_nb.ui.board import curtains
from treasures_nb.ui.board.curtains import LIFT
from treasures_nb.ui.board.showing import spoken

with_secrets = pytest.mark.parametrize("name", [n for n, g in tnb.GAMES.items() if g.has_secrets])


def traffic(monkeypatch, act):
    """Every widget opened, trait synced and message sent, with ids numbered in order."""
    shutil.rmtree(stores.folder(), ignore_errors=True)  # or the game before would be offered
    sent = []
    opened = Widget.open

    def record_open(widget):
        sent.append(repr(widget.get_state()))
        opened(widget)

    def record(_, message, buffers=None):
        sent.append(json.dumps(message) + "".join(bytes(b).decode() for b in buffers or ()))

    with monkeypatch.context() as patch:
        patch.setattr(Widget, "open", record_open)
        patch.setattr(Widget, "_send", record)
        patch.setattr(Widget, "_should_send_property", lambda *_: True)
        patch.setattr(Widget, "notify_change", synced(Widget.notify_change))
        patch.setattr(_CANVAS_MANAGER, "_current_canvas", None)
        sent.append(repr(act()._repr_mimebundle_()))
    ids = {}
    return re.sub("[0-9a-f]{32}", lambda m: str(ids.setdefault(m[0], len(ids))), "\n".join(sent))


def synced(notify_change):
    """Without a kernel ipywidgets would keep changes to itself."""

    def notify(widget, change):
        if widget.comm is not None and change["name"] in widget.keys:
            widget.send_state(change["name"])
        notify_change(widget, change)

    return notify


def twin_matches(name, rounds):
    """Two matches that seat 0 cannot tell apart: a rival is dealt other cards, and draws others.

    Both make the same public moves, with seat 0 to move at the start and at the end.
    """
    for seed in range(200):
        rng, match = Random(seed), tnb.Match(tnb.GAMES[name](), seed)
        twin = tnb.Match(match.state.view(0).resample(rng), seed)
        match = tnb.Match(match.state, seed)
        if all(both_move(match, twin, rng) for _ in range(rounds)) and match.state != twin.state:
            return match, twin
    raise AssertionError("Found no two matches that look alike")


def both_move(match, twin, rng):
    """Play on alike until seat 0 has the turn again. False if there is no way to."""
    turns = match.state.turns
    while match.state.to_move != 0 or match.state.turns[1] == turns[1]:
        pairs = [
            (one, other)
            for one in offered(match.state, rng)[:40]
            for other in ([one] if one in offered(twin.state, rng) else [])
            if match.state.after(one).view(0) == twin.state.after(other).view(0)
        ]
        if match.state.to_move is tnb.CHANCE:
            one, other = offered(match.state, rng)[0], offered(twin.state, rng)[-1]
            if match.state.after(one).view(0) == twin.state.after(other).view(0):
                pairs = [(one, other)]
        if not pairs:
            return False
        for each, move in zip((match, twin), pairs[0], strict=True):
            each.go_to(each.grow(each.step, move))
    return True


def offered(state, rng):
    moves = [*state.legal_moves(), *(outcome for outcome, _ in state.chances())]
    return sorted(moves, key=lambda _: rng.random())


def watch(finished):
    """Seat 0 follows the match, tries every spot, and takes a move back."""
    match = finished.copy()
    line = [step for step in match.step.back() if isinstance(step.state.to_move, int)][::-1]
    match.go_to(line[0])
    person = Person(tnb.play(match, seats=["Ann", tnb.greedy_bot]))
    person.widget.playing.session.wake_bots = lambda **_: None
    for step in line[1:]:
        match.go_to(step)
    for spot in person.board.scene.spots[::3]:
        x, y = spot.box.centre
        person.send(on="hover", x=x, y=y)
        if not spot.live:
            person.click(spot.name)
            wait_for_bots()  # a refusal's tip is worked out in the background too
    person.press("Undo")
    return person.widget


@with_secrets
def test_two_matches_that_differ_only_in_secrets_send_the_same(name, monkeypatch):
    match, twin = twin_matches(name, rounds=2)
    assert match.moves != twin.moves
    assert match.state.view(1) != twin.state.view(1)
    one, other = (traffic(monkeypatch, lambda each=each: watch(each)) for each in (match, twin))
    assert len(one) > 50_000
    assert one.splitlines() == other.splitlines()


@with_secrets
def test_that_comparison_would_catch_a_leak(name, monkeypatch):
    match, twin = twin_matches(name, rounds=1)
    monkeypatch.setattr(tnb.State, "view", lambda state, seat: state.revealed())
    one, other = (traffic(monkeypatch, lambda each=each: watch(each)) for each in (match, twin))
    assert one != other


def finish_turn(person):
    seat = person.widget.state.to_move
    while person.widget.state.to_move == seat:
        person.play()


@with_secrets
def test_people_get_a_cover_between_turns(name):
    person = Person(tnb.play(name, seats=["Ann", "Bo"], seed=2))
    for seat, who in enumerate(["Ann", "Bo"]):
        assert person.prompt == f"Pass the screen to {who}."
        assert list(testing.targets(person.widget)) == [LIFT]
        assert person.board.showing.view.seat is None
        person.click(LIFT)
        assert person.board.showing.view.seat == seat
        finish_turn(person)


@with_secrets
def test_one_person_against_bots_gets_no_cover(name):
    person = Person(tnb.play(name, seats=[tnb.greedy_bot, "Ann", tnb.greedy_bot], seed=2))
    seats = []
    person.widget.observe(lambda _: seats.append(person.board.showing.view.seat), "state")
    for _ in range(4):
        assert LIFT not in testing.targets(person.widget)
        person.play(good_move(person.widget))
    assert set(seats) == {1}


@with_secrets
def test_undo_asks_first_and_shows_nobody_anothers_hand(name):
    person = Person(tnb.play(name, seats=["Ann", "Bo"], seed=2))
    while not person.widget.state.turns[0]:
        finish_turn(person)
    person.click(LIFT)
    before = person.widget.state
    person.press("Undo")
    assert person.prompt.startswith("Take the move back?")
    person.click("Keep playing")
    assert person.widget.state == before
    person.press("Undo")
    person.click("Take it back")
    assert person.widget.state.to_move == 0
    assert person.prompt == "Pass the screen to Ann."
    assert person.board.showing.view.seat is None


def with_second_hand_up(name):
    person = Person(tnb.play(name, seats=["Ann", "Bo"], seed=2))
    while not person.widget.state.turns[0]:
        finish_turn(person)
    person.click(LIFT)
    assert person.board.showing.view.seat == 1
    return person


@with_secrets
@pytest.mark.parametrize(
    "buttons",
    [
        ["Undo"],
        ["reload"],
        ["New game", "Back to the game"],
        ["Explore", "Back to the game"],
        ["Explore", "reload"],
    ],
    ids=" then ".join,
)
def test_the_table_sees_only_what_an_onlooker_would(name, buttons):
    person = with_second_hand_up(name)
    match = person.widget.match
    own, public = (
        {*map(str, match.log(seat)), *match.state.view(seat).text(match.names).splitlines()}
        for seat in (1, None)
    )
    private = {" ".join(line.split()) for line in own if line not in "\n".join(public)}
    assert any(text in spoken(person.markup) for text in private)
    for words in buttons:
        person.open_window() if words == "reload" else person.press(words)
    assert person.board.showing.view == match.state.view(None)
    assert not any(text in spoken(person.markup) for text in private)


@with_secrets
def test_a_stored_notebook_holds_the_cover_and_no_hand(name):
    person = with_second_hand_up(name)
    person.send(on="check")
    stored, kept = person.widget._repr_mimebundle_(), person.widget.bridge.picture
    person.open_window()
    assert stored == person.widget._repr_mimebundle_()
    assert kept == stored["image/svg+xml"]
    assert stored["text/plain"].startswith("Pass the screen to Bo.")


@with_secrets
def test_lifting_one_boards_cover_lifts_no_others(name):
    first = with_second_hand_up(name)
    assert list(testing.targets(Person(tnb.play(first.widget.match)).widget)) == [LIFT]


@with_secrets
def test_one_click_too_many_never_lifts_the_cover(name):
    person = with_second_hand_up(name)
    person.press("Undo")
    x, y = person.board.scene.spot("Take it back").box.centre
    for _ in range(2):
        person.send(on="click", x=x - 60, y=y, repeat=False, touch=False)
    assert person.prompt == "Pass the screen to Ann."


def test_a_curtain_keeps_its_buttons_away_from_any_click_and_stays_on_the_board():
    view = tnb.Match(tnb.Nobeard(), 1).state.view(None)
    asking = curtains.question("Sure?", "It shows.", {"No": print, "Yes": print})
    for curtain in (asking, curtains.cover(view, 0, "Ann", print)):
        for point in product(range(0, 900, 15), range(0, 500, 5)):
            moved = curtain.clear_of(point)
            assert not any(spot.box.grown(20).holds(*point) for spot in moved.spots)
            card = union(map(bounds, moved.shapes[1:]))
            assert 0 <= card.y < card.bottom <= 500


def test_one_person_against_bots_is_not_asked_before_undo():
    person = Person(tnb.play("nobeard", seats=["Ann", tnb.greedy_bot], seed=2))
    start = person.widget.state
    person.play()
    person.press("Undo")
    assert person.widget.state == start


def test_a_fresh_seed_is_too_long_to_guess_and_stays_exact_through_the_start_screen():
    assert max(tnb.play("nobeard").match.seed for _ in range(4)) > 2**50
    person = Person(tnb.play())
    person.widget.start_screen.form.seed.value = str(2**63 - 1)
    person.press("Start")
    files = {}
    person.widget.bridge.download = files.__setitem__
    person.press("Save")
    ((name, text),) = files.items()
    assert tnb.Match.from_json(text).seed == 2**63 - 1
    assert str(2**63 - 1) not in name
