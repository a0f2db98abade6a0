"""Positions from parts: what is filled in, and what is refused."""

from contextlib import suppress
from random import Random

import pytest

import treasures_nb as tnb
from tests.games.silver_and_gold.tables import first_maps
from treasures_nb.games.silver_and_gold import Mark, Reveal
from treasures_nb.testing.conformance import played

GAME = tnb.SilverAndGold()


def test_the_rest_is_filled_in():
    view = GAME.position(maps=[[3]], display=[1], coins=[8, 5], trophies=[[], [6]], turn=4).view(1)
    numbers = [[one.number for one in player.maps] for player in view.players]
    assert numbers == [[3, 2], [4, 5]]
    assert [one.number for one in view.display] == [1, 6, 7, 8]
    assert [player.trophies for player in view.players] == [(5, 4), (6,)]
    assert (view.to_move, view.pattern.name, len(view.patterns_left)) == (1, "line of 2", 4)


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"maps": [[1, 2], [2, 3]]}, "Map 2 lies in 2 places"),
        ({"display": [48]}, "no map 48"),
        ({"maps": [[1, 0]]}, "empty place"),
        ({"coins": [1, 2, 3]}, "one entry for each seat"),
        ({"coins": [13]}, "12"),
        ({"crossed": ["a1"]}, "no field 'a1'"),
        ({"crossed": ["b1 a2 b2 d2 a3 b3 c3 d3"]}, "Map 1 is full"),
        ({"pattern": "sqare"}, "Did you mean 'square'"),
        ({"pattern": "L", "earlier": ["l"], "turn": 2}, "only 1 card"),
        ({"earlier": ["L"]}, "0 earlier patterns"),
        ({"trophies": [[6]]}, "more trophies than full coin rows"),
        ({"coins": [4], "trophies": [[5]]}, "the 6 cannot be left"),
        ({"coins": [4, 4], "trophies": [[6], [6]]}, "only one trophy"),
        ({"owed": 1}, "owes more fields"),
        ({"to_move": 2}, "no seat 2"),
        ({"step": "pick", "maps": [[1, 2]]}, "no empty place"),
        ({"step": "keep", "coins": [1]}, "during the deal"),
        ({"step": "keep", "round": 2}, "before turn 1"),
        ({"step": "over", "round": 2}, "only after turn 7"),
        ({"dealt": [[1]]}, "already kept"),
    ],
)
def test_an_impossible_position_is_refused(parts, words):
    with pytest.raises(tnb.PositionError, match=words):
        GAME.position(**parts)


@pytest.mark.parametrize("game", [GAME, first_maps(8), first_maps(6, 1)], ids=range(3))
def test_parts_mixed_from_two_moments_are_refused_or_play_on(game):
    rng, built = Random(0), 0
    moments = [step.state.parts() for step in played(game, 0).step.back()]
    for _ in range(300):
        mixed = rng.choice(moments) | rng.choice(moments)
        parts = {name: value for name, value in mixed.items() if rng.random() < 0.5}
        with suppress(tnb.PositionError):
            game.position(**parts)
            built += 1
            check_plays_on(game, parts, rng)
    assert built > 20


def check_plays_on(game, parts, rng):
    state = game.position(**parts)
    for _ in range(8):
        try:
            assert game.position(**state.parts()) == state, parts
        except tnb.PositionError as error:
            raise AssertionError(parts) from error
        if not state.is_over:
            state = state.after(rng.choice(state.legal_moves() or [o for o, _ in state.chances()]))


@pytest.mark.parametrize(
    ("printed", "name"), [("The L", "l"), ("T", "t"), ("the Line of 3", "line of 3")]
)
def test_a_pattern_may_be_spelled_as_its_card_prints_it(printed, name):
    game = tnb.SilverAndGold()
    assert game.position(pattern=printed) == game.position(pattern=name)
    assert game.position(turn=2, earlier=[printed]) == game.position(turn=2, earlier=[name])
    state = game.position(step="reveal")
    assert state.checked(f"reveal {printed}") == state.checked(Reveal(printed)) == Reveal(name)


def test_fields_may_be_spelled_in_capitals():
    state = tnb.SilverAndGold().position(maps=[[1, 10]])
    assert state.checked(Mark(("B3", "a3"))) == state.checked("mark A3 B3") == Mark(("a3", "b3"))
