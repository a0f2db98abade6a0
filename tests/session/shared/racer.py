"""A process at a table: `python racer.py TASK CODE [SEED]`. It reports in lines of JSON."""

import json
import os
import signal
import sqlite3
import sys
import time
from random import Random

from tests.session.shared.seats import move, sit, watch
from treasures_nb.session import session as sessions
from treasures_nb.session.shared import table


def report(*values):
    print(json.dumps(values), flush=True)


def race(session, seed):
    """Moves, asks, answers and plays the bots as fast as it can, to the end of the game."""
    rng, append = Random(seed), table.Table.append
    table.PATIENCE = 60  # no person hammers at a file like this

    def reported(self, entry):
        has_landed = append(self, entry)
        report("landed" if has_landed else "lost", entry)
        return has_landed

    table.Table.append = reported
    report("ready")
    input()
    while not session.match.state.is_over:
        request, state = session.request, session.match.state
        if request and request.fate == "open" and rng.random() < 0.9:
            session.answer(request.number, agrees=rng.random() < 0.9, by_person=False)
        elif state.to_move == session.own_seat and rng.random() < 0.2:
            session.undo(by_person=False)
        elif state.to_move == session.own_seat:
            move(session, rng.randrange(len(state.legal_moves())))
        else:
            time.sleep(0.001)
        session.catch_up()
        assert not session.trouble, session.trouble
    report("match", session.match.to_json())


def die_while_writing(session):
    connect = sqlite3.connect

    def spill_and_die(database):
        """As within a commit, the file itself is half changed."""
        database.execute("PRAGMA cache_size = 1")
        database.execute("UPDATE beginning SET save = zeroblob(500000)")
        os.kill(os.getpid(), signal.SIGKILL)

    class Doomed(sqlite3.Connection):
        def __exit__(self, *_):
            spill_and_die(self)

    sqlite3.connect = lambda *given, **named: connect(*given, **named, factory=Doomed)
    move(session)


def think_for_ever(session):
    sessions.ask = lambda *_: report("thinking") or time.sleep(600)
    watch(session)
    input()


if __name__ == "__main__":
    task, code, *more = sys.argv[1:]
    globals()[task](sit(code), *more)
