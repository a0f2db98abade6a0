"""Shapes as ipycanvas calls."""

from collections.abc import Iterable
from math import cos, pi, radians, sin
from typing import Any, NamedTuple

from ipycanvas import Canvas

from treasures_nb.scene.geometry import bounds, path_steps
from treasures_nb.scene.shapes import Circle, Group, Path, Rect, Shape, Text
from treasures_nb.scene.text import BASELINE, SANS, SERIF, text_width
from treasures_nb.ui import damage

DENSITY = 2  # canvas pixels to one of the scene's, so that text is sharp on dense screens


class Frame(NamedTuple):
    """Where a group's own coordinates lie in the scene."""

    x: float = 0
    y: float = 0
    cos: float = 1  # both times the scale
    sin: float = 0
    opacity: float = 1

    def within(self, group: Group) -> "Frame":
        turn = radians(group.angle)
        c, s = group.scale * cos(turn), group.scale * sin(turn)
        return Frame(
            self.x + self.cos * group.x - self.sin * group.y,
            self.y + self.sin * group.x + self.cos * group.y,
            self.cos * c - self.sin * s,
            self.sin * c + self.cos * s,
            self.opacity * group.opacity,
        )


class Pen:
    """Draws one batch, and skips what lies outside `region` and settings that already hold."""

    def __init__(self, canvas: Canvas, region: int = damage.EVERYTHING) -> None:
        self._canvas = canvas
        self._region = region
        self._frame: Frame | None = None
        self._dash = 0.0
        self._settings: dict[str, Any] = {}
        self._steps = {
            "moveTo": canvas.move_to,
            "lineTo": canvas.line_to,
            "qCurveTo": canvas.quadratic_curve_to,
            "curveTo": canvas.bezier_curve_to,
            "closePath": canvas.close_path,
        }
        canvas.line_cap = canvas.line_join = "round"

    def draw(self, shapes: Iterable[Shape], frame: Frame = Frame()) -> None:  # noqa: B008
        for shape in shapes:
            if not self._is_wanted(shape, frame):
                continue
            if isinstance(shape, Group):
                self.draw(shape.shapes, frame.within(shape))
                continue
            self._enter(frame)
            if isinstance(shape, Text):
                self._write(shape)
            else:
                self._paint(shape)

    def _is_wanted(self, shape: Shape, frame: Frame) -> bool:
        scale = frame.cos
        if self._region == damage.EVERYTHING or scale <= 0 or frame.sin:
            return True
        x, y, w, h = bounds(shape)
        touched = damage.tiles(frame.x + x * scale, frame.y + y * scale, w * scale, h * scale)
        return bool(touched & self._region)

    def _enter(self, frame: Frame) -> None:
        if frame is not self._frame:
            self._frame = frame
            x, y, c, s = (round(value * DENSITY, 4) for value in frame[:4])
            self._canvas.set_transform(c, s, -s, c, x, y)
            self._set("global_alpha", frame.opacity)

    def _set(self, name: str, value: object) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            setattr(self._canvas, name, value)

    def _write(self, text: Text) -> None:
        face = SERIF if text.serif else SANS
        self._set("font", f"{'bold ' * text.bold}{text.size:g}px {face}")
        self._set("text_align", text.align)
        self._set("fill_style", text.fill)
        # The width keeps text in its box even in a font that we could not measure.
        room = text_width(text.text, text.size, text.bold) + 1
        self._canvas.fill_text(text.text, text.x, text.y + BASELINE * text.size, room)

    def _paint(self, shape: Rect | Circle | Path) -> None:
        canvas = self._canvas
        canvas.begin_path()
        if isinstance(shape, Rect):
            self._trace(shape)
        elif isinstance(shape, Circle):
            # A negative radius throws in the browser, which stops every canvas on the page.
            canvas.arc(shape.x, shape.y, max(shape.r, 0), 0, 2 * pi)
        else:
            for step, points in path_steps(shape.d):
                self._steps[step](*[value for point in points for value in point])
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

    def _trace(self, rect: Rect) -> None:
        canvas = self._canvas
        x, y, w, h = rect[:4]
        r = min(rect.radius, w / 2, h / 2)
        if r <= 0:
            canvas.rect(x, y, w, h)
            return
        canvas.move_to(x + r, y)
        canvas.arc_to(x + w, y, x + w, y + h, r)
        canvas.arc_to(x + w, y + h, x, y + h, r)
        canvas.arc_to(x, y + h, x, y, r)
        canvas.arc_to(x, y, x + w, y, r)
        canvas.close_path()
