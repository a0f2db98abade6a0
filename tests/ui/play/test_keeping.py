"""Nothing that a person did is lost."""

import errno
import io
import os
import re
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.ui.explorer.analyst import Analyst
from tests.ui.person import (
    Person,
    another_kernel,
    good_move,
    kept_files,
    kept_matches,
    resumed,
    wait_for_bots,
)
from treasures_nb.session import stores

GAME = "silver_and_gold"


def opened(bot=tnb.greedy_bot, seed=7):
    return Person(tnb.play(GAME, seats=["Ann", bot], seed=seed))


def left_after(moves, **how):
    person = opened(**how)
    for _ in range(moves):
        person.play()
    person.widget.close()
    return person.widget.match


def troubles(person):
    """The notices, but for a tip about a rule."""
    return re.sub(r"New rule: .*? No tips", "", person.notices).strip()


def another_move(widget):
    return next(move for move in widget.state.legal_moves() if move != good_move(widget))


def test_two_boards_in_one_kernel_share_a_resumed_game():
    left_after(2)
    first, second = resumed(), resumed()
    for person in (first, first, second):
        person.play()
    assert first.widget.match is second.widget.match
    assert kept_matches() == [first.widget.match]
    assert (troubles(first), troubles(second)) == ("", "")


def test_two_kernels_keep_both_lines_and_say_so():
    left_after(2)
    first = resumed()
    with another_kernel():
        second = resumed()
    for _ in range(3):
        first.play()
    second.play(another_move(second.widget))
    assert "Both lines are kept" in second.notices
    second.press("OK")
    second.press("Explore")
    assert second.notices == ""
    second.press("Back to the game")
    for person in (first, second):
        person.play()
        assert person.widget.match in kept_matches()
    assert len(kept_files()) == 2


def test_resume_gives_what_another_kernel_has_played_since():
    stale = opened()
    stale.play()
    with another_kernel():
        other = resumed()
    other.play()
    assert resumed().widget.match == other.widget.match != stale.widget.match


@pytest.mark.parametrize("buttons", [["Undo"], ["Undo", "Undo", "Redo"]])
def test_undo_and_redo_after_resume_are_kept(buttons):
    before = left_after(3)
    person = resumed()
    for words in buttons:
        person.press(words)
        assert kept_matches() == [person.widget.match] != [before]


@pytest.mark.parametrize("where", ["a new game", "a resumed game", "its own cell"])
def test_the_explorer_writes_each_change_as_it_is_made(where):
    if where == "a resumed game":
        left_after(1)
    match = tnb.Match(tnb.SilverAndGold(), 7)
    widget = resumed().widget if where == "a resumed game" else opened().widget
    person = Analyst(tnb.explore(match) if where == "its own cell" else widget)
    if person.widget is widget:
        person.press("Explore")
    explorer = person.widget.front
    person.fill(f"Comment on step {explorer.step}", "Bolder")
    assert [one.step.comment for one in kept_matches()] == ["Bolder"]
    person.play(another_move(explorer))
    assert [len(one.step.children) for one in kept_matches()] == [1]
    person.choose(person.elements(**{"aria-label": "Delete"})[0])
    person.click("Delete")
    assert [len(one.step.children) for one in kept_matches()] == [0]


def test_an_explorer_that_only_code_has_touched_writes_nothing(tmp_path):
    explorer = Person(tnb.explore(tnb.Match(tnb.SilverAndGold(), 7))).widget
    explorer.comment("Bolder")
    explorer.play(good_move(explorer))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("seed", [7, None])
def test_running_the_cell_again_offers_the_game_with_its_own_bot(seed):
    def mine(view, rng):
        asked.append(view)
        return view.legal_moves()[0]

    asked = []
    with another_kernel():
        match = left_after(3, bot=mine, seed=seed)
    person = opened(mine, seed)
    assert person.notices.startswith("You left a game of Ann and mine in turn ")
    person.press("Resume it")
    assert (person.widget.match, person.notices) == (match, "")
    asked.clear()
    while person.widget.state.turns[1] < match.state.turns[1] + 2:
        person.play()
    assert asked
    assert kept_matches() == [person.widget.match]


