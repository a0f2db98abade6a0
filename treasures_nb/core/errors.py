"""Everything that treasures_nb raises on purpose."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class TreasuresError(Exception):
    """The base of all our errors."""


class IllegalMove(TreasuresError):
    """A move that the rules forbid here. `rule` is an id in the game's rulebook."""

    def __init__(self, rule: str, sentence: str, spots: Iterable[str] = ()) -> None:
        self.rule = rule
        self.sentence = sentence
        self.spots = tuple(spots)  # places on the board that show why
        super().__init__(rule, sentence, self.spots)

    def __str__(self) -> str:
        return f"{self.sentence} (rule: {self.rule})"


class UnreadableMove(TreasuresError):
    """Something that is no move of this game at all."""


class UsageError(TreasuresError):
    """A wrong game, option, seat or other argument."""


class PositionError(TreasuresError):
    """Parts that make no possible position."""


class BotError(TreasuresError):
    """A bot raised, or returned a move that is not legal."""


class Problem(NamedTuple):
    """One mistake in a file."""

    place: str
    cause: str
    expected: str = ""
    line: int = 0  # where the entry begins, if that is known

    def __str__(self) -> str:
        place = f"{self.place}: " if self.place else ""
        expected = f" Expected {self.expected}." if self.expected else ""
        stop = "" if self.cause.endswith((".", "?")) else "."
        line = f" The entry begins on line {self.line}." if self.line else ""
        return f"{place}{self.cause}{stop}{expected}{line}"


class FileError(TreasuresError):
    """A file that cannot be used, with all its mistakes."""

    def __init__(self, file: str, problems: Iterable[Problem]) -> None:
        self.file = file
        self.problems = tuple(problems)
        super().__init__(file, self.problems)

    def __str__(self) -> str:
        if len(self.problems) == 1:
            return f"{self.file}: {self.problems[0]}"
        lines = "".join(f"\n  - {problem}" for problem in self.problems)
        return f"{self.file} has {len(self.problems)} mistakes:{lines}"


class PackError(FileError):
    """A pack that cannot be read or played."""


class SaveError(FileError):
    """A save that cannot be read or written."""


def quoted(value: object, limit: int = 60) -> str:
    """`value` for a message, cut short so that a huge input gives no huge error."""
    try:
        text = repr(value[: limit + 1] if isinstance(value, str) else value)
    except (ValueError, RecursionError):
        return "that value"
    return text if len(text) <= limit else text[: limit - 1] + "…"


def nearest(word: object, choices: Iterable[str], cutoff: float = 0.5) -> str:
    """' Did you mean …?' for the choice most like `word`, or nothing when none is close."""
    close = get_close_matches(str(word)[:200].lower(), list(choices), n=1, cutoff=cutoff)
    return f" Did you mean {close[0]!r}?" if close else ""


def unknown(kind: str, word: object, choices: Iterable[str]) -> str:
    """The sentence for a name that is not one of `choices`."""
    names = list(choices)
    offer = f" Choose from: {', '.join(names)}." if names else " There are none to choose from."
    advice = nearest(word, names) or offer
    return f"There is no {kind} {quoted(word)}.{advice}"
