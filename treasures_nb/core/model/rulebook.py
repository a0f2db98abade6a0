"""A game's rules in plain words, by id."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType
from typing import Any, cast


@dataclass(frozen=True, slots=True)
class Rule:
    """One rule. `ruling` says what we chose where the published rules leave it open."""

    id: str
    title: str
    text: str
    ruling: str = ""

    def __str__(self) -> str:
        return f"{self.title}: {self.text} {self.ruling}".rstrip()


def rulebook(*rules: Rule) -> Mapping[str, Rule]:
    """The rules by id, in the order given."""
    return MappingProxyType({rule.id: rule for rule in rules})


def rulebook_by_options(write: Callable[[Any], Mapping[str, Rule]]) -> Mapping[str, Rule]:
    """A game's `rulebook` that quotes its options. The class itself has that of the defaults."""
    return cast(Mapping[str, Rule], _ByOptions(write))


class _ByOptions:
    def __init__(self, write: Callable[[Any], Mapping[str, Rule]]) -> None:
        self._write = lru_cache(maxsize=32)(write)

    def __get__(self, game: Any, kind: Any) -> Mapping[str, Rule]:
        return self._write(kind.options_type() if game is None else game.options)
