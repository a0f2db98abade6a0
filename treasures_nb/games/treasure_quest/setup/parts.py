"""The keywords of `TreasureQuest.position`."""

from collections import Counter
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from treasures_nb.games._shared import AnyCase, Pile, Seat, limits
from treasures_nb.games.treasure_quest.engine.position import OUT, Heading, Player, Position, Step
from treasures_nb.games.treasure_quest.engine.printed import card_name, our_name
from treasures_nb.games.treasure_quest.engine.rules import QuestRules
from treasures_nb.games.treasure_quest.engine.terms import (
    ADVENTURES,
    KEY,
    SUPPLIES,
    Adventure,
    Place,
    Supply,
    Treasures,
    treasures_in,
)
from treasures_nb.games.treasure_quest.engine.view import kept_cards
from treasures_nb.games.treasure_quest.setup.pack import AnyName, Kept, PlaceName
from treasures_nb.games.treasure_quest.setup.validation import check_possible
from treasures_nb.kit import Parts, PositionError, Word, entry_for, per_seat, unknown

_MOST = 99_999  # more than the longest game can gather


def _adventure(treasure: object) -> object:
    return our_name(treasure).removesuffix(" treasure") if isinstance(treasure, str) else treasure


Count = Annotated[int, Field(ge=0, le=_MOST, strict=True)]
Supplies = Annotated[tuple[Annotated[Supply, AnyName], ...], Field(max_length=_MOST)]
Cards = Annotated[tuple[Kept, ...], Field(max_length=40)]
Adventures = Annotated[
    tuple[Annotated[Adventure, BeforeValidator(_adventure)], ...], Field(max_length=4)
]


