"""What a Keepsakes pack holds: the town, the shops, the characters and both kinds of card."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations, pairwise
from math import dist
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from treasures_nb.games._shared import AnyCase, Text, WordedCard, nearest, plain, quoted
from treasures_nb.games.keepsakes.engine.components.cards import ORDERS, ROW
from treasures_nb.games.keepsakes.engine.components.prices import CHART_ROWS, LINKED, Price
from treasures_nb.games.keepsakes.engine.components.town import (
    ACTION,
    HOME,
    MOST_ROUTES,
    SHOP,
    TooTangled,
    town_of,
)
from treasures_nb.games.keepsakes.engine.printed import shop_titles
from treasures_nb.games.keepsakes.setup import sites
from treasures_nb.games.keepsakes.setup.options import KeepsakesOptions
from treasures_nb.games.keepsakes.setup.sites import (
    BUILDING_HEIGHT,
    BUILDING_WIDTH,
    SPACE_RADIUS,
    TOWN_HEIGHT,
    TOWN_WIDTH,
)
from treasures_nb.kit import Model, Pack, Problem, Word, listed

SHOPS = 8
MOST_OVALS = 7
MOST_GIFT = 4  # cards that one action card gives

_GROUND = f"{BUILDING_WIDTH}×{BUILDING_HEIGHT} of free ground"
_PRINTED_KINDS = {"star": ACTION, "doormat": SHOP, "driveway": SHOP}


def _as_text(value: object) -> object:
    return str(value) if type(value) is int and abs(value) < 10**9 else value


def _one_word(name: str) -> str:
    if not re.fullmatch(r"[\w-]{1,20}", name):
        raise ValueError(f"{quoted(name)} is no name. Expected one word of up to 20 letters")
    return name


def _words(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _effect(value: object) -> object:
    effects = {order: effect for effect, order in ORDERS.items()}
    return effects.get(plain(value), value) if isinstance(value, str) else value


def _kind(value: object) -> object:
    return _PRINTED_KINDS.get(plain(value), value) if isinstance(value, str) else value


def _price(words: tuple[str, ...]) -> tuple[str, ...]:
    if words.count(LINKED) > 1:
        raise ValueError("'linked' comes twice. Expected it once, as it stands for all four ovals")
    if (ovals := len(Price.of(words).ovals)) > MOST_OVALS:
        raise ValueError(f"the price has {ovals} ovals. Expected at most {MOST_OVALS}")
    return words


Printed = Annotated[Word, BeforeValidator(_as_text)]
"""Refers to something by its name, or as the board prints it."""
Name = Annotated[Printed, AfterValidator(_one_word)]
Colour = Literal["red", "orange", "green", "blue", "purple"]
Oval = Annotated[Literal[Colour, "gray", "linked"], AnyCase]
Row = Annotated[
    tuple[Oval, ...],
    Field(min_length=1, max_length=MOST_OVALS),
    BeforeValidator(_words),
    AfterValidator(_price),
]
Road = Annotated[tuple[Printed, ...], Field(min_length=2, max_length=101), BeforeValidator(_words)]
X = Annotated[int, Field(ge=SPACE_RADIUS, le=TOWN_WIDTH - SPACE_RADIUS, strict=True)]
Y = Annotated[int, Field(ge=SPACE_RADIUS, le=TOWN_HEIGHT - SPACE_RADIUS, strict=True)]
Look = Literal["bakery", "toys", "books", "flowers", "music", "pets", "paints", "sweets"]
Animal = Literal["fox", "rabbit", "cat", "owl", "frog", "bear", "panda", "mouse"]


class Space(Model):
    name: Name
    kind: Annotated[Literal[Colour, "home", "shop", "action"], AnyCase, BeforeValidator(_kind)]
    x: X
    y: Y
    building: tuple[X, Y] | None = None  # the middle of a shop, if it is not left to `find_sites`

    @property
    def site(self) -> sites.Site:
        """The middle of the building, for a shop among `TownPlan.built_spaces`."""
        assert self.building
        return self.building

    @property
    def building_corner(self) -> tuple[int, int]:
        x, y = self.site
        return x - BUILDING_WIDTH // 2, y - BUILDING_HEIGHT // 2


class Scenery(Model):
    kind: Annotated[Literal["house", "tree", "pond", "flowers"], AnyCase]
    x: X
    y: Y


class TownPlan(Model):
    spaces: tuple[Space, ...] = Field(min_length=SHOPS + 1, max_length=100)
    roads: tuple[Road, ...] = Field(min_length=1, max_length=150)
    scenery: tuple[Scenery, ...] = Field(default=(), max_length=80)

    def built_spaces(self) -> tuple[Space, ...]:
        """The spaces, with a `building` for every shop. The pack itself stays as it was typed."""
        found = _found_sites(self) or {}
        return tuple(
            space.model_copy(update={"building": found[space.name]})
            if space.name in found
            else space
            for space in self.spaces
        )


_found_sites = lru_cache(maxsize=32)(sites.find_sites)


class Shop(Model):
    name: Name
    title: Text
    look: Annotated[Look, AnyCase]
    chart: tuple[Row, ...] = Field(min_length=CHART_ROWS, max_length=CHART_ROWS)


class Character(Model):
    name: Name
    colour: Annotated[Literal[Colour, "teal", "pink", "yellow", "gray"], AnyCase]
    emblem: Annotated[Animal, AnyCase]
    keepsakes: tuple[Text, ...] = Field(min_length=SHOPS, max_length=SHOPS)


class TravelCards(Model):
    colour: Annotated[Colour, AnyCase]
    values: tuple[Annotated[int, Field(ge=1, le=6, strict=True)], ...] = Field(
        min_length=1, max_length=6
    )
    count: int = Field(default=1, ge=1, le=10, strict=True)


class ActionCards(WordedCard):
    effect: Annotated[Literal["draw", "swap", "move", "visit"], AnyCase, BeforeValidator(_effect)]
    cards: int = Field(default=0, ge=0, le=MOST_GIFT, strict=True)
    count: int = Field(default=1, ge=1, le=50, strict=True)

    @model_validator(mode="after")
    def _cards_go_with_draw(self) -> Self:
        if (self.effect == "draw") != bool(self.cards):
            raise ValueError(f"expected cards = 1 to {MOST_GIFT} with 'draw', and only with it")
        return self

    @property
    def name(self) -> str:
        return f"draw {self.cards}" if self.cards else self.effect


class KeepsakesPack(Pack):
    shops: tuple[Shop, ...] = Field(min_length=SHOPS, max_length=SHOPS)
    town: TownPlan
    characters: tuple[Character, ...] = Field(min_length=2, max_length=8)
    travel_cards: tuple[TravelCards, ...] = Field(min_length=1, max_length=30)
    action_cards: tuple[ActionCards, ...] = Field(min_length=1, max_length=50)

    @field_validator("town")
    @classmethod
    def _roads_may_name_shops_by_title(cls, town: TownPlan, read: ValidationInfo) -> TownPlan:
        names = {space.name for space in town.spaces}
        titles = {
            title: name
            for title, name in shop_titles(read.data.get("shops", ())).items()
            if not names.issuperset(title.split())
        }
        roads = tuple(_by_name(road, titles) for road in town.roads)
        for number, road in enumerate(roads, 1):
            if len(road) < 2:
                raise ValueError(f"road {number} has only one space. Expected at least 2")
        return town.model_copy(update={"roads": roads})

    def deck(self) -> list[str]:
        """Every travel card, sorted."""
        return sorted(
            f"{entry.colour}{value}"
            for entry in self.travel_cards
            for value in entry.values * entry.count
        )

    def actions(self) -> list[tuple[str, ActionCards]]:
        """Each entry with its cards' name. A second wording of 'swap' is 'swap #2'."""
        wordings: dict[str, list[str | None]] = {}
        named = []
        for entry in self.action_cards:
            known = wordings.setdefault(entry.name, [])
            if entry.wording not in known:
                known.append(entry.wording)
            number = known.index(entry.wording) + 1
            named.append((entry.name if number == 1 else f"{entry.name} #{number}", entry))
        return named

    def problems(self, players: int) -> Iterator[Problem]:
        yield from _repeats("shops", "name", (shop.name for shop in self.shops))
        yield from _repeats("characters", "name", (one.name for one in self.characters))
        yield from _repeats("characters", "emblem", (one.emblem for one in self.characters))
        if len(self.characters) < players:
            cause = f"there are {len(self.characters)}"
            yield Problem("characters", cause, f"one for each of {players} players")
        yield from self._card_problems(players)
        # Routes can be searched only in a town whose names are all in order.
        yield from list(self._naming_problems()) or [*self._road_problems(), *self._overlaps()]

    def _card_problems(self, players: int) -> Iterator[Problem]:
        deck, dealt = tuple(self.deck()), players * KeepsakesOptions().first_hand + ROW
        if not dealt <= len(deck) <= 200:
            cause = f"there are {len(deck)} cards"
            yield Problem("travel_cards", cause, f"from {dealt} to 200 for {players} players")
        for number, shop in enumerate(self.shops, 1):
            for row, price in enumerate(map(Price.of, shop.chart), 1):
                if price.missing(deck):
                    cause = f"all the travel cards together cannot pay {price}"
                    yield Problem(f"shops {number}, chart {row}", cause, "a price that can be paid")

    def _naming_problems(self) -> Iterator[Problem]:
        spaces = self.town.spaces
        names = [space.name for space in spaces]
        yield from _repeats("town, spaces", "name", names)
        homes = [space.name for space in spaces if space.kind == HOME]
        if homes != [HOME]:
            cause = f"the spaces of kind 'home' are {quoted(homes)}"
            yield Problem("town, spaces", cause, "exactly one, named 'home'")
        driveways = sorted(space.name for space in spaces if space.kind == SHOP)
        if driveways != (shops := sorted(shop.name for shop in self.shops)):
            cause = f"the spaces of kind 'shop' are {listed(driveways[:12]) or 'missing'}"
            yield Problem("town, spaces", cause, f"one for each shop: {listed(shops)}")
        for number, road in enumerate(self.town.roads, 1):
            place = f"town, roads {number}"
            if stranger := next((name for name in road if name not in names), None):
                cause = f"there is no space {stranger!r}.{nearest(stranger, names)}"
                yield Problem(place, cause, "names from the town's spaces")
            if twice := next((one for one, other in pairwise(road) if one == other), None):
                yield Problem(place, f"it leads from {twice!r} to itself", "another space next")

    def _road_problems(self) -> Iterator[Problem]:
        try:
            town = town_of(self.town)
        except TooTangled:
            cause = f"the town is too tangled to search quickly, with over {MOST_ROUTES:,} routes"
            yield Problem("town, roads", cause, "fewer short cuts and crossings")
            return
        steps = town.distances[town.home]
        if cut_off := [name for name, far in zip(town.names, steps, strict=True) if far < 0]:
            some = cut_off if len(cut_off) <= 6 else [*cut_off[:5], f"{len(cut_off) - 5} more"]
            cause = f"the town is disconnected: no road leads from Home to {listed(some)}"
            yield Problem("town, roads", cause, "a way to every space")

    def _overlaps(self) -> Iterator[Problem]:
        spaces, place = self.town.spaces, "town, spaces"
        for one, other in combinations(spaces, 2):
            if dist((one.x, one.y), (other.x, other.y)) < 2 * SPACE_RADIUS - 4:
                cause = f"{one.name!r} and {other.name!r} overlap"
                yield Problem(place, cause, f"middles at least {2 * SPACE_RADIUS - 4} apart")
                break
        yield from list(self._misplaced_buildings()) or self._lack_of_room()

    def _misplaced_buildings(self) -> Iterator[Problem]:
        spaces = self.town.spaces
        given = {one.name: one.building for one in spaces if one.kind == SHOP and one.building}
        for name, site in given.items():
            covered = [repr(one.name) for one in spaces if sites.covers(site, one.x, one.y)]
            covered += [
                f"the building of {other!r}"
                for other in given
                if name < other and sites.collide(site, given[other])
            ]
            if not sites.is_in_town(site):
                covered.append("the edge of the town")
            if covered:
                cause = f"the building of {name!r} covers {covered[0]}"
                yield Problem("town, spaces", cause, f"no building = [x, y], or one amid {_GROUND}")

    def _lack_of_room(self) -> Iterator[Problem]:
        if _found_sites(self.town) is None:
            cause = f"no room was found for all {SHOPS} buildings"
            yield Problem("town, spaces", cause, f"spaces that leave {_GROUND} for each")


def _by_name(road: tuple[str, ...], titles: Mapping[str, str]) -> tuple[str, ...]:
    words = f" {' '.join(road)} "
    for title in sorted(titles, key=len, reverse=True):
        words = words.replace(f" {title} ", f" {titles[title]} ")
    return tuple(words.split())


def _repeats(place: str, field: str, words: Iterable[str]) -> Iterator[Problem]:
    for word, count in Counter(words).items():
        if count > 1:
            yield Problem(place, f"{count} entries have the {field} {word!r}", f"each {field} once")
