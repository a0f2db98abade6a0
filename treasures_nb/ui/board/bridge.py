"""The kernel's end of the few lines that run in the browser."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Bool, Int, Unicode

from treasures_nb.core import limits
from treasures_nb.scene.model import WIDTH

_HERE = Path(__file__).parent


class Bridge(AnyWidget):
    """Reports the pointer, keys, links and files of the screen that it sits in."""

    _esm = (_HERE / "bridge.js").read_text(encoding="utf-8")
    _css = (_HERE / "style.css").read_text(encoding="utf-8")

    stamp = Int().tag(sync=True)  # names the position on the board; each click carries it back
    announcement = Unicode().tag(sync=True)  # for screen readers
    pointing = Bool().tag(sync=True)  # the pointer is over something that can be clicked
    scene_width = Int(WIDTH).tag(sync=True)
    upload_limit = Int(limits.SAVE_BYTES).tag(sync=True)

    def __init__(self, receive: Callable[[dict[str, Any], Sequence[memoryview]], None]) -> None:
        super().__init__()
        self.on_msg(lambda _, message, buffers: receive(message, buffers))

    def download(self, name: str, text: str) -> None:
        self.send({"do": "download", "name": name}, [text.encode()])

    def reveal(self, selector: str) -> None:
        """Scroll to an element of this screen and focus it."""
        self.send({"do": "reveal", "selector": selector})

    def __repr__(self) -> str:
        return "Bridge()"
