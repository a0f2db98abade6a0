"""The engine's record of a game, and the numbers that the rules fix."""

from typing import Final, Literal, NamedTuple

ROUNDS, TURNS_A_ROUND = 4, 7
TURNS = ROUNDS * TURNS_A_ROUND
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
    full: tuple[int, ...] = ()


class Position(NamedTuple):
    """`maps` and `open` have two places for each seat: its left map, then its right one."""

    step: Step
    seat: int  # who acts, or for whom the deck does; the start player where it is for nobody
    turn: int  # from 0, over the whole game
    owed: int  # fields that `seat` still owes for crosses
    open: tuple[int, ...]  # the fields not yet crossed off, as bits
    sheets: tuple[Sheet, ...]
    pattern: int
    stack: tuple[int, ...]  # the patterns not yet shown in this round, sorted
    maps: tuple[int, ...]
    display: tuple[int, ...]
    deck: tuple[int, ...]  # sorted
    dealt: tuple[tuple[int, ...], ...]  # by seat, until it has kept two

    @property
    def start_player(self) -> int:
        return self.turn % len(self.sheets)

    @property
    def trophies_left(self) -> tuple[int, ...]:
        return TROPHIES[sum([len(sheet.trophies) for sheet in self.sheets]) :]

    def place_in_turn(self, seat: int) -> int:
        """0 for the start player, 1 for the next, and so on."""
        return (seat - self.turn) % len(self.sheets)

    def has_marked(self, seat: int) -> bool:
        """Whether `seat` has crossed off this turn's pattern or single field."""
        if self.step != "mark":
            return self.step in ("pick", "draw", "refill", "over")
        return self.place_in_turn(seat) < self.place_in_turn(self.seat) + (self.owed > 0)
