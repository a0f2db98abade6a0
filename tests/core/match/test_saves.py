"""Saves keep everything, and a bad one is refused with its cause."""

import errno
import json
import os
from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig, DigRules, Spade, match_after
from treasures_nb.core import limits
from treasures_nb.core.match.seats import Seat

COMMENT = 'Très bien: <b>"A & B"</b>\n李\u2028'


@pytest.fixture
def match():
    """Two variations, one inside the other, with the present inside the deeper one."""
    match = match_after(*["dig"] * 5, seats=["Zoë 李", Seat("Robo", "greedy")])
    match.annotate(match.root, "The start.")
    step = match.root
    for move in ("dig", "find 5", "dig", "find 5", "dig"):
        step = match.grow(step, move)
    match.go_to(match.grow(step.parent, "bank 5"))
    match.annotate(match.step, COMMENT)
    return match


def tree(match):
    return [[(step.text, step.comment) for step in line] for line in match.root.lines()]


def edited(match, **changes):
    return json.dumps(json.loads(match.to_json()) | changes)


def test_variations_comments_seats_and_the_present_survive(match, tmp_path):
    match.save(tmp_path / "game.json")
    loaded = tnb.Match.load(tmp_path / "game.json")
    assert len(tree(match)) == 3
    assert tree(loaded) == tree(match)
    assert (loaded.state, loaded.step.comment) == (match.state, COMMENT)
    assert loaded.seats == (("Zoë 李", None), ("Robo", "greedy"))
    assert not loaded.notice


def test_a_loaded_game_goes_on_with_the_same_luck():
    match = match_after("dig", "dig")
    loaded = tnb.Match.from_json(match.to_json())
    for one in (match, loaded) * 5:
        one.play("dig")
    assert loaded.moves == match.moves


def test_a_save_needs_neither_its_packs_file_nor_a_usual_start(tmp_path):
    box = tmp_path / "box.toml"
    box.write_text('game = "dig"\ncoins = [{ value = 7, copies = 9 }]')
    match = tnb.Match(Dig(pack=box).position(hands=[[7], []], turn=2), seed=1)
    match.play("bank 7")
    box.unlink()
    loaded = tnb.Match.from_json(match.to_json())
    assert (loaded.root.state, loaded.state) == (match.root.state, match.state)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_save_survives_an_editor(encoding):
    match = match_after("dig", seats=["Zoë", "Bo"])
    assert tnb.Match.from_json(match.to_json().replace("\n", "\r\n").encode(encoding)) == match


def test_half_a_character_in_a_name_or_comment_does_not_stop_saving(tmp_path):
    match = match_after(seats=["A\ud83d", "Bo"])
    match.annotate(match.step, "\udc00")
    match.save(tmp_path / "game.json")
    assert tnb.Match.load(tmp_path / "game.json") == match


def test_after_a_rule_fix_the_last_position_opens_with_a_notice(match, monkeypatch):
    text, final = match.to_json(), match.state
    monkeypatch.setattr(Dig, "rules_version", 2)
    assert not tnb.Match.from_json(text).notice
    monkeypatch.setattr(DigRules, "moves", lambda self, at: (Spade(),))
    loaded = tnb.Match.from_json(text)
    assert "have been corrected" in loaded.notice
    assert (loaded.state, loaded.moves, loaded.seats) == (final, (), match.seats)
    loaded.play("dig")
    assert tnb.Match.from_json(loaded.to_json()) == loaded


