"""Small pieces of English, and the forgiving reading of a typed word."""

from collections.abc import Iterable
from typing import SupportsFloat
from unicodedata import normalize

_SPELLINGS = {"grey": "gray", "color": "colour", "colors": "colours"}
_FULL_WIDTH = dict(zip(range(0xFF01, 0xFF5F), range(0x21, 0x7F), strict=True))


def tidy(text: str) -> str:
    """`text` with single spaces, and each accent joined to its letter as most systems store it."""
    return " ".join(normalize("NFC", text.replace("\u200b", "")).split())


def plain(text: str) -> str:
    """`text` tidied, in lower case and with our spellings."""
    return " ".join(_SPELLINGS.get(word, word) for word in tidy(text.lower()).split())


def narrow(text: str) -> str:
    """`text` with the full-width letters and digits of East Asian keyboards as ASCII."""
    return text.translate(_FULL_WIDTH)


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 coin', '2 coins'."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """'a, b and c'."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def percent(chance: SupportsFloat, decimals: int = 0) -> str:
    """'14%'. It says 0% or 100% only of a certainty."""
    value, step = float(chance) * 100, 10.0**-decimals
    if 0 < value < step / 2:
        return f"<{step:g}%"
    return f">{100 - step:g}%" if 100 - step / 2 <= value < 100 else f"{value:.{decimals}f}%"


def default_names(players: int) -> tuple[str, ...]:
    return tuple(f"Player {seat + 1}" for seat in range(players))


def players_text(counts: range) -> str:
    """'2 to 4 players', '1 player'."""
    most = counted(counts[-1], "player")
    return f"{counts[0]} to {most}" if len(counts) > 1 else most
