"""The lesson on one rule, opened in the middle of a game."""

from collections.abc import Callable

from ipywidgets import Button

from treasures_nb.core.model.game import Game
from treasures_nb.core.teaching.chapters import place_of_rule
from treasures_nb.scene.svg import escape
from treasures_nb.ui.controls import set_shown
from treasures_nb.ui.course.player import Course


class OneLesson(Course):
    """It goes on the pupil's record as in the course, but leads nowhere except back."""

    _onward = "Back to the game"

    def __init__(self, game: Game, rule: str, pupil: str, leave: Callable[[], None]) -> None:
        lessons = game.course()
        super().__init__(lessons, None, place_of_rule(lessons, rule) or 0, pupil)
        self.actions["next"] = lambda _: leave()
        asked = game.rulebook[rule]  # the lesson's text may count on the pages before it
        self.board.say(f"<b>{escape(asked.title)}.</b> {escape(asked.text)}")

    def take_way_back(self, button: Button) -> None:
        super().take_way_back(button)
        set_shown(self._next, False)
        self._next = button  # so that it lights up when the lesson is done

    def on_shown(self) -> None:
        self.progress.recall()

    def _lay_out(self) -> None:
        super()._lay_out()
        for part in (self._bar, self._back, self._summary.button):
            set_shown(part, False)

    def _title_of_page(self) -> str:
        return str(self.lesson.title)
