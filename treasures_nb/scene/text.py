"""Measuring text without a browser, so that it can be kept inside its box."""

import unicodedata
from functools import lru_cache
from typing import Literal

from treasures_nb.scene import letter_widths, palette
from treasures_nb.scene.shapes import Box, Text

# Every system has one of these, and they share their widths.
SANS = "Arial, Helvetica, 'Liberation Sans', sans-serif"
SERIF = "'Times New Roman', Times, 'Liberation Serif', serif"
BASELINE = 0.35  # how far below a line's middle, in font sizes

# In font sizes. The serif face is measured by these too: its words are narrower, as a rule.
_REGULAR, _BOLD = (
    {letter: width / 100 for width, letters in table.items() for letter in letters}
    for table in (letter_widths.REGULAR, letter_widths.BOLD)
)
_OTHER_SCRIPT, _EMOJI = 1.02, 1.3
_FIRST_EMOJI = "\U0001f000"


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    """How wide `text` is drawn, rounded up a little."""
    return size * sum(_em(letter, bold) for letter in text)


def is_measured(text: str) -> bool:
    """Whether `text_width` knows these letters, and does not merely leave room for them."""
    return all(unicodedata.normalize("NFD", letter)[0] in _REGULAR for letter in text)


def _em(letter: str, bold: bool) -> float:
    widths = _BOLD if bold else _REGULAR
    if letter in widths:
        return widths[letter]
    if unicodedata.combining(letter):
        return 0
    base = unicodedata.normalize("NFD", letter)[0]
    return widths.get(base, _OTHER_SCRIPT if letter < _FIRST_EMOJI else _EMOJI)


def fitted(text: str, size: float, width: float, bold: bool = False) -> str:
    """`text`, cut short with an ellipsis if it is wider than `width`."""
    if text_width(text, size, bold) <= width:
        return text
    room = width / size - _em("…", bold)
    for end, letter in enumerate(text):
        room -= _em(letter, bold)
        if room < 0:
            return text[:end].rstrip() + "…"
    return text


def naming(name: str, rest: str, size: float, width: float, bold: bool = False) -> str:
    """`name` and then `rest`, within `width`. Only the name is cut, so " wins!" always shows."""
    return fitted(name, size, width - text_width(rest, size, bold), bold) + rest


def wrapped(text: str, size: float, width: float, lines: int, bold: bool = False) -> list[str]:
    """`text` broken into at most `lines` lines of `width`."""
    rows: list[str] = []
    for word in text.split():
        if rows and (len(rows) == lines or text_width(f"{rows[-1]} {word}", size, bold) <= width):
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return [fitted(row, size, width, bold) for row in rows]


def label(
    x: float,
    y: float,
    text: object,
    size: float = palette.SMALL,
    fill: str = palette.INK,
    *,
    align: Literal["left", "center", "right"] = "left",
    bold: bool = False,
    serif: bool = False,
    width: float | None = None,
) -> Text:
    """A line of text. Give a `width` for anything that a user may have typed."""
    words = str(text) if width is None else fitted(str(text), size, width, bold)
    return Text(x, y, words, size, fill, align, bold, serif)


def text_box(text: Text) -> Box:
    width = text_width(text.text, text.size, text.bold)
    left = text.x - {"left": 0, "center": width / 2, "right": width}[text.align]
    return Box(left, text.y - text.size / 2, width, text.size)
