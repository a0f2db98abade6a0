"""The start screen lists every kept game, and only a person deletes one."""

import shutil
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.ui.person import Person, good_move, kept_files, kept_matches, resumed
from treasures_nb.session import stores
from treasures_nb.ui.board.showing import spoken

GAME = "silver_and_gold"
RELEASED = Path(__file__).parents[2] / "released/fixtures/kept_by_0.1.0"


def left_after_a_move(source=GAME, **how):
    person = Person(tnb.play(source, **{"seats": ["Ann", "Bo"], **how}))
    person.play()
    person.widget.close()
    return person.widget.match


def rows(person):
    table = person.widget.start_screen.kept.pane.value
    return [spoken(row.replace("><", "> <")) for row in table.split("<tr>")[2:]]


def test_a_row_names_the_game_the_seats_the_date_and_the_turn():
    left_after_a_move(seats=["<b>Ann", tnb.greedy_bot], seed=7)
    (row,) = rows(Person(tnb.play()))
    assert row.startswith("Silver & Gold <b>Ann, Medium bot ")
    assert row.endswith(" 1 Resume Explore Delete")
    assert row.count(":") == 1


@pytest.mark.slow
def test_no_number_of_practice_boards_or_finished_games_costs_a_real_one():
    real = left_after_a_move(seed=7)
    finished = tnb.play(GAME, seats=["Ann", "Bo"], seed=1)
    while not finished.state.is_over:
        finished.match.play(good_move(finished))
    for number in range(25):
        finished.match.save(stores.folder() / f"game-{number}.json")
        left_after_a_move(real.state, seed=number)
    person = Person(tnb.play())
    assert ["Resume" in row for row in rows(person)] == [True] + [False] * 25
    person.press("Show 25 practice boards")
    assert person.markup.count(">Resume<") == 26
    assert resumed().widget.match == real


def test_delete_asks_first():
    left_after_a_move()
    person = Person(tnb.play())
    person.press("Delete")
    person.press("Keep it")
    assert len(kept_files()) == 1
    person.press("Delete")
    person.press("Delete for good")
    assert (kept_files(), rows(person)) == ([], [])


def test_a_kept_game_can_be_explored_and_what_is_added_is_kept():
    match = left_after_a_move()
    person = Person(tnb.play())
    person.press("Explore")
    assert person.widget.front.match == match
    person.widget.front.comment("Next time the green one")
    assert [one.step.comment for one in kept_matches()] == ["Next time the green one"]


@pytest.mark.parametrize("content", [b"{", b"", b"\xff\x00\x01", b'{"game": "nobeard"}'])
def test_a_damaged_file_is_named_and_left_alone(content):
    stores.folder().mkdir()
    (stores.folder() / "game-00.json").write_bytes(content)
    left_after_a_move()
    whole, damaged = rows(Person(tnb.play()))
    assert ("Resume" in whole, "Resume" in damaged) == (True, False)
    assert damaged.startswith("Cannot be opened")
    assert (stores.folder() / "game-00.json").read_bytes() == content


@pytest.mark.parametrize("name", tnb.GAMES)
def test_what_the_first_release_kept_is_resumed_whole_and_in_place(name):
    shutil.copytree(RELEASED, stores.folder())
    (before,) = [match for match in kept_matches() if match.game.name == name]
    person = Person(getattr(tnb, f"{tnb.GAMES[name].__name__}Widget")())
    person.press("New game")
    assert len(rows(person)) == 1
    person.press("Resume")
    assert person.widget.match == before
    person.play()
    assert person.widget.match in kept_matches()
    assert len(kept_files()) == 4
