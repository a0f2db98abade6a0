"""What one seat knows, in the game's words."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from treasures_nb.games._shared import BLANK, Seat, UsageError
from treasures_nb.games.nobeard.engine import chart
from treasures_nb.games.nobeard.engine.chart import footprint
from treasures_nb.games.nobeard.engine.faces import LETTERS, NOUNS, SYMBOLS, Cell
from treasures_nb.games.nobeard.engine.moves import Placement
from treasures_nb.games.nobeard.engine.position import HIDDEN, Cards, Goal, Position
from treasures_nb.games.nobeard.engine.rules import NobeardRules
from treasures_nb.games.nobeard.engine.words import goal_in_words
from treasures_nb.kit import Move, View, counted, listed


class NobeardView(View[NobeardRules, Position]):
    """A card is named by its face, like 'gr/mm'. Symbols are 'groves', 'rivers', 'mountains'."""

    __slots__ = ()

    @property
    def map(self) -> dict[Cell, str]:
        """The symbol on each (x, y), in reading order. x grows to the right and y downward."""
        return {cell: SYMBOLS[symbol] for cell, symbol in chart.symbols(self.raw.chart).items()}

    @property
    def laid(self) -> tuple[Placement, ...]:
        """The map's cards, bottom first."""
        return self.raw.laid

    @property
    def counts(self) -> dict[str, int]:
        """How many of each symbol the map shows."""
        return dict(zip(SYMBOLS, chart.counts(self.raw.chart), strict=True))

    @property
    def hand(self) -> Cards:
        """Your map cards."""
        return () if self.seat is None else self.raw.hands[self.seat]

    @property
    def hands(self) -> tuple[tuple[str | None, ...], ...]:
        """Each seat's map cards, with None for one that you have not seen."""
        return tuple(tuple(None if c == HIDDEN else c for c in hand) for hand in self.raw.hands)

    @property
    def goal(self) -> dict[str, int]:
        """Your targets, such as {'groves': 20, 'rivers': 10}."""
        goal = goal_of(self, self.seat)
        return _by_symbol(goal, goal.targets) if goal else {}

    @property
    def goal_card(self) -> str | None:
        """Your goal card's face, such as 'gg/rx'."""
        goal = goal_of(self, self.seat)
        return goal.face if goal else None

    @property
    def goals(self) -> tuple[str | None, ...]:
        """Each seat's goal by name, or None while it is secret from you."""
        goals = (goal_of(self, seat) for seat in range(self.game.players))
        return tuple(goal.name if goal else None for goal in goals)

    @property
    def lacking(self) -> dict[str, int]:
        """How many more of each of your two symbols the map must show."""
        goal = goal_of(self, self.seat)
        return _by_symbol(goal, goal.lacks(chart.counts(self.raw.chart))) if goal else {}

    @property
    def deck_size(self) -> int:
        """How many cards the deck holds, with those put under it."""
        return self.raw.stock + len(self.raw.under)

    @property
    def under(self) -> Cards:
        """The shown cards under the deck, the next to be drawn first."""
        return self.raw.under

    @property
    def unseen(self) -> dict[str, int]:
        """The copies of each card that may be in the shuffled deck or hidden in a hand."""
        return dict(+Counter(self.rules.decks.copies(self.raw.deck)))

    @property
    def treasure(self) -> Placement | None:
        """The goal card that won, if one has."""
        return self.raw.treasure

    def adds(self, move: Move | str) -> dict[str, int]:
        """How many of each symbol one of your legal moves would add to the map."""
        if not any(move is legal for legal in self.legal_moves()):
            if not self.is_my_turn:
                raise UsageError("Only the seat to move can ask what a move adds.")
            move = self.resample(Random(0)).checked(move)  # reads text, or says what is wrong
        lays = [move] if isinstance(move, Placement) else []
        (added,) = chart.additions(self.raw.chart, lays) or [(0, 0, 0)]
        return dict(zip(SYMBOLS, added, strict=True))

    def text(self, names: Sequence[str]) -> str:
        shown = listed(map(counted, chart.counts(self.raw.chart), NOUNS))
        lines = [f"The map shows {shown}.", *self._grid()]
        lines += [self._seat_line(seat, name) for seat, name in enumerate(names)]
        under = f", ending with {listed(map(str.upper, self.under))}" if self.under else ""
        lines.append(f"The deck holds {counted(self.deck_size, 'card')}{under}.")
        if result := self.result:
            winners = listed(names[seat] for seat in result.winners)
            lines.append(f"The game is over ({result.reason}). Won by {winners}.")
        elif isinstance(seat := self.to_move, int):
            lines.append(f"{names[seat]} is to move.")
        else:
            lines.append("A card is about to be drawn.")
        return "\n".join(lines)

    def _grid(self) -> list[str]:
        on_map = chart.symbols(self.raw.chart) | (footprint(self.treasure) if self.treasure else {})
        if not on_map:
            return []
        xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*on_map, strict=True))
        letters = {cell: (LETTERS + "x")[symbol].upper() for cell, symbol in on_map.items()}
        width = 1 + max(len(str(number)) for number in (xs[0], xs[-1], ys[0], ys[-1], -1))
        rows = [["", *xs], *([y, *(letters.get((x, y), BLANK) for x in xs)] for y in ys)]
        return ["".join(f"{entry:>{width}}" for entry in row) for row in rows]

    def _seat_line(self, seat: Seat, name: str) -> str:
        hand, goal = self.raw.hands[seat], goal_of(self, seat)
        cards = [card.upper() for card in hand if card != HIDDEN]
        if HIDDEN in hand:
            cards.append(counted(hand.count(HIDDEN), "hidden card"))
        aim = f"Goal: {goal_in_words(goal)}, card {goal.face.upper()}." if goal else ""
        return f"{name} holds {listed(cards) or 'no map cards'}. {aim}".rstrip()


def goal_of(view: NobeardView, seat: Seat | None) -> Goal | None:
    """A seat's goal, if it has one yet and the viewer knows it."""
    goals = view.raw.goals
    return None if seat is None or seat >= len(goals) else view.rules.goals.get(goals[seat])


def _by_symbol(goal: Goal, pair: tuple[int, int]) -> dict[str, int]:
    return {SYMBOLS[goal.first]: pair[0], SYMBOLS[goal.second]: pair[1]}
