"""Makes the bots' moves: on a thread for people to watch, or at once for scripts."""

from collections.abc import Callable
from threading import Event, Thread
from time import monotonic

from treasures_nb.bots.asking import ask
from treasures_nb.core.errors import TreasuresError
from treasures_nb.core.match.tree import Step
from treasures_nb.core.model.moves import Move
from treasures_nb.session.hot_seat import HotSeat
from treasures_nb.session.lock import LOCK


class BotRunner:
    """`submit` gets each move with the step that it was meant for, under the lock."""

    def __init__(
        self,
        table: HotSeat,
        submit: Callable[[Move, Step], None],
        failed: Callable[[Exception], None],
    ) -> None:
        self._table = table
        self._submit = submit
        self._failed = failed
        self._stopped = Event()
        self._stopped.set()
        self.pace = table.match.game.board.pace

    def start(self) -> None:
        """Let the bots play in the background until a person is to move."""
        self.stop()
        if self._table.bot_to_move is None:
            return
        self._stopped = stopped = Event()
        try:
            Thread(target=self._run, args=(stopped, self.pace), name="tnb-bot", daemon=True).start()
        except RuntimeError:  # JupyterLite has no threads
            self.finish()

    def finish(self) -> None:
        """Make the bots' moves now."""
        self.stop()
        self._run(Event(), 0)

    def stop(self) -> None:
        """A bot that is thinking ends its thought, and its move is dropped."""
        self._stopped.set()

    def _run(self, stopped: Event, pace: float) -> None:
        match = self._table.match
        while True:
            with LOCK:
                bot, step, rng = self._table.bot_to_move, match.step, match.bot_rng()
                if bot is None or stopped.is_set():
                    return
            due = monotonic() + pace
            # Python runs one thread at a time, so let the last move reach the screen first.
            if pace and stopped.wait(min(pace, 0.1)):
                return
            try:
                move = ask(bot, step.state, rng)
                stopped.wait(max(0, due - monotonic()))
                with LOCK:
                    if not stopped.is_set():
                        self._submit(move, step)
            except Exception as error:
                if not pace and not isinstance(error, TreasuresError):
                    raise
                with LOCK:
                    if not stopped.is_set():
                        self._failed(error)
                return
