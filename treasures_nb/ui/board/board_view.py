"""The bare board: it shows one view, and turns input into moves. It owns no game."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from math import dist
from typing import Any

from treasures_nb.core.errors import IllegalMove
from treasures_nb.core.marking.places import Places
from treasures_nb.core.model.board import CANCEL
from treasures_nb.core.model.moves import Move
from treasures_nb.core.pointer import Pointer
from treasures_nb.scene import marks, palette
from treasures_nb.scene.geometry import Point
from treasures_nb.scene.model import Scene, Spot
from treasures_nb.scene.shapes import Shape
from treasures_nb.scene.svg import escape
from treasures_nb.session.scheduler import Worker
from treasures_nb.ui.board.bridge import Bridge
from treasures_nb.ui.board.foresight import Foresight
from treasures_nb.ui.board.keyboard import (
    STEPPING_KEYS,
    place_spot,
    stepped,
    with_places,
    with_stops,
)
from treasures_nb.ui.board.listeners import Listeners
from treasures_nb.ui.board.showing import Showing, spoken
from treasures_nb.ui.canvas.painter import CanvasPainter
from treasures_nb.ui.controls import Tone, callout, named, refusal_html
from treasures_nb.ui.lifetime import close_all
from treasures_nb.ui.motion.projector import Projector, Take
from treasures_nb.ui.pane import Pane
from treasures_nb.ui.story.news import news_html

_SPOKEN_EVENTS = 8  # a move and all that it brings
_SAME_POINT = 16  # how far a finger strays between two taps

Guide = Callable[[Pointer], Sequence[Shape]]
"""Draws on top of the board, for a hint or a lesson."""


class BoardView:
    """The owner lays out `prompt`, `canvas`, `news`, `note`, `tip` and `announcer`.

    Call it only under the lock.
    """

    def __init__(
        self,
        bridge: Bridge,
        worker: Worker,
        play: Callable[[Move], None],
        refused: Callable[[IllegalMove], None],
    ) -> None:
        self._bridge = bridge
        self._play = play
        self._refused = refused
        self._painter = CanvasPainter()
        self.canvas = self._painter.canvas
        self.projector = Projector(bridge.send, self._painter)
        self.foresight = Foresight(worker, self.projector)
        self.prompt = Pane("tnb-prompt")
        self.news = Pane("tnb-news")
        self.note = Pane("tnb-note")
        self.tip = Pane("tnb-tip")
        self.announcer = Pane("tnb-announcer", is_announced=True)
        self.showing: Showing | None = None
        self.pointer: Pointer | None = None
        self.is_visible = False  # nothing is painted until a browser shows the board
        self.clicks, self.moves = Listeners[str](), Listeners[Move]()  # users' functions
        self.names_places = False  # the tip gives a place's name, where no move is being made
        self.more_stops: Collection[str] = ()  # spots that keys reach, though they lead to no move
        self.awaits_size = False  # spares a first picture that the size would wipe at once
        self._guide: Guide | None = None
        self._wrong: tuple[str, ...] = ()
        self._mouse: Point | None = None
        self._focus: str | None = None  # the keyboard's spot
        self._hovered: Spot | None = None
        self._last_click: Point | None = None
        self._last_spot: str | None = None

    # What the owner asks for.

    def show(self, showing: Showing, guide: Guide | None = None) -> None:
        """A new position. Clicks that were aimed at the one before are dropped from now on."""
        if showing.curtain and self._last_click:
            showing = showing._replace(curtain=showing.curtain.clear_of(self._last_click))
        old = self._take()
        self.showing, self._guide, self._wrong = showing, guide, ()
        self.pointer = self.foresight.pointer_on(showing)
        with ExitStack() as last_first:
            # After the picture, so that no click on the old one carries the new stamp.
            last_first.callback(setattr, self._bridge, "stamp", self._bridge.stamp + 1)
            last_first.callback(self._refresh)  # even if a game's cues fail
            if old and self.is_visible and (new := self._take()):
                self.projector.change(old, new)
        self.note.value = ""
        self.news.value = news_html(showing.view, showing.setting)
        newest = [event.text for event in showing.setting.recent[-_SPOKEN_EVENTS:]]
        self.announce(*map(escape, newest), self.prompt.value)

    def guide(self, guide: Guide | None) -> None:
        self._guide, self._wrong = guide, ()
        self._refresh()

    def reword(self, prompt: str) -> None:
        """Another prompt for the same position. An empty one brings back the usual sentence."""
        if self.showing and self.showing.prompt != prompt:
            self.showing = self.showing._replace(prompt=prompt)
            self._refresh()
            self.announce(self.prompt.value)

    def say(self, words: str, tone: Tone = "plain") -> None:
        """Put HTML beside the board until the next click. Empty words clear it."""
        self.note.value = callout(words, tone)
        if words:
            self.announce(words)

    def announce(self, *pieces: str) -> None:
        """Have screen readers say some HTML."""
        self.announcer.value = escape(spoken(" ".join(pieces)))

    def explain(self, refusal: IllegalMove) -> None:
        """Ring what is in the way, and say which rule forbids it."""
        assert self.showing is not None
        self._wrong = refusal.spots
        self._refresh()
        self.say(refusal_html(refusal, self.showing.view.game), "bad")

    @property
    def scene(self) -> Scene:
        """The board with all that glows, without what the pointer adds."""
        if self.showing is None or self.pointer is None:
            return Scene((), ())
        picture = self.pointer.scene
        guided = self._guide(self.pointer) if self._guide else ()
        wrong = marks.rings(picture, self._wrong, palette.WRONG)
        return self.showing.scene(picture, (*guided, *wrong))

    def stops(self) -> Scene:
        """Its live spots are where the keyboard stops: all places too, if someone listens."""
        places, scene = self._places(), self._spots()
        if self.more_stops and self.showing and self.showing.takes_moves:
            scene = with_stops(scene, self.more_stops)
        return with_places(scene, places.boxes) if places and self.clicks else scene

    def forget_focus(self) -> None:
        """So that Enter does not act on a new page before it has been read."""
        self._focus = None

    def place(self, name: str | None) -> Spot | None:
        """A place as a spot, which is live if someone listens."""
        places = self._places()
        if not (places and self.pointer and name and name in places.boxes):
            return None
        spot = place_spot(self.pointer.scene, name, places.boxes[name])
        return spot._replace(live=bool(self.clicks))

    def close(self) -> None:
        self.is_visible = False
        self.foresight.stop()
        self._painter.close()
        close_all(self.prompt, self.news, self.note, self.tip, self.announcer)

    # What the browser reports.

    def receive(self, message: Mapping[str, Any]) -> None:
        """The pointer or a key. What was aimed at an older position is dropped."""
        is_current = message.get("stamp") == self._bridge.stamp
        if is_current and message["on"] in ("click", "key"):
            self.projector.skip()
        if self.awaits_size and message["on"] != "shown":
            self.awaits_size = False
            self._painter.resize(message.get("pixels", 0))
            self._refresh()
        match message:
            case {"on": "hover", "x": x, "y": y}:
                self.hover((x, y))
            case {"on": "size", "pixels": int(pixels)} if self._painter.resize(pixels):
                self._refresh()
            case {"on": "leave"}:
                self.hover(None)
            case {"on": "click", "x": x, "y": y, "early": True} if self._is_unseen((x, y)):
                pass
            case {"on": "click", "x": x, "y": y, "repeat": repeat, "touch": touch} if is_current:
                self.click((x, y), repeat=repeat, touch=touch)
            case {"on": "key", "key": key} if is_current:
                self.key(key)

    def appear(self) -> None:
        """Paint all afresh, for a browser that has nothing or has missed something."""
        self.is_visible = True
        self.projector.stop()
        self._painter.forget()
        self._bridge.tell_focus(None)
        self._refresh()

    def hover(self, point: Point | None) -> None:
        self._mouse = point
        if point is not None:
            self._focus = None
        if self._target(self._spots()) != self._hovered:
            self._refresh()

    def click(self, point: Point, *, repeat: bool = False, touch: bool = False) -> None:
        """`repeat` is the second half of a double click."""
        self._mouse, self._focus = None if touch else point, None
        with self._reporting(self._place_at(point) if self.clicks else None):
            spot = self._spots().hit(*point)
            if spot is None or self.pointer is None:
                return
            self._last_click, self._last_spot = point, spot.name
            # Turning a card twice in a hurry is meant. Any other repeat would undo or overshoot.
            if not repeat or spot.name in self._shortcuts().values():
                self._press(spot, repeat)
            if touch and (touched := self._spots().spot(spot.name)):
                self.tip.value = escape(touched.label)

    def key(self, key: str) -> None:
        scene = self._spots()
        if key in STEPPING_KEYS:
            if spot := stepped(self.stops(), self._focus, key):
                self._mouse, self._focus = None, spot.name
                self._refresh()
                self.announce(escape(spot.label))
            return
        keys = {"enter": self._focus, " ": self._focus, "escape": CANCEL, **self._shortcuts()}
        spot, place = scene.spot(keys.get(key.lower()) or ""), None
        if self.clicks and key.lower() in ("enter", " "):
            place = self.place(self._focus) or (spot and self._place_at(spot.box.centre))
            spot = spot if spot and spot.live else None
        with self._reporting(place):
            if spot:
                self._press(spot)

    # The inside.

    def _take(self) -> Take | None:
        if self.showing is None or self.pointer is None:
            return None
        return Take(self.showing.step, self.pointer, self.showing.curtain is not None)

    def _spots(self) -> Scene:
        """Enough of the scene to find a spot in."""
        if self.showing and self.pointer and not (self.showing.curtain or self.showing.frozen):
            return self.pointer.scene
        return self.scene

    def _is_unseen(self, point: Point) -> bool:
        """Whether something else has come up under the last click, as Buy does under the dice."""
        spot = self._spots().hit(*point)
        is_same_point = self._last_click and dist(point, self._last_click) < _SAME_POINT
        return bool(is_same_point and spot and spot.name != self._last_spot)

    def _places(self) -> Places | None:
        is_open = self.showing and not self.showing.curtain
        return self.pointer.places if is_open and self.pointer else None

    def _place_at(self, point: Point) -> Spot | None:
        return self.place(places.at(point)) if (places := self._places()) else None

    @contextmanager
    def _reporting(self, place: Spot | None) -> Iterator[None]:
        """Listeners hear last, as they may put another position on the board."""
        try:
            yield
        finally:
            if place:
                self.clicks.tell(place.name)

    def _shortcuts(self) -> dict[str, str]:
        return dict(self.showing.view.game.board.keys) if self.showing else {}

    def _press(self, spot: Spot, repeat: bool = False) -> None:
        assert self.showing is not None
        assert self.pointer is not None
        if curtain := self.showing.curtain:
            curtain.answers[spot.name]()
        elif self.showing.takes_moves:
            try:
                move = self.pointer.press(spot.name)
                if move is None:
                    self._wrong = ()
                    self._refresh()
                    self.say("")
                    self.announce(self.prompt.value)
                elif not repeat:
                    self._play(move)
            except IllegalMove as refusal:
                self.explain(refusal)
                self._refused(refusal)
            else:
                if move is not None and not repeat:
                    self.moves.tell(move)
        elif isinstance(seat := self.showing.view.to_move, int) and not self.note.value:
            name = named(self.showing.setting.names[seat])
            self.say(
                self.showing.why_frozen if self.showing.frozen else f"Wait for {name} to move."
            )

    def _target(self, scene: Scene) -> Spot | None:
        if self._focus:
            return (self.stops() if self.clicks else scene).spot(self._focus)
        if self._mouse is None:
            return None
        spot = scene.hit(*self._mouse)
        if self.names_places and self.showing and not (spot and self.showing.takes_moves):
            return self._place_at(self._mouse) or spot
        return spot

    def _refresh(self) -> None:
        if self.showing is None or self.pointer is None:
            return
        self.foresight.stop()
        spot = self._hovered = self._target(self._spots())
        if self.is_visible and not self.awaits_size:
            self._painter.paint(self.scene.with_shapes(self._preview(spot) if spot else ()))
            self._bridge.tell_focus(spot.box.centre if spot and self._focus else None)
            if spot and spot.live and self.showing.takes_moves and (now := self._take()):
                self.foresight.consider(now, spot.name)
        self.prompt.value = self.showing.prompt_html(self.pointer.selection)
        self.tip.value = escape(spot.label) if spot else ""
        with self._bridge.hold_sync():
            self._bridge.pointing = bool(spot and spot.live)
            is_heard = bool(self.clicks) and not self.showing.curtain
            self._bridge.takes_presses = self.showing.takes_moves or is_heard
            self._bridge.count_frame()

    def _preview(self, spot: Spot) -> list[Shape]:
        assert self.showing is not None
        assert self.pointer is not None
        view, shapes = self.showing.view, list[Shape]()
        if self.showing.takes_moves and self.pointer.scene.spot(spot.name):
            shapes += view.game.board.preview(view, self.pointer.selection, spot.name)
        is_ringed = (spot.live or self._focus) and (spot.ring or not shapes)
        return [*shapes, marks.focus(spot)] if is_ringed else shapes
