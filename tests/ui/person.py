"""A stand-in for the browser: it sends a widget the messages that bridge.js would."""

import json
import re
import threading
from contextlib import contextmanager
from html import unescape
from unittest.mock import patch
from weakref import WeakValueDictionary

from ipywidgets import HTML, Button

import treasures_nb as tnb
from treasures_nb import testing
from treasures_nb.session import session, stores
from treasures_nb.ui import lifetime
from treasures_nb.ui.board.showing import spoken
from treasures_nb.ui.pane import Pane


def parts_of(widget):
    """The widget and all in it that is on show."""
    if widget.layout.display != "none":
        yield widget
        for child in getattr(widget, "children", ()):
            yield from parts_of(child)


def good_move(widget):
    state = widget.state
    return tnb.greedy_bot(state.view(state.to_move), widget.match.bot_rng())


def script(widget, move):
    for name in testing.clicks_for(widget, move):
        testing.click(widget, name)


def kept_files(kind="game"):
    return sorted(stores.folder().glob(f"{kind}-*.json"))


def kept_matches(kind="game"):
    return [tnb.Match.load(path) for path in kept_files(kind)]


@contextmanager
def another_kernel():
    """Boards that are opened within share nothing with the others but the folder."""
    with patch.object(session, "_sessions", WeakValueDictionary()):
        yield


def resumed():
    """The latest unfinished game, from the start screen."""
    person = Person(tnb.play())
    person.press("Resume")
    wait_for_bots()
    return person


def bot_threads():
    return [thread for thread in threading.enumerate() if thread.name.startswith("tnb-")]


def wait_for_bots():
    while threads := bot_threads():
        threads[0].join(60)
        assert not threads[0].is_alive()


class Person:
    def __init__(self, widget):
        self.widget = widget
        self._hurry()
        self.open_window()

    @property
    def board(self):
        return self.widget.front.board

    @property
    def note(self):
        return spoken(self.board.note.value)

    @property
    def notices(self):
        return spoken(self.widget.front.notices.pane.value)

    @property
    def prompt(self):
        return spoken(self.board.prompt.value)

    @property
    def markup(self):
        return " ".join(
            part.value for part in parts_of(self.widget) if isinstance(part, HTML | Pane)
        )

    def send(self, *buffers, **message):
        bridge = self.widget.front.bridge
        bridge._handle_custom_msg({"stamp": bridge.stamp, **message}, buffers)

    def open_window(self):
        """As on the first display, after a reload, or in a second window."""
        screen = self.widget
        while screen:
            screen.bridge._handle_custom_msg({"on": "shown"}, ())
            screen = screen.guest
        self._ask_for_panes()

    def _ask_for_panes(self):
        for part in lifetime.parts_of(self.widget):
            if isinstance(part, Pane):
                part._handle_custom_msg({"on": "shown"}, ())

    def click(self, name, **how):
        x, y = self.board.scene.spot(name).box.centre
        self.send(**{"on": "click", "x": x, "y": y, "repeat": False, "touch": False, **how})

    def key(self, key):
        self.send(on="key", key=key)

    def play(self, move=None, wait=True):
        for name in testing.clicks_for(self.widget, move or good_move(self.widget)):
            self.click(name)
        if wait:
            wait_for_bots()

    def press(self, words):
        """A button, or a link inside some HTML."""
        front = self.widget.front
        buttons = [p for p in parts_of(front) if isinstance(p, Button) and p.description == words]
        if buttons:
            assert not buttons[0].disabled
            buttons[0].click()
        else:
            link = re.search(rf'data-tnb="([^"]*)"[^>]*>{re.escape(words)}', self.markup)
            self.send(on="action", action=json.loads(unescape(link[1])))
        self._hurry()
        if self.widget.front is not front and not self.board.is_visible:
            self.send(on="shown")
            self._ask_for_panes()

    def _hurry(self):
        if playing := getattr(self.widget.front, "playing", None):
            playing.session.pace = 0.001
