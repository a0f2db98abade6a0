"""Write the table of letter widths, from the metrics of Liberation Sans.

Arial and Helvetica have the same widths. Debian's package of the fonts is fonts-liberation.
"""

import argparse
import math
import unicodedata
from collections import defaultdict
from pathlib import Path

from fontTools.ttLib import TTFont

TABLE = Path(__file__).resolve().parents[1] / "treasures_nb" / "scene" / "letter_widths.py"
FONTS = Path("/usr/share/fonts")
BLOCKS = (
    range(0x0020, 0x0250),  # Latin
    range(0x0370, 0x0530),  # Greek and Cyrillic
    range(0x2010, 0x2300),  # punctuation, money, arrows and arithmetic
)
HEAD = '''\
"""The letters of each width, in hundredths of the font size, rounded up.

An accented letter is left out if it is as wide as its base.
Written by tools/letter_widths.py from Liberation Sans. Do not edit.
"""

# ruff: noqa: RUF001
'''


def find_font(weight: str, folder: Path = FONTS) -> Path | None:
    return min(folder.rglob(f"LiberationSans-{weight}.ttf"), default=None)


def advances(path: Path) -> dict[str, float]:
    """The width of each letter in a font, in font sizes."""
    with TTFont(path) as font:
        metrics, em = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def letters_by_width(path: Path) -> dict[int, str]:
    widths = {letter: math.ceil(100 * width) for letter, width in advances(path).items()}
    groups: dict[int, str] = defaultdict(str)
    for letter, width in sorted(widths.items()):
        base = unicodedata.normalize("NFD", letter)[0]
        is_wanted = any(ord(letter) in block for block in BLOCKS)
        if is_wanted and (base == letter or widths.get(base) != width):
            groups[width] += letter
    return dict(sorted(groups.items()))


def source(fonts: dict[str, Path]) -> str:
    lines = [HEAD, "# fmt: off"]
    for weight, path in fonts.items():
        rows = [f"    {width}: {letters!r}," for width, letters in letters_by_width(path).items()]
        lines += [f"{weight.upper()} = {{", *rows, "}"]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FONTS, help="where the fonts are")
    folder = parser.parse_args().folder
    fonts = {}
    for weight in ("Regular", "Bold"):
        if (path := find_font(weight, folder)) is None:
            parser.error(f"there is no LiberationSans-{weight}.ttf under {folder}")
        fonts[weight] = path
    TABLE.write_text(source(fonts), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
