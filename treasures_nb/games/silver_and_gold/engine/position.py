"""The engine's record of a game, and the numbers that the rules fix."""

from typing import Final, Literal, NamedTuple

from treasures_nb.games._shared import Seat
from treasures_nb.games.silver_and_gold.engine.fields import Fields

MapNumber = int

TURNS_A_ROUND = 7
DEALT, HELD, DISPLAY = 4, 2, 4  # maps
COIN_ROW, COIN_BOXES, PALM_BOXES = 4, 12, 4
TROPHIES = (6, 5, 4, 3, 2, 1)

NO_MAP: Final = 0  # maps are numbered from 1
NO_PATTERN: Final = -1

Step = Literal["deal", "keep", "display", "reveal", "mark", "pick", "draw", "refill", "over"]


class Sheet(NamedTuple):
    """One player's score card, and their pile of full maps."""

    coins: int = 0
    palms: tuple[int, ...] = ()
    trophies: tuple[int, ...] = ()
    full: tuple[MapNumber, ...] = ()


class Position(NamedTuple):
    """`maps` and `open` have two places for each seat: its left map, then its right one."""

    step: Step
    seat: Seat  # who acts, or for whom the deck does; otherwise the start player
    turn: int  # from 0, over the whole game
    owed: int  # fields that `seat` still owes for crosses
    open: tuple[Fields, ...]  # not yet crossed off
    sheets: tuple[Sheet, ...]
    pattern: int
    stack: tuple[int, ...]  # the patterns not yet shown in this round, sorted
    maps: tuple[MapNumber, ...]
    display: tuple[MapNumber, ...]
    deck: tuple[MapNumber, ...]  # sorted
    dealt: tuple[tuple[MapNumber, ...], ...]  # by seat, until it has kept two

    @property
    def start_player(self) -> Seat:
        return self.turn % len(self.sheets)

    @property
    def trophies_left(self) -> tuple[int, ...]:
        return TROPHIES[sum([len(sheet.trophies) for sheet in self.sheets]) :]

    def place_in_turn(self, seat: Seat) -> int:
        """0 for the start player, 1 for the next, and so on."""
        return (seat - self.turn) % len(self.sheets)

    def has_marked(self, seat: Seat) -> bool:
        """Whether `seat` has crossed off this turn's pattern or single field."""
        if self.step != "mark":
            return self.step in ("pick", "draw", "refill", "over")
        return self.place_in_turn(seat) < self.place_in_turn(self.seat) + (self.owed > 0)
