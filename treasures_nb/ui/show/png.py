"""A scene as PNG, through resvg, which silently leaves out text that it has no font for."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from treasures_nb.core import pyodide
from treasures_nb.core.errors import UsageError, quoted
from treasures_nb.scene.model import Scene
from treasures_nb.scene.shapes import Group, Shape, Text
from treasures_nb.scene.svg import to_svg

ZOOM = 2  # sharp on a slide and on paper

_SPARE_FACES = ("DejaVuSans", "DejaVuSans-Bold", "DejaVuSerif", "DejaVuSerif-Bold")
_NO_LETTER = "\U0010fffd"  # for private use, so every font draws its box for what it lacks
_USE_SYSTEM_FONTS = True


def to_png(scene: Scene) -> bytes:
    """Raises UsageError if resvg is missing, or if no font here has one of the letters."""
    if pyodide.IS_RUNNING:
        raise UsageError("The library that draws a PNG cannot run in a browser: save it as .svg.")
    if _sample("A") == _sample(""):
        raise UsageError("This machine has no font to write a PNG with. Save the picture as .svg.")
    for text in _texts((*scene.backdrop, *scene.shapes)):
        if lacking := next((letter for letter in text.text if not _can_draw(letter)), None):
            raise UsageError(
                f"No font on this machine has the {lacking!r} of {quoted(text.text)}. "
                "Install one that does, or save the picture as .svg."
            )
    # The spare fonts are wider than those that the boards were measured in.
    return _rendered(to_svg(scene, squeeze=not _has_usual_fonts()), ZOOM)


def _texts(shapes: Iterable[Shape]) -> Iterator[Text]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _texts(shape.shapes)
        elif isinstance(shape, Text):
            yield shape


@cache
def _can_draw(letter: str) -> bool:
    return letter < "\u0180" or _sample(letter) != _sample(_NO_LETTER)


@cache
def _has_usual_fonts() -> bool:
    return all(_sample("A", serif, spare=False) != _sample("", serif) for serif in (False, True))


@cache
def _sample(letter: str, serif: bool = False, *, spare: bool = True) -> bytes:
    text = Text(4, 12, letter, 16, "#000000", serif=serif)
    return _rendered(to_svg(Scene((), (text,), width=24, height=24)), 1, spare=spare)


def _rendered(svg: str, zoom: float, *, spare: bool = True) -> bytes:
    try:
        from resvg_py import svg_to_bytes
    except ImportError:
        raise UsageError(
            "A PNG needs the package resvg-py. Install it, or save the picture as .svg."
        ) from None
    return svg_to_bytes(
        svg_string=svg,
        zoom=zoom,
        skip_system_fonts=not _USE_SYSTEM_FONTS,
        font_files=_spare_fonts(),
        sans_serif_family="DejaVu Sans" if spare else "none",
        serif_family="DejaVu Serif" if spare else "none",
    )


def _spare_fonts() -> list[str]:
    """Those that matplotlib ships, for a machine with none, such as a bare container."""
    package = find_spec("matplotlib")
    folder = Path((package and package.origin) or "").parent / "mpl-data/fonts/ttf"
    return [str(file) for face in _SPARE_FACES if (file := folder / f"{face}.ttf").is_file()]
