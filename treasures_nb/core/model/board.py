"""How a game looks, and what clicks on it mean."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from treasures_nb.core.model.events import Event
from treasures_nb.core.model.moves import Move, Outcome
from treasures_nb.core.words import default_names
from treasures_nb.scene.furniture import seat_badge
from treasures_nb.scene.icons import Icon
from treasures_nb.scene.model import Scene
from treasures_nb.scene.motion.cues import Cue, Verb
from treasures_nb.scene.palette import SEATS, Colour
from treasures_nb.scene.shapes import Box, Shape

V = TypeVar("V")
Selection = TypeVar("Selection", bound=Hashable)

CANCEL = "cancel"
"""The spot that drops a selection. Every picture with a selection offers it."""


_VERBS: Mapping[str, Verb] = {
    "rolled": "roll",
    "walked": "walk",
    "jumped": "jump",
    "swapped": "swap",
    "drew": "fly",
    "discarded": "fly",
    "revealed": "show",
    "placed": "write",
    "gained": "gain",
    "paid": "lose",
    "lost": "lose",
}


class Setting(NamedTuple):
    """What a picture shows beside the view."""

    names: tuple[str, ...]
    recent: tuple[Event, ...] = ()  # what the viewer may read of the latest moves, oldest first

    @property
    def marked(self) -> frozenset[str]:
        """The places and spots that the latest moves touched."""
        return frozenset(name for event in self.recent for name in (*event.places, *event.spots))


class Component(NamedTuple):
    """A card or a board of a pack, drawn from (0, 0), for proof-reading."""

    table: str
    caption: str
    width: float
    height: float
    shapes: tuple[Shape, ...]


class Board(ABC, Generic[V, Selection]):
    """Pure functions of a view and a selection: what has been clicked toward a move so far.

    A selection is any hashable value but a Move. None means that nothing is chosen.
    """

    keys: ClassVar[Mapping[str, str]] = {}  # a lower-case key, and the spot that it clicks
    pace: ClassVar[float] = 0.7  # seconds that a bot's move stays before the next

    def __init__(self, rules: Any) -> None:
        self.players: int = rules.players

    @abstractmethod
    def picture(self, view: V, selection: Selection | None, setting: Setting) -> Scene:
        """The whole board. Spots are live only when `view.is_my_turn`."""

    @abstractmethod
    def prompt(self, view: V, selection: Selection | None) -> str:
        """What the seat to move can do now, to follow its name: 'pick a card to lay.'"""

    @abstractmethod
    def click(self, view: V, selection: Selection | None, spot: str) -> Selection | Move | None:
        """A new selection, or the move that the click completes. Asked only on the seat's turn.

        For a wrong click, return the move that was meant, and the engine says why not. Where
        there is no such move, raise IllegalMove. A spot that only informs returns `selection`.
        """

    @abstractmethod
    def clicks_for(self, view: V, move: Move) -> Sequence[str]:
        """The spots that make a legal move, starting with nothing selected."""

    def preview(self, view: V, selection: Selection | None, spot: str) -> Sequence[Shape]:
        """What to draw on top while the pointer or the keyboard rests on `spot`."""
        return ()

    @abstractmethod
    def ghost(self, view: V, move: Move) -> Sequence[Shape]:
        """A legal move drawn on top of the picture with nothing selected, as hints show it."""

    def describe(self, view: V, move: Move) -> str:
        """A legal move in a few words that match the picture: 'take the green map'."""
        return str(move)

    def describe_outcome(self, view: V, outcome: Outcome) -> str:
        """The same for what chance can bring, from a view with all revealed: 'roll 3 and 4'."""
        return str(outcome)

    def places(self, view: V) -> Mapping[str, Box]:
        """Where each thing that events and marks may name lies, with nothing selected.

        The names are spelled as moves and views spell them. By default they are the spots.
        """
        scene = self.picture(view, None, Setting(default_names(self.players)))
        return {spot.name: spot.box for spot in scene.spots}

    def places_during(self, view: V, selection: Selection) -> Mapping[str, Box]:
        """The same while something is selected, for a picture in which that moves things."""
        return self.places(view)

    def copies(self, view: V, selection: Selection) -> Sequence[tuple[str, Box]]:
        """Where places that show several times lie, as equal cards do. A click on any names it."""
        return ()

    def respell_place(self, words: str) -> str:
        """The name of a place that moves or views spell otherwise: 'cell 1 0' for '1, 0'."""
        return words

    def cues(self, event: Event, before: V, after: V) -> Sequence[Cue]:
        """How an event is acted out, given the views around its step. By default, by its kind."""
        if not (verb := _VERBS.get(event.kind)):
            return ()
        if verb == "show" and len(event.places) > 1:
            verb = "fly"
        sign = {"gain": "+", "lose": "−"}.get(verb)
        words = f"{sign}{event.amount}" if sign and event.amount else ""
        return (Cue(verb, event.places, event.thing or "", words=words),)

    def badge(self, view: V, seat: int) -> Icon:
        """What stands for a seat beside its name, 24 across and drawn around (0, 0)."""
        return (seat_badge(seat, 0, 0, 11),)

    def colour(self, view: V, seat: int) -> Colour:
        """The colour of that badge, for the seat's lines in the news and the log."""
        return SEATS[seat % len(SEATS)]

    def follows_up(self, view: V) -> bool:
        """Whether the move to make goes on from the seat's last, so that both stay marked."""
        return False

    def news(self, setting: Setting) -> Sequence[Event]:
        """What the news picks its sentences from. Sum up what would mislead if told in part."""
        return setting.recent

    def score_table(self, view: V) -> Mapping[str, Sequence[int | str]]:
        """At the end, at most six rows of one entry per seat. Empty shows the plain scores."""
        return {}

    def components(self) -> Iterable[Component]:
        """Everything in the pack."""
        return ()
