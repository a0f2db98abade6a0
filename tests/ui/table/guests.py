"""People at a table, each at a page of their own."""

from random import Random

from ipywidgets import Button

import treasures_nb as tnb
from tests.ui.person import Person, parts_of
from treasures_nb.session.lock import LOCK
from treasures_nb.ui.board.showing import spoken


class Guest(Person):
    def __init__(self, code):
        super().__init__(tnb.join(code))
        self.session = self.widget._session
        self.session.pace = 0.001

    @property
    def roster(self):
        return spoken(self.widget._roster.value.replace("</li>", ", "))

    @property
    def buttons(self):
        shown = parts_of(self.widget.front)
        return [one.description for one in shown if isinstance(one, Button) and not one.disabled]

    def look(self):
        with LOCK, self.session.handling():
            self.session.catch_up()
        return self

    def move(self):
        """By clicks alone, as a script would wake the bots."""
        view = self.look().widget.view
        for name in self.board.pointer.clicks_for(tnb.greedy_bot(view, Random(0))):
            self.click(name)


def guests(*seats, game="nobeard", **options):
    codes = tnb.host(game, seats, seed=1, **options)
    return [Guest(code) for code in codes.values()], codes
