"""The start screen: choose a game, or go on with one."""

from collections.abc import Callable, Sequence
from typing import Any

from treasures_nb.core.model.game import Game
from treasures_nb.session.session import Session
from treasures_nb.ui.controls import box, html, set_shown
from treasures_nb.ui.invite.links import links_of_this_page
from treasures_nb.ui.layout.frame import full_screen_button
from treasures_nb.ui.lifetime import close_all
from treasures_nb.ui.pane import Pane
from treasures_nb.ui.screen import Screen
from treasures_nb.ui.start.form import StartForm
from treasures_nb.ui.start.gallery import game_cards
from treasures_nb.ui.start.kept_list import KeptList


class StartScreen:
    """Its lists are filled only once a browser shows the screen."""

    def __init__(
        self,
        screen: Screen,
        games: Sequence[type[Game]],
        before: Session | None,
        *,
        play: Callable[[Session], None],
        explore: Callable[[Session], None],
        learn: Callable[[type[Game]], None],
        back: Callable[[], None],
    ) -> None:
        self._games, self._before = games, before
        self.kept = KeptList(screen, games, play, explore)
        first = type(before.match.game) if before else games[0]
        self.form = StartForm(first, before)
        self._cards = Pane("tnb-gallery")
        self._cards.value = game_cards(games, first)
        self._holder = box("tnb-column tnb-questions", self.form.widget)
        self.trouble = Pane("tnb-trouble")
        start = screen.button("Start", lambda: play(self.form.new_session()), css="tnb-primary")
        self._learn = screen.button("Learn the rules", lambda: learn(self.form.kind))
        head = box(
            "tnb-row tnb-start-head",
            html("tnb-grow", '<h2 class="tnb-title">Choose a game</h2>'),
            *([screen.button("Back to the game", back)] if before else []),
            screen.button("Open a save", lambda: None, css="tnb-open"),
            full_screen_button(),
        )
        go = box("tnb-row tnb-go", start, self._learn)
        self._lists: list[Any] = [self.kept]
        if links := links_of_this_page():
            from treasures_nb.ui.invite.table_list import TableList  # Pyodide lacks its libraries

            tables = TableList(screen, links)
            self._lists.append(tables)
            host = screen.button(
                "Play on several screens",
                lambda: tables.host(*self.form.answers()),
                "Make a table, with a link for each person",
            )
            go.children = (start, host, self._learn)
        self.widget = box(
            "tnb-start",
            *(head, *(one.pane for one in self._lists), self._cards, go),
            *(self._holder, self.trouble),
        )
        set_shown(self._learn, first.has_course())
        screen.actions["choose game"] = self._choose

    def show_lists(self) -> None:
        for one in self._lists:
            one.show()

    def _choose(self, name: str) -> None:
        kind = next(game for game in self._games if game.name == name)
        old, self.form = self.form, StartForm(kind, self._before)
        for was, row in zip(old.seats, self.form.seats, strict=False):
            row.kind.value, row.name.value = was.kind.value, was.name.value
        self.form.seed.value, self.form.lots.value = old.seed.value, old.lots.value
        if old.players.value in kind.player_counts:
            self.form.players.value = old.players.value
        self._holder.children = (self.form.widget,)
        close_all(old.widget)
        self._cards.value = game_cards(self._games, kind)
        self.trouble.value = ""
        set_shown(self._learn, kind.has_course())
