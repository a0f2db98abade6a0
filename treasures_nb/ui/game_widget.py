"""The widget that a game is played on."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from treasures_nb.bots.simple import easy_bot, greedy_bot, random_bot
from treasures_nb.core.errors import IllegalMove, Problem, SaveError, UsageError
from treasures_nb.core.match.match import Match
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move
from treasures_nb.core.registry import GAMES
from treasures_nb.scene.model import Scene
from treasures_nb.scene.svg import escape
from treasures_nb.session import seating, undo
from treasures_nb.session.lock import LOCK
from treasures_nb.session.seating import Player
from treasures_nb.session.session import Session
from treasures_nb.session.sources import Opening, Source, open_for_play
from treasures_nb.ui.controls import callout, heading, html, set_shown
from treasures_nb.ui.layout.frame import Frame, full_screen_button
from treasures_nb.ui.lifetime import close_all
from treasures_nb.ui.notices import dismissal
from treasures_nb.ui.panel import Panel
from treasures_nb.ui.play import offers
from treasures_nb.ui.play.coach import Coach
from treasures_nb.ui.play.playing import Playing
from treasures_nb.ui.play.rule_tips import RuleTips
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
        self._opening: Opening | None = None  # until a browser has shown it
        if source is not None:
            self._opening = open_for_play(source, seats, seed, options, only=self.game)
        elif seats is not None or seed is not None or options:
            raise UsageError('Name the game too, as in tnb.play("silver_and_gold", seats=...).')
        with LOCK:
            super().__init__()
            self.playing: Playing | None = None
            self.start_screen: StartScreen | None = None
            self._lay_out()
            if self._opening:
                self._play(self._opening.session)
            else:
                self._open_start_screen()

    @property
    def match(self) -> Match | None:
        """The game on the board. None until the start screen has started one."""
        return self.playing.session.match if self.playing else None

    # What a Screen answers.

    @property
    def is_opening(self) -> bool:
        return self.start_screen is not None

    def take_move(self, move: Move) -> None:
        self._tips.note_move()
        self._playing.play(move)

    def on_refusal(self, refusal: IllegalMove) -> None:
        self._tips.note_refusal(refusal.rule)

    def on_new_eyes(self) -> None:
        if self.playing:
            self.playing.cover()
        super().on_new_eyes()

    def on_shown(self) -> None:
        if self.start_screen:
            self.start_screen.show_lists()
            return
        opening, self._opening = self._opening, None
        if opening:
            offers.offer_interrupted(self, opening, self._play)
        self._playing.session.wake_bots(by_person=True)

    def on_hidden(self) -> None:
        self._coach.stop()
        self._tips.stop()
        if self.playing:
            self.playing.session.rest_bots()
            self.playing.cover()

    def on_script(self) -> None:
        self._coach.worker.finish()
        if self.playing and not self.start_screen:
            self.playing.session.wake_bots(by_person=False)

    def on_file(self, name: str, data: bytes) -> None:
        match = Match.from_json(data, name)
        if type(match.game) not in self._games():
            cause = f"it is a game of {match.game.title}, which tnb.play() can open"
            raise SaveError(name, [Problem("", cause, f"a save of {self._games()[0].title}")])
        self._play(Session.of(match))

    def way_back_in(self) -> Callable[[], Screen] | None:
        if self.playing is None or self.playing.session.match.state.is_over:
            return None
        session = self.playing.session  # which keeps the seats, for as long as it is held
        return lambda: GameWidget(session.match)

    def report(self, words: str) -> None:
        if self.start_screen:
            self.start_screen.trouble.value = callout(words, "bad")
        super().report(words)

    def still(self) -> tuple[Scene, str]:
        if self.playing is None:
            titles = ", ".join(game.title for game in self._games())
            return gallery.poster(self._games()), f"Choose a game: {titles}"
        if self.playing.hot_seat.hands_over:
            return self.playing.showing(viewer=None).still()
        return super().still()

    def close(self) -> None:
        with LOCK:
            if self.comm is not None and self.playing:
                self.playing.leave()
            super().close()

    # The game on the board.

    @property
    def _playing(self) -> Playing:
        assert self.playing is not None
        return self.playing

    def _games(self) -> list[type[Game]]:
        return [self.game] if self.game else list(GAMES.values())

    def _lay_out(self) -> None:
        self.actions["lesson"] = self._open_lesson
        self.panel, self._coach, self._tips = Panel(self), Coach(self), RuleTips(self)
        self._title = html("tnb-grow")
        button = self.button
        self._review = button(
            "Review", lambda: self._explore("Review"), "See what cost most", "tnb-primary"
        )
        self._score = button("Score", lambda: self._playing.toggle_score(), "Show the final score")
        self._pause = button("Pause", lambda: self._playing.session.pause(), "Let the bots wait")
        self._undo = button("Undo", lambda: self._playing.undo(), "Take back the last decision")
        self._redo = button("Redo", lambda: self._playing.redo(), "Make it again")
        self.toolbar.children = (
            self._title,
            self._coach.button,
            self._review,
            self._score,
            button("Explore", lambda: self._explore("Log"), "Look into this game"),
            self._pause,
            self._undo,
            self._redo,
            button(
                "Save",
                lambda: self.bridge.download_save(self._playing.session.match),
                "Download this game",
            ),
            button("Open", lambda: None, "Open a saved game", "tnb-open"),
            button("New game", self._open_start_screen),
            full_screen_button(),
        )
        self._frame = Frame(self, self.panel.tabs, lead=(self.board.news,))

    def _play(self, session: Session) -> None:
        if self.playing:
            self.playing.leave()
        self._close_start_screen()
        self.playing = Playing(self, session, self._follow)
        self._title.value = heading(session.match.game)
        self._tips.drop()
        self.notices.clear()
        self.playing.show()
        self.playing.show_notices()
        # Other bots may be slow, and must not hold up the cell: they start once the board shows.
        are_quick = all(bot in (None, random_bot, easy_bot, greedy_bot) for bot in session.bots)
        if self.by_person or (session.people and are_quick):
            session.wake_bots(by_person=self.by_person)
        if notice := " ".join(filter(None, [session.match.notice, _stand_in_notice(session)])):
            self.notices.post("opened", f"{escape(notice)} {dismissal('opened')}")

    def _follow(self) -> None:
        session, viewer = self._playing.session, self._playing.hot_seat.viewer
        match, is_over = session.match, session.match.state.is_over
        self._undo.disabled = undo.undo_target(match, session.people) is None
        self._redo.disabled = not match.step.children
        self._pause.disabled = session.is_paused or is_over
        set_shown(self._pause, not session.people)
        set_shown(self._coach.button, session.people and not is_over)
        set_shown(self._review, is_over)
        set_shown(self._score, is_over)
        self.panel.show_log(match, viewer)
        self.panel.show(match.state.view(viewer), match.names)
        self._coach.follow()
        self._tips.follow()
        self.set_trait("state", match.state)

    # The other screens. The explorer and the course load only when they are opened.

    def _open_start_screen(self) -> None:
        self._close_start_screen()
        if self.playing:
            self.playing.is_set_aside = True
            self.playing.session.retry_save()
        self.on_hidden()
        self.notices.drop(offers.TOPIC)
        self._tips.drop()
        self._opening = None
        self.start_screen = StartScreen(
            self,
            self._games(),
            self.playing.session if self.playing else None,
            play=self._play,
            explore=self._explore_kept,
            learn=self._learn,
            back=self._back_to_game,
        )
        self._show_start_screen()
        if self.board.is_visible:
            self.on_shown()

    def _close_start_screen(self) -> None:
        if self.start_screen:
            leaving, self.start_screen = self.start_screen, None
            self._show_start_screen()
            close_all(leaving.widget)

    def _show_start_screen(self) -> None:
        """It has buttons of its own, and says itself what went wrong."""
        start = self.start_screen
        self._frame.sheet.children = (start.widget,) if start else ()
        self._frame.show_sheet(start is not None)
        for part in (self.toolbar, self.board.note):
            set_shown(part, start is None)
        self.bridge.come_into_view()

    def _back_to_game(self) -> None:
        self._close_start_screen()
        self._playing.is_set_aside = False
        self._playing.session.wake_bots(by_person=self.by_person)

    def _explore(self, tab: str) -> None:
        from treasures_nb.ui.explorer.perspective import Perspective
        from treasures_nb.ui.explorer.secrecy import Secrecy
        from treasures_nb.ui.explorer.widget import Explorer

        session = self._playing.session
        secrecy = Secrecy(session)
        if secrecy.is_due:
            secrecy.granted = Perspective(self._playing.hot_seat.viewer)
        explorer = Explorer(session, secrecy, GameWidget)
        explorer.actions["tab"](tab)
        self.visit(explorer, "Back to the game")

    def _explore_kept(self, session: Session) -> None:
        from treasures_nb.ui.explorer.secrecy import Secrecy
        from treasures_nb.ui.explorer.widget import Explorer

        self.visit(Explorer(session, Secrecy(session), GameWidget), "Start screen")

    def _learn(self, game: type[Game]) -> None:
        from treasures_nb.ui.course.player import Course

        self.visit(Course(game.course(), self._easy_game, pupil=self.pupil), "Start screen")

    def _open_lesson(self, rule: str) -> None:
        from treasures_nb.ui.course.one_lesson import OneLesson

        game = self._playing.session.match.game
        self.visit(OneLesson(game, rule, self.pupil, self.come_back), "Back to the game")

    def _easy_game(self, game: type[Game]) -> None:
        self.come_back()
        session = Session.of(Match(seating.first_game(game)))
        session.seat(seating.EASY_GAME)
        self._play(session)


def _stand_in_notice(session: Session) -> str:
    if not session.stand_ins:
        return ""
    return (
        f"A save cannot hold a bot's code, so the medium bot plays for "
        f"{', '.join(session.stand_ins)}. To bring yours back, give tnb.play the seats again."
    )
