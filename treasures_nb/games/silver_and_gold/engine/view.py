"""What a player sees: everything but the order of the two decks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from treasures_nb.games._shared import Seat, UsageError, quoted
from treasures_nb.games.silver_and_gold.engine import scoring
from treasures_nb.games.silver_and_gold.engine.cards import Card, Pattern, Seal
from treasures_nb.games.silver_and_gold.engine.fields import AREA, SIDE, Fields, names_of
from treasures_nb.games.silver_and_gold.engine.position import (
    NO_PATTERN,
    TURNS_A_ROUND,
    Position,
)
from treasures_nb.games.silver_and_gold.engine.rules import SilverRules
from treasures_nb.games.silver_and_gold.engine.scoring import Score
from treasures_nb.kit import View, counted, listed


class Map(NamedTuple):
    """A map as it lies. `coins`, `crosses` and `palms` are the open fields with that symbol."""

    number: int
    colour: str
    points: int
    seal: Seal | None
    fields: tuple[str, ...]
    open: tuple[str, ...]
    coins: tuple[str, ...]
    crosses: tuple[str, ...]
    palms: tuple[str, ...]


class Player(NamedTuple):
    """One seat's maps and score card."""

    maps: tuple[Map, ...]
    dealt: tuple[Map, ...]
    coins: int
    palms: tuple[int, ...]
    trophies: tuple[int, ...]
    full_maps: tuple[Map, ...]
    score: Score


class SilverView(View[SilverRules, Position]):
    __slots__ = ()

    @property
    def players(self) -> tuple[Player, ...]:
        """Everyone's maps and score card, by seat."""
        return tuple(map(self._player, range(self.rules.players)))

    @property
    def me(self) -> Player:
        """This seat's entry of `players`."""
        if self.seat is None:
            raise UsageError("An onlooker has no maps. Use view.players[seat].")
        return self._player(self.seat)

    @property
    def step(self) -> str:
        """'keep', 'mark' or 'pick' when a player decides."""
        return self.raw.step

    @property
    def round(self) -> int:
        """1 to 4."""
        return self.raw.turn // TURNS_A_ROUND + 1

    @property
    def turn(self) -> int:
        """1 to 7, within the round."""
        return self.raw.turn % TURNS_A_ROUND + 1

    @property
    def rounds(self) -> int:
        """How many rounds the game has."""
        return self.rules.rounds

    @property
    def turns_left(self) -> int:
        """How many turns of the game come after this one."""
        return self.rules.last_turn - self.raw.turn

    @property
    def start_player(self) -> int:
        return self.raw.start_player

    @property
    def pattern(self) -> Pattern | None:
        """What the expedition card shows. None before it is turned up."""
        return None if self.raw.pattern == NO_PATTERN else self.rules.patterns[self.raw.pattern]

    @property
    def patterns_left(self) -> tuple[Pattern, ...]:
        """The cards not yet shown in this round, as a player with a good memory knows them."""
        return tuple(self.rules.patterns[kind] for kind in self.raw.stack)

    @property
    def owed(self) -> int:
        """How many fields the seat to move still owes for red crosses."""
        return self.raw.owed

    @property
    def display(self) -> tuple[Map, ...]:
        return self._unmarked(self.raw.display)

    @property
    def deck(self) -> tuple[Map, ...]:
        """The maps still in the deck, by number. Their order is unknown."""
        return self._unmarked(self.raw.deck)

    @property
    def trophies_left(self) -> tuple[int, ...]:
        """Best first."""
        return self.raw.trophies_left

    @property
    def palm_points(self) -> int:
        """What a palm would score now."""
        return scoring.palm_points(self.rules.cards, self.raw.display)

    def map_at(self, field: str) -> Map:
        """This seat's map with that field."""
        for held in self.me.maps:
            if field in held.fields:
                return held
        raise UsageError(f"Seat {self.seat} has no field {quoted(field)}.")

    def _player(self, seat: Seat) -> Player:
        p, cards, sheet = self.raw, self.rules.cards, self.raw.sheets[seat]
        places = [place for place in (2 * seat, 2 * seat + 1) if p.maps[place]]
        return Player(
            tuple(_map(cards[p.maps[place]], p.open[place], place % 2) for place in places),
            self._unmarked(p.dealt[seat]),
            sheet.coins,
            sheet.palms,
            sheet.trophies,
            tuple(_map(cards[number], 0) for number in sheet.full),
            scoring.score(cards, sheet),
        )

    def _unmarked(self, numbers: Sequence[int]) -> tuple[Map, ...]:
        cards = self.rules.cards
        return tuple(_map(cards[number], cards[number].land) for number in numbers)

    def text(self, names: Sequence[str]) -> str:
        lines = [f"Round {self.round} of {self.rounds}, turn {self.turn} of {TURNS_A_ROUND}."]
        lines[0] += f" {self._status(names)}"
        if self.pattern and not self.is_over:
            lines.append(f"Pattern: the {self.pattern.name} ({_outline(self.pattern)}).")
        if self.rules.open_stack:
            lines.append(f"Still in the stack: {listed(one.name for one in self.patterns_left)}.")
        lines += [
            f"Display: {self._titles(self.raw.display)}.",
            *self._islands(self.raw.display),
            f"Deck: {counted(len(self.raw.deck), 'map')}. "
            f"Trophies left: {listed(self.trophies_left) or 'none'}.",
        ]
        for seat, name in enumerate(names):
            lines += ["", *self._seat_lines(seat, name)]
        lines += ["", "o field, $ coin, x red cross, P palm, # crossed off, . sea"]
        return "\n".join(lines)

    def _status(self, names: Sequence[str]) -> str:
        name = names[self.raw.seat]
        if self.owed:
            return f"{name} owes {counted(self.owed, 'more field')}."
        return {
            "keep": f"{name} is to keep two maps.",
            "mark": f"{name} is to mark.",
            "pick": f"{name} is to pick a new map.",
            "reveal": "An expedition card comes next.",
            "over": "The game is over.",
        }.get(self.step, "A map comes off the deck.")

    def _titles(self, numbers: Sequence[int]) -> str:
        return "; ".join(title(self.rules.cards[number]) for number in numbers) or "none"

    def _islands(self, numbers: Sequence[int]) -> Iterator[str]:
        cards = [self.rules.cards[number] for number in numbers]
        for row in range(SIDE if cards else 0):
            yield "    " + "   ".join(_row(card, card.land, row) for card in cards)

    def _seat_lines(self, seat: Seat, name: str) -> Iterator[str]:
        p, cards = self.raw, self.rules.cards
        score = scoring.score(cards, p.sheets[seat])
        sources = ", ".join(f"{source} {points}" for source, points in score._asdict().items())
        yield f"{name}: {counted(score.total, 'point')} ({sources})"
        if p.dealt[seat]:
            yield f"  Dealt: {self._titles(p.dealt[seat])}."
            yield from self._islands(p.dealt[seat])
        if p.sheets[seat].full:
            yield f"  Full: {self._titles(p.sheets[seat].full)}."
        places = (2 * seat, 2 * seat + 1)
        for side, place in zip(("Left", "Right"), places, strict=True):
            if p.maps[place]:
                yield f"  {side}: {title(cards[p.maps[place]])}."
        if any(p.maps[place] for place in places):
            yield "    a b c d   e f g h"
            for row in range(SIDE):
                left, right = (_row(cards[p.maps[at]], p.open[at], row) for at in places)
                yield f"  {row + 1} {left}   {right}"


