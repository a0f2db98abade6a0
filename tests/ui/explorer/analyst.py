"""A stand-in for the browser that also works the explorer's panes, and matches to explore."""

from functools import cache
from html.parser import HTMLParser
from json import loads

import pytest
from ipywidgets import HTML

import treasures_nb as tnb
from tests.core.dig import Dig
from tests.ui.person import Person, parts_of
from treasures_nb.testing.conformance import played
from treasures_nb.ui.board.showing import spoken
from treasures_nb.ui.pane import Pane


def _one_quick(names):
    marked = [pytest.param(n, marks=() if n == "nobeard" else pytest.mark.slow) for n in names]
    return pytest.mark.parametrize("name", marked)


every_game = _one_quick(tnb.GAMES)
with_secrets = _one_quick(name for name, game in tnb.GAMES.items() if game.has_secrets)


@cache
def _finished(name):
    return played(Dig() if name == "dig" else tnb.GAMES[name](), 2)


def finished(name="dig"):
    match = _finished(name).copy()
    match.seats = ["Ann", "Bo"]
    return match


def line_of(match):
    return list(match.step.back())[::-1]


def a_choice(match):
    """A step late in the match, the move that was made there, and another."""
    line = line_of(match)
    step = next(s for s in line[len(line) // 2 : -1] if len(s.state.legal_moves()) > 1)
    made = line[step.depth + 1].move
    return step, made, next(move for move in step.state.legal_moves() if move != made)


class Elements(HTMLParser):
    """Each tag's attributes, with its name as `tag` and the words within it as `text`."""

    def __init__(self, markup):
        super().__init__()
        self.all, self._open = [], []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.all.append({**dict(attributes), "tag": tag, "text": ""})
        if tag not in ("input", "br", "meta"):
            self._open.append(self.all[-1])

    def handle_endtag(self, tag):
        assert self._open.pop()["tag"] == tag

    def handle_data(self, data):
        for element in self._open:
            element["text"] += data


class Analyst(Person):
    @property
    def panes(self):
        """Those outside the tabs, and those of the open tab."""
        front = self.widget.front
        tabs = front.panel.tabs
        closed = [tab for n, tab in enumerate(tabs.children) if n != tabs.selected_index]
        hidden = {part for tab in closed for part in parts_of(tab)} | {front.board.announcer}
        return [p for p in parts_of(front) if isinstance(p, Pane) and p not in hidden]

    @property
    def markup(self):
        fixed = [part for part in parts_of(self.widget) if isinstance(part, HTML)]
        return " ".join(part.value for part in (*fixed, *self.panes))

    @property
    def text(self):
        return spoken(" ".join(pane.value for pane in self.panes).replace("><", "> <"))

    def elements(self, **wanted):
        found = Elements(self.markup).all
        return [one for one in found if all(v in one.get(k, "").split() for k, v in wanted.items())]

    def rows(self, css):
        return self.elements(**{"class": css})

    def choose(self, element):
        self.send(on="action", action=loads(element["data-tnb"]))

    def tap(self, label):
        self.choose(next(one for one in self.elements() if one.get("aria-label") == label))

    def tab(self, title):
        tabs = self.widget.front.panel.tabs
        tabs.selected_index = tabs.titles.index(title)

    def fill(self, label, value):
        for pane in self.panes:
            for one in Elements(pane.value).all:
                if one.get("aria-label") == label and "data-field" in one:
                    pane._handle_custom_msg({"action": [*loads(one["data-field"]), value]}, [])
                    return
        raise AssertionError(f"There is no field {label!r}")

    def downloads(self):
        """A dict that fills with the files that are sent from now on."""
        files = {}
        self.widget.front.bridge.download = files.__setitem__
        return files
