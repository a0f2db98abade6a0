"""The kernel's end of the few lines that run in the browser."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from traitlets import Bool, Int, Unicode

from treasures_nb.core import limits
from treasures_nb.core.match.match import Match
from treasures_nb.scene.geometry import Point
from treasures_nb.scene.model import HEIGHT, WIDTH
from treasures_nb.session.lock import LOCK
from treasures_nb.ui.patient import PatientWidget, script

_HERE = Path(__file__).parent


class Bridge(PatientWidget):
    """Reports the pointer, keys, links and files of the screen that it sits in.

    It also says when the kernel is out of reach, and asks for all again if it has missed a frame.
    """

    _esm = script(
        _HERE / "connection.js",
        _HERE / "../layout/fit.js",
        _HERE / "../layout/arrive.js",
        _HERE / "../motion/motion.js",
        _HERE / "../course/course.js",
        _HERE / "press.js",
        _HERE / "bridge.js",
    )
    _css = "\n".join(
        (_HERE / name).read_text(encoding="utf-8")
        for name in (
            "style.css",
            "../invite/invite.css",
            "../layout/layout.css",
            "../course/course.css",
            "../show/show.css",
            "../start/start.css",
            "../story/story.css",
            "../table/table.css",
        )
    )

    stamp = Int().tag(sync=True)  # names the position on the board; each click carries it back
    frame = Int().tag(sync=True)  # counts the repaints and other changes
    pointing = Bool().tag(sync=True)  # the pointer is over something that can be clicked
    takes_presses = Bool().tag(sync=True)  # so the browser rings a press at once
    picture = Unicode().tag(sync=True)  # SVG, for a stored widget, which has no pixels
    scene_width = Int(WIDTH).tag(sync=True)
    upload_limit = Int(limits.SAVE_BYTES).tag(sync=True)

    def __init__(self, receive: Callable[[dict[str, Any], Sequence[memoryview]], None]) -> None:
        super().__init__()
        self._focus: Point | None = None
        self.on_msg(lambda _, message, buffers: receive(message, buffers))

    def count_frame(self) -> None:
        """Call after whatever a browser must not miss."""
        with LOCK:
            self.frame += 1

    def confirm_frame(self) -> None:
        """Messages keep their order, so a browser whose count differs has lost some."""
        self.send({"do": "compare", "frame": self.frame})

    def confirm_press(self, press: object) -> None:
        """All that this click or key brings has been sent, so its ring can go."""
        self.send({"do": "answered", "press": press})

    def tell_focus(self, point: Point | None) -> None:
        """Where Enter would press. That may hint at a hand, so it is no trait."""
        if point != self._focus:
            self._focus = point
            self.send({"do": "focus", "at": point and (point[0] / WIDTH, point[1] / HEIGHT)})

    def call_roll(self) -> None:
        """Each window that shows the screen answers."""
        self.send({"do": "roll call"})

    def download(self, name: str, text: str) -> None:
        self.send({"do": "download", "name": name}, [text.encode()])

    def download_save(self, match: Match) -> None:
        """The name leaves out the seed, which would tell the cards to come."""
        self.download(f"{match.game.name}_step_{match.step.depth}.json", match.to_json())

    def reveal(self, selector: str) -> None:
        """Scroll to an element of this screen and focus it."""
        self.send({"do": "reveal", "selector": selector})

    def arrive(self, *, is_opening: bool) -> None:
        """The screen's cell has just run. An opening one is where Run All Cells should end up."""
        self.send({"do": "arrive", "is_opening": is_opening})

    def come_into_view(self) -> None:
        """Scroll until the whole screen shows, in the window where it is being used."""
        self.send({"do": "come into view"})

    def __repr__(self) -> str:
        return "Bridge()"
