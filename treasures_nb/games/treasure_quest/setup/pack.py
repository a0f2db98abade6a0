"""The board, the four adventures and the chest cards of one box."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from treasures_nb.games._shared import Text, WordedCard, nearest, plain, quoted
from treasures_nb.games.treasure_quest.engine.printed import our_name
from treasures_nb.games.treasure_quest.engine.terms import (
    ADVENTURES,
    SIDE,
    SQUARES,
    Adventure,
    Place,
    Supply,
)
from treasures_nb.kit import Model, Pack, Problem


def _our_name(value: object) -> object:
    return our_name(value) if isinstance(value, str) else value


AnyName = BeforeValidator(_our_name)
"""Takes any letter case, and the names that the rules and the board print."""

Landmark = Literal[
    "pay day",
    "trading post",
    "provision store",
    "chest",
    "map room",
    "time warp",
    "go directly",
    "five gold",
]
Square = Annotated[Literal[Adventure, Landmark, Supply, "key"], AnyName]
Kept = Annotated[Literal["escape", "go directly"], AnyName]
PlaceName = Annotated[str, Field(min_length=1, max_length=60), AnyName]


class TrailSpace(Model):
    """One space of an adventure. A trail space that needs nothing is free."""

    kind: Annotated[Literal["trail", "secret passage", "treasure"], AnyName] = "trail"
    needs: tuple[Annotated[Supply, AnyName], ...] = Field(default=(), max_length=3)
    story: Text | None = None

    @model_validator(mode="after")
    def _only_a_trail_has_needs(self) -> Self:
        if self.needs and self.kind != "trail":
            raise ValueError(f"a {self.kind} asks for no supplies. Expected kind or needs")
        return self


class ChestCard(WordedCard):
    """`count` cards that do one thing: give, send, or stay in the hand."""

    name: Annotated[Text, Field(max_length=60)]
    count: int = Field(default=1, ge=1, le=20, strict=True)
    gives: tuple[Annotated[Literal[Supply, "key", "life"], AnyName], ...] = Field(
        default=(), max_length=3
    )
    sends: PlaceName | None = None
    keep: Kept | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.gives, self.sends, self.keep))) != 1:
            raise ValueError("a card does one thing. Expected one of gives, sends and keep")
        return self


Trail = Annotated[tuple[TrailSpace, ...], Field(min_length=3, max_length=14)]


class QuestPack(Pack):
    track: tuple[Square, ...] = Field(min_length=SQUARES, max_length=SQUARES)
    ocean: Trail
    cave: Trail
    desert: Trail
    jungle: Trail
    chest: tuple[ChestCard, ...] = Field(min_length=1, max_length=100)

    @property
    def trails(self) -> dict[Adventure, Trail]:
        return {name: getattr(self, name) for name in ADVENTURES}

    def places(self) -> dict[str, Place]:
        """The number of each place, by every name for it. A kind names its first square."""
        numbers = {f"square {square}": square for square in range(SQUARES)}
        for square, kind in enumerate(self.track):
            numbers.setdefault(kind, square)
        inside = (
            f"{name} {depth + 1}"
            for name, trail in self.trails.items()
            for depth in range(len(trail))
        )
        numbers |= {name: SQUARES + at for at, name in enumerate(inside)}
        for name, trail in self.trails.items():
            numbers[f"{name} treasure"] = numbers[f"{name} {len(trail)}"]
        return numbers

    def problems(self, players: int) -> Iterable[Problem]:
        yield from self._track_problems()
        for name, trail in self.trails.items():
            kinds = [space.kind for space in trail]
            if kinds[-1] != "treasure" or kinds.count("treasure") > 1:
                yield Problem(name, "its treasure is out of place", 'one kind = "treasure", last')
        yield from self._chest_problems()

    def _track_problems(self) -> Iterator[Problem]:
        entrances = [square for square, kind in enumerate(self.track) if kind in ADVENTURES]
        if entrances != list(range(0, SQUARES, SIDE)) or len(set(self.track[::SIDE])) < 4:
            expected = "ocean, cave, desert and jungle once each, as entries 1, 12, 23 and 34"
            yield Problem("track", "the entrances are not the four corners", expected)
        if (count := self.track.count("pay day")) != 1:
            yield Problem("track", f"it has {count} Pay Days", "exactly one")
        sold = {"key", "provision store", "trading post"}.intersection(self.track)
        given = "chest" in self.track and any("key" in card.gives for card in self.chest)
        if not sold and not given:
            expected = "a key, a provision store or a trading post"
            yield Problem("track", "nobody could get enough keys to win", expected)

    def _chest_problems(self) -> Iterator[Problem]:
        places = self.places()
        for number, card in enumerate(self.chest, 1):
            if card.sends and card.sends not in places:
                cause = f"there is no place {quoted(card.sends)}.{nearest(card.sends, places)}"
                expected = 'a place such as "map room", "square 17" or "jungle 3"'
                yield Problem(f"chest {number}, sends", cause, expected)
        for name, count in Counter(plain(card.name) for card in self.chest).items():
            if count > 1:
                yield Problem("chest", f"{count} entries are called {name!r}", "one, with a count")
        for keep, count in Counter(card.keep for card in self.chest if card.keep).items():
            if count > 1:
                yield Problem("chest", f"{count} entries keep {keep!r}", "one, with a count")
        if all(card.keep for card in self.chest):
            yield Problem("chest", "it would run out", "a card that gives or sends")
