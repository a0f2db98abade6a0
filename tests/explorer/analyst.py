"""A stand-in for the browser that also works the explorer's panes, and matches to explore."""

from functools import cache
from html.parser import HTMLParser
from json import loads
from random import Random

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig
from tests.ui.person import Person, parts_of
from treasures_nb.testing.conformance import played
from treasures_nb.ui.explorer.pane import Pane
from treasures_nb.ui.stage import spoken

every_game = pytest.mark.parametrize("name", tnb.GAMES)
with_secrets = pytest.mark.parametrize("name", [n for n, g in tnb.GAMES.items() if g.has_secrets])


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


def long_match(game, steps, seed=0):
    """Random play that steps back whenever the game is about to end too soon."""
    rng, path, setbacks = Random(seed), [(None, game.start())], 0
    while len(path) <= steps or path[-1][1].to_move in (tnb.CHANCE, None):
        state = path[-1][1]
        if state.is_over:
            setbacks += 1
            assert setbacks < 5000, f"{game.title} does not last {steps} steps"
            del path[max(1, len(path) - int(rng.expovariate(1 / 40)) - 1) :]
        else:
            move = rng.choice(state.legal_moves() or [one for one, _ in state.chances()])
            path.append((move, state.after(move)))
    match = tnb.Match(game, seed)
    step = match.root
    for move, _ in path[1:]:
        step = match.grow(step, move, main=True)
    match.go_to(step)
    return match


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
        hidden = {part for tab in closed for part in parts_of(tab)}
        return [p for p in parts_of(front) if isinstance(p, Pane) and p not in hidden]

    @property
    def markup(self):
        return " ".join([super().markup, *(pane.value for pane in self.panes)])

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
