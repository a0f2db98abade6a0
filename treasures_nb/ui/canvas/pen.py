"""Shapes as ipycanvas calls."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from math import pi
from typing import Any

from ipycanvas import Canvas

from treasures_nb.scene.geometry import path_steps
from treasures_nb.scene.shapes import Circle, Path, Rect, Text
from treasures_nb.scene.text import BASELINE, SANS, SERIF, text_width
from treasures_nb.ui.canvas.strokes import Frame, Stroke

Outline = str | tuple[float, ...]  # path data, a circle's three numbers, or a rectangle's five
Call = tuple[Callable[..., None], tuple[float, ...]]

_STEPS = {
    "moveTo": Canvas.move_to,
    "lineTo": Canvas.line_to,
    "qCurveTo": Canvas.quadratic_curve_to,
    "curveTo": Canvas.bezier_curve_to,
    "closePath": Canvas.close_path,
}


class QuickCanvas(Canvas):
    """ipycanvas sends these settings whenever they are assigned. As traits they would be validated
    and observed too, which took a third of a repaint."""

    fill_style = stroke_style = "black"
    global_alpha = line_width = 1.0
    font = text_align = ""


class Pen:
    """Draws one batch, and skips settings that already hold."""

    def __init__(self, canvas: Canvas, density: float) -> None:
        self._canvas = canvas
        self._density = density  # canvas pixels to one of the scene's
        self._frame: Frame | None = None
        self._dash = 0.0
        self._traced: Outline | None = None  # what the canvas holds as its path
        self._settings: dict[str, Any] = {}
        canvas.line_cap = canvas.line_join = "round"

    def draw(self, strokes: Iterable[Stroke]) -> None:
        for stroke in strokes:
            self._enter(stroke.frame)
            if isinstance(stroke.shape, Text):
                self._write(stroke.shape)
            else:
                self._paint(stroke.shape)

    def _enter(self, frame: Frame) -> None:
        if frame != self._frame:
            self._frame, self._traced = frame, None
            x, y, c, s = (round(value * self._density, 4) for value in frame[:4])
            self._canvas.set_transform(c, s, -s, c, x, y)
            self._set("global_alpha", frame.opacity)

    def _set(self, name: str, value: object) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            setattr(self._canvas, name, value)

    def _write(self, text: Text) -> None:
        face = SERIF if text.serif else SANS
        weight = "bold " if text.bold else ""
        self._set("font", f"{weight}{text.size:g}px {face}")
        self._set("text_align", text.align)
        self._set("fill_style", text.fill)
        # The width keeps text in its box even in a font that we could not measure.
        room = text_width(text.text, text.size, text.bold) + 1
        self._canvas.fill_text(text.text, text.x, text.y + BASELINE * text.size, room)

    def _paint(self, shape: Rect | Circle | Path) -> None:
        canvas = self._canvas
        outline = _outline(shape)
        if outline != self._traced:
            self._traced = outline
            canvas.begin_path()
            for call, arguments in _tracing(outline):
                call(canvas, *arguments)
        if shape.fill:
            self._set("fill_style", shape.fill)
            canvas.fill()
        if shape.stroke and shape.width > 0:
            self._set("stroke_style", shape.stroke)
            self._set("line_width", shape.width)
            if shape.dash != self._dash:
                self._dash = shape.dash
                canvas.set_line_dash([shape.dash] if shape.dash else [])
            canvas.stroke()


def _outline(shape: Rect | Circle | Path) -> Outline:
    if isinstance(shape, Rect):
        return (*shape[:4], shape.radius)
    return shape[:3] if isinstance(shape, Circle) else shape.d


@lru_cache(maxsize=4096)
def _tracing(outline: Outline) -> tuple[Call, ...]:
    if isinstance(outline, str):
        return tuple((_STEPS[step], sum(points, ())) for step, points in path_steps(outline))
    if len(outline) == 3:
        # A negative radius throws in the browser, which stops every canvas on the page.
        return ((Canvas.arc, (*outline[:2], max(outline[2], 0), 0, 2 * pi)),)
    x, y, w, h, radius = outline
    if (r := min(radius, w / 2, h / 2)) <= 0:
        return ((Canvas.rect, (x, y, w, h)),)
    return (
        (Canvas.move_to, (x + r, y)),
        (Canvas.arc_to, (x + w, y, x + w, y + h, r)),
        (Canvas.arc_to, (x + w, y + h, x, y + h, r)),
        (Canvas.arc_to, (x, y + h, x, y, r)),
        (Canvas.arc_to, (x, y, x + w, y, r)),
        (Canvas.close_path, ()),
    )
