"""The start screen, and nothing being lost."""

from pathlib import Path

import pytest

import treasures_nb as tnb
from tests.ui.person import Person, good_move, kept_matches, script, wait_for_bots
from treasures_nb.session import stores
from treasures_nb.ui.board.showing import spoken

GAME = "silver_and_gold"


def playing(**more):
    return Person(tnb.play(GAME, seats=["Ann", tnb.greedy_bot], seed=7, **more))


@pytest.mark.parametrize("name", tnb.GAMES)
def test_the_start_screen_starts_each_game(name):
    person = Person(tnb.play())
    assert person.widget.match is None
    person.send(on="action", action=["choose game", name])
    form = person.widget.start_screen.form
    form.players.value, form.seed.value = 3, " 12 "
    form.seats[0].name.value = "Ann"
    form.seats[2].kind.label = "Hard bot"
    person.press("Start")
    printed = {"any_time": True} if name == "treasure_quest" else {}
    assert person.widget.state == tnb.Match(tnb.GAMES[name](3, **printed), 12).state
    assert person.widget.match.seats == (
        ("Ann", None),
        ("Medium bot", "greedy"),
        ("Hard bot", "search"),
    )


def test_lots_can_give_either_player_the_first_seat():
    person, firsts = Person(tnb.play(GAME, seats=["Ann", "Bo"])), set()
    for seed in range(6):
        person.press("New game")
        form = person.widget.start_screen.form
        form.lots.value, form.seed.value = True, str(seed)
        person.press("Start")
        firsts.add(person.widget.match.names)
    assert firsts == {("Ann", "Bo"), ("Bo", "Ann")}


def test_a_mistake_on_the_start_screen_is_named_and_the_game_is_kept():
    person = playing(open_stack=True)
    match = person.widget.match
    person.press("New game")
    assert person.widget.start_screen.form.options["open_stack"].value
    person.widget.start_screen.form.seed.value = "lucky"
    person.press("Start")
    assert "A seed is a whole number, not 'lucky'." in spoken(person.markup)
    person.press("Back to the game")
    assert person.widget.match is match


def test_a_pack_beside_the_notebook_can_be_chosen():
    Path("box.toml").write_text('game = "silver_and_gold"\nname = "My box"')
    person = Person(tnb.play())
    person.widget.start_screen.form.pack.label = "box.toml"
    person.press("Start")
    assert person.widget.match.game.pack.name == "My box"


def test_scripted_play_writes_nothing(tmp_path):
    widget = playing().widget
    script(widget, good_move(widget))
    widget.match.play(good_move(widget))
    assert not list(tmp_path.iterdir())


def test_a_clicked_game_is_saved_after_every_move_and_can_be_resumed():
    stored = tnb.play()._repr_mimebundle_()
    person = playing()
    for _ in range(3):
        person.play()
        assert kept_matches() == [person.widget.match]
    later = Person(tnb.play())
    now = later.widget._repr_mimebundle_()
    assert all(now[kind] == stored[kind] for kind in ("text/plain", "image/svg+xml"))
    later.press("Resume")
    assert later.widget.match == person.widget.match
    later.play()
    assert later.widget.state.to_move == 0
    assert kept_matches() == [later.widget.match]


def test_a_folder_that_cannot_be_written_gives_a_notice_and_play_goes_on():
    stores.folder().write_text("a file is in the way")
    person = playing()
    person.play()
    before = person.widget.state
    person.play()
    assert person.widget.state != before
    assert "not saved automatically" in person.notices


def test_open_replaces_the_game_and_a_stand_in_plays_for_a_users_bot():
    def mine(view, rng):
        return view.legal_moves()[0]

    saved = tnb.play(GAME, seats=["Bo", mine], seed=3).match
    person = playing()
    person.send(saved.to_json().encode(), on="file", name="game.json")
    wait_for_bots()
    assert person.widget.match == saved
    assert "the medium bot plays for mine" in person.notices


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:500], "cut short"),
        (lambda text: '{"cells": []}', "not a treasures_nb save"),
        (lambda text: text.replace('"format_version": 1', '"format_version": 9'), "newer"),
        (lambda text: tnb.Match(tnb.Nobeard(), 1).to_json(), "a game of Nobeard"),
    ],
)
def test_a_bad_save_is_refused_and_the_game_on_screen_is_untouched(spoil, words):
    person = playing()
    match, state = person.widget.match, person.widget.state
    person.send(spoil(match.to_json()).encode(), on="file", name="bad.json")
    assert person.note.startswith("bad.json")
    assert words in person.note
    assert person.widget.match is match
    assert person.widget.state == state


def test_choosing_another_game_keeps_the_seed_and_the_lots():
    person = Person(tnb.play())
    form = person.widget.start_screen.form
    form.seed.value, form.lots.value = "12", True
    person.send(on="action", action=["choose game", "keepsakes"])
    assert person.widget.start_screen.form.lots.value
    person.press("Start")
    assert (person.widget.match.game.name, person.widget.match.seed) == ("keepsakes", 12)
