"""The map cards and the goal cards."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from treasures_nb.games._shared import AnyCase, cells, grid_of
from treasures_nb.games.nobeard.engine.faces import NOUNS, SIDE, SYMBOLS, read_face, tally, upright
from treasures_nb.games.nobeard.engine.position import HAND
from treasures_nb.kit import Model, Pack, Problem

MOST_CARDS = 120


def is_connected(grid: str) -> bool:
    """Whether the symbols join side by side."""
    apart = {(x, y) for x, y, _ in cells(grid)}
    reached = [apart.pop()]
    for x, y in reached:
        beside = apart & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        reached += beside
        apart -= beside
    return not apart


def _is_a_card(grid: str) -> str:
    if sum(tally(read_face(grid))) < 2:
        raise ValueError("the card can never cover two symbols. Expected two or more of G, R and M")
    if not is_connected(grid):
        raise ValueError("the card falls apart. Expected symbols that join side by side")
    return grid


def _has_one_cross(grid: str) -> str:
    if grid.count("X") != 1:
        raise ValueError(f"the card shows X {grid.count('X')} times. Expected exactly one X")
    return grid


def _plural(word: object) -> object:
    return f"{word}s" if word in NOUNS else word


Symbol = Annotated[Literal["groves", "rivers", "mountains"], BeforeValidator(_plural), AnyCase]
Target = Annotated[int, Field(ge=1, le=99, strict=True)]


class MapCard(Model):
    face: Annotated[str, grid_of("GRM", SIDE), AfterValidator(_is_a_card)]
    copies: int = Field(default=1, ge=1, le=MOST_CARDS, strict=True)


class GoalCard(Model):
    first: Symbol
    second: Symbol
    face: Annotated[
        str, grid_of("GRMX", SIDE), AfterValidator(_is_a_card), AfterValidator(_has_one_cross)
    ]

    @property
    def name(self) -> str:
        return f"{self.first} and {self.second}"

    @model_validator(mode="after")
    def _names_two_symbols(self) -> Self:
        if self.first == self.second:
            raise ValueError(f"it names {self.first} twice. Expected two different symbols")
        return self


class NobeardPack(Pack):
    targets: tuple[Target, Target]
    cards: tuple[MapCard, ...] = Field(min_length=1, max_length=MOST_CARDS)
    goals: tuple[GoalCard, ...] = Field(min_length=2, max_length=6)

    def copies(self) -> dict[str, int]:
        """How many there are of each map card, by name. Turned faces are the same card."""
        copies: Counter[str] = Counter()
        for card in self.cards:
            copies[upright(read_face(card.face))] += card.copies
        return dict(sorted(copies.items()))

    def problems(self, players: int) -> Iterator[Problem]:
        copies, least = self.copies(), HAND * players + 1
        if not least <= (total := sum(copies.values())) <= MOST_CARDS:
            expected = f"{least} to {MOST_CARDS} for {players} players"
            yield Problem("cards", f"there are {total} map cards", expected)
        if len(self.goals) < players:
            expected = f"one for each of {players} players"
            yield Problem("goals", f"there are {len(self.goals)} goals", expected)
        for number, goal in enumerate(self.goals):
            place = f"goals {number + 1}"
            if any(other.name == goal.name for other in self.goals[:number]):
                yield Problem(place, f"{goal.name} is a goal already", "each pair once")
            for symbol, target in zip((goal.first, goal.second), self.targets, strict=True):
                shown = sum(tally(card)[SYMBOLS.index(symbol)] * n for card, n in copies.items())
                if shown < target:
                    cause = f"it needs {target} {symbol}, and all the cards show {shown}"
                    yield Problem(place, cause, "lower targets or more cards")
