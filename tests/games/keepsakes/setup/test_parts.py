"""Positions from parts, and what a view tells a bot."""

from contextlib import suppress
from random import Random
from typing import get_args

import pytest

import treasures_nb as tnb
from tests.games.keepsakes.tables import ELEVEN, FOUR, ROW, town
from treasures_nb.games.keepsakes.engine.position import Step

GAME = tnb.Keepsakes(turn_limit=20)
THIRTEEN = [*ELEVEN.split(), "red3", "red4"]


def test_what_is_left_out_is_filled_in():
    view = GAME.position(hands=[["Green 3", "blue1"]], places=[7]).view(0)
    assert (view.hand, view.hand_sizes, view.places) == (("blue1", "green3"), (2, 6), ("7", "home"))
    assert (len(view.row), view.deck_size, view.characters) == (5, 62, ("fern", "poppy"))


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"hands": [["green9"]]}, "no card 'green9'"),
        ({"hands": [["red1"] * 2], "discards": ["red1"] * 2}, "used 4 times"),
        ({"hands": [[], [], []]}, "2 seats"),
        ({"hands": [THIRTEEN]}, "hand limit"),
        ({"hands": [THIRTEEN, THIRTEEN], "step": "discard"}, "Seat 1"),
        ({"places": ["7", "7"]}, "Two movers"),
        ({"places": ["bakry"]}, "Did you mean 'bakery'"),
        ({"trunks": [["toys", "toys"]]}, "used 2 times"),
        ({"trunks": [["toys"]], "moved": [{"toys": "pets"}]}, "used 2 times"),
        ({"moved": [{"toys": "7"}]}, "no shop '7'"),
        ({"characters": ["pip", "pip"]}, "used 2 times"),
        ({"used_actions": ["swap"] * 8}, "only 7"),
        ({"to_move": 2}, "last seat is 1"),
        ({"round": 21}, "turn limit"),
        ({"row": ROW[:4]}, "4 cards, not 5"),
        ({"travelled": "red"}, "travelled"),
        ({"owed": 1}, "owed to be 0"),
        ({"step": "deck"}, "owed to be from 1 to 2"),
        ({"step": "deck", "owed": 1, "deck": []}, "a card in the deck"),
        ({"step": "refill"}, "fewer than 5"),
        ({"step": "discard"}, "more than 12"),
        ({"step": "trade"}, "in a shop"),
        ({"step": "swap"}, "action space"),
        ({"step": "won"}, "4 keepsakes"),
        ({"step": "limit"}, "round to be 20"),
        ({"step": "choose", "hands": [["red1"]]}, "in the deck"),
        ({"step": "deal", "places": ["7"]}, "start of a game"),
        ({"step": "deal", "row": ROW}, "fewer than 5"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(parts, words):
    with pytest.raises(tnb.PositionError, match=words):
        GAME.position(**parts)


def test_any_position_that_is_accepted_plays_on_through_possible_positions():
    rng, built = Random(1), 0
    choices = {
        "hands": [[], [[]], [THIRTEEN], [THIRTEEN[1:], []]],
        "places": [[], ["8"], ["toys", "toys"], ["3", "8"]],
        "trunks": [[], [], [FOUR, FOUR]],
        "step": get_args(Step),
        "owed": [0, 0, 0, 1, 2],
        "travelled": ["", "", "green"],
        "row": [None, None, ROW[:4], []],
        "deck": [None, None, [], ["red5"]],
        "to_move": [0, 0, 1],
    }
    for _ in range(500):
        state = None
        with suppress(tnb.PositionError):
            state = GAME.position(**{name: rng.choice(some) for name, some in choices.items()})
        built += state is not None
        for _ in range(8):
            if state and not state.is_over:
                moves = state.legal_moves() or [outcome for outcome, _ in state.chances()]
                state = state.after(rng.choice(moves))
                assert GAME.position(**state.parts()) == state
    assert built > 15


def test_the_view_answers_a_bots_questions():
    view = town("blue1 blue2 blue3 red1", "7", "pets", trunks=[[], ["toys"]]).view(0)
    assert (view.place, view.collected, view.needed) == ("7", (0, 1), 4)
    assert (view.neighbours("7"), view.distance("7", "books")) == (("6", "8", "38"), 3)
    assert [view.missing("pets"), view.missing("pets", ["red1"]), view.missing("books")] == [
        0,
        1,
        1,
    ]
    assert len(view.unseen) == view.deck_size + 6 == 75 - 4 - 5
    assert "Hand: 6 cards." in str(view)
    for ask in (lambda: view.missing("7"), lambda: view.missing("pets", ["red5"])):
        with pytest.raises(tnb.UsageError):
            ask()
