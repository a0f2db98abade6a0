"""The facts that each step tells, and the words that players read."""

import re

import pytest

import treasures_nb as tnb
from tests.games import telling
from tests.games.nobeard.tables import GAME, MAP_20_10, MINE, table
from tests.games.playing import refusal
from tests.games.telling import facts, read, whole_game
from treasures_nb.games.nobeard.engine.words import face_in_words

GAMES = [GAME, tnb.Nobeard(6, turn_limit=3), tnb.Nobeard(3, pack="three-cell")]
every_game = pytest.mark.parametrize("game", GAMES, ids=repr)
CODE = re.compile(r"[grmx.]/[grmx.]|\b[grmx]{2,4}\b|-?\d+, -?\d+(?! [a-z])", re.IGNORECASE)


@every_game
def test_every_step_is_told_to_everyone(game):
    telling.check_every_step_is_told(game)


@every_game
def test_places_lie_where_the_picture_has_them(game):
    telling.check_places_lie_on_their_spots(game)


@every_game
def test_only_the_empty_deck_is_told_without_a_kind(game):
    events = [event for state, move, _ in whole_game(game) for event in state.events(move)]
    assert {event.text for event in events if event.kind == "noted"} <= {"The deck is now empty."}


@every_game
def test_the_facts_add_up_to_the_map(game):
    steps = whole_game(game)
    events = [event for state, move, _ in steps for event in state.events(move)]
    added = sum(event.amount or 0 for event in events if event.kind == "placed")
    assert added == len(steps[-1][2].view(None).map)
    assert events[-1].kind == "ended"


@every_game
def test_players_read_no_face_code_and_no_coordinates(game):
    assert all(map(CODE.search, ["lay GG/GG", "a card at 5, -4", "holds GRM"]))
    telling.check_players_never_read(CODE, game)


@every_game
def test_no_two_moves_or_outcomes_read_alike(game):
    telling.check_no_two_offers_read_alike(game)


@pytest.mark.parametrize("move", ["lay mm/mm at 0, 0", "lay gg/rm at 0, 0", "exchange", "pass"])
def test_a_typed_move_is_refused_in_words_too(move):
    assert not CODE.search(refusal(table("gg/rm", "gg/mr"), move).sentence)


def test_a_card_is_turned_and_placed():
    assert facts(table("rr/mg", "gm/mm").events("lay mg/mm at 0, 1")) == [
        ("chose", "mg/mm", 1, ()),
        ("placed", "gm/mm", 2, ("cell 0 1", "cell 1 1", "cell 0 2", "cell 1 2")),
    ]


def test_only_the_seat_that_draws_reads_which_card():
    state = table("gr/mm", "gr/mm").after("lay gr/mm at 0, 0")
    assert facts(read(state, "draw gg/gg", 0)) == [("drew", "gg/gg", None, ("deck", "seat 0"))]
    for other in (1, None):
        assert facts(read(state, "draw gg/gg", other)) == [("drew", None, None, ("deck", "seat 0"))]


def test_only_its_holder_reads_which_goal():
    start, deal = GAME.start(), f"deal {MINE}"
    assert facts(read(start, deal, 0)) == [("gained", MINE, None, ("seat 0",))]
    assert facts(read(start, deal, 1)) == [("gained", None, None, ("seat 0",))]


def test_an_exchange_discards_and_draws_known_cards_for_all_to_read():
    state = table("gg/gr", "mm/mm", "gg/gg", deck=[])
    assert facts(read(state, "exchange", None)) == [
        ("discarded", None, 1, ("seat 0", "under")),
        ("drew", "mm/mm", None, ("under", "seat 0")),
    ]


def test_a_pass_and_a_win():
    passing = table("gg/gr", "", "gg/gg", deck=[])
    assert facts(passing.events("pass")) == [("passed", None, None, ("seat 0",))]
    events = table(MAP_20_10, "").events("goal gg/rx at 5, 5")
    assert [(event.kind, event.thing) for event in events] == [
        ("placed", MINE),
        ("ended", "goal laid"),
    ]


@pytest.mark.parametrize(
    ("face", "words"),
    [
        ("gr/mm", "a grove and a river above 2 mountains"),
        ("gg/rx", "2 groves above a river and a red X"),
        ("g./rm", "a grove and a gap above a river and a mountain"),
        ("grg", "a grove, a river and a grove"),
    ],
)
def test_a_face_is_read_row_by_row(face, words):
    assert face_in_words(face) == words


@pytest.mark.parametrize(
    ("x", "y", "where"),
    [
        (0, -1, "at the top"),
        (-1, 0, "on the left"),
        (0, 0, "in the middle"),
        (1, 0, "on the right"),
        (0, 1, "at the bottom"),
    ],
)
def test_a_move_says_where_on_the_map_the_card_goes(x, y, where):
    state = table("gg/gg", "gg/gg")
    words = GAME.board.describe(state.view(0), state.checked(f"lay gg/gg at {x}, {y}"))
    assert words.startswith(f"lay 2 groves above 2 groves {where} of the map, adding ")


def test_outcomes_read_as_what_chance_does():
    steps = whole_game(GAME)
    said = [
        GAME.board.describe_outcome(state.revealed(), move)
        for state, move, _ in (steps[0], steps[2], steps[10], steps[12])
    ]
    assert said == [
        "deal the goal of 20 rivers and 10 mountains",
        "deal a card with 2 mountains above a mountain and a river",
        "start the map with a grove and a mountain above 2 rivers",
        f"draw a card with {face_in_words(steps[12][1].card)}",
    ]
