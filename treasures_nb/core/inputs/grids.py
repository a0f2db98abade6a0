"""Cards and maps typed as rows of symbols."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pydantic import AfterValidator, ValidationInfo

from treasures_nb.core import limits
from treasures_nb.core.words import listed

BLANK = "."

_SLASH = re.compile(r"(?<! )( ++)/\1|/ (?! )|/")  # with the spaces that only set it off


def tidy_grid(text: str, symbols: str, side: int = limits.GRID_SIDE, *, margin: int = 0) -> str:
    """The one spelling of a typed grid: spaced symbols, a row a line, no blank border.

    Letter case, stray spaces and empty lines do not matter, and `/` ends a row as a new line does.
    `margin` is the column of its file at which the text begins, if that is beside its quotes.
    Raises ValueError, which pydantic reports with the entry's place.
    """
    known = {symbol.lower(): symbol for symbol in symbols + BLANK}
    # Word processors turn three dots into one character.
    lines = _SLASH.sub("\n", text.replace("…", "...")).lower().splitlines()
    rows = [row for line in lines if (row := "".join(line.split()))]
    if strangers := sorted({letter for row in rows for letter in row} - known.keys()):
        raise ValueError(
            f"the grid holds {listed(map(repr, strangers[:5]))}. "
            f"Expected only {listed(known.values())}"
        )
    if len({len(row) for row in rows}) > 1:
        raise ValueError(
            f"its rows have {listed(len(row) for row in rows[:12])} symbols. "
            f"Expected rows of one length, with {BLANK} for a gap"
        )
    filled = [(y, x) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign != BLANK]
    if not filled:
        raise ValueError(f"the grid is empty. Expected at least one of {listed(symbols, 'or')}")
    ys, xs = zip(*filled, strict=True)
    rows = [row[min(xs) : max(xs) + 1] for row in rows[min(ys) : max(ys) + 1]]
    if max(len(rows), len(rows[0])) > side:
        raise ValueError(
            f"the grid is {len(rows[0])} wide and {len(rows)} high. Expected at most {side}×{side}"
        )
    if BLANK not in text and "…" not in text and _has_blank_gaps(lines, side, margin):
        raise ValueError(f"its rows are shifted by blanks. Line them up, and use {BLANK} for a gap")
    return "\n".join(" ".join(known[letter] for letter in row) for row in rows)


def grid_of(symbols: str, side: int = limits.GRID_SIDE) -> AfterValidator:
    """For `Annotated[str, grid_of("o$xP", side=4)]`."""

    def validate(text: str, info: ValidationInfo) -> str:
        margins = info.context.get("margins", {}) if isinstance(info.context, dict) else {}
        return tidy_grid(text, symbols, side, margin=margins.get(text, 0))

    return AfterValidator(validate)


def cells(grid: str) -> Iterator[tuple[int, int, str]]:
    """(x, y, symbol) for each symbol of a tidy grid."""
    for y, row in enumerate(grid.splitlines()):
        for x, symbol in enumerate(row.split()):
            if symbol != BLANK:
                yield x, y, symbol


def _has_blank_gaps(lines: list[str], side: int, margin: int) -> bool:
    """Whether rows that would be a full rectangle without their blanks look like another shape."""
    rows = [columns for line in lines if (columns := _columns(line))]
    if not (margin and lines[0].strip()):
        return _is_shape_with_gaps(rows, side)
    # A first row beside the quotes is lined up by eye, or by its own blanks, or not at all.
    first, *rest = rows
    as_seen = [[margin + column for column in first], *rest]
    layouts = [as_seen, rows if first[0] else rest]
    return any(_is_shape_with_gaps(layout, side) for layout in layouts)


def _columns(line: str) -> list[int]:
    return [column for column, letter in enumerate(line.expandtabs()) if not letter.isspace()]


def _is_shape_with_gaps(rows: list[list[int]], side: int) -> bool:
    """Whether the symbols stand in regular columns, as rows that differ, touch and fit `side`."""
    if all(row == rows[0] for row in rows):
        return False
    spacings = [{right - left for left, right in pairwise(row)} for row in rows]
    if len({row[0] for row in rows}) == 1 and all(one in ({1}, {2}) for one in spacings):
        return False  # "oo" over "o o" is one row in two styles
    pitch = min(set().union(*spacings), default=2)
    left, right = min(row[0] for row in rows), max(row[-1] for row in rows)
    return (
        all((column - left) % pitch == 0 for row in rows for column in row)
        and (right - left) // pitch < side
        and all(
            upper[0] - pitch <= lower[-1] and lower[0] - pitch <= upper[-1]
            for upper, lower in pairwise(rows)
        )
    )
