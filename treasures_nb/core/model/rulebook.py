"""A game's rules in plain words, by id."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType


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
