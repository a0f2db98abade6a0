"""The history of a match: a tree of steps. Nothing here recurses."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from treasures_nb.core.inputs.arguments import SeatNumber
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.events import Event
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State


class Step:
    """A state and the move that led to it. Its first child is usually its `sequel`."""

    def __init__(
        self, state: State, parent: "Step | None" = None, move: Move | None = None
    ) -> None:
        self.state = state
        self.parent = parent
        self.move = move
        self.children: list[Step] = []
        self.comment = ""
        self.is_chosen = False  # an outcome that someone tried in place of the match's luck
        self.depth: int = parent.depth + 1 if parent else 0
        self.luck_used: Mapping[str, int] = parent.luck_used if parent else {}
        self._told: tuple[Sequence[str], tuple[Event, ...]] | None = None
        if parent and parent.state.to_move is CHANCE:
            source = state.game.rules.chance_source(parent.state.raw)
            self.luck_used = {**self.luck_used, source: self.luck_used.get(source, 0) + 1}

    @property
    def mover(self) -> SeatNumber | None:
        """The seat whose decision this step was. None for chance and for the root."""
        seat = self.parent.state.to_move if self.parent else None
        return seat if isinstance(seat, int) else None

    @property
    def sequel(self) -> "Step | None":
        """The child that carries on the main line. A chosen outcome never does."""
        return self.children[0] if self.children and not self.children[0].is_chosen else None

    @cached_property
    def text(self) -> str:
        """The move as a save spells it. Kept, since a game in play is saved after every move."""
        return str(self.move)

    def events(self, names: Sequence[str]) -> tuple[Event, ...]:
        """What this step told, secrets included. Worded only when first asked."""
        if self.parent is None or self.move is None:
            return ()
        if self._told is None or self._told[0] != names:
            self._told = (names, self.parent.state.events(self.move, names))
        return self._told[1]

    def back(self) -> Iterator["Step"]:
        """This step, its parent, and so on to the root."""
        step: Step | None = self
        while step:
            yield step
            step = step.parent

    def onward(self) -> Iterator["Step"]:
        """This step, and the main line after it."""
        step: Step | None = self
        while step:
            yield step
            step = step.sequel

    def lines(self) -> Iterator[list["Step"]]:
        """Every step from here once: the main line, then each variation after its parent's line."""
        heads = [self]
        for head in heads:
            line = list(head.onward())
            heads += [other for step in line for other in step.children if other is not step.sequel]
            yield line
