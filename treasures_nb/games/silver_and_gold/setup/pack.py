"""The maps and expedition cards of one box, as typed."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from treasures_nb.games._shared import AnyCase, grid_of
from treasures_nb.games.silver_and_gold.engine.cards import Colour
from treasures_nb.games.silver_and_gold.engine.fields import SIDE
from treasures_nb.games.silver_and_gold.engine.position import DEALT, DISPLAY, HELD, TURNS_A_ROUND
from treasures_nb.kit import Model, Pack, Problem, counted

FEWEST_EXPEDITIONS, MOST_EXPEDITIONS = TURNS_A_ROUND + 1, 40


class SealEntry(Model):
    colour: Annotated[Colour, AnyCase]
    points: int = Field(ge=1, le=9, strict=True)


class MapEntry(Model):
    colour: Annotated[Colour, AnyCase]
    points: int | None = Field(default=None, ge=0, le=99, strict=True)
    seal: SealEntry | None = None
    grid: Annotated[str, grid_of("o$xP", side=SIDE)]


class ExpeditionEntry(Model):
    count: int = Field(default=1, ge=1, le=MOST_EXPEDITIONS, strict=True)
    grid: Annotated[str, grid_of("o", side=SIDE)]


class SilverPack(Pack):
    maps: tuple[MapEntry, ...]
    expeditions: tuple[ExpeditionEntry, ...]

    def problems(self, players: int) -> Iterator[Problem]:
        # The maps that are not kept go back into the deck before the display is laid out.
        needed = max(DEALT * players, HELD * players + DISPLAY)
        if len(self.maps) < needed:
            expected = f"at least {needed} for {counted(players, 'player')}"
            yield Problem("maps", f"it has {counted(len(self.maps), 'map')}", expected)
        cards = sum(entry.count for entry in self.expeditions)
        if not FEWEST_EXPEDITIONS <= cards <= MOST_EXPEDITIONS:
            expected = f"at least {FEWEST_EXPEDITIONS} and at most {MOST_EXPEDITIONS}"
            yield Problem("expeditions", f"it has {counted(cards, 'card')}", expected)
