"""The things on every game's table: cards, buttons, name plates, rings and arrows."""

from functools import cache
from math import atan2, degrees, hypot

from treasures_nb.scene import palette
from treasures_nb.scene.geometry import Point, curve, line
from treasures_nb.scene.icons import Icon, emblem, icon
from treasures_nb.scene.model import HEIGHT, WIDTH, Spot
from treasures_nb.scene.shapes import Box, Circle, Group, Path, Rect, Shape
from treasures_nb.scene.text import fitted, label, text_width


@cache
def table() -> tuple[Shape, ...]:
    """Warm, opaque planks to start a backdrop with."""
    seams = "".join(line((0, y), (WIDTH, y)) for y in range(100, HEIGHT, 100))
    grain = "".join(
        curve([(x, y + (x * 7 + y * 3) % 11 - 5) for x in range(0, WIDTH + 1, 225)])
        for y in range(16, HEIGHT, 33)
    )
    return (
        Rect(0, 0, WIDTH, HEIGHT, palette.TABLE),
        Path(grain, "", palette.TABLE_GRAIN, 2),
        Path(seams, "", palette.SHADOW, 2),
    )


def card(
    box: Box, fill: str = palette.PAPER, edge: str = palette.PAPER_EDGE, radius: float = 8
) -> Group:
    """A card or a panel with a soft shadow."""
    x, y, w, h = box
    return Group(
        (
            Rect(x - 1, y + 1, w + 3, h + 4, palette.SHADOW, radius=radius + 2),
            Rect(x, y + 1, w + 1, h + 1.5, palette.SHADOW, radius=radius),
            Rect(x, y, w, h, fill, edge, 1, radius),
        )
    )


def button(
    name: str,
    box: Box,
    words: str,
    spoken: str = "",
    *,
    art: Icon = (),
    live: bool = True,
    primary: bool = False,
) -> tuple[Group, Spot]:
    """A button and its spot, for `sketch.add(*button(...))`. `spoken` defaults to its words."""
    fill = (palette.GOLD if primary else palette.PAPER) if live else "#d9cdb6"
    art_room = (24 if words else 18) if art else 0
    text = fitted(words, palette.BODY, box.w - art_room - 8, bold=True)
    x, y = box.centre
    left = x - (art_room + text_width(text, palette.BODY, True)) / 2
    shapes: list[Shape] = [card(box, fill, palette.DARK_GOLD if primary else palette.PAPER_EDGE)]
    if art:
        shapes.append(icon(art, left + 9, y, 18))
    if text:
        ink = palette.INK if live else palette.SOFT_INK
        shapes.append(label(left + art_room, y, text, palette.BODY, ink, bold=True))
    return Group(tuple(shapes)), Spot(name, box, spoken or words, live, radius=8)


def seat_badge(seat: int, x: float, y: float, r: float = 10) -> Group:
    """A seat's colour and shape."""
    colour = palette.SEATS[seat % len(palette.SEATS)]
    disc = Circle(0, 0, 11, colour.dark, palette.WHITE, 1.6)
    return icon((disc, icon(emblem(colour.emblem, palette.WHITE), 0, 0, 13)), x, y, r * 24 / 11)


def name_plate(seat: int, name: str, box: Box, *, to_move: bool) -> Group:
    """Who sits here. It is filled with their colour while they are to move."""
    colour = palette.SEATS[seat % len(palette.SEATS)]
    fill, ink = (colour.dark, palette.WHITE) if to_move else (colour.light, palette.INK)
    y, r, room = box.centre[1], box.h / 2, box.w - box.h - 8
    size = palette.BODY if text_width(name, palette.BODY, True) <= room else palette.SMALL
    return Group(
        (
            Rect(*box, fill, palette.GLOW if to_move else "", 2, r),
            seat_badge(seat, box.x + r, y, r - 3),
            label(box.x + box.h + 2, y, name, size, ink, bold=True, width=room),
        )
    )


def ring(box: Box, colour: str, radius: float = 6, width: float = 3) -> Group:
    """An outline with a halo, which shows on light and on dark."""
    return Group(
        (
            Rect(*box, "", palette.faded(colour, 0.35), width + 4, radius),
            Rect(*box, "", colour, width, radius),
        )
    )


def arrow(start: Point, end: Point, colour: str = palette.POINTER) -> Group:
    length = max(hypot(end[0] - start[0], end[1] - start[1]), 20)
    neck = round(length - 16)
    outline = f"M0-3H{neck}V-10L{round(length)} 0L{neck} 10V3H0Z"
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    return Group((Path(outline, colour, palette.WHITE, 1.5),), *start, angle=round(angle, 1))
