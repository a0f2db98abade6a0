"""Games, states and views, and what they say to a mistake."""

import pickle
from random import Random

import pytest

import treasures_nb as tnb
from tests.core.dig import Bank, Dig, Find, Spade
from treasures_nb.core.errors import Problem, quoted
from treasures_nb.core.registry import game_type


@pytest.fixture
def state():
    return Dig().position(hands=[[1, 5], [2]], turn=4)


def test_a_state_is_a_value(state):
    after = state.after("bank 5")
    assert after == state.after(Bank(5)) != state
    assert len({state, after, state.after("bank 5")}) == 2
    assert state.legal_moves() == (Spade(), Bank(1), Bank(5))
    assert pickle.loads(pickle.dumps(state)) == state
    with pytest.raises(AttributeError):
        state.to_move = 1


def test_a_state_prints_as_the_code_that_rebuilds_it(state):
    assert eval(repr(state), {"Dig": Dig}) == state


def test_chance_offers_outcomes_and_no_moves():
    digging = Dig().start().after("dig")
    assert digging.to_move is tnb.CHANCE
    assert digging.legal_moves() == ()
    assert digging.chances() == [(Find(1), 6 / 12), (Find(2), 4 / 12), (Find(5), 2 / 12)]


def test_a_view_is_equal_whenever_the_seat_cannot_tell(state):
    other = Dig().position(hands=[[1, 5], [1]], turn=4)
    assert state.view(0) == other.view(0)
    assert state.view(0).svg() == other.view(0).svg()
    assert state.view(1) != other.view(1)
    assert state.view(1).legal_moves() == ()
    dealt = {state.view(0).resample(Random(seed)).raw.hands for seed in range(60)}
    assert dealt == {((1, 5), (coin,)) for coin in (1, 2, 5)}


@pytest.mark.parametrize("seat", [2, -1, True, "Ann", tnb.CHANCE])
def test_only_a_seat_has_a_view(state, seat):
    with pytest.raises(tnb.UsageError, match="Seats go from 0 to 1"):
        state.view(seat)


def test_an_illegal_move_gets_its_rule(state):
    with pytest.raises(tnb.IllegalMove, match=r"You hold no 2\. \(rule: bank\)") as refusal:
        state.after("bank 2")
    assert pickle.loads(pickle.dumps(refusal.value)).rule == "bank"


@pytest.mark.parametrize(
    ("parts", "move", "words"),
    [
        ({}, "find 1", "A player decides now"),
        ({"digging": True}, "dig", "Chance acts now"),
        ({"turn": 8}, "dig", "The game is over"),
    ],
)
def test_a_move_out_of_turn_is_illegal(parts, move, words):
    with pytest.raises(tnb.IllegalMove, match=words):
        Dig().position(**parts).after(move)


@pytest.mark.parametrize("move", [None, 3, Bank("5"), Bank(None), Bank, b"dig", "", "dig" * 999])
def test_what_is_no_move_is_unreadable_and_not_illegal(state, move):
    with pytest.raises(tnb.UnreadableMove) as error:
        state.after(move)
    assert len(str(error.value)) < 140


@pytest.mark.parametrize(
    ("mistake", "kind", "words"),
    [
        (lambda: Dig().start().after("dgi"), tnb.UnreadableMove, "Did you mean 'dig'"),
        (lambda: game_type("digg"), tnb.UsageError, "Did you mean 'dig'"),
        (lambda: Dig(player=3), tnb.UsageError, "Did you mean 'players'"),
        (lambda: Dig(players=9), tnb.UsageError, "for 2 to 3 players, not 9"),
        (lambda: Dig(players="2"), tnb.UsageError, "not '2'"),
        (lambda: Dig(pack="standrd"), tnb.PackError, "Did you mean 'standard'"),
        (lambda: Dig(pack=7), tnb.UsageError, "a name or a file's path"),
        (lambda: Dig().position(hand=[]), tnb.PositionError, "Did you mean 'hands'"),
        (lambda: Dig().position(hands=[[], ["x"]]), tnb.PositionError, r"hands\[1\]\[0\]: 'x'"),
        (lambda: tnb.Match("dig"), tnb.UsageError, "from a game or a state"),
        (lambda: tnb.register(Dig()), tnb.UsageError, "subclass of Game"),
        (lambda: tnb.register(type("Bare", (tnb.Game,), {})), tnb.UsageError, "must set name"),
        (lambda: tnb.register(type("Other", (Dig,), {})), tnb.UsageError, "belongs to Dig"),
    ],
)
def test_a_mistake_is_named_with_the_nearest_right_word(mistake, kind, words):
    with pytest.raises(kind, match=words):
        mistake()


def test_a_game_is_found_by_name_title_class_or_instance():
    assert {game_type(source) for source in ("dig", " DIG ", Dig, Dig(3))} == {Dig}


def test_a_file_error_lists_its_mistakes_and_survives_pickling():
    error = tnb.PackError(
        "box.toml", [Problem("coins 2", "too big", "at most 9"), Problem("", "b")]
    )
    assert str(pickle.loads(pickle.dumps(error))) == (
        "box.toml has 2 mistakes:\n  - coins 2: too big. Expected at most 9.\n  - b."
    )


def test_a_huge_value_is_quoted_briefly():
    assert len(quoted("x" * 10**6)) == len(quoted(list(range(999)))) == 60
    assert quoted(10**9999) == "that value"


@pytest.mark.parametrize("name", ["players", "pack", "options", "turn_limit"])
def test_a_game_cannot_be_changed(name):
    game = tnb.Nobeard()
    with pytest.raises(tnb.UsageError, match="Make another with Nobeard"):
        setattr(game, name, 3)
    assert (game.players, game.options.turn_limit) == (2, 300)
