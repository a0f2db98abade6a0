"""A table's file in trouble, in an older format, and between accounts."""

import os
import shutil
import sqlite3
import stat
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import treasures_nb as tnb
from tests.session.shared.seats import all_seated, kinds, move, play_out, run_sql, sit, soon, watch
from treasures_nb.session.shared import table

FORMAT_1 = Path(__file__).with_name("format_1")
NOBODY, PLAYERS = 65534, 54321


def sql(script):
    return lambda file: run_sql(file, script)


TROUBLES = {
    "deleted": (Path.unlink, "deleted or moved"),
    "emptied": (lambda file: file.write_bytes(b""), "damaged"),
    "overwritten": (lambda file: file.write_text("a shopping list" * 999), "damaged"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:6000]), "damaged"),
    "newer": (sql("PRAGMA user_version = 2"), "newer treasures_nb. Upgrade"),
    "no log": (sql("DROP TABLE entries"), "damaged"),
    "gap": (sql("INSERT INTO entries VALUES (3, 0, 'undo', '11')"), "damaged"),
    "wrong seat": (sql("INSERT INTO entries SELECT 2, 0, kind, detail FROM entries"), "damaged"),
    "illegal": (sql("""INSERT INTO entries VALUES (2, 1, 'move', '["secret"]')"""), "damaged"),
    "no move": (sql("INSERT INTO entries VALUES (2, 1, 'move', '[]')"), "damaged"),
    "no text": (sql("INSERT INTO entries VALUES (2, 1, 'move', x'ff')"), "damaged"),
    "unasked": (sql("INSERT INTO entries VALUES (2, 1, 'agree', '')"), "damaged"),
    "not theirs": (sql("INSERT INTO entries VALUES (2, 1, 'undo', '0')"), "damaged"),
    "an old copy": (sql("DELETE FROM entries"), "no longer holds the moves"),
}


@pytest.mark.parametrize("name", TROUBLES)
def test_trouble_is_told_nothing_is_written_and_play_goes_on_once_it_is_mended(name):
    spoil, words = TROUBLES[name]
    ann, bo = all_seated("Ann", "Bo")
    move(ann)
    bo.catch_up()
    file, before = bo._table.file, bo.match.to_json()
    whole = file.read_bytes()
    spoil(file)
    spoilt = file.exists() and file.read_bytes()
    bo.catch_up()
    assert words in bo.trouble
    assert "secret" not in bo.trouble
    assert os.sep not in bo.trouble
    with pytest.raises(tnb.SaveError, match=words):
        move(bo)
    assert bo.match.to_json() == before
    assert (file.exists() and file.read_bytes()) == spoilt
    file.write_bytes(whole)
    bo.catch_up()
    move(bo)
    assert (bo.trouble, kinds(bo)) == ("", [(0, "move"), (1, "move")])


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("UPDATE beginning SET save = substr(save, 1, 900)", "damaged"),
        ("""UPDATE beginning SET save = replace(save, '"moves": [', '"moves": ["x", ')""", "damag"),
        ("DELETE FROM beginning", "damaged"),
        ("UPDATE codes SET seat = 7 WHERE seat = 0", "damaged"),
        ("DELETE FROM codes WHERE seat IS NULL", "damaged"),
        ("PRAGMA user_version = 2", "newer"),
        ("""UPDATE beginning SET save = replace(save, 's_version": ', 's_version": 9')""", "newer"),
        ("""UPDATE beginning SET save = replace(save, '"nobeard"', '"mine"')""", "registered"),
    ],
)
def test_joining_a_table_that_cannot_be_read_says_why(script, words):
    code = tnb.host("nobeard")[0]
    run_sql(table.Table.all_in(".")[0].file, script)
    with pytest.raises(tnb.SaveError, match=f"^Table {code[:4]}: .*{words}"):
        tnb.join(code)


def test_a_board_on_show_notices_a_lock_and_a_deletion_and_their_end(monkeypatch):
    monkeypatch.setattr(table, "PATIENCE", 0.01)
    (ann,) = all_seated("Ann", tnb.easy_bot)
    file = ann._table.file
    watch(ann)
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        soon(lambda: "locked" in ann.trouble)
        with pytest.raises(tnb.SaveError, match="another program has locked its file"):
            move(ann)
    soon(lambda: not ann.trouble)
    file.parent.rename("aside")
    soon(lambda: "deleted or moved" in ann.trouble)
    Path("aside").rename(file.parent)
    soon(lambda: not ann.trouble)
    assert kinds(ann) == []


def test_a_table_in_format_1_opens_whole_and_plays_on():
    """It has house rules, a bot, an undo, a refusal, and a request that is still open."""
    shutil.copytree(FORMAT_1 / "t4b1", table.tables_in(".") / "t4b1")
    ann, bo = sit("t4b1-aaaa-aaaa-aaaa-aaaa"), sit("t4b1-bbbb-bbbb-bbbb-bbbb")
    assert ann.match == tnb.Match.load(FORMAT_1 / "as_a_save.json")
    assert (ann.request.seat, ann.request.waits_for) == (0, (2,))
    bo.answer(bo.request.number, agrees=True, by_person=False)
    ann.catch_up()
    assert play_out([ann, bo]).state.is_over


@pytest.fixture
def open_folder():
    """Other accounts cannot reach into pytest's own."""
    with TemporaryDirectory() as folder:
        yield Path(folder)


@contextmanager
def without_privilege(groups=()):
    """No permission holds for root."""
    if os.getuid() != 0:
        yield
        return
    own = os.getgroups()
    os.setgroups(groups)
    os.setresgid(NOBODY, NOBODY, 0)
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)
        os.setresgid(0, 0, 0)
        os.setgroups(own)


def test_a_read_only_table_can_be_watched_and_says_why_it_takes_no_move(open_folder):
    open_folder.chmod(0o755)
    codes = tnb.host("nobeard", [tnb.easy_bot, "Ann"], folder=open_folder)
    file = table.Table.all_in(open_folder)[0].file
    file.chmod(0o444)
    with without_privilege():
        ann, onlooker = sit(codes[1], open_folder), sit(codes.onlookers, open_folder)
        for session in (ann, onlooker):
            session.wake_bots(by_person=False)
        assert "read-only" in ann.trouble
        assert onlooker.trouble == ""
    file.chmod(0o644)
    ann.wake_bots(by_person=False)
    assert ann.trouble == ""
    file.chmod(0o444)
    with without_privilege(), pytest.raises(tnb.SaveError, match=r"read-only.*nothing was played"):
        move(ann)
    assert kinds(ann) == [(0, "move")]


@pytest.mark.skipif(os.getuid() != 0, reason="only root can be several accounts")
def test_a_table_is_for_its_folders_group_whatever_the_hosts_umask(open_folder):
    os.chown(open_folder, 0, PLAYERS)
    open_folder.chmod(0o1770)
    umask = os.umask(0o077)
    try:
        codes = tnb.host("nobeard", folder=open_folder)
        with without_privilege([PLAYERS]):
            move(ann := sit(codes[0], open_folder))
            ann.attend()
    finally:
        os.umask(umask)
    bo = sit(codes[1], open_folder)
    assert (kinds(bo), bo.away) == ([(0, "move")], [])
    assert stat.S_IMODE(bo._table.file.stat().st_mode) == 0o660
    with without_privilege(), pytest.raises(tnb.SaveError, match="this account may not open"):
        sit(codes[0], open_folder)
