"""A folder of hand-ins, as a school's platform leaves it, becomes one table."""

import csv
import json
import os
import re
from io import StringIO
from pathlib import Path

import pytest

import treasures_nb as tnb
from treasures_nb.core import limits
from treasures_nb.core.record.hand_in import Entry, HandIn
from treasures_nb.core.record.mark import Mark

RELEASED = Path(__file__).parents[1] / "released/fixtures/hand_ins_format_1"
EASY, HINTED = Mark(done=True, tries=1), Mark(done=True, tries=3, hinted=True)


@pytest.fixture
def hand_in(tmp_path):
    def write(file, pupil, date="2026-03-02T10:00:00+01:00", **marks):
        entries = [Entry(game="dig", lesson=title, mark=mark) for title, mark in marks.items()]
        path = tmp_path / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(HandIn(pupil=pupil, course="Dig", date=date, lessons=entries).to_json())
        return path

    return write


def rows(table):
    return list(table.itertuples(index=False, name=None))


def test_a_row_for_each_pupil_and_lesson_and_the_hardest_named(hand_in, tmp_path, capsys):
    guessed = Mark.answered("3", is_right=False).plus(Mark.answered("4", is_right=True))
    hand_in("Bo_4711_assignsubmission_file/bo.json", "Bo", One=EASY, Two=HINTED, Why=Mark())
    hand_in("Ann (late)/1/ANN.JSON.txt", "Ann", One=EASY, Two=Mark(shown=True), Why=guessed)
    table = tnb.collect(tmp_path)
    assert list(table) == ["pupil", "game", "lesson", "done", "tries", "help", "answer"]
    assert rows(table) == [
        ("Ann", "dig", "One", True, 1, "", ""),
        ("Ann", "dig", "Two", False, 0, "show me", ""),
        ("Ann", "dig", "Why", True, 2, "", "3"),
        ("Bo", "dig", "One", True, 1, "", ""),
        ("Bo", "dig", "Two", True, 3, "hint", ""),
        ("Bo", "dig", "Why", False, 0, "", ""),
    ]
    assert capsys.readouterr().out.splitlines()[2:] == [
        "  Two: 2 of the 2 who began it",
        "  Why: 1 of the 1 who began it",
    ]


def test_the_latest_copy_goes_by_the_date_inside(hand_in, tmp_path, capsys):
    hand_in("ann (1).json", "Ann Lee", "2026-03-02T09:30:00Z", One=HINTED, Two=Mark())
    hand_in("ann.json", "ann lee", "2026-03-02T10:00:00+01:00", One=Mark(), Two=EASY)
    hand_in("other course.json", "ANN LEE", "2026-02-01T10:00:00Z", Other=EASY)
    assert rows(tnb.collect(tmp_path)[["pupil", "lesson", "tries"]]) == [
        ("Ann Lee", "One", 3),
        ("Ann Lee", "Two", 0),
        ("Ann Lee", "Other", 1),
    ]
    assert "ann.json: Ann Lee has 1 more lesson done in it" in capsys.readouterr().out


def test_unreadable_files_are_listed_and_the_rest_is_read(hand_in, tmp_path, capsys):
    text = hand_in("ann.json", "Ann", One=EASY).read_text()
    bad = {
        "empty.json": ("", "it is empty"),
        "cut.json": (text[:-20], "cut short"),
        "game.json": (tnb.Match(tnb.Nobeard(), 1).to_json(), "no hand-in"),
        "list.json": (f"[{text}]", "no hand-in"),
        "deep.json": ("[" * 100_000 + text, "cut short"),
        "huge.json": (text + " " * limits.HAND_IN_BYTES, "too big"),
        "newer.json": (text.replace('"format_version": 1', '"format_version": 2'), "Upgrade"),
        "edited.json": (text.replace('"tries": 1', '"tries": -1'), "lessons.0.mark.tries"),
        "nameless.json": (text.replace('"Ann"', '" "'), "names no pupil"),
        "word.rtf": ("{\\rtf1" + text, "rich text"),
        "all.zip": ("PK\x03\x04", "Unpack"),
    }
    for file, (content, _) in bad.items():
        (tmp_path / file).write_text(content)
    for hidden in (".DS_Store", "__MACOSX/._ann.json", ".ipynb_checkpoints/ann-checkpoint.json"):
        hand_in(hidden, "Ghost", One=EASY)
    table, said = tnb.collect(tmp_path), capsys.readouterr().out
    assert list(table.pupil) == ["Ann"]
    assert table.attrs["unreadable"].keys() == bad.keys()
    for file, (_, cause) in bad.items():
        assert re.search(f"{file}: .*{cause}", said)


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_a_pipe_or_a_loop_holds_nothing_up(tmp_path):
    os.mkfifo(tmp_path / "pipe.json")
    (tmp_path / "loop").symlink_to(tmp_path)
    assert tnb.collect(tmp_path).attrs["unreadable"].keys() == {"pipe.json", "loop"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_hand_in_that_was_saved_again_in_an_editor(hand_in, tmp_path, encoding):
    path = hand_in("zoe.json", "Zoë", One=EASY)
    text = json.dumps(json.loads(path.read_text()), ensure_ascii=False, indent=4)
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert list(tnb.collect(tmp_path).pupil) == ["Zoë"]


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-1+1", "@SUM(A1)", "\t=1+1", "a;=1+1", "\0=1"])
def test_nothing_becomes_a_formula(hand_in, tmp_path, text):
    hand_in("a.json", text, **{text: Mark(tries=1, answers=(text,))})
    table = tnb.collect(tmp_path)
    grid = table.pivot(index="pupil", columns="lesson", values="answer")
    for saved in (table.to_csv(), grid.to_csv(), table.to_csv(sep=";")):
        for delimiter in ",;":
            cells = [
                cell for row in csv.reader(StringIO(saved), delimiter=delimiter) for cell in row
            ]
            assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []
    assert table.pupil[0].replace("'", "") == text.strip("\t\0")


def test_a_negative_answer_stays_as_it_is(hand_in, tmp_path):
    hand_in("a.json", "Ann-Marie", One=Mark.answered("-3", is_right=True))
    assert rows(tnb.collect(tmp_path)[["pupil", "answer"]]) == [("Ann-Marie", "-3")]


def test_an_empty_folder_gives_an_empty_table(tmp_path, capsys):
    assert tnb.collect(tmp_path).shape == (0, 7)
    assert capsys.readouterr().out == "There is no hand-in here.\n"


def test_a_wrong_folder_is_refused(hand_in, tmp_path, monkeypatch):
    file = hand_in("handins/ann.json", "Ann", One=EASY)
    monkeypatch.setattr(limits, "HAND_IN_FILES", 0)
    for folder, words in (
        (tmp_path / "handin", "Did you mean 'handins'"),
        (file, "is a file"),
        (None, "path of a folder"),
        (tmp_path, "more than 0 files"),
    ):
        with pytest.raises(tnb.UsageError, match=words):
            tnb.collect(folder)


def test_format_1_still_opens():
    assert rows(tnb.collect(RELEASED)) == [
        ("Zoë", "treasure_quest", "Go in", True, 2, "hint", ""),
        ("Zoë", "treasure_quest", "How many keys?", True, 2, "", "3"),
    ]
