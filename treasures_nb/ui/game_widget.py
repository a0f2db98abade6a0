"""The widget that a game is played on."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, ClassVar

from treasures_nb.bots.simple import Bot, greedy_bot, random_bot
from treasures_nb.core.errors import Problem, SaveError, UsageError, unknown
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.events import Reader
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move
from treasures_nb.core.registry import GAMES
from treasures_nb.scene.model import Scene
from treasures_nb.scene.svg import escape
from treasures_nb.session import seating
from treasures_nb.session.lock import LOCK
from treasures_nb.session.seating import Player
from treasures_nb.session.sources import Source, match_from, resolved
from treasures_nb.ui.controls import box, callout, html, set_shown
from treasures_nb.ui.course.player import Course
from treasures_nb.ui.lifetime import close_all
from treasures_nb.ui.panel import Panel
from treasures_nb.ui.play.coach import Coach
from treasures_nb.ui.play.playing import Sitting
from treasures_nb.ui.screen import Screen
from treasures_nb.ui.start import gallery
from treasures_nb.ui.start.start_screen import StartScreen


class GameWidget(Screen):
    """A board for people and bots. `match` is the game, and `state` an observable trait.

    With nothing to play it opens on the start screen. A subclass sets `game` to play one game.
    """

    game: ClassVar[type[Game] | None] = None

    def __init__(
        self,
        source: Source | None = None,
        *,
        seats: Sequence[Player] | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        # All is checked before any widget exists, and no mistyped keyword reaches ipywidgets.
        source = self.game if source is None else source
        match = None
        if source is not None:
            match, seats = self._prepared(resolved(source), seats, seed, options)
        elif seats is not None or seed is not None or options:
            raise UsageError('Name the game too, as in tnb.play("silver_and_gold", seats=...).')
        super().__init__()
        self.sitting: Sitting | None = None
        self.start_screen: StartScreen | None = None
        self._lay_out()
        with LOCK:
            if match is None:
                self._open_start_screen()
            else:
                self._sit(match, seats)

    @property
    def match(self) -> Match | None:
        """The game on the board. None until the start screen has started one."""
        return self.sitting.match if self.sitting else None

    def on_move(self, move: Move) -> None:
        assert self.sitting is not None
        self.sitting.play(move)

    def on_shown(self) -> None:
        if self.start_screen:
            self.start_screen.offer_unfinished()
        elif self.sitting and not self.sitting.is_paused:
            self.sitting.runner.start()

    def on_hidden(self) -> None:
        self._coach.worker.cancel()
        if self.sitting:
            self.sitting.runner.stop()

    def on_script(self) -> None:
        self._coach.worker.finish()
        if self.sitting and not self.start_screen:
            self.sitting.wake_bots()

    def on_file(self, name: str, data: bytes) -> None:
        match = Match.from_json(data, name)
        if type(match.game) not in self._games():
            cause = f"it is a game of {match.game.title}, which tnb.play() can open"
            raise SaveError(name, [Problem("", cause, f"a save of {self._games()[0].title}")])
        self._sit(match)

    def report(self, words: str) -> None:
        if self.start_screen:
            self.start_screen.trouble.value = callout(words, "bad")
        super().report(words)

    def still(self) -> tuple[Scene, str]:
        if self.sitting:
            return super().still()
        titles = ", ".join(game.title for game in self._games())
        return gallery.poster(self._games()), f"Choose a game: {titles}"

    def close(self) -> None:
        with LOCK:
            if self.comm is not None and self.sitting:
                self.sitting.end()
            super().close()

    @classmethod
    def _prepared(
        cls,
        source: Source,
        seats: Sequence[Player] | None,
        seed: int | None,
        options: dict[str, Any],
    ) -> tuple[Match, Sequence[Player] | None]:
        if isinstance(source, type):
            known = [*source.options_type.model_fields, "pack", "seats", "seed"]
            if mistyped := [name for name in options if name not in known]:
                raise UsageError(f"{source.title}: {unknown('option', mistyped[0], known)}")
            if seats is not None:
                options = {"players": len(seating.assign_seats(seats)[0])} | options
        match = match_from(source, seed, **options)
        if cls.game and type(match.game) is not cls.game:
            raise UsageError(f"This widget plays {cls.game.title}, not {match.game.title}.")
        if seats is not None:
            match.seats = seating.assign_seats(seats)[0]
        elif match is not source:
            seats = seating.usual_players(match)
        return match, seats

    def _games(self) -> list[type[Game]]:
        return [self.game] if self.game else list(GAMES.values())

    def _lay_out(self) -> None:
        self.actions["lesson"] = self._open_lesson
        self.panel, self._coach = Panel(self), Coach(self)
        self._title = html("tnb-grow")
        self._pause = self.button("Pause", lambda: self._sat().pause(), "Let the bots wait")
        self._undo = self.button("Undo", lambda: self._sat().undo(), "Take back the last decision")
        self._redo = self.button("Redo", lambda: self._sat().redo(), "Make it again")
        self.toolbar.children = (
            self._title,
            *self._coach.buttons,
            self._pause,
            self._undo,
            self._redo,
            self.button("Save", self._download, "Download this game"),
            self.button("Open", lambda: None, "Open a saved game", "tnb-open"),
            self.button("New game", self._open_start_screen),
        )
        board = self.board
        under = box("tnb-under", board.note, board.tip)
        main = box("tnb-main", self.toolbar, board.prompt, board.canvas, under)
        self._board = box("tnb-beside", main, self.panel.tabs)
        self.body.children = (self._board,)

    def _sat(self) -> Sitting:
        assert self.sitting is not None
        return self.sitting

    def _sit(
        self, match: Match, players: Sequence[Player] | None = None, autosave: Path | None = None
    ) -> None:
        bots: Sequence[Bot | None] = seating.bots_of(match.seats)
        notices = [match.notice, seating.stand_in_notice(match.seats) if players is None else ""]
        if players is not None:
            match.seats, bots = seating.assign_seats(players)
        if self.sitting:
            self.sitting.end()
        self._close_start_screen()
        sitting = self.sitting = Sitting(self, match, bots, self._follow, autosave)
        self._title.value = f'<h2 class="tnb-title">{escape(match.game.title)}</h2>'
        sitting.show()
        # Other bots may be slow, and must not hold up the cell: they start once the board shows.
        are_quick = all(bot in (None, random_bot, greedy_bot) for bot in bots)
        if self.by_person or (sitting.table.people and are_quick):
            sitting.wake_bots()
        if any(notices):
            self.board.say(escape(" ".join(notices)))

    def _follow(self) -> None:
        table, match = self._sat().table, self._sat().match
        self._undo.disabled = table.undo_target() is None
        self._redo.disabled = not match.step.children
        self._pause.disabled = self._sat().is_paused or match.state.is_over
        set_shown(self._pause, not table.people)
        self.panel.show_log(escape(e.text) for _, e in match.story(Reader(table.viewer)))
        self.panel.show(match.state.view(table.viewer), match.names)
        self._coach.follow(self._sat())
        self.set_trait("state", match.state)

    def _download(self) -> None:
        match = self._sat().match
        self.bridge.download(f"{match.game.name}_{match.seed}.json", match.to_json())

    def _open_start_screen(self) -> None:
        self.on_hidden()
        self._close_start_screen()
        self.start_screen = StartScreen(
            self,
            self._games(),
            self.sitting.table if self.sitting else None,
            start=self._sit,
            resume=lambda path: self._sit(Match.load(path), autosave=path),
            learn=lambda game: self.visit(Course(game.course(), self._easy_game), "Start screen"),
            back=self._back_to_game,
        )
        set_shown(self._board, False)
        self.body.children = (self._board, self.start_screen.widget)
        if self.board.is_visible:
            self.on_shown()

    def _close_start_screen(self) -> None:
        if self.start_screen:
            self.body.children = (self._board,)
            close_all(self.start_screen.widget)
            self.start_screen = None
            set_shown(self._board, True)

    def _back_to_game(self) -> None:
        self._close_start_screen()
        self._sat().go_on()

    def _open_lesson(self, rule: str) -> None:
        lessons = self._sat().match.game.course()
        place = next((n for n, lesson in enumerate(lessons) if rule in lesson.rules), 0)
        self.visit(Course(lessons, None, start=place), "Back to the game")

    def _easy_game(self, game: type[Game]) -> None:
        self.come_back()
        self._sit(Match(game()), seating.EASY_GAME)


def widget_type(game: type[Game]) -> type[GameWidget]:
    """The class in the `widget` module beside the game's own, or else the one for any game."""
    package = game.__module__.rpartition(".")[0]
    if package.startswith("treasures_nb.") and find_spec(f"{package}.widget"):
        import_module(f"{package}.widget")
    return next((kind for kind in GameWidget.__subclasses__() if kind.game is game), GameWidget)
