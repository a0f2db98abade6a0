"""Making a table, and what a code opens."""

import subprocess
import sys
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.session.shared.seats import all_seated, move, play_out, sit
from treasures_nb.session.shared.codes import new_code, read_code
from treasures_nb.session.shared.hosting import find_seat, is_good_code, unfinished_tables

CODE = "k7qm-01ab-cdef-ghjk-mnpq"


def test_each_person_and_the_onlookers_get_a_code_of_their_own():
    codes = tnb.host("nobeard", seats=["Ann", tnb.greedy_bot, "Bo"])
    assert list(codes) == [0, 2]
    assert [find_seat(code, ".")[1] for code in (*codes.values(), codes.onlookers)] == [0, 2, None]


def test_codes_and_luck_do_not_follow_from_anything_known():
    same_seed = [tnb.host("nobeard", seed=1)[0] for _ in range(2)]
    assert same_seed[0][5:] != same_seed[1][5:]
    seeds = [sit(tnb.host("nobeard")[0]).match.seed for _ in range(3)]
    assert len(set(seeds)) == 3
    assert max(seeds) > 2**53
    secrets = [new_code("k7qm")[5:].replace("-", "") for _ in range(1000)]
    assert [len(set(letters)) for letters in zip(*secrets, strict=True)] == [32] * 16


@pytest.mark.parametrize(
    "pasted",
    [
        f"  {CODE}\r\n",
        CODE.upper(),
        f"“{CODE}”.",
        f"'{CODE}',",
        CODE.replace("-", ""),
        CODE.replace("-", " "),
        CODE.replace("-", "\N{EN DASH}"),
        CODE.replace("-", "-\n", 1),
        CODE.replace("01", "Ol"),
        CODE.replace("k7", "\ufeff\N{FULLWIDTH LATIN CAPITAL LETTER K}\u200b7"),
        f"Bo: {CODE}",
        f"1: '{CODE}'",
        f"http://127.0.0.1:8866/?token={'a1' * 24}&seat={CODE}",
    ],
)
def test_a_code_is_read_as_people_paste_it(pasted):
    assert read_code(pasted) == CODE


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ("", "not a code"),
        (CODE[:-1], "five groups of four"),
        (f"{CODE}a", "five groups of four"),
        ("../../../../etc/passwd", "not a code"),
        ("é" * 20, "not a code"),
        pytest.param(CODE * 100_000, "not a code", id="huge"),
        (f"{CODE} {CODE[::-1]}", "several codes"),
        ({0: CODE}, "not by all of a table's codes"),
        (0, r"such as codes\[0\], not by 0"),
    ],
)
def test_what_is_no_code_is_refused(wrong, words):
    with pytest.raises(tnb.UsageError, match=words):
        tnb.join(wrong)
    assert not is_good_code(wrong, ".")
    assert list(Path().iterdir()) == []


def test_a_wrong_code_learns_nothing_not_even_whether_the_table_exists(tmp_path):
    code = tnb.host("nobeard", folder="games")[0]
    assert is_good_code(code, tmp_path / "games")
    refusals = set()
    for wrong, folder in [
        (code[:-1] + ("0" if code[-1] != "0" else "1"), "games"),
        (("0" if code[0] != "0" else "1") + code[1:], "games"),
        (code, "."),
    ]:
        with pytest.raises(tnb.UsageError, match="opens no seat") as refusal:
            tnb.join(wrong, folder)
        refusals.add(str(refusal.value))
    assert len(refusals) == 1


def my_bot(view, rng):
    return view.legal_moves()[0]


class Unregistered(tnb.Nobeard):
    pass