class QuestParts(Parts):
    """A list by seat may stop early. The other seats are then as they start."""

    places: tuple[PlaceName, ...] = per_seat(
        "Where each piece stands: 'square 17', 'map room', 'jungle' (its entrance) or 'jungle 3'."
    )
    headings: tuple[Annotated[Heading, AnyCase], ...] = per_seat(
        "'on' for the outer track. Inside: 'in', 'out', or 'either' when just sent there."
    )
    gold: tuple[Count, ...] = per_seat("Each player's gold.")
    lives: tuple[Count, ...] = per_seat("Each player's life cards.")
    keys: tuple[Count, ...] = per_seat("Each player's keys.")
    supplies: tuple[Supplies, ...] = per_seat("Each player's supplies, one name for each.")
    cards: tuple[Cards, ...] = per_seat("Each player's kept cards: 'escape' and 'go directly'.")
    treasures: tuple[Adventures, ...] = per_seat("The adventures whose treasures each holds.")
    out: tuple[Annotated[bool, Field(strict=True)], ...] = per_seat("Who is out of the game.")
    turns: tuple[Annotated[int, Field(ge=0, le=limits.TURN_LIMIT, strict=True)], ...] = per_seat(
        "The turns that each has finished: 0 if left out, or 1 with a treasure."
    )
    to_move: int = Field(default=0, ge=0, le=3, strict=True, description="Whose turn it is.")
    step: Annotated[Step, AnyName] = Field(default="roll", description="What comes now.")
    dice: tuple[Annotated[int, Field(ge=1, le=6, strict=True)], ...] = Field(
        default=(), max_length=2, description="The latest roll."
    )
    under: tuple[Word, ...] = Field(
        default=(),
        max_length=2000,
        description="The chest cards put under the pile, oldest first. The rest are shuffled.",
    )

    def build(self, rules: QuestRules) -> Position:
        for name, field in type(self).model_fields.items():
            if field.json_schema_extra and len(getattr(self, name)) > rules.players:
                raise PositionError(f"{name} has more entries than the {rules.players} seats.")
        if self.to_move >= rules.players:
            raise PositionError(f"There is no seat {self.to_move} among {rules.players} players.")
        players = tuple(self._player(rules, seat) for seat in range(rules.players))
        dice = tuple(sorted(self.dice))
        position = Position(self.step, self.to_move, players, self._chest(rules), dice)
        check_possible(rules, position)
        return position

    def _player(self, rules: QuestRules, seat: Seat) -> Player:
        start = rules.start().players[seat]
        name = entry_for(self.places, seat, "pay day")
        if name not in rules.atlas.places:
            raise PositionError(unknown("place", name, rules.atlas.places))
        place = rules.atlas.places[name]
        held = entry_for(self.treasures, seat, ())
        if len(set(held)) < len(held):
            raise PositionError(f"Seat {seat} holds the same treasure twice.")
        treasures = sum(1 << ADVENTURES.index(adventure) for adventure in held)
        is_out = entry_for(self.out, seat, False)
        if is_out and entry_for(self.lives, seat, 0):
            raise PositionError(f"Seat {seat} is out, so it has no life cards.")
        supplies, cards = (
            entry_for(self.supplies, seat, _supplies(start)),
            entry_for(self.cards, seat, ()),
        )
        return Player(
            place=place,
            heading=entry_for(self.headings, seat, _usual_heading(rules, place, treasures)),
            gold=entry_for(self.gold, seat, start.gold),
            lives=OUT if is_out else entry_for(self.lives, seat, start.lives),
            bag=(*map(supplies.count, SUPPLIES), entry_for(self.keys, seat, start.bag[KEY])),
            treasures=treasures,
            escapes=cards.count("escape"),
            directs=cards.count("go directly"),
            turns=entry_for(self.turns, seat, int(bool(treasures))),
        )

    def _chest(self, rules: QuestRules) -> Pile:
        names = [card_name(words, rules.card_numbers) for words in self.under]
        for name in names:
            if name not in rules.card_numbers:
                raise PositionError(unknown("chest card", name, rules.card_numbers))
        under = tuple(rules.card_numbers[name] for name in names)
        left = Counter(rules.start().chest.shuffled)
        left.subtract(under)
        for kept in (kept for cards in self.cards for kept in cards):
            if kept not in rules.kept_cards:
                raise PositionError(f"This pack has no {kept} card.")
            left[rules.kept_cards[kept]] -= 1
        for number, card in enumerate(rules.pack.chest):
            if left[number] < 0:
                raise PositionError(f"The chest has only {card.count} of {card.name}.")
        return Pile(tuple(left.elements()), under)

    @classmethod
    def of(cls, rules: QuestRules, position: Position) -> "QuestParts":
        return cls._of(rules, position, in_full=False)

    @classmethod
    def in_full(cls, rules: QuestRules, position: Position) -> "QuestParts":
        return cls._of(rules, position, in_full=True)

    @classmethod
    def _of(cls, rules: QuestRules, position: Position, *, in_full: bool) -> "QuestParts":
        start = rules.start().players[0]

        def entries(player: Player) -> dict[str, tuple[object, object]]:
            """Each part's value, and what `build` would fill in."""
            usual_heading = _usual_heading(rules, player.place, player.treasures)
            return {
                "places": (rules.atlas.spaces[player.place].name, "pay day"),
                "headings": (player.heading, usual_heading),
                "gold": (player.gold, start.gold),
                "lives": (max(player.lives, 0), 0 if player.lives == OUT else start.lives),
                "keys": (player.bag[KEY], start.bag[KEY]),
                "supplies": (_supplies(player), _supplies(start)),
                "cards": (kept_cards(player), ()),
                "treasures": (treasures_in(player.treasures), ()),
                "out": (player.lives == OUT, False),
                "turns": (player.turns, int(bool(player.treasures))),
            }

        seats = [entries(player) for player in position.players]
        by_seat: dict[str, Any] = {
            name: tuple(seat[name][0] for seat in seats)
            for name in seats[0]
            if in_full or any(seat[name][0] != seat[name][1] for seat in seats)
        }
        under = tuple(rules.draws[card].card for card in position.chest.under)
        return cls.model_construct(
            to_move=position.seat, step=position.step, dice=position.dice, under=under, **by_seat
        )


def _supplies(player: Player) -> tuple[Supply, ...]:
    return tuple(name for good, name in enumerate(SUPPLIES) for _ in range(player.bag[good]))


def _usual_heading(rules: QuestRules, place: Place, treasures: Treasures) -> Heading:
    space = rules.atlas.spaces[place]
    if not space.depth:
        return "on"
    return "out" if space.kind == "treasure" or treasures >> space.adventure & 1 else "in"
