"""Sessions at a table with no widget, each as if in a kernel of its own."""

import sqlite3
import time
from contextlib import closing
from random import Random

import treasures_nb as tnb
from treasures_nb.session.lock import LOCK
from treasures_nb.session.shared.hosting import find_seat
from treasures_nb.session.shared.shared_session import SharedSession


class Board:
    """As little as a session needs."""

    plays, seconds_of_motion, is_watched = True, 0, False

    def refresh(self):
        pass

    show_notices = refresh


def sit(code, folder="."):
    session = SharedSession(*find_seat(code, folder))
    session.pace, session.board = 0.001, Board()
    session.subscribe(session.board)
    return session


def all_seated(*seats, game="nobeard"):
    return [sit(code) for code in tnb.host(game, seats, seed=1).values()]


def watch(session):
    with LOCK:
        session.board.is_watched = True
        session.watch()


def leave(session):
    with LOCK:
        session.unsubscribe(session.board)


def move(session, choice=0):
    """On the position that the session last read, whatever the table holds by now."""
    with LOCK:
        step = session.match.step
        chosen = step.state.legal_moves()[choice]
        session.submit(chosen, step, session.own_seat, by_person=session.is_watched)
    return chosen


def play_out(sessions):
    """Greedy people, in turn."""
    by_seat = {session.own_seat: session for session in sessions}
    session = sessions[0]
    while not session.match.state.is_over:
        session = by_seat[session.match.state.to_move]
        session.catch_up()
        step = session.match.step
        chosen = tnb.greedy_bot(step.state.view(session.own_seat), Random(0))
        session.submit(chosen, step, session.own_seat, by_person=False)
    return session.match


def entries(session):
    return session._table.entries_from(0)


def kinds(session):
    return [(entry.seat, entry.kind) for entry in entries(session)]


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def soon(condition):
    deadline = time.monotonic() + 60
    while True:
        with LOCK:
            if condition():
                return
        assert time.monotonic() < deadline
        time.sleep(0.005)
