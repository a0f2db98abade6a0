"""The last page of a course: what the pupil has done, to hand in."""

from collections.abc import Callable

from treasures_nb.core import limits
from treasures_nb.core.errors import SaveError, UsageError
from treasures_nb.core.inputs.files import FilePath, write_atomically
from treasures_nb.core.record.hand_in import HandIn
from treasures_nb.scene.svg import escape
from treasures_nb.session.record.progress import Progress
from treasures_nb.ui.controls import box, html, set_shown
from treasures_nb.ui.course.signing import Signing, shortened
from treasures_nb.ui.pane import reports
from treasures_nb.ui.screen import Screen


class SummaryPage:
    """The course lays out `box`, and `button`, which leads to it from any lesson.

    It calls `refresh` when the progress has changed, and `greet` when a browser shows it. Its
    action `go` opens this page at the place after the last, and `go on` what is next to do.
    """

    def __init__(
        self,
        screen: Screen,
        progress: Progress,
        restart: Callable[[], None],
        play: Callable[[], None] | None,
        changed: Callable[[], None],
    ) -> None:
        """`changed` is called when the marks have become another pupil's."""
        self._screen = screen
        self._progress = progress
        self._signing = Signing(screen, progress, changed)
        self.greet = self._signing.greet
        screen.actions["hand in"] = self._open
        self.button = screen.button("My work", self._open, "What you have done, for your teacher")
        self._name = screen.pane("tnb-pupil")
        self._summary = html("")
        self._go_on = screen.button("Go on with the course", screen.actions["go on"])
        handing_in = (
            self._name,
            screen.button("Download for my teacher", self._download, css="tnb-primary"),
            screen.button("Copy the summary", lambda: None, css="tnb-copy"),
        )
        onward = [self._go_on, screen.button("Start the course again", restart)]
        if play:
            onward.insert(1, screen.button("Play now against the easy bot", play))
        rows = box("tnb-row", *handing_in), box("tnb-row", *onward)
        self.box = box("tnb-summary", *rows, self._summary)

    def text(self) -> str:
        return self._hand_in().text()

    def save(self, path: FilePath) -> None:
        """Raises UsageError without a name, and SaveError."""
        if not self._progress.pupil:
            raise UsageError(
                "A hand-in needs a name. Press My work and type it, "
                'or open the course with tnb.learn(..., pupil="Ann").'
            )
        self._progress.recall()
        write_atomically(path, self._hand_in().to_json(), SaveError)

    def refresh(self) -> None:
        self._signing.follow()
        pupil = self._screen.pupil = self._progress.pupil
        first_name = shortened(pupil.partition(" ")[0], 9)  # the toolbar has little room
        self.button.description = f"{first_name}'s work" if pupil else "My work"
        self._name.value = (
            f'<label>Your name <input type="text" value="{escape(pupil)}" autocomplete="off" '
            f'maxlength="{limits.PUPIL_LETTERS}" {reports("Your name", "pupil")} data-as-typed>'
            "</label>"
        )
        self._summary.value = f'<pre class="tnb-copyable" tabindex="0">{escape(self.text())}</pre>'
        set_shown(self._go_on, not all(mark.done for mark in self._progress.marks))

    def _hand_in(self) -> HandIn:
        return self._progress.hand_in(with_unnamed=self._signing.is_signing_unnamed_work)

    def _open(self) -> None:
        self._screen.actions["go"](len(self._progress.marks))
        if not self._progress.pupil:
            self._screen.bridge.reveal(".tnb-pupil input")

    def _download(self) -> None:
        if self._progress.pupil:
            self._signing.once_settled(self._send)
        else:
            self._screen.board.say("Type your name first, so that your teacher knows.", "hint")
            self._screen.bridge.reveal(".tnb-pupil input")

    def _send(self) -> None:
        self._progress.recall()
        self.refresh()
        hand_in = self._hand_in()
        self._screen.bridge.download(hand_in.file_name, hand_in.to_json())
        words = f"Give your teacher <b>{escape(hand_in.file_name)}</b>, from your downloads."
        self._screen.board.say(words, "good")
