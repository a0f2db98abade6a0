"""Clicks on the Treasure Quest board that the conformance suite does not pin down."""

from cmath import phase
from math import radians

import pytest

import treasures_nb as tnb
from tests.games.playing import NAMES, play, pointer_at
from tests.games.treasure_quest.tables import ALL, at, sending_to
from treasures_nb.games.treasure_quest.board import art, layout
from treasures_nb.games.treasure_quest.engine.risk import percent
from treasures_nb.testing import looks

CARDS = [["escape", "go directly"]]


def clicked(state, *spots):
    mouse = pointer_at(state)
    return [mouse.press(spot) for spot in spots][-1]


@pytest.mark.parametrize(
    ("state", "spots", "move"),
    [
        (at("square 7"), ["dice"], "roll"),
        (at("square 28", step="supply space"), ["square 28"], "buy rope"),
        (at("square 7"), ["cave", "cave"], "travel to cave"),
        (at("square 7", cards=CARDS), ["cave", "cave"], "go directly to cave"),
        (at("square 7"), ["key 0", "key 0"], "sell key"),
        (at("time warp", 3, rivals=["cave 2"], step="time warp"), ["cave 2"], "warp with seat 1"),
    ],
)
def test_choices_are_made_on_the_board(state, spots, move):
    assert str(clicked(state, *spots)) == move
    assert len(spots) == 1 or clicked(state, spots[0]) is None  # one stray click spends nothing


@pytest.mark.parametrize(
    ("state", "spot", "rule"),
    [
        (at("square 7", gold=[3]), "cave", "buy-corner"),
        (at("square 7"), "cave 1", "enter"),
        (at("cave", treasures=[["cave"]]), "go in", "enter"),
        (at("cave 6"), "cave 2", "adventure"),
        (at("square 7"), "lives 0", "sell"),
        (at("square 7"), "key 1", "trading-post"),
        (at("square 7", cards=CARDS), "escape 0", "kept-cards"),
        (at("rope", step="supply space", gold=[1]), "buy", "supply-space"),
    ],
)
def test_a_wrong_click_names_its_rule(state, spot, rule):
    with pytest.raises(tnb.IllegalMove) as refusal:
        state.after(clicked(state, spot))
    assert refusal.value.rule == rule


def test_an_entrance_shows_the_odds_without_hovering():
    state = at("jungle", lives=[1], supplies=[["rope"]])
    risk, picture = state.view(0).risk("jungle"), state.svg()
    assert f"Go in: {percent(risk.treasure)}" in picture
    assert f"{percent(risk.harm)} to lose a life" in picture
    assert f"{percent(risk.out)} game over" in picture


@pytest.mark.parametrize(
    ("state", "steps", "words"),
    [
        (at("square 21"), ["roll", "dice 3 4"], "Ann rolled 3 and 4"),
        (at("square 21"), ["roll", "dice 3 4", "pass"], "Ann rolled 3 and 4"),
        (at("square 6"), ["roll", "dice 3 3"], "Ann rolled 3 and 3"),
        (at("square 7"), ["roll", "dice 2 2"], "Ann rolled 2 and 2"),
        (at("cave 1", 3), ["roll", "die 1"], "Ann rolled 1"),
        (at("jungle 1", 3, lives=[0]), ["roll", "die 2"], "Ann rolled 2"),
    ],
)
def test_the_last_roll_says_who_made_it(state, steps, words):
    recent = play(state, *steps[:-1]).events(steps[-1], NAMES)
    assert pointer_at(play(state, *steps), recent=recent).scene.spot("last roll").label == words


def test_no_die_shows_pips_before_a_roll():
    scene = pointer_at(at("jungle")).scene
    assert scene.spot("last roll") is None
    assert repr(art.UNROLLED) in repr(scene.shapes)
    assert not any(repr(art.die(pips)) in repr(scene.shapes) for pips in range(1, 7))


@pytest.mark.parametrize("players", [2, 3])
def test_the_list_of_needs_shows_while_there_is_room(players):
    assert "Ocean asks" in at("square 7", players).svg()


def test_a_space_tells_its_story_and_a_drawn_card_is_shown():
    chest = at("chest", step="chest")
    scene = pointer_at(chest.after("draw reward"), recent=chest.events("draw reward")).scene
    assert "Quicksand" in scene.spot("jungle 8").label
    assert scene.spot("chest").label == "Ann drew Reward: Go to Five Gold"


@pytest.mark.slow
@pytest.mark.parametrize(
    "state",
    [
        at("cave", 4, cards=CARDS, treasures=[["ocean"]], dice=[1, 2]),
        at("cave 6", cards=CARDS),
        at("provision store", step="provision store", gold=[1], cards=CARDS),
        at("trading post", step="trading post", supplies=[["rope", "arrows"]], cards=CARDS),
        at("cave 4", step="secret passage", supplies=[["map"]], cards=CARDS),
        at("cave 2", step="cards", cards=CARDS),
        at("go directly", step="go directly", treasures=[ALL[:2]]),
        at("time warp", 4, rivals=["cave 2", "cave 2", "time warp"], step="time warp"),
        play(at("ocean 1", headings=["either"]), "roll", "die 6"),
        play(at("square 42", treasures=[ALL], cards=CARDS), "roll", "dice 3 4"),
        play(at("jungle 1", lives=[0], out=[False, True]), "roll", "die 2"),
    ],
    ids=lambda state: state.view(0).step,
)
def test_every_question_can_be_read_and_clicked(state):
    looks.check_pictures(state)
    looks.check_clicks(state)


def test_one_turn_and_one_card_are_spoken_in_the_singular():
    scene = pointer_at(at("square 7", pack=sending_to("map room"))).scene
    assert scene.spot("player 0").label == "Ann has had 1 turn"
    assert "The chest holds 1 card" in [spot.label for spot in scene.spots]


def test_a_piece_never_stands_on_the_trail_between_two_spaces():
    atlas = tnb.TreasureQuest().rules.atlas
    boxes = layout.boxes_of(atlas)
    for place in (place for trail in atlas.trails for place in trail[1:]):
        neighbours = {atlas.inward(place, 1), atlas.outward(place, 1)[0]} - {place}
        here = complex(*boxes[place].centre)
        aside = complex(*layout.beside(place, neighbours, boxes)) - here
        for other in neighbours:
            assert abs(phase(aside / (complex(*boxes[other].centre) - here))) > radians(50)
