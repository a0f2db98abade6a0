"""Finds a place in a view's picture, by its name or by a point."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Any

from treasures_nb.core.errors import UsageError, nearest, quoted
from treasures_nb.core.marking.marks import Heat, Mark, Place
from treasures_nb.core.words import plain
from treasures_nb.scene.geometry import Point
from treasures_nb.scene.shapes import Box

if TYPE_CHECKING:
    from treasures_nb.core.model.view import View


class Places:
    def __init__(self, view: "View[Any, Any]", selection: Hashable | None = None) -> None:
        self._view, self._selection, board = view, selection, view.game.board
        self.boxes = (
            board.places(view) if selection is None else board.places_during(view, selection)
        )

    def find(self, place: Place) -> Box | None:
        return None if (name := self.name(place)) is None else self.boxes[name]

    def name(self, place: Place) -> str | None:
        if isinstance(place, str) and place in self.boxes:
            return place
        words = _words(place)
        spellings = (words, self._view.game.board.respell_place(words))
        return next((name for name in spellings if name in self.boxes), None)

    def check(self, marks: Sequence[Mark]) -> None:
        """Raises UsageError for a place that the picture lacks, or that a Heat has twice."""
        for place in (place for mark in marks for place in mark.places):
            if self.find(place) is None:
                meant = self._view.game.board.respell_place(_words(place))
                raise UsageError(
                    f"There is no place {quoted(place)} in this picture of {self._view.game.title}."
                    f"{nearest(meant, self.boxes)} "
                    f"place_names() lists them.{self._note_on_secrets()}"
                )
        for heat in (mark for mark in marks if isinstance(mark, Heat)):
            self._check_shaded_once(heat)

    def _check_shaded_once(self, heat: Heat) -> None:
        """One number would hide the other."""
        first: dict[str | None, Place] = {}
        for place in heat.places:
            if (other := first.setdefault(self.name(place), place)) is not place:
                raise UsageError(
                    f"Heat has two numbers for one place: {quoted(other)} and {quoted(place)}."
                )

    def _note_on_secrets(self) -> str:
        """The same for any unknown place, so it tells nothing."""
        view = self._view
        if view.is_revealed or not view.game.has_secrets:
            return ""
        viewer = "an onlooker" if view.seat is None else f"seat {view.seat}"
        return f" The picture is for {viewer}, and has no card that only another seat can see."

    def at(self, point: Point) -> str | None:
        """The smallest place there: a field, and not the map that it is on."""
        everywhere = *self.boxes.items(), *self._view.game.board.copies(self._view, self._selection)
        under = [(name, box) for name, box in everywhere if box.holds(*point)]
        return min(under, key=lambda one: one[1].w * one[1].h)[0] if under else None


def _words(place: Place) -> str:
    parts = place if isinstance(place, tuple) else (place,)
    # pandas turns whole numbers into floats where one is missing.
    spelled = (int(one) if isinstance(one, float) and one.is_integer() else one for one in parts)
    return plain(", ".join(map(str, spelled))[:200])
