"""A game being played: its history, its luck, undo and redo."""

import secrets
from collections.abc import Callable, Collection, Iterator, Sequence
from random import Random
from threading import RLock
from typing import Any

from treasures_nb.core import limits
from treasures_nb.core.errors import SaveError, UsageError, quoted
from treasures_nb.core.inputs import files
from treasures_nb.core.inputs.arguments import SeatNumber, whole
from treasures_nb.core.match.record import Record
from treasures_nb.core.match.saves import read_save, save_text, text_within_limits
from treasures_nb.core.match.seats import Seat, checked_name, numbered, storable
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import CHANCE, digest, fraction
from treasures_nb.core.model.events import Event, Reader
from treasures_nb.core.model.game import Game
from treasures_nb.core.model.moves import Move, Outcome
from treasures_nb.core.model.state import State, after_legal
from treasures_nb.core.words import default_names

BOT_LUCK = "bot"  # the source of a bot's luck, as a die or a deck is of chance's


class Match:
    """Plays chance itself, from a seed, and keeps every line that was tried."""

    def __init__(
        self,
        source: Game | State,
        seed: int | None = None,
        *,
        seats: Sequence[str | Seat] | None = None,
    ) -> None:
        """Raises UsageError for a wrong source, seed or seats."""
        if not isinstance(source, Game | State):
            raise UsageError(f"A match starts from a game or a state, not {quoted(source)}.")
        root = Step(source.start() if isinstance(source, Game) else source)
        self._take(Record(root, root, checked_seed(seed), _seats(root.state.game, seats)))
        self._step = self.play_chance_from(root)

    def _take(self, record: Record) -> None:
        self.root, self._step, self.seed, self._seats, self.notice = record
        self.lock = RLock()  # held while the match changes and its listeners hear of it
        self.listeners: list[Callable[[], None]] = []
        self._size = sum(map(len, self.root.lines()))

    @property
    def game(self) -> Game:
        return self.root.state.game

    @property
    def state(self) -> State:
        return self._step.state

    @property
    def step(self) -> Step:
        """Where the match stands in its tree."""
        return self._step

    @property
    def moves(self) -> tuple[Move, ...]:
        """All that led here, chance's outcomes included."""
        return tuple(step.move for step in self._step.back() if step.move is not None)[::-1]

    @property
    def states(self) -> tuple[State, ...]:
        """The state before each of `moves`, and then the present one."""
        return tuple(step.state for step in self._step.back())[::-1]

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Equal names are numbered. Setting wrong seats raises UsageError."""
        return self._seats

    @seats.setter
    def seats(self, seats: Sequence[str | Seat]) -> None:
        self._seats = _seats(self.game, seats)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self._seats)

    def play(self, move: Move | str) -> None:
        """Make a move, then let chance act until a seat is to move.

        Raises IllegalMove or UnreadableMove, or UsageError if the match is full.
        """
        with self.lock:
            self.go_to(self.play_chance_from(self.grow(self._step, move, main=True)))

    def undo(self) -> bool:
        """Take back the last decision and the luck that followed it. False if there is none."""
        with self.lock:
            for step in self._step.back():
                if step.parent and step.mover is not None:
                    self.go_to(step.parent)
                    return True
            return False

    def redo(self) -> bool:
        """Make again the decision that was taken back. False if there is none.

        Raises UsageError if the match is full.
        """
        with self.lock:
            if self._step.sequel is None:
                return False
            self.go_to(self.play_chance_from(self._step.sequel))
            return True

    def log(self, seat: SeatNumber | None = None) -> list[Event]:
        """The story so far as `seat` may read it. None is an onlooker.

        Raises UsageError if there is no such seat.
        """
        self.state.view(seat)  # refuses a seat that does not exist
        return [event for _, event in self.story(Reader(seat))][::-1]

    def story(self, reader: Reader) -> Iterator[tuple[Step, Event]]:
        """The events that `reader` may read, newest first, so that a long match costs no more."""
        names = self.names
        for step in self._step.back():
            for event in reversed(step.events(names)):
                if seen := reader.read(event):
                    yield step, seen

    def bot_rng(self) -> Random:
        """The luck of the bot that is to move. It shares nothing with the dice or the decks."""
        return bot_rng(self.seed, self._step.depth)

    def go_to(self, step: Step) -> None:
        with self.lock:
            self._step = step
            for listener in list(self.listeners):
                listener()

    def grow(self, step: Step, move: Move | str, *, main: bool = False) -> Step:
        """The step after `move`, added if it is new. With `main` it becomes the main line.

        Raises IllegalMove or UnreadableMove, or UsageError if the match is full.
        """
        return self._grow(step, step.state.checked(move), main)

    def _grow(self, step: Step, move: Move, main: bool) -> Step:
        """`grow`, for a move that is known to be legal."""
        if not step.children:
            return self._add(step, move)
        child = next((child for child in step.children if child.move == move), None)
        child = child or self._add(step, move)
        if main and step.sequel is not child:
            child.is_chosen = False
            step.children.remove(child)
            step.children.insert(0, child)
        return child

    def _add(self, step: Step, move: Move) -> Step:
        if self._size > limits.MATCH_STEPS:
            raise match_is_full()
        child = Step(after_legal(step.state, move), step, move)
        step.children.append(child)
        self._size += 1
        return child

    def play_chance_from(self, step: Step) -> Step:
        """The first step from `step` on at which chance is not to move.

        Raises UsageError if the match is full.
        """
        while step.state.to_move is CHANCE:
            step = step.sequel or self._grow(step, luck(step, self.seed), main=True)
        return step

    def prune(self, step: Step) -> None:
        """Delete `step` and all after it. Raises UsageError for the start."""
        with self.lock:
            if step.parent is None:
                raise UsageError("The start of a match cannot be deleted.")
            step.parent.children.remove(step)
            self._size -= sum(map(len, step.lines()))
            if step in self._step.back():
                self.go_to(step.parent)

    def annotate(self, step: Step, comment: str) -> None:
        """Put a comment on `step`. Raises UsageError if it is too long."""
        if len(comment) > limits.COMMENT_LETTERS:
            raise UsageError(f"A comment has at most {limits.COMMENT_LETTERS:,} letters.")
        step.comment = storable(comment)

    def copy(self) -> "Match":
        """A match of its own with the same tree. States are shared, as they never change."""
        with self.lock:
            twins: dict[Step | None, Step] = {}
            for line in self.root.lines():
                for step in line:
                    twin = twins[step] = Step(step.state, twins.get(step.parent), step.move)
                    twin.comment, twin.is_chosen = step.comment, step.is_chosen
                    if twin.parent:
                        twin.parent.children.append(twin)
            return self.of(Record(twins[self.root], twins[self._step], self.seed, self._seats))

    def to_json(self) -> str:
        with self.lock:
            return save_text(Record(self.root, self._step, self.seed, self._seats))

    def save(self, path: files.FilePath) -> None:
        """Write the match as JSON. If that fails, an older file at `path` stays whole.

        Raises SaveError, or UsageError if `path` is no path.
        """
        text = text_within_limits(self.to_json().encode(), str(path))  # or it would never load
        files.write_atomically(path, text, SaveError)

    @classmethod
    def from_json(cls, data: bytes | str, file: str = "the save") -> "Match":
        """Like `load`, from the text of a save. Raises SaveError, or UsageError for no text."""
        encoded = data.encode(errors="replace") if isinstance(data, str) else data
        if not isinstance(encoded, bytes | bytearray | memoryview):
            raise UsageError(f"A save is text or bytes, not {quoted(data)}.")
        return cls.of(read_save(bytes(encoded), file))

    @classmethod
    def load(cls, path: files.FilePath) -> "Match":
        """Replay and check a save. `notice` says so if only its last position could be kept.

        Raises SaveError, or UsageError if `path` is no path.
        """
        return cls.from_json(files.read_bytes(path, limits.SAVE_BYTES, SaveError), str(path))

    @classmethod
    def of(cls, record: Record) -> "Match":
        match = cls.__new__(cls)
        match._take(record)
        return match

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self.to_json() == other.to_json()

    def __reduce__(self) -> tuple[Any, ...]:
        return Match.from_json, (self.to_json(),)

    def __repr__(self) -> str:
        return f"<Match of {self.game.title}, seed {self.seed}, at step {self._step.depth}>"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        view = self.state.view(None)
        return {"text/plain": view.text(self.names), "image/svg+xml": view.svg(self.names)}


def luck(step: Step, seed: int) -> Outcome:
    """What chance brings next. It hangs on how often the source was used, not on who did what."""
    rules, raw = step.state.game.rules, step.state.raw
    source = rules.chance_source(raw)
    return rules.outcome_at(raw, fraction(seed, source, step.luck_used.get(source, 0)))


def bot_rng(seed: int, depth: int) -> Random:
    return Random(digest(seed, BOT_LUCK, depth))


def match_is_full() -> UsageError:
    return UsageError(f"A match holds at most {limits.MATCH_STEPS:,} steps.")


def checked_seed(seed: object) -> int:
    """`seed` as a plain int, or a fresh one for None. Raises UsageError."""
    if seed is None:
        return secrets.randbelow(limits.SEED)  # far too many to try, so a hand tells nothing more
    if type(number := whole(seed)) is not int:
        raise UsageError(f"A seed is a whole number, not {quoted(seed)}.")
    if abs(number) >= limits.SEED:
        raise UsageError("A seed is a whole number below 2**63.")
    return number


def _seats(game: Game, seats: Sequence[str | Seat] | None) -> tuple[Seat, ...]:
    given = default_names(game.players) if seats is None else seats
    is_list = isinstance(given, Collection) and not isinstance(given, str)
    if not (is_list and all(isinstance(seat, str | Seat) for seat in given)):
        raise UsageError(f"A match's seats are a list of names, not {quoted(seats)}.")
    if len(given) != game.players:
        raise UsageError(f"This game has {game.players} seats, but {len(given)} were given.")
    named = (Seat(seat) if isinstance(seat, str) else seat for seat in given)
    return numbered(Seat(checked_name(seat.name), seat.bot) for seat in named)
