"""A card's face as text: 'gr/mm' is a grove and a river above two mountains."""

from collections.abc import Sequence
from functools import lru_cache

from treasures_nb.games._shared import BLANK
from treasures_nb.kit import counted, listed

LETTERS = "grm"
NOUNS = ("grove", "river", "mountain")
SYMBOLS = ("groves", "rivers", "mountains")
CROSS = 3  # a goal card's X, numbered after the three symbols
SIDE = 4  # no card is wider or higher

Cell = tuple[int, int]


@lru_cache(maxsize=4096)
def read_face(text: str) -> str:
    """'G R / M M', or the same on two lines, as 'gr/mm'."""
    return "".join(text.strip().replace("\n", "/").lower().split())


@lru_cache(maxsize=4096)
def marks(face: str) -> tuple[tuple[int, int, int], ...]:
    """(x, y, symbol) for all that a face shows, in reading order."""
    return tuple(
        (x, y, (LETTERS + "x").index(letter))
        for y, row in enumerate(face.split("/"))
        for x, letter in enumerate(row)
        if letter != BLANK
    )


def size(face: str) -> tuple[int, int]:
    rows = face.split("/")
    return len(rows[0]), len(rows)


@lru_cache(maxsize=4096)
def turns(face: str) -> tuple[str, ...]:
    """The face, then each different way that it looks as it is turned clockwise."""
    if len(set(map(len, face.split("/")))) > 1:
        return (face,)  # no card, but a mistyped move may hold it
    ways = [face]
    for _ in range(3):
        ways.append("/".join(map("".join, zip(*reversed(ways[-1].split("/")), strict=True))))
    return tuple(dict.fromkeys(ways))


@lru_cache(maxsize=4096)
def upright(face: str) -> str:
    """A card's name, however it is turned: its widest face that comes first in the alphabet."""
    return min(turns(face), key=lambda way: (way.count("/"), way.replace(BLANK, "~")))


def tally(face: str) -> tuple[int, ...]:
    return tuple(face.count(letter) for letter in LETTERS)


def in_words(counts: Sequence[int]) -> str:
    """(1, 0, 2) as 'a grove and 2 mountains'."""
    some = [(count, noun) for count, noun in zip(counts, NOUNS, strict=True) if count]
    return listed(f"a {noun}" if n == 1 else counted(n, noun) for n, noun in some) or "nothing"
