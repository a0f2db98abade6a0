"""What the game widget, the course and the explorer share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ipywidgets import Box, Button
from traitlets import Instance

from treasures_nb.core.errors import IllegalMove, TreasuresError
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.scene import palette
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Rect
from treasures_nb.scene.svg import escape, to_svg
from treasures_nb.scene.text import label
from treasures_nb.session.lock import LOCK
from treasures_nb.ui import controls
from treasures_nb.ui.board.board_view import BoardView, spoken
from treasures_nb.ui.board.bridge import Bridge
from treasures_nb.ui.lifetime import close_parts

STORED_CAPTION = "Picture: run the notebook to play"


class Screen(Box):
    """A stage and the bridge to its browser. A subclass fills `toolbar` and `body`."""

    state = Instance(State, allow_none=True, read_only=True)

    def __init__(self) -> None:
        super().__init__(_dom_classes=["tnb"])
        self.bridge = Bridge(self._receive)
        self.board = BoardView(self.bridge, self.on_move, self.on_refusal)
        self.body = controls.box("tnb-column")
        self.toolbar = controls.box("tnb-row")
        self.actions: dict[str, Callable[..., object]] = {}  # what `controls.link` can call
        self.guest: Screen | None = None
        self._on_return: Callable[[], object] | None = None
        self.by_person = False  # the input being handled came from a browser, not from a script
        self.children: tuple[Any, ...] = (self.bridge, self.body)

    # For subclasses to answer. All are called under the lock.

    def on_move(self, move: Move) -> None:
        """The clicks have made `move`. Let IllegalMove pass: the stage explains it."""
        raise NotImplementedError

    def on_refusal(self, refusal: IllegalMove) -> None:
        """The stage has just explained a wrong click."""

    def on_shown(self) -> None:
        """A browser shows this screen: for the first time, after a reload, or after a guest."""

    def on_hidden(self) -> None:
        """Nobody is looking any more, so background work should stop."""

    def on_file(self, name: str, data: bytes) -> None:
        """A file was chosen through a button of the class `tnb-open`."""

    def on_script(self) -> None:
        """A script is about to read or click the board, so background work must be finished."""

    def report(self, words: str) -> None:
        """Show what went wrong, as HTML."""
        self.board.say(words, "bad")

    def still(self) -> tuple[Scene, str]:
        """The picture and the text that a notebook stores."""
        showing = self.board.showing
        text = showing.view.text(showing.setting.names) if showing else ""
        return self.board.scene, f"{spoken(self.board.prompt.value)}\n{text}"

    # For subclasses to use.

    def button(
        self, words: str, action: Callable[[], object], tip: str = "", css: str = ""
    ) -> Button:
        return controls.button(words, self.guarded(action), tip, css)

    def guarded(self, action: Callable[[], object]) -> Callable[..., None]:
        """`action` as a callback of a control: locked, and with its errors shown."""

        def callback(*_: object) -> None:
            with self.handling():
                action()

        return callback

    @contextmanager
    def handling(self) -> Iterator[None]:
        """An exception in a callback would go to a log that nobody opens, so show it here."""
        with LOCK:
            before, self.by_person = self.by_person, self.board.is_visible
            try:
                yield
            except TreasuresError as error:
                self.report(escape(str(error)).replace("\n", "<br>"))
            except Exception as error:
                self.report(escape(f"Something went wrong: {type(error).__name__}: {error}"))
            finally:
                self.by_person = before

    @contextmanager
    def scripted(self) -> Iterator["Screen"]:
        """The screen on show, at rest, for a script to read or click."""
        with LOCK:
            screen = self.front
            screen.on_script()
            yield screen

    def visit(
        self, guest: "Screen", way_back: str, then: Callable[[], object] | None = None
    ) -> None:
        """Show another screen in this one's place, until the button `way_back` is pressed."""
        self.come_back()
        self.on_hidden()
        self.guest, self._on_return = guest, then
        guest.toolbar.children = (self.button(way_back, self.come_back), *guest.toolbar.children)
        controls.set_shown(self.body, False)
        self.children = (*self.children, guest)

    def come_back(self) -> None:
        if self.guest is None:
            return
        leaving, self.guest = self.guest, None
        self.children = self.children[:-1]
        leaving.close()
        controls.set_shown(self.body, True)
        if self._on_return:
            self._on_return()
        if self.board.is_visible:
            self.on_shown()

    @property
    def is_watched(self) -> bool:
        return self.board.is_visible

    @property
    def front(self) -> "Screen":
        """The screen that is on show: this one, or its guest."""
        return self.guest.front if self.guest else self

    def close(self) -> None:
        """Stop all background work, and release every widget that this one owns."""
        if self.comm is None:
            return
        with LOCK:
            self.on_hidden()
            self.board.close()
            super().close()
            close_parts(self)

    def __del__(self) -> None:
        """ipywidgets would close here, but only a closed or half-built screen is ever collected."""

    def _receive(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        with self.handling():
            if self.comm is not None:
                self._dispatch(message, buffers)

    def _dispatch(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        # Input also shows that someone is looking, when a second window on this board has gone.
        if message["on"] == "shown" or not (self.board.is_visible or message["on"] == "gone"):
            self.board.appear()
            self.by_person = True
            if self.guest is None:
                self.on_shown()
        is_current = message.get("stamp") == self.bridge.stamp
        match message:
            case {"on": "gone"}:
                self.board.is_visible = False
                self.on_hidden()
            case {"on": "hover", "x": x, "y": y}:
                self.board.hover((x, y))
            case {"on": "leave"}:
                self.board.hover(None)
            case {"on": "click", "x": x, "y": y, "repeat": repeat, "touch": touch} if is_current:
                self.board.click((x, y), repeat=repeat, touch=touch)
            case {"on": "key", "key": key} if is_current:
                self.board.key(key)
            case {"on": "action", "action": [name, *arguments]}:
                self.actions[name](*arguments)
            case {"on": "file", "name": name}:
                self.on_file(name, bytes(buffers[0]))

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The live widget, and a picture for those who only read the notebook."""
        with LOCK:
            scene, text = self.still()
        bundle = super()._repr_mimebundle_(**options) or {}
        return {**bundle, "text/plain": text, "image/svg+xml": to_svg(_captioned(scene), text)}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def _captioned(scene: Scene) -> Scene:
    """A stored board looks clickable and is not."""
    strip = Rect(0, scene.height, scene.width, 26, palette.PARCHMENT)
    words = label(scene.width / 2, scene.height + 13, STORED_CAPTION, palette.BODY, align="center")
    return scene.with_shapes((strip, words))._replace(height=scene.height + 26)
