"""The characters' faces. Each is drawn around (0, 0) and is about 24 across."""

from functools import cache

from treasures_nb.kit import Circle, Group, Icon, Path, Rect, Shape, palette

_PINK = "#f5a3b5"
_HEAD = "M-10 2C-10-10 10-10 10 2C10 13-10 13-10 2Z"


def _fur(d: str, fill: str) -> Path:
    return Path(d, fill, palette.INK, 0.8)


def _ears(x: float, y: float, r: float, fill: str, inside: str = "") -> tuple[Shape, ...]:
    outer = [Circle(side, y, r, fill, palette.INK, 0.8) for side in (-x, x)]
    return (*outer, *(Circle(side, y, r * 0.55, inside) for side in (-x, x) if inside))


def _eyes(x: float, y: float, width: float = 2.7, colour: str = palette.INK) -> Path:
    return Path(f"M{-x} {y}v.3M{x} {y}v.3", "", colour, width)


def _snout(y: float, colour: str = palette.INK) -> tuple[Shape, ...]:
    smile = Path(f"M-3 {y + 2.4:g}q1.7 1.6 3-.8q1.3 2.4 3 .8", "", palette.INK, 0.7)
    return smile, Path(f"M-1.5 {y}h3l-1.5 1.5Z", colour, colour, 0.9)


_WHISKERS = Path("M-7 4.5l-5-1M-7 6l-4.5 1.2M7 4.5l5-1M7 6l4.5 1.2", "", palette.INK, 0.6)

FACES: dict[str, Icon] = {
    "fox": (
        _fur("M-10-12L-3-6H3L10-12L10-1L12 3Q6 11 0 11Q-6 11-12 3L-10-1Z", "#ef7f2a"),
        Path("M-11 3.2Q-4 1 0 8Q4 1 11 3.2Q6 10.4 0 10.4Q-6 10.4-11 3.2Z", palette.WHITE),
        Path("M-8.5-9L-5-5.7L-8.5-3.5ZM8.5-9L5-5.7L8.5-3.5Z", "#6b3413"),
        _eyes(4.4, 0),
        Circle(0, 7.4, 1.8, palette.INK),
    ),
    "rabbit": (
        _fur("M-7-3C-12-19 0-19-1-4ZM7-3C12-19 0-19 1-4Z", palette.WHITE),
        Path("M-4.3-6L-5.2-12M4.3-6L5.2-12", "", _PINK, 2.2),
        _fur("M-9.5 4C-9.5-8 9.5-8 9.5 4C9.5 13-9.5 13-9.5 4Z", palette.WHITE),
        _eyes(6.4, 5.4, 3, "#fbd0da"),
        _eyes(3.8, 1.6),
        *_snout(4, "#e0607e"),
    ),
    "cat": (
        _fur("M-9-11L-3-6H3L9-11L10.5 2C10.5 13-10.5 13-10.5 2Z", "#9ba4b0"),
        Path("M-8-8L-5.2-5.5L-8.4-3.5ZM8-8L5.2-5.5L8.4-3.5Z", _PINK),
        Path("M0-5v3M-2.4-5v2M2.4-5v2", "", "#5d6673", 1),
        _eyes(4.4, 1),
        _WHISKERS,
        *_snout(4, "#e0607e"),
    ),
    "owl": (
        _fur("M-10-11Q0-5 10-11L10.5 2C10.5 14-10.5 14-10.5 2Z", "#a9713d"),
        *_ears(4.7, 0, 4.6, "#fff3d0"),
        _eyes(4.4, 0, 4.2),
        Path("M-2 3.5H2L0 8Z", palette.GOLD, palette.INK, 0.6),
    ),
    "frog": (
        _fur("M-10-2A5 5 0 1 1-1.5-5H1.5A5 5 0 1 1 10-2C17 14-17 14-10-2Z", "#7ccb52"),
        _eyes(6.2, -6, 6, palette.WHITE),
        _eyes(5.8, -5.8, 3),
        _eyes(8, 2.6, 3, _PINK),
        Path("M-5.5 3Q0 8.5 5.5 3", "", palette.INK, 1),
    ),
    "bear": (
        *_ears(7.5, -6.5, 3.8, "#b07844", "#eccb9f"),
        _fur(_HEAD, "#b07844"),
        Circle(0, 5.2, 4.4, "#f3dbb6"),
        _eyes(4.4, -0.4),
        *_snout(3.4),
    ),
    "panda": (
        *_ears(7.5, -6.5, 3.8, palette.INK),
        _fur(_HEAD, palette.WHITE),
        Path("M-4 0l-1.2 1.8M4 0l1.2 1.8", "", palette.INK, 4.8),
        _eyes(4.1, 0.1, 1.6, palette.WHITE),
        *_snout(4.6),
    ),
    "mouse": (
        *_ears(7.4, -5.5, 5.6, "#d9d2cc", _PINK),
        _fur("M-8.5 2C-8.5-8 8.5-8 8.5 2Q7 9 0 11Q-7 9-8.5 2Z", "#d9d2cc"),
        _eyes(3.4, 1.8),
        _WHISKERS,
        Circle(0, 7.4, 1.8, "#e0607e"),
    ),
}


@cache
def pawn(animal: str, colour: str) -> Icon:
    """A slim standing figure, so that its space shows on both sides."""
    body = "M-2.5 0H2.5Q5.5 4 6 11.5Q0 14-6 11.5Q-5.5 4-2.5 0Z"
    return (
        Path(body, palette.WHITE, palette.WHITE, 3),
        Circle(0, -4.4, 7.8, palette.WHITE),
        Path(body, palette.COLOURS[colour].main, palette.INK, 0.8),
        Group(FACES[animal], 0, -5, 0.72),
    )


@cache
def present(animal: str, colour: str) -> Icon:
    """A keepsake: a wrapped box with its owner's face on it."""
    paper, bow = palette.COLOURS[colour], "M0-8C-10-16-9-6 0-8C10-16 9-6 0-8Z"
    return (
        Rect(-9.5, -6, 19, 18, paper.main, palette.INK, 0.8, 1),
        Rect(-11, -8, 22, 4.5, paper.dark, palette.INK, 0.8, 1),
        Path(bow + "M-1.5-8h3v4.5h-3Z", palette.GOLD, palette.INK, 0.6),
        Group(FACES[animal], 0, 4.4, 0.56),
    )


@cache
def token(animal: str, colour: str) -> Icon:
    """A face on a disc of the character's colour."""
    return (
        Circle(0.4, 1.4, 12.4, palette.SHADOW),
        Circle(0, 0, 11.5, palette.COLOURS[colour].main, palette.WHITE, 1.4),
        Group(FACES[animal], 0, 0.4, 0.8),
    )