@pytest.mark.parametrize(
    ("game", "arguments", "words"),
    [
        ("nobeard", {"seats": ["Ann", my_bot]}, "cannot hold the code of my_bot"),
        ("nobeard", {"seats": [tnb.easy_bot] * 2}, "at least one person"),
        ("nobeard", {"seats": "Ann"}, "Seats are a list"),
        ("nobeard", {"seats": ["Ann"]}, "2 to 6 players"),
        ("nobeard", {"turn_limt": 3}, "turn_limit"),
        ("nobeard", {"folder": None}, "A folder is given by its path"),
        (tnb.Nobeard(3), {"seats": ["Ann", "Bo"]}, "3 seats"),
        (Unregistered(), {}, r"tnb.register\(Unregistered\)"),
    ],
)
def test_a_table_that_could_not_be_played_is_not_made(game, arguments, words):
    with pytest.raises(tnb.UsageError, match=words):
        tnb.host(game, **arguments)
    assert list(Path().iterdir()) == []


def test_a_folder_that_cannot_be_used_is_named():
    Path("taken").touch()
    with pytest.raises(tnb.SaveError, match="taken: no table can be made in this folder"):
        tnb.host("nobeard", folder="taken")


@pytest.mark.parametrize("lacking", ["threads", "sqlite3"])
def test_a_python_in_the_browser_is_told_why_not(lacking, request, monkeypatch):
    if lacking == "threads":
        request.getfixturevalue("no_threads")
    else:
        monkeypatch.setitem(sys.modules, "sqlite3", None)
    for call in (lambda: tnb.host("nobeard"), lambda: tnb.join(CODE)):
        with pytest.raises(tnb.UsageError, match="needs threads, SQLite and a folder"):
            call()


@pytest.mark.slow
def test_both_names_load_without_what_pyodide_lacks():
    lack = "import sys; sys.modules.update(filelock=None, sqlite3=None)"
    code = f"{lack}; from treasures_nb import host, join; join('')"
    root = Path(tnb.__file__).parents[1]
    run = subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True, text=True)
    assert "UsageError: Play on several screens needs threads" in run.stderr


def test_a_pack_house_rules_and_a_position_travel_with_the_table():
    tnb.copy_pack("keepsakes", "mine.toml")
    pack = Path("mine.toml")
    pack.write_text(pack.read_text("utf-8").replace('name = "', 'name = "My ', 1), "utf-8")
    game = tnb.Keepsakes(pack=pack, hand_limit=9)
    assert game.pack != tnb.Keepsakes().pack
    position = tnb.Match(game, 5).state
    codes = tnb.host(position, ["Ann", "Bo"], folder="a folder? #1 100%")
    pack.unlink()
    match = sit(codes[1], "a folder? #1 100%").match
    assert (match.game, match.state, match.names) == (game, position, ("Ann", "Bo"))


def test_a_match_brings_its_past_and_none_of_its_future():
    match = tnb.Match(tnb.Nobeard(), 1, seats=["Ann", "Bo"])
    for _ in range(3):
        match.play(match.state.legal_moves()[0])
    match.undo()
    before = match.to_json()
    copy = sit(tnb.host(match)[0]).match
    assert (copy.moves, copy.names) == (match.moves, match.names)
    assert copy.seed != match.seed
    assert len(list(copy.root.lines())) == 1
    assert copy.step.children == []
    assert match.to_json() == before


def test_unfinished_tables_are_listed_with_their_codes_and_can_be_deleted():
    over = play_out(all_seated("Ann", "Bo"))
    with pytest.raises(tnb.UsageError, match="That game is over"):
        tnb.host(over)
    codes = tnb.host("nobeard", ["Cy", "Dee"])
    move(cy := sit(codes[0]))
    find_seat(tnb.host("nobeard")[0], ".")[0].file.write_text("spilt tea" * 100)
    good, damaged = sorted(unfinished_tables("."), key=lambda one: one.problem)
    assert (good.codes, good.codes.onlookers, good.match) == (codes, codes.onlookers, cy.match)
    assert "damaged" in damaged.problem
    for one in (good, damaged):
        one.table.delete()
    assert unfinished_tables(".") == unfinished_tables("nowhere") == []
    assert not is_good_code(codes[0], ".")
