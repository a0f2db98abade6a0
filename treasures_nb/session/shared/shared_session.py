"""One seat's session at a table: it follows the log, and adds that seat's entries and the bots'."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from treasures_nb.core.errors import SaveError
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.moves import Move
from treasures_nb.session import undo
from treasures_nb.session.scheduler import Worker
from treasures_nb.session.session import Session
from treasures_nb.session.shared.presence import BotDuty, Presence
from treasures_nb.session.shared.shared_log import SharedLog, UndoRequest
from treasures_nb.session.shared.table import DAMAGED, Table

# In seconds.
_POLL_EVERY = 0.07
_LOOK_ROUND_EVERY = 1.0
_RETRY_AFTER = 3.0

_POLLS_PER_OPENING = 15  # opening costs far more than a poll, but only it notices a deleted file
_BOT_FAILED = "A bot could not make its move, and will try again."


class SharedSession(Session):
    """Its match holds every secret, and is kept nowhere but in the table. Raises SaveError.

    Its boards hear through `show_notices` when `away` or `trouble` changes.
    """

    _log: SharedLog

    def __init__(self, table: Table, seat: int | None) -> None:
        match = table.beginning()
        log = SharedLog(table, match)
        log.catch_up()
        super().__init__(match, autosave=None, log=log)
        if seat is not None and seat not in self.people:
            raise table.error(DAMAGED)
        self.own_seat = seat  # None is an onlooker
        self.away: list[int] = []
        self._table = table
        self._presence, self._duty = Presence(table.home, seat), BotDuty(table.home)
        self._poller = Worker(self, pace=_POLL_EVERY)
        self._reading_trouble = self._bots_trouble = ""
        self._next_look = self._next_try = 0.0
        self._look_round()

    @property
    def trouble(self) -> str:
        """Why the game cannot go on, in words that any seat may read."""
        return self._reading_trouble or (self.failure and (self._bots_trouble or _BOT_FAILED))

    # The table.

    def attend(self) -> None:
        """Call at each sign that someone is at this board."""
        self._presence.mark()

    def watch(self) -> None:
        """Call when a board has come on show. It then follows the table, until `rest_bots`."""
        with self._answering(in_background=True):
            self.catch_up()
        self._poller.start(self._polls(), self._hear)
        self.wake_bots(by_person=True)

    def catch_up(self) -> None:
        """What goes wrong is told as `trouble`."""
        try:
            self._log.catch_up()
        except SaveError as error:
            self._tell_of_reading(str(error))
        else:
            self._tell_of_reading("")
        self._look_round()

    # This seat's moves.

    def submit(self, move: Move, meant_for: Step, seat: int | None, *, by_person: bool) -> None:
        if seat == self.own_seat:
            super().submit(move, meant_for, seat, by_person=by_person)

    @property
    def request(self) -> UndoRequest | None:
        """The request to undo that is open, or has just ended."""
        return self._log.request

    @property
    def undo_target(self) -> Step | None:
        """Where this seat last decided. The end is final, since it shows every secret."""
        if self.own_seat is None or self.match.state.is_over or self._log.open_request:
            return None
        return undo.undo_target(self.match, [self.own_seat])

    def undo(self, *, by_person: bool) -> None:
        """Ask the other people. Bots always agree."""
        if self.own_seat is not None and (target := self.undo_target):
            with self._changing(by_person):
                self._log.ask_to_undo(self.own_seat, target, self.match.step)

    def answer(self, number: int, *, agrees: bool, by_person: bool) -> None:
        if self.own_seat is not None:
            with self._changing(by_person):
                self._log.answer(self.own_seat, number, agrees=agrees)

    # Bots.

    def wake_bots(self, *, by_person: bool) -> None:
        """They wait for the answer to a request, which their move would end."""
        if not self.bot_to_move or self._log.open_request or self._reading_trouble:
            return
        if self.own_seat is None and self._table.is_read_only():
            return
        with self._excusing_the_file():
            if not by_person or self._takes_duty():
                self.is_paused = False  # `failure` stays until a move lands
                super().wake_bots(by_person=by_person)

    def rest_bots(self) -> None:
        if not self.is_watched:
            self._poller.cancel()
            self._worker.cancel()
            self._duty.give_up()
            self._presence.leave()

    def pause(self, failure: str = "") -> None:
        """Another kernel may fare better meanwhile."""
        self._duty.give_up()
        self._next_try = monotonic() + _RETRY_AFTER
        super().pause(failure)

    @contextmanager
    def handling(self) -> Iterator[None]:
        with super().handling(), self._excusing_the_file():
            yield

    # The inside.

    def _takes_duty(self) -> bool:
        if not (self.is_watched and monotonic() >= self._next_try and self._duty.take()):
            return False
        # The duty may be free only because the move has just been made.
        return self._table.newest_entry() == self._log.newest

    @contextmanager
    def _excusing_the_file(self) -> Iterator[None]:
        """Around a bot's move. The words of any other failure could tell the bot's cards."""
        try:
            yield
        except SaveError as error:
            self._bots_trouble = str(error)
            self.pause(str(error))

    def _follow_match(self) -> None:
        self.is_paused, self.failure, self._bots_trouble = False, "", ""
        self._next_try = 0.0
        self._worker.cancel()
        self._duty.give_up()
        self._publish_and_wake(self._in_background)

    def _polls(self) -> Iterator[bool | SaveError]:
        """Whether there is news. Outside the lock, as a locked file makes it wait."""
        while not self.match.state.is_over:
            try:
                for entry in self._table.newest_entries(_POLLS_PER_OPENING):
                    yield entry != self._log.newest
            except SaveError as error:
                yield error

    def _hear(self, news: bool | SaveError | None, _is_final: bool) -> None:
        if isinstance(news, SaveError):
            self._tell_of_reading(str(news))
        elif news or self._reading_trouble:
            self.catch_up()
        if monotonic() >= self._next_look:
            self._look_round()
        if not self._worker.is_busy:
            self.wake_bots(by_person=True)

    def _look_round(self) -> None:
        self._next_look = monotonic() + _LOOK_ROUND_EVERY
        here = {*self._presence.seats_here(), self.own_seat}
        away = [seat for seat in self.people if seat not in here]
        if away != self.away:
            self.away = away
            self._show_notices()

    def _tell_of_reading(self, trouble: str) -> None:
        if trouble != self._reading_trouble:
            self._reading_trouble = trouble
            self._show_notices()
