"""Marks as shapes, which every painter then draws alike."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from treasures_nb.core.marking.marks import Arrow, Heat, Label, Mark
from treasures_nb.core.marking.places import Places
from treasures_nb.core.model.board import Setting
from treasures_nb.scene.marks.overlay import Overlay
from treasures_nb.scene.marks.scale import heat_colour, legend
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Box, Group, Shape

if TYPE_CHECKING:
    from treasures_nb.core.model.view import View


def mark_shapes(
    marks: Sequence[Mark], find: Callable[[Any], Box | None], picture: Scene
) -> list[Shape]:
    """A place that has left the picture, as a card does, goes unmarked."""
    overlay = Overlay(picture)
    for mark in marks:
        found = list(map(find, mark.places))
        boxes = [box for box in found if box]
        if isinstance(mark, Heat):
            low, high = _span(mark)
            for box, value in zip(found, mark.values.values(), strict=True):
                if box:
                    share = (value / 2 - low / 2) / (high / 2 - low / 2) if high > low else 1
                    overlay.shade(box, heat_colour(min(max(share, 0), 1)), mark.figure(value))
        elif len(boxes) < len(found):
            continue
        elif isinstance(mark, Arrow):
            overlay.arrow(boxes[0], boxes[1], mark.paint)
        elif isinstance(mark, Label):
            if mark.text:
                overlay.label(boxes[0], str(mark.text), mark.paint)
        else:
            overlay.ring(boxes[0], mark.paint)
    return overlay.shapes()


def with_legends(scene: Scene, marks: Sequence[Mark]) -> Scene:
    """A legend lies under the board, where it hides nothing."""
    for heat in (mark for mark in marks if isinstance(mark, Heat) and mark.values):
        low, high = _span(heat)
        middle = low / 2 + high / 2
        is_whole = all(value == int(value) for value in heat.values.values())
        ticks = (low, high) if is_whole and middle % 1 else (low, middle, high)
        figures = [heat.figure(tick) for tick in (ticks if high > low else [high])]
        strip, height = legend(heat.title, figures, scene.width)
        scene = scene.with_shapes([Group((strip,), 0, scene.height)])
        scene = scene._replace(height=scene.height + height)
    return scene


def still(view: "View[Any, Any]", setting: Setting, marks: Sequence[Mark]) -> tuple[Scene, str]:
    """A marked picture, and the same in words. Raises UsageError for an unknown place."""
    picture = view.game.board.picture(view, None, setting)
    if marks:
        places = Places(view)
        places.check(marks)
        picture = with_legends(picture.with_shapes(mark_shapes(marks, places.find, picture)), marks)
    return picture, with_marks_in_words(view.text(setting.names), marks)


def with_marks_in_words(text: str, marks: Sequence[Mark]) -> str:
    return "\n".join([text, *map(str, marks)])


def _span(heat: Heat) -> tuple[float, float]:
    values = heat.values.values()
    return float(min(values, default=0)), float(max(values, default=0))
