"""What a link opens on a page that shows no code: the static site's, and Binder's."""

from urllib.parse import parse_qsl

from treasures_nb.core.errors import SaveError, UsageError
from treasures_nb.core.model.game import Game
from treasures_nb.core.registry import game_type
from treasures_nb.scene.svg import escape
from treasures_nb.session import kept_games
from treasures_nb.session.seating import EASY_GAME, first_game
from treasures_nb.session.session import Session
from treasures_nb.ui.entry import learn
from treasures_nb.ui.game_widget import GameWidget
from treasures_nb.ui.notices import dismissal, when_saved
from treasures_nb.ui.screen import Screen


def open_link(query: str) -> Screen:
    """`play=keepsakes` or `learn=keepsakes`, and for any other query the start screen.

    The start screen is otherwise one button away, and is built only then: it draws every game.
    """
    asked = dict(parse_qsl(query.removeprefix("?")))
    try:
        if "play" in asked:
            return _play(game_type(asked["play"]))
        if "learn" in asked:
            return _learn(game_type(asked["learn"]))
    except UsageError as error:
        start = GameWidget()
        start.report(escape(str(error)))
        return start
    return GameWidget()


def _play(game: type[Game]) -> Screen:
    """A reload follows the link again, so an unfinished game comes before a new one."""
    kept = kept_games.latest_unfinished(game)
    if kept is None:
        return GameWidget(first_game(game), seats=EASY_GAME)
    try:
        board = GameWidget(Session.resume(kept.path).match)
        words = f"You left this game on {when_saved(kept)}. New game starts another."
    except SaveError as error:
        board = GameWidget(first_game(game), seats=EASY_GAME)
        words = f"The game that you left cannot be opened: {escape(error.problems[0].cause)}."
    board.notices.post("link", f"{words} {dismissal('link')}")
    return board


def _learn(game: type[Game]) -> Screen:
    course = learn(game)
    leave = course.button("Start screen", lambda: course.visit(GameWidget(), "Lessons"))
    course.toolbar.children = (leave, *course.toolbar.children)
    return course
