"""Cards, prices and badges. Cards are drawn from (0, 0), and the rest around it."""

from functools import cache, lru_cache
from math import cos, pi, sin

from treasures_nb.games._shared import emblem
from treasures_nb.games.keepsakes.engine.components.cards import colour_of, value_of
from treasures_nb.games.keepsakes.engine.components.prices import GRAY, LINKED, LINKED_OVALS
from treasures_nb.kit import (
    Circle,
    Group,
    Icon,
    Path,
    Rect,
    Shape,
    icon,
    label,
    line,
    palette,
    sign,
)

CARD_WIDTH, CARD_HEIGHT = 54, 76
NIGHT = "#33406e"
OVAL_PITCH = 17

_BLANK: Icon = (
    Rect(0, 1.5, CARD_WIDTH + 1.5, CARD_HEIGHT + 1.5, palette.SHADOW, radius=8),
    Rect(0, 0, CARD_WIDTH, CARD_HEIGHT, palette.WHITE, palette.PAPER_EDGE, 1, 7),
)
_HILL = "M3 50Q18 38 30 46T51 42V68Q51 73 46 73H8Q3 73 3 68Z"

BACK: Icon = (
    Group(_BLANK),
    Rect(3, 3, 48, 70, "#16716d", radius=5),
    Rect(7, 7, 40, 62, "", "#9fdcd6", 1, 3, 3),
    Rect(15, 32, 24, 19, palette.GOLD, radius=2),
    Path("M27 32v19M15 40h24M27 31C14 20 22 16 27 31C40 20 32 16 27 31", "", "#e668a7", 2.6),
)
NO_CARD: Icon = (
    Rect(0, 0, CARD_WIDTH, CARD_HEIGHT, palette.SHADOW, palette.PAPER_EDGE, 1.5, 7, 5),
)

FOOTPRINTS: Icon = (
    Path("M-5-5v4M5-1v4", "", palette.INK, 6.5),
    Path("M-4.6 5.5h.1M4.6 9.5h.1", "", palette.INK, 4.6),
)


@cache
def _suit(name: str) -> Icon:
    colour = palette.COLOURS[name]
    return (
        Group(_BLANK),
        Rect(3, 3, 48, 70, colour.light, radius=5),
        Path(_HILL, colour.main),
        icon(emblem(colour.emblem, palette.WHITE), 16, 59, 18),
        icon(emblem(colour.emblem, colour.main), 41, 13, 11),
    )


@cache
def face(card: str) -> Icon:
    """The number and the shape sit on the left, which shows when cards overlap."""
    ink = palette.COLOURS[colour_of(card)].dark
    return Group(_suit(colour_of(card))), label(
        16, 22, card[-1], 30, ink, align="center", bold=True
    )


@cache
def small_face(card: str) -> Icon:
    """22 by 32, around (0, 0)."""
    colour = palette.COLOURS[colour_of(card)]
    return (
        Rect(-11, -16, 22, 32, colour.light, colour.dark, 1.2, 4),
        label(0, -6, value_of(card), palette.BODY, colour.dark, align="center", bold=True),
        icon(emblem(colour.emblem, colour.main), 0, 8, 11),
    )


@cache
def oval(kind: str) -> Icon:
    if kind in (GRAY, LINKED):
        return (Rect(-7, -8.5, 14, 17, "#c3c9cf", "#525b64", 1.2, 7),)
    colour = palette.COLOURS[kind]
    mark = icon(emblem(colour.emblem, palette.WHITE), 0, 0, 10.5)
    return Rect(-7, -8.5, 14, 17, colour.main, colour.dark, 1.2, 7), mark


def oval_places(count: int, pitch: float = OVAL_PITCH) -> list[float]:
    return [(n - (count - 1) / 2) * pitch for n in range(count)]


@lru_cache(maxsize=256)
def price_tag(ovals: tuple[str, ...]) -> Icon:
    places = oval_places(len(ovals))
    shapes: list[Shape] = [Group(oval(kind), x) for kind, x in zip(ovals, places, strict=True)]
    if LINKED in ovals:
        links = "".join(f"M{x + 3:g} 0h11" for x in places[: LINKED_OVALS - 1])
        shapes += [Path(links, "", palette.INK, 5), Path(links, "", palette.GOLD, 2.4)]
    return tuple(shapes)


@cache
def badge(words: str) -> Icon:
    """One or two signs on a disc."""
    return Circle(0, 0, 9.5, palette.WHITE, palette.INK, 1), label(
        0, 0, words, align="center", bold=True
    )


@cache
def burst(radius: int, hole: int = 0) -> Icon:
    """Sun rays around a space that can be reached. Within `hole` the town shows through."""
    reaches = enumerate([radius, radius - 7] * (radius * 4 // 9))
    turn = pi / (radius * 4 // 9)
    rays = line(*((reach * cos(n * turn), reach * sin(n * turn)) for n, reach in reaches)) + "Z"
    circle = f"M{hole} 0A{hole} {hole} 0 0 0 {-hole} 0A{hole} {hole} 0 0 0 {hole} 0Z"
    return (Path(rays + circle if hole else rays, palette.GLOW, "#8a5a00", 1.2),)


TICK: Icon = (
    Circle(0, 0, 9.5, "#256b30", palette.WHITE, 1.4),
    icon(sign("check", palette.WHITE), 0, 0, 15),
)
CAN_PAY: Icon = (
    Rect(-25.5, -7, 51, 14, palette.GOLD, palette.INK, 1, 4),
    label(0, -0.5, "Can pay", align="center", bold=True),
)
BONUS: Icon = (
    Rect(-22, -7, 44, 14, palette.GOLD, palette.INK, 1, 4),
    label(0, 0, "Bonus", align="center", bold=True),
)


@cache
def sold(colour: palette.Colour) -> Icon:
    """Where a keepsake lay that its owner has just bought."""
    return Circle(0, 0, 10, colour.light, colour.dark, 2, 4), icon(
        sign("check", colour.dark), 0, 0, 14
    )


@cache
def action_picture(action: str) -> Icon:
    """48 across, for a dark ground."""
    if action.startswith("draw"):
        places = oval_places(int(action[-1]), 13)
        return tuple(Group((Group(BACK, -27, -38),), x, 0, 0.5, x * 0.9) for x in places)
    if action == "swap":
        return (icon(sign("swap", palette.GOLD), 0, 0, 46),)
    arrow = icon(sign("next", palette.GOLD), -16 if action == "visit" else 18, 2, 24)
    if action == "visit":
        walls = Path("M1-4H29V16H1ZM11 16V4H19V16", "#fff8ea", palette.INK, 0.8)
        return arrow, walls, Path("M-2-4L3-14H27L32-4Z", "#dc4a41", palette.WHITE, 1)
    ribbon = Path(
        "M-13-6v22M-26 3h26M-13-7C-26-18-18-22-13-7C0-18-8-22-13-7", "", palette.GOLD, 2.6
    )
    return Rect(-26, -6, 26, 22, "#e668a7", radius=2), ribbon, arrow
