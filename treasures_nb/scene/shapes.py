"""The five things that a painter can draw.

Colours are '#rrggbb' or '#rrggbbaa', and an empty one draws nothing. Lines have round ends.
"""

from typing import Literal, NamedTuple, TypeAlias


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float
    fill: str = ""
    stroke: str = ""
    width: float = 1
    radius: float = 0
    dash: float = 0


class Circle(NamedTuple):
    x: float
    y: float
    r: float
    fill: str = ""
    stroke: str = ""
    width: float = 1
    dash: float = 0


class Path(NamedTuple):
    """Any SVG path data."""

    d: str
    fill: str = ""
    stroke: str = ""
    width: float = 1
    dash: float = 0


class Text(NamedTuple):
    """One line, with `y` at its middle. `text.label` makes one that fits a width."""

    x: float
    y: float
    text: str
    size: float
    fill: str
    align: Literal["left", "center", "right"] = "left"
    bold: bool = False
    serif: bool = False


class Group(NamedTuple):
    """Shapes scaled, turned clockwise by `angle` degrees, then moved to (x, y).

    A `key` says which piece or card this is, so that it can be seen to move from one picture to
    the next. No two groups of a picture share one.
    """

    shapes: "tuple[Shape, ...]"
    x: float = 0
    y: float = 0
    scale: float = 1
    angle: float = 0
    opacity: float = 1
    key: str = ""


Shape: TypeAlias = Rect | Circle | Path | Text | Group


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, r: float) -> "Box":
        return cls(x - r, y - r, 2 * r, 2 * r)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def meets(self, other: "Box") -> bool:
        x, y, w, h = self
        left, top, width, height = other
        return x < left + width and left < x + w and y < top + height and top < y + h