def title(card: Card) -> str:
    """'map 14, green, 10 points, 1 coin, 1 red cross'."""
    points = counted(card.points, "point")
    return ", ".join([f"map {card.number}", card.colour, points, *features(card)])


def features(card: Card) -> list[str]:
    """A map's symbols, and its seal."""
    words = symbols(card)
    if card.seal:
        words.append(f"a seal of {card.seal.points} for each full {card.seal.colour} map")
    return words


def symbols(card: Card) -> list[str]:
    kinds = (
        (card.coins, "coin", "coins"),
        (card.crosses, "red cross", "red crosses"),
        (card.palms, "palm", "palms"),
    )
    return [counted(bits.bit_count(), one, many) for bits, one, many in kinds if bits]


def _map(card: Card, open_fields: Fields, side: int = 0) -> Map:
    still_open = (open_fields & bits for bits in (card.land, card.coins, card.crosses, card.palms))
    fields, open_, coins, crosses, palms = (
        names_of(bits << side * AREA) for bits in (card.land, *still_open)
    )
    return Map(
        card.number, card.colour, card.points, card.seal, fields, open_, coins, crosses, palms
    )


def _outline(pattern: Pattern) -> str:
    """'o . / o o'."""
    columns, rows = (range(max(axis) + 1) for axis in zip(*pattern.cells, strict=True))
    return " / ".join(" ".join(".o"[(x, y) in pattern.cells] for x in columns) for y in rows)


def _row(card: Card, open_fields: Fields, row: int) -> str:
    signs = {"coin": "$", "cross": "x", "palm": "P", "": "o"}
    return " ".join(
        signs[card.symbol_at(at)] if open_fields >> at & 1 else "#" if card.land >> at & 1 else "."
        for at in range(row * SIDE, (row + 1) * SIDE)
    )
