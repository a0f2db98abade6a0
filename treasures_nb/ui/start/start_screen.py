"""The start screen: choose a game, or go on with one."""

from collections.abc import Callable, Sequence
from pathlib import Path

from treasures_nb.core.match.match import Match
from treasures_nb.core.model.game import Game
from treasures_nb.core.words import listed
from treasures_nb.session import stores
from treasures_nb.session.hot_seat import HotSeat
from treasures_nb.session.seating import Player
from treasures_nb.ui.controls import box, callout, html, link, named, set_shown
from treasures_nb.ui.lifetime import close_all
from treasures_nb.ui.screen import Screen
from treasures_nb.ui.start.form import StartForm
from treasures_nb.ui.start.gallery import game_cards


class StartScreen:
    def __init__(
        self,
        screen: Screen,
        games: Sequence[type[Game]],
        before: HotSeat | None,
        *,
        start: Callable[[Match, Sequence[Player]], None],
        resume: Callable[[Path], None],
        learn: Callable[[type[Game]], None],
        back: Callable[[], None],
    ) -> None:
        self._screen, self._games, self._before = screen, games, before
        self._unfinished: list[stores.Unfinished] = []
        first = type(before.match.game) if before else games[0]
        self.form = StartForm(first, before)
        self._cards = html("", game_cards(games, first))
        self._resume = html("")
        self._holder = box("tnb-column", self.form.widget)
        self.trouble = html("")
        self._learn = screen.button("Learn the rules", lambda: learn(self.form.kind))
        buttons = [
            screen.button("Start", lambda: start(*self.form.answers()), css="tnb-primary"),
            self._learn,
            screen.button("Open a save", lambda: None, css="tnb-open"),
            *([screen.button("Back to the game", back)] if before else []),
        ]
        heading = html("", '<h2 class="tnb-title">Choose a game</h2>')
        self.widget = box(
            "tnb-start",
            *(heading, self._resume, self._cards, self._holder),
            *(box("tnb-row", *buttons), self.trouble),
        )
        set_shown(self._learn, first.has_course())
        set_shown(self._resume, False)
        screen.actions["choose game"] = self._choose
        screen.actions["resume"] = lambda place: resume(self._unfinished[place].path)

    def offer_unfinished(self) -> None:
        """Asked only once a browser shows the screen, so no notebook ever stores the list."""
        self._unfinished = stores.unfinished_games({game.name for game in self._games})
        lines = "".join(
            f"<p>{link(f'Resume {one.match.game.title}', 'resume', place)} with "
            f"{listed(map(named, one.match.names))}, saved {one.saved:%d %b, %H:%M}</p>"
            for place, one in enumerate(self._unfinished)
        )
        self._resume.value = callout(lines, "good")
        set_shown(self._resume, lines)

    def _choose(self, name: str) -> None:
        kind = next(game for game in self._games if game.name == name)
        old, self.form = self.form, StartForm(kind, self._before)
        for was, row in zip(old.seats, self.form.seats, strict=False):
            row.kind.value, row.name.value = was.kind.value, was.name.value
        if old.players.value in kind.player_counts:
            self.form.players.value = old.players.value
        self._holder.children = (self.form.widget,)
        close_all(old.widget)
        self._cards.value = game_cards(self._games, kind)
        self._screen.bridge.reveal('.tnb-game[aria-pressed="true"]')
        self.trouble.value = ""
        set_shown(self._learn, kind.has_course())
