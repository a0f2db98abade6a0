"""Nothing that a seat may not know reaches the browser."""

import json
import re
import shutil
from random import Random

import pytest
from ipycanvas.canvas import _CANVAS_MANAGER
from ipywidgets import Widget

import treasures_nb as tnb
from tests.ui.person import Person, good_move
from treasures_nb import testing
from treasures_nb.session import stores
from treasures_nb.ui.board.curtains import LIFT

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
