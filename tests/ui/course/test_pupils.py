"""A true record, for each pupil who shares the screen or the folder, and the file to hand in."""

import json
from datetime import date
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.ui.course.test_player import lesson
from tests.ui.course.test_progress import done, finish
from tests.ui.person import Person
from treasures_nb.session import stores
from treasures_nb.ui.canvas.painter import CanvasPainter

ANOTHER, SAME = "No, I am another pupil", "Yes, change the name"
NOT_MINE, MINE = "No, that was not me", "Yes, that work is mine"


@pytest.fixture(autouse=True)
def nothing_is_painted(monkeypatch):
    monkeypatch.setattr(CanvasPainter, "paint", lambda *_: None)  # slow, and tested elsewhere


class Pupil(Person):
    def __init__(self, pupil=None, **changes):
        lessons = [lesson(title, **changes) for title in ("One", "Two", "Three")]
        super().__init__(tnb.learn(lessons, pupil=pupil))
        self.downloads = []
        self.widget.bridge.download = lambda *file: self.downloads.append(file)

    def type(self, name):
        """Letter by letter, as the field reports it."""
        self.send(on="action", action=["hand in"])
        for length in range(len(name) + 1):
            self.send(on="action", action=["pupil", name[:length]])

    def handed_in(self):
        ((_, text),) = self.downloads
        hand_in = json.loads(text)
        return hand_in["pupil"], [
            one["lesson"] for one in hand_in["lessons"] if one["mark"]["done"]
        ]

    def mark(self, place=0):
        return str(self.widget.progress.marks[place])


def test_a_try_counts_though_it_is_given_up_or_left_open():
    pupil = Pupil(moves=2)
    pupil.press("Try again")  # nothing was tried yet
    pupil.play("dig")
    pupil.press("Try again")
    pupil.play("dig")
    restarted = Pupil(moves=2)
    assert restarted.mark() == "not done, 2 tries"
    finish(restarted, 0)
    assert restarted.mark() == "done unaided, try 3"


def test_a_try_that_goes_on_after_a_reload_counts_once():
    pupil = Pupil(moves=2)
    pupil.play("dig")
    pupil.open_window()
    pupil.play(lesson().solution[0])
    assert pupil.mark() == "done unaided, first try"


@pytest.mark.parametrize(("button", "how"), [("Hint", "with a hint"), ("Show me", "after Show me")])
def test_help_outlasts_a_restart_and_a_name_that_is_typed_late(button, how):
    Pupil("Ann").press(button)
    pupil = Pupil()
    finish(pupil, 0)
    pupil.type("Ann")
    pupil.press(MINE)
    assert Pupil("Ann").mark() == f"done {how}, first try"


def test_practice_after_a_lesson_is_done_changes_nothing():
    pupil = Pupil("Ann")
    finish(pupil, 0)
    pupil.press("Try again")
    pupil.press("Show me")
    pupil.play("dig")
    assert Pupil("Ann").mark() == "done unaided, first try"


@pytest.mark.parametrize("name", ["Ann", None])
def test_starting_again_does_not_hide_help(name):
    pupil = Pupil(name)
    finish(Pupil("Bo"), 0)
    finish(pupil, 1)
    pupil.widget.go(0)
    pupil.press("Show me")
    pupil.send(on="action", action=["erase"])
    finish(pupil, 0, 1)
    assert pupil.mark(0) == "done unaided, first try, after starting again"
    assert (pupil.mark(1), done(Pupil("Bo"))) == ("done unaided, first try", [0])


@pytest.mark.parametrize(
    "names",
    [
        ("Ann Lee", " ann  LEE ", "AnnLee", "Ann\xa0Lee\u200b", "\uff21nn Lee"),
        ("Zoë", "ZOE\u0308"),
        ("../../a/b: *?", "../../A/B:*?"),
        ("李" * 100, "李" * 100),
    ],
    ids=["case and spacing", "accents", "no file's name", "long"],
)
def test_one_pupil_however_the_name_is_typed(names, tmp_path):
    finish(Pupil(names[0]), 1)
    assert [done(Pupil(name)) for name in (*names[1:], "Zoe", None)] == [
        *([1] for _ in names[1:]),
        [],
        [],
    ]
    assert [path.parent for path in tmp_path.rglob("*.json")] == [stores.folder()]


@pytest.mark.parametrize(("pupil", "words"), [(7, "is a text"), ("a" * 101, "at most 100")])
def test_what_is_no_name_is_refused(pupil, words):
    with pytest.raises(tnb.UsageError, match=words):
        Pupil(pupil)


