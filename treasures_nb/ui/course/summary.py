"""The last page of a course: what the pupil has done, to hand in."""

from collections.abc import Callable

from ipywidgets import Text

from treasures_nb.scene.svg import escape
from treasures_nb.session.progress import Progress
from treasures_nb.ui.controls import box, html
from treasures_nb.ui.screen import Screen


class SummaryPage:
    """The course lays out `box`, and calls `refresh` when the progress has changed."""

    def __init__(
        self,
        screen: Screen,
        progress: Progress,
        restart: Callable[[], None],
        play: Callable[[], None] | None,
    ) -> None:
        self._progress = progress
        self._pupil = Text(description="Your name")
        self._pupil.observe(screen.guarded(self.refresh), "value")
        self._summary = html("")
        choices = [
            screen.button("Copy the summary", lambda: None, css="tnb-copy"),
            screen.button("Start the course again", restart),
        ]
        if play:
            words = "Play a real game against an easy bot"
            choices.insert(0, screen.button(words, play, css="tnb-primary"))
        self.box = box("tnb-summary", box("tnb-row", *choices), self._pupil, self._summary)

    def text(self) -> str:
        return self._progress.summary(self._pupil.value)

    def refresh(self) -> None:
        self._summary.value = f'<pre class="tnb-copyable" tabindex="0">{escape(self.text())}</pre>'
