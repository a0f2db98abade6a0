"""People click at random on two boards: no step is lost, and no secret is sent."""

import re
from contextlib import nullcontext
from dataclasses import replace
from random import Random

import pytest
from ipywidgets import Widget

import treasures_nb as tnb
from tests.ui.explorer.analyst import Analyst
from tests.ui.person import another_kernel, kept_matches, wait_for_bots
from treasures_nb import testing
from treasures_nb.scene.text import label
from treasures_nb.session.hot_seat import HotSeat
from treasures_nb.session.session import Session
from treasures_nb.ui.board.curtains import LIFT
from treasures_nb.ui.canvas.painter import CanvasPainter
from treasures_nb.ui.lifetime import parts_of

SEATS = {0, 1, 2}


def dye_the_secrets(monkeypatch, game):
    """All that is made from a seat's view or its secret events then names that seat."""

    def dye(view):
        seats = SEATS if view.is_revealed else {view.seat} - {None}
        return "".join(f" secret-of-{seat}" for seat in seats)

    def dyed_events(*arguments):
        return tuple(
            replace(one, text=f"{one.text} secret-of-{one.seat}") if one.secret else one
            for one in events(*arguments)
        )

    text, picture, events = game.view_type.text, game.board_type.picture, tnb.State.events
    monkeypatch.setattr(game.view_type, "text", lambda view, names: text(view, names) + dye(view))
    monkeypatch.setattr(
        game.board_type,
        "picture",
        lambda board, view, *more: picture(board, view, *more).with_shapes(
            [label(0, 0, dye(view))]
        ),
    )
    monkeypatch.setattr(tnb.State, "events", dyed_events)


def secrets_in(text):
    return {int(seat) for seat in re.findall(r"secret-of-(\d)", text)}


def notes_in(match):
    """Each step by the moves that lead to it, and each comment with its step."""
    for line in match.root.lines():
        path = tuple(step.text for step in line[0].back())[:0:-1]
        for step in line:
            path += (step.text,)
            yield from {(path, ""), (path, step.comment)}


class Window(Analyst):
    """`may_see` is whose secrets its people have asked to see, judged apart from the widget."""

    may_see = frozenset()

    @property
    def is_exploring(self):
        return self.widget.guest is not None

    def shows(self, target):
        return self.board.scene.spot(target) is not None


class Household:
    def __init__(self, monkeypatch, name, seed):
        self.rng, self.sent, self.made, self.seen = Random(seed), [], set(), set()
        dye_the_secrets(monkeypatch, tnb.GAMES[name])
        monkeypatch.setattr(Widget, "_send", lambda w, message, *_, **__: self.hear(w, message))
        monkeypatch.setattr(
            CanvasPainter, "paint", lambda p, scene: self.hear(p.canvas, scene.shapes)
        )
        first = Window(tnb.play(name, seats=["Ann", "Bo", tnb.greedy_bot], seed=seed))
        self.windows = [first]
        while not kept_matches():
            self.move(first)
        self.windows.append(self.resume())

    def hear(self, widget, content):
        if secrets := secrets_in(repr(content)):
            self.sent.append((widget, secrets))

    def check_secrets(self):
        wait_for_bots()
        for window in self.windows:
            parts = set(parts_of(window.widget))
            for widget, secrets in self.sent:
                if widget in parts:
                    assert secrets <= window.may_see, "a secret was sent"
                    self.seen |= secrets
        self.sent.clear()

    def check_all(self):
        self.check_secrets()
        for window in self.windows:
            self.made |= set(notes_in(window.widget.match))
            # A new window is given every trait, and a notebook may store them.
            window.send(on="check")
            traits = [part.get_state() for part in parts_of(window.widget)]
            assert not secrets_in(repr(traits)), "a secret was sent"
        kept = kept_matches()
        assert self.made <= {note for match in kept for note in notes_in(match)}, "a step was lost"

    def resume(self):
        with self.rng.choice([another_kernel, nullcontext])():
            window = Window(tnb.play())
            window.press("Resume")
        return window

    def click(self, window, target):
        if target == LIFT:
            window.may_see = {window.widget.state.to_move}
        elif target == "Reveal":
            window.may_see = SEATS
        window.click(target)
        self.check_secrets()
        for each in self.windows:
            if not each.is_exploring and each.may_see != {each.widget.state.to_move}:
                each.may_see = set()  # the turn has passed

    # What people do.

    def move(self, window):
        if window.board.showing.curtain:
            self.click(window, self.rng.choice(window.board.scene.spots).name)
        elif window.board.showing.takes_moves:
            move = self.rng.choice(window.widget.front.state.legal_moves())
            for target in testing.clicks_for(window.widget, move):
                self.click(window, target)

    def undo(self, window):
        if not window.is_exploring and not window.widget._undo.disabled:
            window.press("Undo")
            if window.shows("Take it back"):
                window.may_see = set()

    def redo(self, window):
        if not window.is_exploring and not window.widget._redo.disabled:
            window.press("Redo")

    def explore(self, window):
        if window.is_exploring:
            window.may_see = set()
        window.press("Back to the game" if window.is_exploring else "Explore")

    def comment(self, window):
        if window.is_exploring and window.elements(tag="textarea"):
            step = window.widget.front._model.step
            if not step.comment:
                window.fill(f"Comment on step {step.depth}", f"Note {self.rng.random()}")

    def reload(self, window):
        window.may_see = set()
        window.open_window()

    def close_and_resume(self, window):
        window.widget.close()
        self.windows[self.windows.index(window)] = self.resume()

    def live(self, actions):
        others = [self.undo, self.redo, self.explore, self.comment, self.reload]
        choices = [self.move] * 8 + others + [self.comment, self.close_and_resume]
        for _ in range(actions):
            window = self.rng.choice(self.windows)
            match, before = window.widget.match, window.widget.match.to_json()
            self.rng.choice(choices)(window)
            wait_for_bots()
            assert match.to_json() == before or match in kept_matches(), "a step was lost"
            self.check_all()


@pytest.mark.parametrize("name", ["nobeard", "keepsakes"])
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_random_use_loses_no_step_and_sends_no_secret(monkeypatch, name, seed):
    household = Household(monkeypatch, name, seed)
    household.live(100 if seed else 40)
    assert household.seen, "no hand was ever shown, so nothing was tested"


@pytest.mark.parametrize(
    ("owner", "method", "fault"),
    [(HotSeat, "cover", "a secret was sent"), (Session, "_keep", "a step was lost")],
)
def test_it_would_catch_either_fault(monkeypatch, owner, method, fault):
    household = Household(monkeypatch, "nobeard", 0)
    monkeypatch.setattr(owner, method, lambda _: None)
    with pytest.raises(AssertionError, match=fault):
        household.live(100)