def test_a_pupil_types_a_name_and_downloads_the_work_so_far():
    pupil = Pupil()
    finish(pupil, 0)
    pupil.press("My work")
    pupil.press("Download for my teacher")
    assert (pupil.downloads, pupil.note[:14]) == ([], "Type your name")
    pupil.type("Ann <b>")
    today = date.today()
    assert pupil.widget.summary().splitlines()[:2] == [
        "Ann <b>",
        f"Dig (One, …): 1 of 3 lessons done, {today.day} {today:%b %Y}",
    ]
    assert "Ann <b>" not in pupil.markup
    pupil.press("Download for my teacher")
    assert (pupil.handed_in(), pupil.downloads[0][0]) == (
        ("Ann <b>", ["One"]),
        "ann_b-dig_one.json",
    )
    assert (done(Pupil("Ann <b>")), done(Pupil())) == ([0], [])


def test_work_without_a_name_stays_for_whoever_did_it():
    pupil = Pupil()
    finish(pupil, 0)
    pupil.type("Bo")
    pupil.press(NOT_MINE)
    finish(pupil, 2)
    ann = Pupil("Ann")
    assert done(ann) == []
    ann.press(MINE)
    assert [done(Pupil(name)) for name in ("Ann", "Bo", None)] == [[0], [2], []]


def test_a_corrected_name_takes_its_work_along():
    finish(Pupil("Ann"), 2)
    finish(Pupil("Anna"), 0)
    finish(Pupil("Anm", hint="Another course.", goal=lambda attempt: bool(attempt.moves)), 0)
    pupil = Pupil("Anm")
    finish(pupil, 1)
    pupil.type("Annabel")  # by way of two other pupils' names
    pupil.type("Ann")
    pupil.press("Download for my teacher")
    assert (pupil.downloads, pupil.notices[:22]) == ([], "Answer this first. Anm")
    pupil.press(SAME)
    assert pupil.handed_in() == ("Ann", ["Two", "Three"])
    assert [done(Pupil(name)) for name in ("Ann", "Anm", "Anna")] == [[1, 2], [], [0]]
    assert done(Pupil("Ann", goal=lambda attempt: bool(attempt.moves))) == [0]


@pytest.mark.parametrize("answers", [True, False])
def test_the_next_pupil_at_the_screen_starts_afresh(answers):
    pupil = Pupil("Ann")
    finish(pupil, 0)
    pupil.type("Bo")
    if answers:
        pupil.press(ANOTHER)
    finish(pupil, 1)
    assert (done(Pupil("Ann")), done(Pupil("Bo"))) == ([0], [1])
    pupil.type("Ann")
    assert (done(pupil), pupil.notices) == ([0], "")


def test_two_tabs_with_two_names():
    ann, bo, ann_again = Pupil("Ann"), Pupil("Bo"), Pupil("ann")
    for pupil, place in ((ann, 0), (bo, 1), (ann_again, 2)):
        finish(pupil, place)
    ann.widget.save("ann.json")
    assert list(tnb.collect(".").done) == [True, False, True]
    assert done(Pupil("Bo")) == [1]


def test_after_a_restart_the_course_asks_who_is_back():
    finish(Pupil("Ann"), 0)
    finish(Pupil("Bo"), 0, 1)
    pupil = Pupil()
    assert pupil.notices == "Who is learning? Bo Ann Someone else"
    pupil.press("Ann")
    assert (pupil.widget.place, done(pupil), pupil.notices) == (1, [0], "")


def test_a_hand_in_needs_no_folder_to_keep_progress_in():
    stores.folder().write_text("a file is in the way")
    pupil = Pupil()
    finish(pupil, 0)
    pupil.type("Ann")
    pupil.press("Download for my teacher")
    pupil.type("Bo")
    pupil.press(ANOTHER)
    assert (pupil.handed_in(), done(pupil)) == (("Ann", ["One"]), [])
    pupil.type("Ann")
    assert done(pupil) == [0]


def test_the_summary_counts_each_chapter():
    pupil = Person(tnb.learn([lesson("One"), lesson("Two", chapter="More")]))
    finish(pupil, 0)
    assert pupil.widget.summary().split("\n\n")[1:] == [
        "Basics: 1 of 1\n1. One: done unaided, first try",
        "More: 0 of 1\n2. Two: not done",
    ]


def test_saving_needs_a_name():
    with pytest.raises(tnb.UsageError, match="needs a name"):
        Pupil().widget.save("who.json")
    assert not Path("who.json").exists()


def test_a_damaged_record_is_set_aside():
    finish(Pupil("Ann"), 0)
    (path,) = stores.folder().glob("pupil-*.json")
    path.write_text(damaged := path.read_text()[:-5])
    finish(Pupil("Ann"), 1)
    assert [one.read_text() for one in stores.folder().glob("*.damaged")] == [damaged]
