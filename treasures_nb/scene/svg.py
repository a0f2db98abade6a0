"""The SVG painter."""

import html
import re
from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b

from treasures_nb.scene.geometry import number
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Circle, Group, Path, Rect, Shape, Text
from treasures_nb.scene.text import BASELINE, SANS, SERIF, is_measured, text_width

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ANCHORS = {"left": "", "center": ' text-anchor="middle"', "right": ' text-anchor="end"'}


def to_svg(scene: Scene, description: str = "", *, squeeze: bool = False) -> str:
    """A whole document. `description` is what a screen reader says of it.

    `squeeze` holds each text to its measured width, for a font that is not one of ours.
    """
    shapes = (*scene.backdrop, *scene.shapes)
    painter = SvgPainter(shapes, squeeze=squeeze)
    body = "\n".join(map(painter.element, shapes))
    title = f"<desc>{escape(description)}</desc>" if description else ""
    return f"{svg_opening(scene.width, scene.height)}{title}{painter.definitions()}\n{body}</svg>"


def svg_opening(width: float, height: float) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'width="{width:g}" height="{height:g}" style="max-width:100%;height:auto" role="img" '
        f'fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="{SANS}">'
    )


def escape(words: str) -> str:
    """Anything that a user typed, made safe inside SVG or HTML."""
    return html.escape(_NOT_XML.sub("", words))


class SvgPainter:
    """Writes shapes. Art that recurs among those it was given is defined once and then used."""

    def __init__(self, shapes: Iterable[Shape], *, squeeze: bool = False) -> None:
        self._squeeze = squeeze
        self._uses: Counter[tuple[Shape, ...]] = Counter()
        self._ids: dict[tuple[Shape, ...], str] = {}
        self._definitions: list[str] = []
        self._count(shapes)

    def definitions(self) -> str:
        return f"<defs>{''.join(self._definitions)}</defs>"

    def element(self, shape: Shape) -> str:
        if isinstance(shape, Group):
            return self._group(shape)
        if isinstance(shape, Text):
            return _text(shape, self._squeeze)
        if isinstance(shape, Rect):
            radius = min(shape.radius, shape.w / 2, shape.h / 2)
            sizes = _numbers(x=shape.x, y=shape.y, width=shape.w, height=shape.h, rx=radius)
            return f"<rect{sizes}{_paint(shape)}/>"
        if isinstance(shape, Circle):
            return f"<circle{_numbers(cx=shape.x, cy=shape.y, r=shape.r)}{_paint(shape)}/>"
        return f'<path d="{shape.d}"{_paint(shape)}/>'

    def _count(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Group):
                self._uses[shape.shapes] += 1
                if self._uses[shape.shapes] == 1:
                    self._count(shape.shapes)

    def _group(self, group: Group) -> str:
        moves = f"translate({number(group.x)} {number(group.y)})" if group.x or group.y else ""
        moves += f"rotate({number(group.angle)})" if group.angle else ""
        moves += f"scale({group.scale:.4g})" if group.scale != 1 else ""
        style = f' transform="{moves}"' if moves else ""
        style += f' opacity="{number(group.opacity)}"' if group.opacity != 1 else ""
        if self._uses[group.shapes] < 2:
            return f"<g{style}>{''.join(map(self.element, group.shapes))}</g>"
        if group.shapes not in self._ids:
            body = "".join(map(self.element, group.shapes))
            # Named by content, so that two pictures in one page cannot clash.
            name = "a" + blake2b(body.encode(), digest_size=4).hexdigest()
            self._ids[group.shapes] = name
            self._definitions.append(f'<g id="{name}">{body}</g>')
        return f'<use href="#{self._ids[group.shapes]}"{style}/>'


def _numbers(**values: float) -> str:
    return "".join(f' {name}="{number(value)}"' for name, value in values.items() if value)


def _paint(shape: Rect | Circle | Path) -> str:
    paint = f' fill="{shape.fill}"' if shape.fill else ""
    if shape.stroke:
        paint += f' stroke="{shape.stroke}"'
        paint += f' stroke-width="{number(shape.width)}"' if shape.width != 1 else ""
        paint += f' stroke-dasharray="{number(shape.dash)}"' if shape.dash else ""
    return paint


def _text(text: Text, squeeze: bool) -> str:
    style = f' font-size="{number(text.size)}" fill="{text.fill}"{_ANCHORS[text.align]}'
    style += ' font-weight="bold"' if text.bold else ""
    style += f' font-family="{SERIF}"' if text.serif else ""
    if squeeze and is_measured(text.text):
        width = number(text_width(text.text, text.size, text.bold))
        style += f' textLength="{width}" lengthAdjust="spacingAndGlyphs"'
    place = _numbers(x=text.x, y=text.y + BASELINE * text.size)
    return f"<text{place}{style}>{escape(text.text)}</text>"
