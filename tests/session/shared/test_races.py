"""Real processes at one table, some of which are killed."""

import json
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.session.shared.seats import entries, kinds, move, sit, soon, watch
from treasures_nb.session.lock import LOCK
from treasures_nb.session.shared import presence, table

pytestmark = pytest.mark.slow


@pytest.fixture
def start():
    started = []

    def process(*arguments):
        command = [sys.executable, "-m", "tests.session.shared.racer", *map(str, arguments)]
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        started.append(subprocess.Popen(command, env=environment, text=True, **pipes))
        return started[-1]

    yield process
    for one in started:
        with one:
            one.kill()


def test_racing_processes_never_fork_or_lose_a_move(start, monkeypatch):
    monkeypatch.setattr(table, "PATIENCE", 60)
    codes = tnb.host("keepsakes", ["Ann", tnb.random_bot, "Bo"], seed=1, turn_limit=15)
    racers = [start("race", code, seed) for seed, code in enumerate([*codes.values()] * 3)]
    for racer in racers:
        assert json.loads(racer.stdout.readline()) == ["ready"]
    onlooker = sit(codes.onlookers)
    with ThreadPoolExecutor(len(racers)) as readers:
        outputs = [readers.submit(racer.stdout.readlines) for racer in racers]
        try:
            for racer in racers:
                print(file=racer.stdin, flush=True)
            for doomed, length in zip(racers, (20, 40), strict=False):
                soon(lambda length=length: len(entries(onlooker)) >= length)
                doomed.kill()
            assert [racer.wait(120) for racer in racers] == [-9, -9, 0, 0, 0, 0]
        finally:
            for racer in racers:
                racer.kill()
    reports = [json.loads(line) for lines in outputs for line in lines.result()]
    landed, lost, matches = (
        [value for what, value in reports if what == wanted]
        for wanted in ("landed", "lost", "match")
    )
    log = [list(entry) for entry in entries(onlooker)]
    assert all(entry in log for entry in landed)
    assert len({number for number, *_ in landed}) == len(landed)
    assert len(landed) >= len(log) - 2  # the killed may have had no time to report their last
    onlooker.catch_up()
    assert matches == [onlooker.match.to_json()] * 4
    assert {seat for seat, _ in kinds(onlooker)} == {0, 1, 2}
    assert {kind for _, kind in kinds(onlooker)} >= {"move", "undo", "agree", "last move"}
    assert lost, "they never raced"
    with closing(sqlite3.connect(onlooker._table.file)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_process_that_dies_halfway_through_a_write_leaves_no_trace(start):
    codes = tnb.host("nobeard")
    move(ann := sit(codes[0]))
    before = ann._table.file.read_bytes()
    assert start("die_while_writing", codes[1]).wait(60) == -9
    assert ann._table.file.read_bytes() != before
    bo = sit(codes[1])
    assert bo.match == ann.match
    move(bo)
    assert kinds(ann) == [(0, "move"), (1, "move")]


def test_another_kernel_takes_the_bots_over_from_one_that_dies(start, monkeypatch):
    monkeypatch.setattr(presence, "TAKE_OVER_AFTER", 600)
    codes = tnb.host("nobeard", [tnb.easy_bot, "Ann"])
    thinker = start("think_for_ever", codes.onlookers)
    assert json.loads(thinker.stdout.readline()) == ["thinking"]
    watch(ann := sit(codes[1]))
    with LOCK:
        assert not ann._worker.is_busy
    thinker.kill()
    soon(lambda: ann.match.state.to_move == 1)
    assert kinds(ann) == [(0, "move")]
