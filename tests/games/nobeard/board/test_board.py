"""Clicks and pictures that the conformance suite cannot know about."""

import re
from itertools import combinations

import pytest

import treasures_nb as tnb
from tests.games.nobeard.tables import (
    DIRECTIONS,
    MAP_19_10,
    MAP_20_10,
    MAP_21_12,
    MINE,
    largest,
    table,
)
from tests.games.playing import pointer_at, refusal
from treasures_nb.core.model.board import Setting
from treasures_nb.core.pointer import Pointer
from treasures_nb.core.teaching.attempt import Attempt, solved
from treasures_nb.games.nobeard.board import layout
from treasures_nb.testing import looks
from treasures_nb.ui.board.recent import setting_for


def pins(pointer):
    return [spot for spot in pointer.scene.spots if spot.live and spot.name.startswith("at ")]


def test_pick_turn_and_lay():
    pointer = pointer_at(table("rr/mg", "gm/mm rr/rr"), "card 0")
    assert not pins(pointer)
    assert "turn it" in pointer.view.game.board.prompt(pointer.view, pointer.selection)
    pointer.press("turn")
    assert [spot.name for spot in pins(pointer)] == ["at 0 1"]
    assert str(pointer.press("at 0 1")) == "lay mg/mm at 0, 1"
    pointer.press("card 0")
    assert pointer.selection is None


def test_a_card_that_fits_nowhere_says_so():
    spot = pointer_at(table("rr/mg", "gm/mm mm/mm")).scene.spot("card 1")
    assert not spot.live
    assert "fits nowhere" in spot.label


def test_a_wrong_spot_rings_the_symbols_that_clash():
    state = table("ggr/mmr/.mr", "gm/rm")
    pointer = pointer_at(state, "card 0")
    error = refusal(state, pointer.press("at 0 1"))
    assert {name: pointer.scene.spot(name).label for name in error.spots} == {
        "cell 0 1": "A mountain"
    }


@pytest.mark.parametrize(
    ("spot", "rule"), [("deck", "draw"), ("seat 1", "deal"), ("table", "overlap")]
)
def test_other_wrong_clicks_teach(spot, rule):
    with pytest.raises(tnb.IllegalMove) as caught:
        pointer_at(table("rr/mg", "gm/mm"), spot)
    assert caught.value.rule == rule


@pytest.mark.parametrize(
    ("grid", "words", "live"), [(MAP_19_10, "1 symbol to go", False), (MAP_20_10, "and win!", True)]
)
def test_the_goal_shows_how_near_it_is(grid, words, live):
    state = table(grid, "gm/mm")
    assert pointer_at(state).scene.spot("goal").live == live
    assert words in state.view(0).svg()


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_the_largest_maps_are_seen_whole_and_every_spot_is_large_and_apart(direction):
    state = largest(direction)
    pointer = pointer_at(state)
    cells = [spot.box for spot in pointer.scene.spots if spot.name.startswith("cell ")]
    assert len(cells) == len(state.view(0).map) > 85
    assert all(layout.MAP.grown(0.1).holds(box.right, box.bottom) for box in cells)
    assert all(layout.MAP.grown(0.1).holds(box.x, box.y) for box in cells)
    assert len(state.svg()) < 70_000
    checked = set()
    for move in state.legal_moves():
        pointer.selection = None
        *first, last = pointer.clicks_for(move)
        for name in first:
            looks.press_live(pointer, name)
        if pointer.selection not in checked:
            checked.add(pointer.selection)
            boxes = [spot.box for spot in pointer.scene.spots if spot.live]
            assert min(min(box.w, box.h) for box in boxes) >= 24
            assert not any(a.grown(-0.01).meets(b) for a, b in combinations(boxes, 2))
        assert looks.press_live(pointer, last) == move


@pytest.mark.slow
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_the_largest_maps_conform(direction):
    looks.check_pictures(largest(direction, 6))
    looks.check_clicks(largest(direction, 6))


def test_a_full_queue_under_the_deck_is_legible():
    cards = tnb.Nobeard().rules.cards
    looks.check_pictures(table("gr/mm", "gg/gg", under=cards[1:15], shown=[["gg/gg"]]))


def test_a_goal_that_is_more_than_met_reads_as_met():
    picture = table(MAP_21_12, "gm/mm").view(0).svg()
    assert ">over 20<" in picture
    assert ">over 10<" in picture


def lesson(title):
    return next(one for one in tnb.Nobeard.course() if one.title == title)


@pytest.mark.parametrize(("title", "lacking"), [("A dead end", [3, 4]), ("A tie", [3, 3])])
def test_a_dead_end_shows_how_short_each_seat_is(title, lacking):
    picture = solved(lesson(title)).view.svg()
    assert re.findall(r">(\d+) short<", picture) == list(map(str, lacking))


def test_the_rival_spoils_no_answer_to_the_first_puzzle():
    puzzle = lesson("Make room for the X")
    rules, answers = puzzle.position.game.rules, 0
    for move in puzzle.position.legal_moves():
        attempt = Attempt(puzzle, moves_allowed=2)
        attempt.play(move)
        spots = rules.goal_moves(puzzle.position.after(move).raw.chart, MINE)
        assert rules.goal_moves(attempt.state.raw.chart, MINE) == spots
        answers += bool(spots)
    assert answers


def tags(match, seat):
    picture = Pointer(match.state.view(seat), setting_for(match, seat)).scene
    return sum("just drawn" in spot.label for spot in picture.spots)


def test_drawn_cards_are_tagged_and_dealt_ones_are_not():
    match = tnb.Match(tnb.Nobeard(), seed=1)
    assert (tags(match, 0), tags(match, 1)) == (0, 0)
    match.play(match.state.legal_moves()[0])
    assert (tags(match, 0), tags(match, 1)) == (1, 0)


def test_all_the_cards_of_an_exchange_stay_tagged_while_the_rival_moves():
    match = tnb.Match(table("gg/gr", "gm/mm mm/mm mm/mr mm/rr", "gg/gg"), seed=1)
    match.play("exchange")
    match.play(match.state.legal_moves()[0])
    assert tags(match, 0) == 4


def test_places_are_spelled_as_the_view_spells_them():
    view = table("gr/mm", "gg/mm rr/rr").view(0)
    places = view.game.board.places(view)
    assert {*view.counts, *view.hand, "cell -1 -1", "cell 2 2", "under"} <= places.keys()
    assert (
        pointer_at(table("gr/mm", "gg/mm rr/rr")).scene.hit(*places["rr/rr"].centre).name
        == "card 1"
    )
    assert "gg/mm" not in table("gr/mm", "gg/mm", "").view(1).place_names()


def test_the_counters_say_that_they_leave_out_the_goal_card():
    state = table(MAP_20_10, "mm/mm")
    won = state.after(state.legal_moves()[0])
    said = [
        sum("not counting the goal card" in spot.label for spot in scene.spots)
        for scene in (
            one.game.board.picture(one.view(0), None, Setting(("Ann", "Bo")))
            for one in (state, won)
        )
    ]
    assert said == [0, 3]
