"""Finds a place in a view's picture, by its name or by a point."""

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, Any

from treasures_nb.core.errors import UsageError, nearest, quoted
from treasures_nb.core.marking.marks import Mark, Place
from treasures_nb.core.words import plain
from treasures_nb.scene.geometry import Point
from treasures_nb.scene.shapes import Box

if TYPE_CHECKING:
    from treasures_nb.core.model.view import View


class Places:
    def __init__(self, view: "View[Any, Any]", selection: Hashable | None = None) -> None:
        self._view, board = view, view.game.board
        self.boxes = (
            board.places(view) if selection is None else board.places_during(view, selection)
        )

    def find(self, place: Place) -> Box | None:
        if isinstance(place, str) and place in self.boxes:
            return self.boxes[place]
        words = _words(place)
        spellings = (words, self._view.game.board.respell_place(words))
        return next((self.boxes[name] for name in spellings if name in self.boxes), None)

    def check(self, marks: Iterable[Mark]) -> None:
        """Raises UsageError for a place that the picture lacks."""
        for place in (place for mark in marks for place in mark.places):
            if self.find(place) is None:
                meant = self._view.game.board.respell_place(_words(place))
                raise UsageError(
                    f"There is no place {quoted(place)} in this picture of {self._view.game.title}."
                    f"{nearest(meant, self.boxes)} place_names() lists them."
                )

    def at(self, point: Point) -> str | None:
        """The smallest place there: a field, and not the map that it is on."""
        under = (name for name, box in self.boxes.items() if box.holds(*point))
        return min(under, key=lambda name: self.boxes[name].w * self.boxes[name].h, default=None)


def _words(place: Place) -> str:
    return plain((", ".join(map(str, place)) if isinstance(place, tuple) else str(place))[:200])
