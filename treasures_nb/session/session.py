"""The one owner of a match in play: its seats, its bots, how far undo goes, its automatic save."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from threading import Lock
from typing import Protocol
from weakref import WeakValueDictionary

from treasures_nb.bots.asking import ask
from treasures_nb.bots.search import search, search_bot
from treasures_nb.bots.simple import Bot
from treasures_nb.core import limits
from treasures_nb.core.errors import BotError, SaveError
from treasures_nb.core.inputs.files import read_bytes
from treasures_nb.core.match.match import Match
from treasures_nb.core.match.seats import Seat
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.chance import CHANCE
from treasures_nb.core.model.moves import Move
from treasures_nb.core.model.state import State
from treasures_nb.core.tuples import replaced
from treasures_nb.session import seating, undo
from treasures_nb.session.autosave import GAME, PRACTICE, Autosave, kind_of
from treasures_nb.session.lock import LOCK
from treasures_nb.session.move_log import MoveLog
from treasures_nb.session.scheduler import Worker
from treasures_nb.session.stores import StoreError

_BREATH = 0.35  # seconds between one move's motion and the next

# By the id of the match, which keeps its session alive as one of its listeners.
_sessions: "WeakValueDictionary[int, Session]" = WeakValueDictionary()


class Subscriber(Protocol):
    """A board on a session."""

    @property
    def plays(self) -> bool:
        """Chance and the bots move for a game board, and not for an explorer."""

    @property
    def is_watched(self) -> bool: ...

    @property
    def seconds_of_motion(self) -> float:
        """How long a game board still needs to act out the last move."""

    def refresh(self) -> None:
        """The match, its seats or its bots have changed."""

    def refresh_notes(self) -> None:
        """The match stands where it stood, with other variations or comments."""

    def show_notices(self) -> None:
        """`save_trouble` or `has_forked` has changed."""


class Session:
    """Call it under the lock. It follows the match, whoever changes it.

    `by_person` says that a change comes from a browser. From the first such change on, every
    change is saved. Bots answer one in the background, at a pace that can be followed. They answer
    a script before it returns, so that scripts always see the same game.
    """

    def __init__(self, match: Match, autosave: Autosave | None, log: MoveLog | None = None) -> None:
        """Without `autosave` the match never joins the kept games."""
        self.match = match
        self._take_seats(match.seats, seating.bots_of(match.seats))
        self.pace = match.game.board.pace
        self.is_paused = False  # the bots wait to be told to go on
        self.is_kept = autosave is not None and autosave.path is not None
        self.stand_ins = seating.missing_bots(match.seats)  # names of bots that a save lacked
        self.failure = ""  # why the bots have paused, if one failed
        self.save_trouble = ""
        self.has_forked = False  # another kernel has played this game on, and both are kept
        self._autosave = autosave
        self._log = log or MoveLog(match)
        self._worker = Worker(self)
        self._subscribers: list[Subscriber] = []
        self._in_background = False
        self._depth = match.step.depth
        match.lock = LOCK
        match.listeners.append(self._follow_match)
        _sessions[id(match)] = self

    @classmethod
    def of(cls, match: Match, *, practice: bool = False) -> "Session":
        """The match's session, which all its boards share. A practice board is listed apart."""
        session = _sessions.get(id(match)) or cls(match, Autosave(PRACTICE if practice else GAME))
        if match.seats != session._seats:  # code has set them
            seats = match.seats
            session._reseat(seats, seating.bots_of(seats), seating.missing_bots(seats))
        return session

    @classmethod
    def resume(cls, path: Path) -> "Session":
        """The session of a kept game, which may be open already. Raises SaveError."""
        for session in _open_at(path):
            if session._autosave and session._autosave.is_current():
                return session
        content = read_bytes(path, limits.SAVE_BYTES, SaveError)
        match = Match.from_json(content, path.name)
        if match.notice:  # it opened without its history, which must not be written over
            return cls(match, Autosave(kind_of(path)))
        return cls(match, Autosave(kind_of(path), path, content))

    @staticmethod
    def is_on_show(path: Path) -> bool:
        """Whether a board of this kernel shows that kept game."""
        return any(session.is_watched for session in _open_at(path))

    @property
    def is_practice(self) -> bool:
        return self._autosave is not None and self._autosave.kind == PRACTICE

    def retry_save(self) -> None:
        """Call before a game is left, as the folder may have been mended since its last move."""
        if self.save_trouble:
            self._keep()

    def acknowledge_fork(self) -> None:
        self.has_forked = False
        self._show_notices()

    # Boards.

    def subscribe(self, subscriber: Subscriber) -> None:
        if subscriber.plays and self.match.state.to_move is CHANCE:
            self._log.go_to(self.match.step, self.match.step)
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.remove(subscriber)
        self.retry_save()
        self.rest_bots()

    @property
    def is_played(self) -> bool:
        return any(board.plays for board in self._subscribers)

    @property
    def is_watched(self) -> bool:
        return any(board.plays and board.is_watched for board in self._subscribers)

    # Seats.

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.bots) if bot is None]

    @property
    def players(self) -> list[seating.Player]:
        return [bot or name for name, bot in zip(self.match.names, self.bots, strict=True)]

    @property
    def bot_to_move(self) -> Bot | None:
        seat = self.match.state.to_move
        return self.bots[seat] if isinstance(seat, int) else None

    @property
    def person_to_move(self) -> int | None:
        return self.person_at(self.match.step)

    def person_at(self, step: Step) -> int | None:
        seat = step.state.to_move
        return seat if isinstance(seat, int) and self.bots[seat] is None else None

    def seat(self, players: Sequence[seating.Player]) -> None:
        """Say who plays each seat, on every board of this match. Raises UsageError."""
        self._reseat(*seating.assign_seats(players))

    def seat_like(self, other: "Session") -> None:
        self._reseat(other.match.seats, other.bots, other.stand_ins)

    def replace_bot(self, *, by_person: bool) -> None:
        """Give the seat of the bot that is to move to the stand-in."""
        seat, seats = self.match.state.to_move, self.match.seats
        if isinstance(seat, int) and self.bot_to_move:
            self._take_seats(
                replaced(seats, seat, seats[seat]._replace(bot=seating.STAND_IN)),
                replaced(tuple(self.bots), seat, seating.BUILT_IN[seating.STAND_IN].bot),
            )
        self.go_on(by_person=by_person)

    # Moves.

    def submit(self, move: Move, meant_for: Step, seat: int | None, *, by_person: bool) -> None:
        """Dropped unless that person is to move at that step. Raises IllegalMove."""
        if meant_for is self.match.step and seat is not None and seat == self.person_to_move:
            move = meant_for.state.checked(move)
            with self._changing(by_person):
                self._log.play(move, meant_for)

    def foresee(self, move: Move) -> Step:
        """Where `move` and its luck would lead. The match does not change. Raises IllegalMove."""
        return self._log.line_after(self.match.state.checked(move), self.match.step)[-1]

    def undo(self, *, by_person: bool) -> None:
        self._go_to(undo.undo_target(self.match, self.people), by_person)

    def redo(self, *, by_person: bool) -> None:
        self._go_to(undo.redo_target(self.match, self.people), by_person)

    def publish_notes(self, *, by_person: bool) -> None:
        """Call when the match has gained or lost a variation or a comment."""
        self.is_kept |= by_person
        self._publish(notes_only=True)

    # Bots.

    def pause(self, failure: str = "") -> None:
        self._worker.cancel()
        self.is_paused, self.failure = True, failure
        self._publish()

    def go_on(self, *, by_person: bool) -> None:
        self.is_paused, self.failure = False, ""
        self._publish_and_wake(by_person)

    def wake_bots(self, *, by_person: bool) -> None:
        """Let the bots play until a person is to move."""
        bot, step = self.bot_to_move, self.match.step
        if bot is None or self.is_paused or not self.is_played:
            return
        assert isinstance(step.state.to_move, int)
        thought = _thought(
            bot, step.state, self.match.bot_rng(), self._thinking[step.state.to_move]
        )

        def take(answer: Move | BotError, is_final: bool) -> None:
            if isinstance(answer, BotError):
                self.pause(str(answer))
            elif is_final:
                self._log.play(answer, step)

        if not self._worker.is_busy:
            self._worker.take(thought, take, at_least=self._seconds_for_last_move())
        if by_person:
            self._worker.resume()
            return
        try:
            self._worker.finish()
        except KeyboardInterrupt:
            self.pause()
            raise

    def hurry_bots(self) -> None:
        """Call when someone has skipped the motion that the next bot is waiting for."""
        self._worker.shorten(min(self.pace, _BREATH))

    def rest_bots(self) -> None:
        """Call when a board is no longer on show."""
        if not self.is_watched:
            self._worker.pause()

    @contextmanager
    def handling(self) -> Iterator[None]:
        """Around a bot's move in the background, where an exception would reach nobody."""
        with LOCK, self._answering(in_background=True):
            try:
                yield
            except Exception as error:
                self.pause(f"{type(error).__name__}: {error}")

    # The inside.

    def _seconds_for_last_move(self) -> float:
        """Its motion counts toward the pace. A quickened pace waits for less of the motion."""
        motion = max((board.seconds_of_motion for board in self._subscribers), default=0)
        usual = self.match.game.board.pace
        share = self.pace / usual if self.pace < usual else 1
        return max(self.pace, share * (motion + _BREATH)) if motion else self.pace

    def _take_seats(self, seats: Sequence[Seat], bots: Sequence[Bot | None]) -> None:
        self.match.seats = seats
        self._seats, self.bots = self.match.seats, list(bots)
        # A dropped thought runs to its end, and a user's bot may not be fit to run twice at once.
        self._thinking = [Lock() for _ in bots]

    def _reseat(
        self, seats: Sequence[Seat], bots: Sequence[Bot | None], stand_ins: Sequence[str] = ()
    ) -> None:
        self._take_seats(seats, bots)
        self.stand_ins = list(stand_ins)
        self._worker.cancel()
        self.go_on(by_person=True)  # only where a board is on show

    def _go_to(self, target: Step | None, by_person: bool) -> None:
        if target:
            with self._changing(by_person):
                self._log.go_to(target, self.match.step)

    @contextmanager
    def _changing(self, by_person: bool) -> Iterator[None]:
        self.is_kept |= by_person
        with self._answering(in_background=by_person):
            yield

    @contextmanager
    def _answering(self, *, in_background: bool) -> Iterator[None]:
        before, self._in_background = self._in_background, in_background
        try:
            yield
        finally:
            self._in_background = before

    def _follow_match(self) -> None:
        step = self.match.step
        if self.is_played and step.state.to_move is CHANCE:
            self._log.go_to(step, step)
            return
        went_back, self._depth = step.depth < self._depth, step.depth
        # Else a bot would make its move again at once, and undo could never get past it.
        self.is_paused, self.failure = went_back and self.bot_to_move is not None, ""
        self._worker.cancel()
        self._publish_and_wake(self._in_background)

    def _publish_and_wake(self, by_person: bool) -> None:
        try:
            self._publish()
        finally:
            self.wake_bots(by_person=by_person)

    def _publish(self, *, notes_only: bool = False) -> None:
        """The boards come first, as someone is waiting. One that raises holds up nothing else."""
        with ExitStack() as last_first:
            if self.is_kept and self._subscribers:
                last_first.callback(self._keep)
            for board in reversed(self._subscribers):
                last_first.callback(board.refresh_notes if notes_only else board.refresh)

    def _keep(self) -> None:
        trouble, has_forked = "", False
        try:
            has_forked = self._autosave is not None and self._autosave.write(self.match)
        except StoreError as error:
            trouble = str(error)
        if has_forked or trouble != self.save_trouble:
            self.save_trouble = trouble
            self.has_forked |= has_forked
            self._show_notices()

    def _show_notices(self) -> None:
        for board in list(self._subscribers):
            board.show_notices()


def _open_at(path: Path) -> list[Session]:
    shown = [one for one in list(_sessions.values()) if one._subscribers]
    return [one for one in shown if one._autosave and one._autosave.path == path]


def _thought(bot: Bot, state: State, rng: Random, turn: Lock) -> Iterator[Move | BotError]:
    """The last is the answer. Only our own search can be cut into slices."""
    if bot is search_bot:
        assert isinstance(state.to_move, int)
        yield from search(state.view(state.to_move), rng)
        return
    try:
        with turn:
            move = ask(bot, state, rng)
    except BotError as error:
        yield error
    else:
        yield move
