"""Measuring text without a browser, so that it can be kept inside its box."""

import unicodedata
from functools import lru_cache
from typing import Literal

from treasures_nb.scene import palette
from treasures_nb.scene.shapes import Box, Text

# Every system has one of these, and they share their widths.
SANS = "Arial, Helvetica, 'Liberation Sans', sans-serif"
SERIF = "'Times New Roman', Times, 'Liberation Serif', serif"
BASELINE = 0.35  # how far below a line's middle, in font sizes

# Upper bounds, in font sizes, as (letters, regular, bold). The serif face is narrower.
_WIDTHS = (
    ("ijl'’|", 0.23, 0.28),
    (" !,./:;I[]\\ft·", 0.28, 0.34),
    ('r()-`{}"*“”', 0.36, 0.42),
    ("cksvxyzJ", 0.50, 0.56),
    ("ae0123456789$#_–", 0.56, 0.56),
    ("bdghnopquL?", 0.56, 0.62),
    ("+<=>~^×−FTZ", 0.62, 0.62),
    ("ABEKPSVXY&", 0.67, 0.73),
    ("CDHNRUw", 0.73, 0.78),
    ("GOQ", 0.78, 0.78),
    ("Mm%", 0.86, 0.89),
)
_EMS = {letter: (regular, bold) for letters, regular, bold in _WIDTHS for letter in letters}


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return size * sum(_em(letter, bold) for letter in text)


def _em(letter: str, bold: bool) -> float:
    if unicodedata.combining(letter):
        return 0
    base = unicodedata.normalize("NFD", letter)[0]
    return _EMS[base][bold] if base in _EMS else 1.02 if ord(letter) < 0x1F000 else 1.3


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