def test_a_save_cut_short_anywhere_is_refused(match):
    data = match.to_json().encode().rstrip()
    for end in range(len(data)):
        with pytest.raises(tnb.SaveError, match="cut short" if end > 40 else None):
            tnb.Match.from_json(data[:end])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "the file is empty"),
        (b'game = "dig"', "not JSON"),
        (b"[1, 2]", "not a treasures_nb save"),
        (b'{"cells": [], "nbformat": 4}', "not a treasures_nb save"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ],
)
def test_a_foreign_file_is_refused(data, words):
    with pytest.raises(tnb.SaveError, match=rf"^other\.json: .*{words}"):
        tnb.Match.from_json(data, "other.json")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"format_version": 3, "novelty": 1}, "newer treasures_nb. Upgrade"),
        ({"rules_version": 2}, "newer treasures_nb. Upgrade"),
        ({"format_version": 0}, "format_version: there is no 0"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"options": {"players": 3}}, "seats: there are 2. Expected 3"),
        ({"options": {"pack": "box.toml"}}, "'pack' is no option"),
        ({"seed": "7"}, "seed: '7' does not fit"),
        ({"moves": ["dig", "find 1", "bank 2"]}, "move 3, 'bank 2': You hold no 2"),
        ({"moves": ["dance"]}, "move 1, 'dance'"),
        ({"at": 1}, "lead to another position"),
        ({"at": 99}, "at: there is no step 99"),
        ({"position": {"hands": [[9], []]}}, "position: The box has no such coins"),
        ({"variations": [{"after": 0, "moves": ["dig"]}]}, "played twice"),
        ({"comments": [{"at": 99, "text": "?"}]}, "comments: there is no step 99"),
        ({"pack": {"game": "dig", "name": "x", "coins": [{"value": 0}]}}, "pack, coins 1, value"),
    ],
)
def test_an_inconsistent_or_newer_save_is_refused(match, changes, words):
    with pytest.raises(tnb.SaveError, match=words):
        tnb.Match.from_json(edited(match, **changes))


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("owner", "name", "stand_in", "kind", "words"),
    [
        (os, "fsync", disk_full, tnb.SaveError, "no space left"),
        (Path, "replace", disk_full, tnb.SaveError, "no space left"),
        (os, "fsync", interrupt, KeyboardInterrupt, None),
        (os, "access", lambda *_: False, tnb.SaveError, "read-only"),
        (limits, "SAVE_BYTES", 100, tnb.SaveError, "too big"),
    ],
)
def test_a_failed_save_leaves_the_old_file_whole(
    match, tmp_path, monkeypatch, owner, name, stand_in, kind, words
):
    path = tmp_path / "game.json"
    path.write_text("the old game")
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, stand_in)
        with pytest.raises(kind, match=words):
            match.save(path)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "the old game"


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_saving_again_keeps_a_link_and_the_files_mode(match, tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(0o600)
    link.symlink_to(real)
    match.save(link)
    assert link.is_symlink()
    assert real.stat().st_mode & 0o777 == 0o600
    assert tnb.Match.load(real) == match


@pytest.mark.parametrize("name", ["", "nowhere/game.json", "a\0b", "x" * 5000], ids=len)
def test_a_path_that_cannot_be_a_file_is_refused(match, tmp_path, name):
    with pytest.raises(tnb.SaveError, match="cannot be written"):
        match.save(tmp_path / name)
    with pytest.raises(tnb.SaveError, match="cannot be read"):
        tnb.Match.load(tmp_path / name)


@pytest.mark.parametrize("call", [tnb.Match.load, tnb.Match.from_json, match_after().save])
def test_what_is_no_path_or_text_is_refused(call):
    with pytest.raises(tnb.UsageError, match="not None"):
        call(None)


@pytest.mark.parametrize("seed", [2**63 - 1, -(2**63) + 1, 2**53 + 1, 10**18])
def test_a_long_seed_stays_exact(seed):
    match = match_after("dig", seed=seed)
    assert json.loads(match.to_json())["seed"] == seed
    assert tnb.Match.from_json(match.to_json()).seed == seed


def test_fresh_seeds_use_63_bits_and_survive_a_save():
    matches = [tnb.Match(Dig()) for _ in range(64)]
    assert max(match.seed for match in matches).bit_length() == 63
    assert all(tnb.Match.from_json(match.to_json()).seed == match.seed for match in matches)


@pytest.mark.parametrize("rounded", [1.0, 1.2345678901234568e18])
def test_a_seed_written_as_a_float_is_refused(match, rounded):
    with pytest.raises(tnb.SaveError, match=r"seed: .* Expected a whole number"):
        tnb.Match.from_json(edited(match, seed=rounded))


def test_an_older_save_with_equal_names_opens_with_them_numbered(match):
    loaded = tnb.Match.from_json(edited(match, seats=[{"name": "Sam"}, {"name": "Sam"}]))
    assert (loaded.names, loaded.moves) == (("Sam 1", "Sam 2"), match.moves)


def test_a_save_copied_with_its_code_fence_opens(match):
    match.annotate(match.root, "Try:\n```\ndig\n```")
    assert tnb.Match.from_json(f"```json\n{match.to_json()}```\n") == match
