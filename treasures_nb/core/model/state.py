"""A position that never changes."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, final

from treasures_nb.core.errors import IllegalMove, UnreadableMove, nearest, quoted
from treasures_nb.core.inputs.arguments import SeatNumber, checked_seat
from treasures_nb.core.marking.marks import Mark
from treasures_nb.core.model.chance import CHANCE, Chance
from treasures_nb.core.model.events import Event, Teller
from treasures_nb.core.model.moves import Move, Outcome, is_well_formed, read_move
from treasures_nb.core.model.rules import Result
from treasures_nb.core.words import default_names

if TYPE_CHECKING:
    from treasures_nb.core.model.game import Game


@final
class State:
    """All that is true of a game at one step: an immutable, hashable value with no history."""

    __slots__ = ("_game", "_offered", "_raw", "_to_move")

    def __init__(self, game: "Game", raw: Any) -> None:
        self._game = game
        self._raw = raw
        self._to_move = game.rules.to_move(raw)
        self._offered: Sequence[Move] | None = None

    @property
    def game(self) -> "Game":
        return self._game

    @property
    def raw(self) -> Any:
        """The engine's own record, for the game's author. Its layout may change."""
        return self._raw

    @property
    def to_move(self) -> SeatNumber | Chance | None:
        """A seat, `CHANCE`, or None at the end."""
        return self._to_move

    @property
    def is_over(self) -> bool:
        return self._to_move is None

    @property
    def result(self) -> Result | None:
        return self._game.rules.result(self._raw) if self._to_move is None else None

    @property
    def turns(self) -> tuple[int, ...]:
        """How many turns each seat has taken."""
        return self._game.rules.turns(self._raw)

    def legal_moves(self) -> Sequence[Move]:
        """What the seat to move may do, in a stable order. Empty for chance and at the end."""
        if self._to_move is CHANCE or self._to_move is None:
            return ()
        if self._offered is None:
            self._offered = self._game.rules.moves(self._raw)
        return self._offered

    def chances(self) -> list[tuple[Outcome, float]]:
        """Each outcome with its probability, when chance is to move."""
        if self._to_move is not CHANCE:
            return []
        self._offered, chances = self._game.rules.chances(self._raw)
        return chances

    def after(self, move: Move | str) -> "State":
        """The state after a move, an outcome, or the text of one.

        Raises IllegalMove or UnreadableMove.
        """
        game = self._game
        return State(game, game.rules.apply(self._raw, self.checked(move), None))

    def checked(self, move: Move | str) -> Move:
        """`move` as this state offers it. Raises IllegalMove or UnreadableMove."""
        offered = self._offered
        if offered is None:
            self.chances()
            offered = self._offered or self.legal_moves()
        # Nearly every move was picked from the offer, and identity is far cheaper than equality.
        for candidate in offered:
            if candidate is move:
                return candidate
        meant = self._read(move, offered)
        for candidate in offered:
            if type(candidate) is type(meant) and candidate == meant:
                return candidate
        raise self._refusal(meant, offered)

    def events(self, move: Move | str, names: Sequence[str] | None = None) -> tuple[Event, ...]:
        """What `move` would make happen, secrets included. Raises IllegalMove or UnreadableMove."""
        tell = Teller(names or default_names(self._game.players))
        self._game.rules.apply(self._raw, self.checked(move), tell)
        return tuple(tell.events)

    def view(self, seat: SeatNumber | None) -> Any:
        """What `seat` knows, as the game's own View. None is an onlooker.

        Raises UsageError if there is no such seat.
        """
        game = self._game
        if seat is not None:
            seat = checked_seat(seat, game.players)
        offered = self._offered if seat == self._to_move else None
        return game.view_type(game, seat, game.rules.hide(self._raw, seat), offered=offered)

    def revealed(self) -> Any:
        """The view of the seat to move, with every secret face up."""
        seat = self._to_move if isinstance(self._to_move, int) else None
        return self._game.view_type(self._game, seat, self._raw, revealed=True)

    def parts(self) -> dict[str, Any]:
        """The keywords with which `game.position` rebuilds this state."""
        parts = self._game.parts_type.of(self._game.rules, self._raw)
        return parts.model_dump(mode="json", exclude_defaults=True)

    def place_names(self) -> tuple[str, ...]:
        """The spaces, cards, piles and panels in its picture, as marks and events name them."""
        return tuple(self.revealed().place_names())

    def svg(self, names: Sequence[str] | None = None, *, marks: Iterable[Mark] = ()) -> str:
        """A picture with every secret face up. `state.view(seat).svg()` keeps them."""
        return str(self.revealed().svg(names, marks=marks))

    def _read(self, move: object, offered: Sequence[Move]) -> Move:
        kinds = self._game.rules.move_types
        if isinstance(move, str):
            # Forms that are on offer go first, in case two can spell the same words.
            likely = dict.fromkeys([*map(type, offered), *kinds])
            if found := read_move(move, likely, self._game.rules.respell):
                return found
        elif isinstance(move, kinds) and is_well_formed(move):
            return move
        advice = nearest(move if isinstance(move, str) else "", map(str, offered), cutoff=0)
        raise UnreadableMove(f"{quoted(move)} is not a move of {self._game.title}.{advice}")

    def _refusal(self, move: Move, offered: Sequence[Move]) -> IllegalMove:
        rules = self._game.rules
        if self._to_move is None:
            sentence = "The game is over."
        elif self._to_move is CHANCE:
            sentence = f"Chance acts now, and cannot bring {quoted(str(move))}."
        elif isinstance(move, Outcome):
            sentence = "A player decides now, not chance."
        else:
            refusal = rules.refuse(self._raw, move)
            if advice := nearest(move, map(str, offered), cutoff=0.7):
                refusal.add_note(advice.strip())
            return refusal
        return IllegalMove(rules.rule_in_force(self._raw), sentence)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._raw == other._raw and self._game == other._game

    def __hash__(self) -> int:
        return hash(self._raw)

    def __reduce__(self) -> tuple[Any, ...]:
        return State, (self._game, self._raw)

    def __str__(self) -> str:
        return str(self.revealed())

    def __repr__(self) -> str:
        parts = ", ".join(f"{name}={value!r}" for name, value in self.parts().items())
        return f"{self._game!r}.position({parts})"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": str(self), "image/svg+xml": self.svg()}


def after_legal(state: State, move: Move) -> State:
    """`state.after(move)` with no check, for a move or an outcome that the rules gave."""
    game = state._game
    return State(game, game.rules.apply(state._raw, move, None))


def without_memory(state: State) -> dict[str, Any]:
    """The parts that say how the table stands, whichever moves led there."""
    memory = state.game.parts_type.memory
    return {name: part for name, part in state.parts().items() if name not in memory}
