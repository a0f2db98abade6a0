"""Whatever a page sends, it learns only what its seat knows, and moves only for that seat."""

import json
from itertools import groupby

import pytest
from ipywidgets import Button
from ipywidgets.widgets.widget import _instances

import treasures_nb as tnb
from tests.session.shared.seats import kinds
from tests.ui.play.test_secrets import traffic, twin_matches, with_secrets
from tests.ui.table.guests import Guest, guests
from treasures_nb.core.model.view import View
from treasures_nb.session import stores
from treasures_nb.session.shared.table import Entry
from treasures_nb.ui.pane import Pane

ACTIONS_OF_OTHER_BOARDS = ["resume", "go on", "stand in", "look", "tab", "lesson", "play on"]


def forge(guest, widgets):
    """Sends what no honest page would, and asks each widget for its state."""
    for widget in widgets:
        if isinstance(widget, Button) and widget.description != "Hint":
            widget.set_state({"disabled": False})
            widget._handle_custom_msg({"event": "click"}, ())
        if isinstance(widget, Pane):
            widget._handle_custom_msg({"action": ["look", "all"]}, ())
            widget._handle_custom_msg({}, ())
        widget.set_state({"state": None, "match": None, "own_seat": 1, "view": None})
        widget.send_state()
    for name in [*guest.widget.actions, *ACTIONS_OF_OTHER_BOARDS]:
        for arguments in ([], ["all"], [1], [1, True], [2, True], [None, {}]):
            guest.send(on="action", action=[name, *arguments])
    guest.send(memoryview(b"{}"), on="file", name="a.json")
    for message in ("missed", "check", "gone", "shown", "here", "click", None):
        guest.send(on=message, seat=1)


def try_every_spot(guest, spots):
    for spot in spots:
        x, y = spot.box.centre
        guest.send(on="hover", x=x, y=y)
        guest.send(on="click", x=x, y=y, repeat=False, touch=True)
    for key in ("Home", "ArrowRight", "Escape", "Enter", "End", "r"):
        guest.key(key)


def with_widgets(code):
    """A guest, and every widget that its kernel would have, on show or not."""
    before = set(_instances)
    guest = Guest(code)
    return guest, lambda: [widget for name, widget in _instances.items() if name not in before]


def follow(match, seed, seat):
    """A board follows the match at a table, and tries all that it can on the way."""
    codes = tnb.host(match.root.state, ["Ann", "Bo"], seed)
    guest, widgets = with_widgets(codes.onlookers if seat is None else codes[seat])
    steps = list(match.step.back())[-2::-1]
    decisions = groupby(steps, lambda step: next(s for s in step.back() if s.mover is not None))
    for number, (decision, line) in enumerate(decisions, 1):
        detail = json.dumps([step.text for step in line])
        guest.session._table.append(Entry(number, decision.mover, "move", detail))
        guest.look()
    assert guest.session.match.state == match.state
    try_every_spot(guest, [spot for spot in guest.board.scene.spots if not spot.live][::6])
    forge(guest, widgets())
    if seat is not None:
        guest.press("Hint")
        with guest.widget.scripted():
            assert guest.note.startswith("Hint:")
    return guest.widget


@pytest.mark.slow
@with_secrets
@pytest.mark.parametrize("seat", [0, None])
def test_two_tables_that_differ_only_in_secrets_and_seed_send_the_same(name, seat, monkeypatch):
    match, twin = twin_matches(name, rounds=2)
    assert match.moves != twin.moves
    assert match.state.view(1) != twin.state.view(1)
    one = traffic(monkeypatch, lambda: follow(match, 1, seat))
    other = traffic(monkeypatch, lambda: follow(twin, 2, seat))
    assert len(one) > 50_000
    assert one.splitlines() == other.splitlines()


@pytest.mark.parametrize("seat", [1, None])
def test_no_message_moves_for_another_seat_or_answers_for_it(seat):
    (ann, bo, _), codes = guests("Ann", "Bo", "Cy")
    spots = [spot for spot in ann.board.scene.spots if spot.live]
    forger, widgets = with_widgets(codes.onlookers if seat is None else codes[seat])
    try_every_spot(forger, spots)
    forge(forger, widgets())
    assert kinds(ann.session) == []
    ann.move()
    ann.press("Undo")
    forge(forger.look(), widgets())
    assert {who for who, _ in kinds(ann.session)[2:]} == {seat} - {None}
    assert bo.look().widget.view.is_my_turn


def test_before_the_end_nothing_exists_that_would_hand_the_game_out():
    codes = tnb.host("keepsakes", ["Ann", "Bo"])
    ann, widgets = with_widgets(codes[0])
    ann.move()
    board = ann.widget
    buttons = {one.description for one in widgets() if isinstance(one, Button)}
    assert buttons == {"Hint", "Undo", "Full screen"}
    assert set(board.actions) == {"answer", "dismiss", "rule", "rule sheet"}
    assert (board.match, board.state, board.view.seat) == (None, board.view, 0)
    assert isinstance(board.state, View)
    assert not board.state.is_revealed
    assert [path.name for path in stores.folder().iterdir()] == ["tables"]
    sent = repr([widget.get_state() for widget in widgets()]) + ann.markup
    for secret in (str(ann.session.match.seed), codes[0][5:], codes[1][5:], codes.onlookers[5:]):
        assert secret not in sent


def test_a_notebook_stores_only_what_an_onlooker_sees():
    (ann, bo), codes = guests("Ann", "Bo")
    pages = [ann, bo.look(), Guest(codes.onlookers)]
    assert len({page.look().widget.stored_picture() for page in pages}) == 1
