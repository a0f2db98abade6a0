"""Cards and maps typed as rows of symbols."""

from collections.abc import Iterator

from pydantic import AfterValidator

from treasures_nb.core import limits
from treasures_nb.core.words import listed

BLANK = "."


def tidy_grid(text: str, symbols: str, side: int = limits.GRID_SIDE) -> str:
    """The one spelling of a typed grid: spaced symbols, a row a line, no blank border.

    Letter case, spaces and empty lines do not matter, and `/` ends a row as a new line does.
    Raises ValueError, which pydantic reports with the entry's place.
    """
    known = {symbol.lower(): symbol for symbol in symbols + BLANK}
    # Word processors turn three dots into one character.
    lines = text.replace("…", "...").replace("/", "\n").lower().splitlines()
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
    return "\n".join(" ".join(known[letter] for letter in row) for row in rows)


def grid_of(symbols: str, side: int = limits.GRID_SIDE) -> AfterValidator:
    """For `Annotated[str, grid_of("o$xP", side=4)]`."""
    return AfterValidator(lambda text: tidy_grid(text, symbols, side))


def cells(grid: str) -> Iterator[tuple[int, int, str]]:
    """(x, y, symbol) for each symbol of a tidy grid."""
    for y, row in enumerate(grid.splitlines()):
        for x, symbol in enumerate(row.split()):
            if symbol != BLANK:
                yield x, y, symbol
