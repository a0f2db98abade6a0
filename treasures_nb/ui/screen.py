"""What the game widget, the course and the explorer share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from ipywidgets import Box, Button
from traitlets import Instance

from treasures_nb.core.errors import IllegalMove, TreasuresError
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.scene.model import Scene
from treasures_nb.scene.svg import escape
from treasures_nb.session.lock import LOCK
from treasures_nb.session.scheduler import Worker
from treasures_nb.ui import controls, stored
from treasures_nb.ui.board.board_view import BoardView
from treasures_nb.ui.board.bridge import Bridge
from treasures_nb.ui.board.listeners import Listeners
from treasures_nb.ui.lifetime import parts_of
from treasures_nb.ui.notices import Notices
from treasures_nb.ui.pane import Pane

Listener = TypeVar("Listener", bound=Callable[[Any], object])


class Screen(Box):
    """The bare board and the bridge to its browser. A subclass fills `toolbar` and a `Frame`."""

    state = Instance(State, allow_none=True, read_only=True)

    def __init__(self) -> None:
        super().__init__(_dom_classes=["tnb"])
        self.actions: dict[str, Callable[..., object]] = {}  # what `controls.link` can call
        self.bridge = Bridge(self._receive)
        self.board = BoardView(self.bridge, Worker(self), self.take_move, self.on_refusal)
        self.notices = Notices(self.actions)
        self.body = controls.box("tnb-column")
        self.toolbar = controls.box("tnb-toolbar")
        self.guest: Screen | None = None
        self.is_guest = False
        self.pupil = ""  # the name that a course was given, which goes with them to other screens
        self.by_person = False  # the input being handled came from a browser, not from a script
        self._has_arrived = False  # a browser has shown it
        self._pictured: int | None = None  # the stamp of the picture in the widget's state
        self._stop_picturing = stored.after_each_cell(self._keep_picture)
        self.children: tuple[Any, ...] = (self.bridge, self.board.announcer, self.body)

    def on_click(self, function: Listener, remove: bool = False) -> Listener:
        """Call `function(place)` at each click on a place. It can be used as a decorator."""
        return self._listen(self.board.clicks, function, remove)

    def on_move(self, function: Listener, remove: bool = False) -> Listener:
        """Call `function(move)` at each legal move that is made on this board."""
        return self._listen(self.board.moves, function, remove)

    # For subclasses to answer. All are called under the lock.

    @property
    def is_opening(self) -> bool:
        """Whether a newcomer should begin here."""
        return False

    def take_move(self, move: Move) -> None:
        """The clicks have made `move`. Let IllegalMove pass: the board explains it."""
        raise NotImplementedError

    def on_refusal(self, refusal: IllegalMove) -> None:
        """The board has just explained a wrong click."""

    def on_listeners(self) -> None:
        """A user's function has begun or ceased to listen."""

    def on_new_eyes(self) -> None:
        """Someone else may be looking from now on, so secrets must be covered."""
        if self.guest:
            self.guest.on_new_eyes()

    def on_shown(self) -> None:
        """A browser shows this screen: for the first time, after a reload, or after a guest."""

    def on_hidden(self) -> None:
        """Nobody is looking any more, so background work should stop."""

    def on_message(self) -> None:
        """A message from a browser has been dealt with."""

    def on_file(self, name: str, data: bytes) -> None:
        """A file was chosen through a button of the class `tnb-open`."""

    def on_script(self) -> None:
        """A script is about to read or click the board, so background work must be finished."""

    def way_back_in(self) -> Callable[[], "Screen"] | None:
        """If a game is unfinished here, what opens it again after this screen has closed."""
        return None

    def take_way_back(self, button: Button) -> None:
        """`button` ends this screen's visit."""
        self.toolbar.children = (button, *self.toolbar.children)

    def report(self, words: str) -> None:
        """Show what went wrong, as HTML."""
        self.board.say(words, "bad")

    def still(self) -> tuple[Scene, str]:
        """The picture and the text that a notebook stores, for anyone to read."""
        showing, pointer = self.board.showing, self.board.pointer
        return self.board.scene, showing.text(pointer.selection) if showing and pointer else ""

    def stored_picture(self) -> str:
        return stored.stored_svg(*self.still())

    # For subclasses to use.

    def button(
        self, words: str, action: Callable[[], object], tip: str = "", css: str = ""
    ) -> Button:
        return controls.button(words, self.guarded(action), tip, css)

    def pane(self, css: str) -> Pane:
        """A pane whose fields call this screen's actions."""
        return Pane(css, lambda action: self._receive({"on": "action", "action": action}, ()))

    def guarded(self, action: Callable[[], object]) -> Callable[..., None]:
        """`action` as a callback of a control: locked, and with its errors shown."""

        def callback(*_: object) -> None:
            with self.handling():
                action()
            self.bridge.count_frame()

        return callback

    @contextmanager
    def handling(self) -> Iterator[None]:
        """An exception in a callback would go to a log that nobody opens, so show it here."""
        with LOCK:
            before, self.by_person = self.by_person, self.board.is_visible
            try:
                yield
            except Exception as error:
                self.report(_error_html(error))
            finally:
                self.by_person = before

    @contextmanager
    def telling(self) -> Iterator[None]:
        """Shows an error and raises it too, as the caller may be a cell or a slider's callback."""
        with LOCK:
            try:
                yield
            except TreasuresError as error:
                self.report(_error_html(error))
                raise

    @contextmanager
    def scripted(self) -> Iterator["Screen"]:
        """The screen on show, at rest, for a script to read or click."""
        with LOCK:
            screen = self.front
            screen.on_script()
            yield screen

    def visit(self, guest: "Screen", way_back: str) -> None:
        """Show another screen in this one's place, until the button `way_back` is pressed."""
        self.come_back()
        self.guest, guest.is_guest = guest, True
        guest.pupil = self.pupil
        self.on_hidden()
        guest.take_way_back(self.button(way_back, self.come_back))
        controls.set_shown(self.body, False)
        self.children = (*self.children, guest)
        self.bridge.come_into_view()

    def come_back(self) -> None:
        if self.guest is None:
            return
        leaving, self.guest = self.guest, None
        self.pupil = leaving.pupil
        self.children = self.children[:-1]
        leaving.close()
        controls.set_shown(self.body, True)
        self.bridge.come_into_view()
        if self.board.is_visible:
            self.on_shown()

    @property
    def is_watched(self) -> bool:
        return self.board.is_visible and self.guest is None

    @property
    def front(self) -> "Screen":
        """The screen that is on show: this one, or its guest."""
        return self.guest.front if self.guest else self

    def close(self) -> None:
        """Stop all background work, and release every widget that this one owns."""
        if self.comm is None:
            return
        with LOCK:
            self.board.close()
            self.on_hidden()
            self._stop_picturing()
            super().close()
            for part in list(parts_of(self)):
                part.close()

    def __del__(self) -> None:
        """ipywidgets would close here, but only a closed or half-built screen is ever collected."""

    def _listen(self, listeners: Listeners[Any], function: Listener, remove: bool) -> Listener:
        with LOCK:
            listeners.change(function, remove=remove)
            self.on_listeners()
        return function

    def _receive(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        with self.handling():
            if self.comm is not None:
                self._dispatch(message, buffers)
                self.on_message()
        if "press" in message:
            self.bridge.confirm_press(message["press"])

    def _dispatch(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        # Any message shows that someone is looking, when a second window on this board has gone.
        if message["on"] == "shown" or not (self.board.is_visible or message["on"] == "gone"):
            self._appear()
        match message:
            case {"on": "gone"}:
                self.board.is_visible = False
                self.on_hidden()
            case {"on": "check"}:
                self.bridge.confirm_frame()
                self._keep_picture()
            case {"on": "missed"}:
                self._send_all()
            case {"on": "action", "action": [name, *arguments]}:
                self.actions[name](*arguments)
                self.bridge.count_frame()
            case {"on": "file", "name": name}:
                self.on_file(name, bytes(buffers[0]))
            case _ if self.guest is None:
                self.board.receive(message)

    def _appear(self) -> None:
        self.board.is_visible = False  # so that nothing is painted before it is covered
        if not self.is_guest:  # its host's bridge speaks first, and only in a new window
            self.on_new_eyes()
        if not self._has_arrived:
            self._has_arrived = True
            self.bridge.arrive(is_opening=self.is_opening)
        self.board.appear()
        self.by_person = True
        if self.guest is None:
            self.on_shown()

    def _send_all(self) -> None:
        """Nothing tells which messages were lost, and Jupyter restores no pixels."""
        for part in (*parts_of(self), self):
            part.send_state()
            if isinstance(part, Pane):
                part.send_value()
        self.board.appear()
        self.bridge.confirm_frame()

    def _keep_picture(self) -> None:
        """Pixels are no part of a widget's state. A picture is slow, so it waits for a lull."""
        with LOCK:
            if not self.is_guest and self._pictured != self.bridge.stamp:
                self._pictured = self.bridge.stamp
                self.bridge.picture = self.stored_picture()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The live widget, and a picture for those who only read the notebook."""
        with LOCK:
            (_, text), picture = self.still(), self.stored_picture()
        # An exported page would show the widget in place of the picture, and only when online.
        live = None if stored.is_batch_run() else super()._repr_mimebundle_(**options)
        return {**(live or {}), "text/plain": text, "image/svg+xml": picture}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def _error_html(error: Exception) -> str:
    words = "\n".join([str(error), *getattr(error, "__notes__", ())])
    if not isinstance(error, TreasuresError):
        words = f"Something went wrong: {type(error).__name__}: {words}"
    return escape(words).replace("\n", " <br>")
