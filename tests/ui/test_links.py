"""A link on a page without code leads straight to a board or a lesson."""

import json

import pytest

import treasures_nb as tnb
from tests.ui.person import Person, another_kernel, kept_files
from treasures_nb.ui.links import open_link


def left_after_a_move(game):
    person = Person(open_link(f"play={game}"))
    person.play()
    person.widget.close()
    return person.widget.match


def test_play_seats_you_against_the_easy_bot_with_every_game_behind_it():
    person = Person(open_link("?token=abc&play=silver_and_gold"))
    assert type(person.widget.match.game) is tnb.SilverAndGold
    assert [seat.bot for seat in person.widget.match.seats] == [None, "easy"]
    assert person.notices == ""
    person.press("New game")
    assert all(game.tagline[:12] in person.markup for game in tnb.GAMES.values())


def test_play_takes_the_options_that_the_start_screen_suggests():
    assert open_link("play=treasure_quest").match.game == tnb.TreasureQuest(any_time=True)


def test_a_reload_goes_on_with_the_same_game_in_the_same_file():
    left = left_after_a_move("silver_and_gold")
    with another_kernel():
        assert Person(open_link("play=nobeard")).notices == ""
        person = Person(open_link("play=silver_and_gold"))
        assert person.widget.match == left
        assert person.notices.startswith("You left this game on")
        person.play()
    assert [tnb.Match.load(path) for path in kept_files()] == [person.widget.match]


def test_a_kept_game_that_cannot_be_replayed_is_left_alone():
    left_after_a_move("silver_and_gold")
    (path,) = kept_files()
    save = json.loads(path.read_text())
    path.write_text(damaged := json.dumps(save | {"moves": ["no such move"]}))
    with another_kernel():
        person = Person(open_link("play=silver_and_gold"))
        assert "cannot be opened" in person.notices
        person.play()
    assert path.read_text() == damaged


def test_learn_opens_the_first_lesson_and_leads_to_the_start_screen():
    person = Person(open_link("learn=keepsakes"))
    assert f"1. {tnb.Keepsakes.course()[0].title}" in person.markup
    person.press("Start screen")
    assert "Choose a game" in person.markup


@pytest.mark.parametrize(("query", "trouble"), [("", ""), ("play=<b>chess", "&lt;b&gt;chess")])
def test_any_other_link_opens_the_start_screen(query, trouble):
    start = open_link(query).start_screen
    assert trouble in start.trouble.value
    assert bool(trouble) == bool(start.trouble.value)
