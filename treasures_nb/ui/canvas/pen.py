"""Shapes as ipycanvas' drawing commands.

A call of ipycanvas' own for each would double the time of a repaint, which has thousands.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import pi

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS

from treasures_nb.scene.geometry import path_steps
from treasures_nb.scene.shapes import Circle, Path, Rect, Text
from treasures_nb.scene.text import BASELINE, SANS, SERIF, text_width
from treasures_nb.ui.canvas.strokes import Frame, Stroke

Outline = str | tuple[float, ...]  # path data, a circle's three numbers, or a rectangle's five
Command = tuple[int, tuple[object, ...]]  # the number of a canvas method, and its arguments

_STEPS = {"qCurveTo": "quadraticCurveTo", "curveTo": "bezierCurveTo"}  # the rest are named alike


def _command(method: str, *arguments: object) -> Command:
    return COMMANDS[method], arguments


class Pen:
    """Collects `commands` for one batch, and skips settings that already hold."""

    def __init__(self, density: float) -> None:
        self.commands: list[Command] = []
        self._density = density  # canvas pixels to one of the scene's
        self._frame: Frame | None = None
        self._dash = 0.0
        self._traced: Outline | None = None  # what the canvas holds as its path
        self._settings: dict[str, object] = {}
        self._set("line_cap", "round")
        self._set("line_join", "round")

    @property
    def written(self) -> list[str]:
        return [str(given[0]) for method, given in self.commands if method == COMMANDS["fillText"]]

    def draw(self, strokes: Iterable[Stroke]) -> None:
        for stroke in strokes:
            self._enter(stroke.frame)
            if isinstance(stroke.shape, Text):
                self._write(stroke.shape)
            else:
                self._paint(stroke.shape)

    def add_to_batch(self, canvas: Canvas) -> None:
        """Call within `hold_canvas`, straight after a call of `canvas` has made it current."""
        canvas._canvas_manager._commands_cache += self.commands

    def _enter(self, frame: Frame) -> None:
        if frame != self._frame:
            self._frame, self._traced = frame, None
            self.commands.append(_transform(frame, self._density))
            self._set("global_alpha", frame.opacity)

    def _set(self, name: str, value: object) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            self.commands.append(_command("set", Canvas.ATTRS[name], value))

    def _write(self, text: Text) -> None:
        face = SERIF if text.serif else SANS
        weight = "bold " if text.bold else ""
        self._set("font", f"{weight}{text.size:g}px {face}")
        self._set("text_align", text.align)
        self._set("fill_style", text.fill)
        # The width keeps text in its box even in a font that we could not measure.
        room = text_width(text.text, text.size, text.bold) + 1
        baseline = text.y + BASELINE * text.size
        self.commands.append(_command("fillText", text.text, text.x, baseline, room))

    def _paint(self, shape: Rect | Circle | Path) -> None:
        outline = _outline(shape)
        if outline != self._traced:
            self._traced = outline
            self.commands += _tracing(outline)
        if shape.fill:
            self._set("fill_style", shape.fill)
            self.commands.append(_command("fill"))
        if shape.stroke and shape.width > 0:
            self._set("stroke_style", shape.stroke)
            self._set("line_width", shape.width)
            if shape.dash != self._dash:
                self._dash = shape.dash
                self.commands.append(_command("setLineDash", [shape.dash] if shape.dash else []))
            self.commands.append(_command("stroke"))


@lru_cache(maxsize=2048)
def _transform(frame: Frame, density: float) -> Command:
    x, y, c, s = (round(value * density, 4) for value in frame[:4])
    return _command("setTransform", c, s, -s, c, x, y)


def _outline(shape: Rect | Circle | Path) -> Outline:
    if isinstance(shape, Rect):
        return (*shape[:4], shape.radius)
    return shape[:3] if isinstance(shape, Circle) else shape.d


@lru_cache(maxsize=4096)
def _tracing(outline: Outline) -> tuple[Command, ...]:
    return _command("beginPath"), *_steps(outline)


def _steps(outline: Outline) -> list[Command]:
    if isinstance(outline, str):
        steps = path_steps(outline)
        return [_command(_STEPS.get(step, step), *sum(points, ())) for step, points in steps]
    if len(outline) == 3:
        # A negative radius throws in the browser, which stops every canvas on the page.
        return [_command("arc", *outline[:2], max(outline[2], 0), 0, 2 * pi)]
    x, y, w, h, radius = outline
    if (r := min(radius, w / 2, h / 2)) <= 0:
        return [_command("rect", x, y, w, h)]
    return [
        _command("moveTo", x + r, y),
        _command("arcTo", x + w, y, x + w, y + h, r),
        _command("arcTo", x + w, y + h, x, y + h, r),
        _command("arcTo", x, y + h, x, y, r),
        _command("arcTo", x, y, x + w, y, r),
        _command("closePath"),
    ]
