"""The keywords of `SilverAndGold.position`."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, StringConstraints

from treasures_nb.games._shared import AnyCase, if_any, limits
from treasures_nb.games.silver_and_gold.engine.fields import AREA, names_of
from treasures_nb.games.silver_and_gold.engine.moves import pattern_key
from treasures_nb.games.silver_and_gold.engine.position import (
    COIN_BOXES,
    COIN_ROW,
    DEALT,
    DISPLAY,
    HELD,
    NO_PATTERN,
    PALM_BOXES,
    TROPHIES,
    TURNS_A_ROUND,
    Position,
    Step,
)
from treasures_nb.games.silver_and_gold.engine.rules import SilverRules
from treasures_nb.games.silver_and_gold.setup import building
from treasures_nb.games.silver_and_gold.setup.options import MOST_ROUNDS
from treasures_nb.games.silver_and_gold.setup.validation import SETTING_UP
from treasures_nb.kit import Parts, per_seat

_MOST_FULL = HELD * MOST_ROUNDS * TURNS_A_ROUND

Number = Annotated[int, Field(ge=1, le=limits.PACK_ENTRIES, strict=True)]
NumberOrNone = Annotated[int, Field(ge=0, le=limits.PACK_ENTRIES, strict=True)]
Words = Annotated[str, StringConstraints(max_length=200), AnyCase]
PatternName = Annotated[Words, AfterValidator(pattern_key)]
Coins = Annotated[int, Field(ge=0, le=COIN_BOXES, strict=True)]
Palm = Annotated[int, Field(ge=1, le=1 + DISPLAY * AREA, strict=True)]
Trophy = Annotated[int, Field(ge=min(TROPHIES), le=max(TROPHIES), strict=True)]


class SilverParts(Parts):
    """A list by seat may stop early: the other seats are filled in."""

    maps: tuple[Annotated[tuple[NumberOrNone, ...], Field(max_length=HELD)], ...] = per_seat(
        "The left and the right map, by number. 0 is an empty place."
    )
    crossed: tuple[Words, ...] = per_seat("The fields that are crossed off, such as 'a1 b1 f2'.")
    pattern: PatternName = Field(
        default="", description="The pattern that is showing, such as 'L'."
    )
    display: tuple[Number, ...] = Field(
        default=(), max_length=DISPLAY, description="The maps in the display."
    )
    coins: tuple[Coins, ...] = per_seat("How many coin boxes are filled.")
    palms: tuple[Annotated[tuple[Palm, ...], Field(max_length=PALM_BOXES)], ...] = per_seat(
        "The points written for palms."
    )
    trophies: tuple[
        Annotated[tuple[Trophy, ...], Field(max_length=COIN_BOXES // COIN_ROW)], ...
    ] = per_seat("The trophies won, by their points.")
    full_maps: tuple[Annotated[tuple[Number, ...], Field(max_length=_MOST_FULL)], ...] = per_seat(
        "The pile of full maps."
    )
    round: int = Field(default=1, ge=1, le=MOST_ROUNDS, strict=True, description="The round.")
    turn: int = Field(
        default=1, ge=1, le=TURNS_A_ROUND, strict=True, description="The turn of that round."
    )
    step: Annotated[Step, AnyCase] = Field(default="mark", description="What happens next.")
    to_move: int | None = Field(
        default=None,
        ge=0,
        le=3,
        strict=True,
        description="The seat whose step it is. The start player, if left out.",
    )
    owed: int = Field(
        default=0, ge=0, le=AREA, strict=True, description="Fields still owed for red crosses."
    )
    earlier: tuple[PatternName, ...] = Field(
        default=(),
        max_length=TURNS_A_ROUND - 1,
        description="The patterns of this round's earlier turns.",
    )
    dealt: tuple[Annotated[tuple[Number, ...], Field(max_length=DEALT)], ...] = per_seat(
        "The maps to keep two of, at the start."
    )

    def build(self, rules: SilverRules) -> Position:
        return building.build(self, rules)

    @classmethod
    def of(cls, rules: SilverRules, position: Position) -> Self:
        p, seats = position, range(rules.players)
        crossed = [rules.cards[n].land ^ left for n, left in zip(p.maps, p.open, strict=True)]
        started = any(p.maps) or p.step not in SETTING_UP
        shown = list(rules.whole_stack)
        for kind in p.stack if p.pattern == NO_PATTERN else (*p.stack, p.pattern):
            shown.remove(kind)
        return cls(
            maps=tuple(p.maps[2 * s : 2 * s + 2] for s in seats) if started else (),
            crossed=if_any(
                " ".join(names_of(crossed[2 * s] | crossed[2 * s + 1] << AREA)) for s in seats
            ),
            pattern="" if p.pattern == NO_PATTERN else rules.patterns[p.pattern].name,
            display=p.display,
            coins=if_any(sheet.coins for sheet in p.sheets),
            palms=if_any(sheet.palms for sheet in p.sheets),
            trophies=if_any(sheet.trophies for sheet in p.sheets),
            full_maps=if_any(sheet.full for sheet in p.sheets),
            round=p.turn // TURNS_A_ROUND + 1,
            turn=p.turn % TURNS_A_ROUND + 1,
            step=p.step,
            to_move=None if p.seat == p.start_player else p.seat,
            owed=p.owed,
            earlier=tuple(rules.patterns[kind].name for kind in shown),
            dealt=if_any(p.dealt),
        )
