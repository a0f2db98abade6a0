"""A pack's own words: on a card, in a sentence, and broken into rows."""

from collections.abc import Iterator
from typing import Any

from pydantic import SerializerFunctionWrapHandler, model_serializer

from treasures_nb.core.inputs.schema import Model, Text
from treasures_nb.kit import text_width, wrapped


class WordedCard(Model):
    """`wording` is what the card says. It has no part in what the card does."""

    wording: Text | None = None

    @model_serializer(mode="wrap")
    def _without_blank_wording(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """A pack with no wording is then written as the first release wrote it."""
        tables: dict[str, Any] = dump(self)
        if self.wording is None:
            tables.pop("wording", None)
        return tables


def quoting(wording: str | None) -> str:
    """' (“A gust of wind!”)', to follow a card's name or order, or nothing."""
    return f" (“{wording}”)" if wording else ""


def rows_of(text: str, size: float, width: float, lines: int, bold: bool = False) -> list[str]:
    """Like `wrapped`, but a word too long for a row runs on, as in scripts without spaces."""
    pieces = (piece for word in text.split() for piece in _pieces(word, size, width, bold))
    return wrapped(" ".join(pieces), size, width, lines, bold)


def _pieces(word: str, size: float, width: float, bold: bool) -> Iterator[str]:
    piece = ""
    for letter in word:
        if text_width(piece + letter, size, bold) > width:
            head, hyphen, tail = piece.rpartition("-")
            yield head + hyphen if head else piece
            piece = tail if head else ""
        piece += letter
    yield piece
