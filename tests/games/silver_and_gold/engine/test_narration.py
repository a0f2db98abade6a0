"""The facts that each step tells, and the words that players read."""

import re

import pytest

import treasures_nb as tnb
from tests.games import telling
from tests.games.silver_and_gold.tables import first_maps, table, told
from tests.games.telling import facts, whole_game

GAME = tnb.SilverAndGold()
GAMES = [tnb.SilverAndGold(1), GAME, first_maps(12, players=3)]  # the last runs out of maps
every_game = pytest.mark.parametrize("game", GAMES, ids=["alone", "two", "short deck"])
MOVE_CODE = re.compile(r"\b(deal|take|keep) \d+(?! of)\b|\breveal |\bmark [a-h]\d")


@every_game
def test_every_step_is_told_to_everyone(game):
    telling.check_every_step_is_told(game)


@every_game
def test_places_lie_where_the_picture_has_them(game):
    telling.check_places_lie_on_their_spots(game)


@every_game
def test_only_a_new_round_and_the_empty_deck_are_told_without_a_kind(game):
    events = [event for state, move, _ in whole_game(game) for event in state.events(move)]
    assert {event.rule for event in events if event.kind == "noted"} <= {"rounds", "empty-deck"}


@every_game
def test_the_gains_add_up_to_the_scores(game):
    steps = whole_game(game)
    events = [event for state, move, _ in steps for event in state.events(move)]
    gains = [event for event in events if event.kind == "gained" and event.thing != "cross"]
    totals = [sum(one.amount for one in gains if one.seat == seat) for seat in range(game.players)]
    assert tuple(totals) == steps[-1][2].result.scores


def test_players_read_no_move_codes():
    assert all(map(MOVE_CODE.search, ["deal 2", "reveal t", "mark a1", "take 14"]))
    telling.check_players_never_read(MOVE_CODE, GAME)


@every_game
def test_no_two_moves_or_outcomes_read_alike(game):
    telling.check_no_two_offers_read_alike(game)


def test_a_mark_and_each_symbol_under_it():
    state = table([[8, 25]], display=[5, 6, 2, 3])
    assert facts(state.events("mark a2")) == [
        ("placed", "map 8", None, ("field 0 a2",)),
        ("gained", "palm", 3, ("field 0 a2", "palms 0")),
    ]
    assert facts(state.events("mark f2"))[1] == ("gained", "coin", 1, ("field 0 f2", "coins 0"))
    assert facts(state.events("mark e1"))[1] == ("gained", "cross", 1, ("field 0 e1",))


def test_a_map_is_filled_and_replaced():
    state = table([[10, 1]], "b1", display=[3, 14, 27, 38], turn=2, to_move=0)
    assert facts(state.events("mark b1"))[-1] == ("gained", "map 10", 8, ("map 10", "full 0"))
    state = state.after("mark b1")
    assert facts(state.events("take 14")) == [("drew", "map 14", None, ("display", "map 14"))]
    assert facts(state.events("draw")) == [("chose", None, None, ("deck",))]
    assert facts(state.after("take 14").events("deal 40")) == [
        ("revealed", "map 40", None, ("deck", "map 40")),
        ("jumped", "flag", None, ("name 1", "name 0")),
    ]


@pytest.mark.parametrize("open_stack", [False, True])
def test_an_earlier_pattern_is_no_fact_of_the_log_unless_the_stack_is_open(open_stack):
    match = tnb.Match(tnb.SilverAndGold(1, open_stack=open_stack).position(step="reveal"), seed=1)
    first = match.state.view(0).pattern.name
    while match.state.view(0).turn == 1:
        match.play(match.state.legal_moves()[-1])
    shown = [event.thing for event in match.log(0) if event.places == ("expedition",)]
    assert shown == [first if open_stack else None, match.state.view(0).pattern.name]


@pytest.mark.parametrize(
    ("parts", "move", "words"),
    [
        ({"step": "deal"}, "deal 2", "deal the gray map No. 2, with 1 coin"),
        ({"step": "reveal"}, "reveal t", "turn up the T"),
        (
            {"step": "keep", "dealt": [[26, 5, 47, 20]]},
            "keep 20 26",
            "keep the green map at the bottom right and the orange map at the top left",
        ),
        (
            {"step": "pick", "display": [3, 14, 27, 38]},
            "take 14",
            "take the green map that lies second in the display",
        ),
    ],
)
def test_moves_and_outcomes_read_as_the_picture_shows_them(parts, move, words):
    state, board = GAME.position(**parts), GAME.board
    describe = board.describe_outcome if state.to_move is tnb.CHANCE else board.describe
    assert describe(state.revealed(), state.checked(move)) == words


@pytest.mark.parametrize(
    ("maps", "field", "which"),
    [([1, 10], "a3", "left gray"), ([10, 1], "e3", "right gray"), ([1, 35], "a3", "gray")],
)
def test_two_maps_of_one_colour_are_told_apart(maps, field, which):
    (text,) = told(table([maps], pattern="L"), f"mark {field}", "mark-single")
    assert text.endswith(f"on the {which} map.")