def test_the_cells_own_game_and_a_later_one_are_offered_and_playing_on_keeps_them():
    own = left_after(2)
    later = left_after(2, seed=8)
    os.utime(next(path for path in kept_files() if tnb.Match.load(path) == own), (0, 0))
    assert Person(tnb.play("nobeard")).notices == ""
    assert Person(tnb.play(own.state, seats=["Ann", tnb.greedy_bot], seed=7)).notices == ""
    for place, match in enumerate([later, own]):
        person = opened()
        assert person.notices.count("Resume it") == 2
        person.send(on="action", action=["resume", place])
        assert person.widget.match == match
        person.widget.close()
    person = opened()
    person.play(another_move(person.widget))
    assert len(kept_files()) == 3


def test_a_game_that_another_board_shows_is_not_offered_to_a_different_cell():
    opened().play()
    assert opened(seed=8).notices == ""


@pytest.mark.parametrize("buttons", [[], ["Give the seat to the medium bot"]])
def test_a_resumed_game_plays_the_bot_that_the_cell_has_now(buttons):
    def broken(view, rng):
        raise ValueError

    def mended(view, rng):
        return view.legal_moves()[0]

    mended.__name__ = broken.__name__
    first = opened(broken)
    first.play()
    for words in buttons:
        first.press(words)
    wait_for_bots()
    second = opened(mended)
    second.press("Resume it")
    wait_for_bots()
    assert second.widget.playing.session.bots == [None, mended]
    assert (second.widget.state.to_move, second.note) == (0, "")


def test_a_folder_that_works_again_gets_the_game_before_it_is_left():
    stores.folder().write_text("a file is in the way")
    person = opened()
    person.play()
    stores.folder().unlink()
    person.press("New game")
    assert (kept_matches(), person.notices) == ([person.widget.match], "")


def test_an_explorers_cell_run_again_offers_what_was_added():
    def explored():
        return Analyst(tnb.explore(tnb.Match(tnb.SilverAndGold(), 7)))

    first = explored()
    first.fill(f"Comment on step {first.widget.step}", "Bolder")
    first.widget.close()
    second = explored()
    second.press("Open it")
    assert second.widget.front.match.step.comment == "Bolder"


def refuse_the_folder(monkeypatch, code, *functions):
    """As the system would. Permissions would not stop root, who runs the tests in a container."""

    def refusing(real):
        def call(path, *more, **how):
            if stores.FOLDER in str(path):
                raise OSError(code, os.strerror(code), str(path))
            return real(path, *more, **how)

        return call

    for owner, name in functions:
        monkeypatch.setattr(owner, name, refusing(getattr(owner, name)))


def test_play_goes_on_with_a_folder_that_cannot_be_read(monkeypatch):
    left_after(1)
    reads = [(os, "stat"), (os, "listdir"), (os, "scandir"), (os, "open"), (io, "open")]
    with monkeypatch.context() as patch:
        refuse_the_folder(patch, errno.EACCES, *reads)
        assert "cannot be read (permission denied)" in Person(tnb.play()).markup
        person = opened()
        for _ in range(2):
            person.play()
            assert person.widget.state.to_move == 0
        assert "not saved automatically" in person.notices
        assert "(permission denied)" in person.notices
    person.play()
    assert troubles(person) == ""
    assert person.widget.match in kept_matches()


def test_a_read_only_folder_is_given_as_the_cause(monkeypatch):
    refuse_the_folder(monkeypatch, errno.EROFS, (os, "mkdir"))
    person = opened()
    person.play()
    assert "cannot be written (read-only file system)" in person.notices


def test_the_drafts_of_killed_writes_are_cleared_away():
    stores.folder().mkdir()
    drafts = [place / ".0123456789abcdef.draft" for place in (stores.folder(), Path())]
    for file in (*drafts, Path("my.draft")):
        file.write_text("{")
    person = opened()
    person.play()
    person.widget.match.save("game.json")
    assert [draft.exists() for draft in drafts] == [False, True]  # that one may be in the writing
    for file in (drafts[1], Path("my.draft")):
        os.utime(file, (0, 0))
    person.widget.match.save("game.json")
    assert (drafts[1].exists(), Path("my.draft").exists()) == (False, True)


def test_a_move_is_saved_even_if_its_picture_fails(monkeypatch):
    person = opened()
    person.widget.observe(lambda _: 1 / 0, "state")
    person.play()
    wait_for_bots()
    assert "ZeroDivisionError" in person.note
    assert kept_matches() == [person.widget.match]
