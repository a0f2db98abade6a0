"""A match: its luck, undo and redo, and its tree of variations."""

import pickle
from collections import Counter
from random import Random

import pytest

import treasures_nb as tnb
from tests.core.dig import Dig, match_after
from treasures_nb.core import limits
from treasures_nb.core.model import chance


def texts(match):
    return [str(move) for move in match.moves]


def finds(match):
    return [text for text in texts(match) if text.startswith("find")]


def bank(match):
    match.play(match.state.legal_moves()[-1])


def test_chance_plays_itself_and_is_recorded():
    match = match_after("dig")
    assert match.state.to_move == 1
    assert texts(match) == ["dig", f"find {match.state.raw.hands[0][0]}"]


def test_a_seed_gives_the_luck_that_it_always_gave():
    assert finds(match_after(*["dig"] * 6, seed=7)) == [
        "find 2",
        "find 1",
        "find 1",
        "find 2",
        "find 1",
        "find 5",
    ]
    assert chance.shuffled(range(6), Random(1)) == [0, 3, 5, 4, 2, 1]


def test_luck_follows_the_odds():
    first = Counter(finds(match_after("dig", seed=seed))[0] for seed in range(1200))
    assert first == pytest.approx({"find 1": 600, "find 2": 400, "find 5": 200}, abs=50)


@pytest.mark.parametrize("seed", range(8))
def test_playing_otherwise_buys_no_new_luck(seed):
    match = match_after("dig", "dig", "dig", seed=seed)
    first = finds(match)
    match.undo()
    bank(match)
    match.play("dig")
    assert finds(match) == first


def test_undo_takes_back_a_decision_with_its_luck_and_redo_restores_both():
    match = match_after("dig", "dig")
    end = match.state
    assert [match.undo(), match.undo(), match.undo()] == [True, True, False]
    assert (match.state, match.moves) == (Dig().start(), ())
    assert [match.redo(), match.redo(), match.redo()] == [True, True, False]
    assert match.state == end


def test_another_move_becomes_the_main_line_and_the_old_one_is_kept():
    match = match_after("dig", "dig", "dig")
    match.undo()
    fork = match.step
    bank(match)
    assert [child.text.split()[0] for child in fork.children] == ["bank", "dig"]
    match.undo()
    match.play("dig")
    assert [child.text.split()[0] for child in fork.children] == ["dig", "bank"]


def test_a_refused_move_changes_nothing_and_tells_nobody():
    match = match_after("dig")
    before, heard = match.to_json(), []
    match.listeners.append(lambda: heard.append(match.state.to_move))
    with pytest.raises(tnb.IllegalMove):
        match.play("bank 9")
    assert (match.to_json(), heard) == (before, [])
    match.play("dig")
    match.undo()
    assert heard == [0, 1]


def test_pruning_the_line_underfoot_steps_back_to_its_parent():
    match = match_after("dig", "dig")
    first = match.root.children[0].children[0]
    match.prune(first.children[0])
    assert match.step is first
    assert not match.redo()
    with pytest.raises(tnb.UsageError, match="start"):
        match.prune(match.root)


def test_a_copy_is_equal_and_goes_its_own_way():
    match = match_after("dig", "dig")
    match.annotate(match.step, "Hm.")
    twin = match.copy()
    assert twin == match == pickle.loads(pickle.dumps(match))
    twin.play("dig")
    assert twin != match
    assert not match.step.children


def test_the_log_keeps_a_secret_from_all_but_its_owner():
    match = match_after("dig", seats=["Ann", "Bo"])
    coin = match.state.raw.hands[0][0]
    assert [str(event) for event in match.log(0)] == [f"Ann finds a {coin}."]
    assert [str(event) for event in match.log(1) + match.log()] == ["Ann finds a coin."] * 2
    match.seats = ["Cy", "Bo"]
    assert str(match.log()[0]) == "Cy finds a coin."


def test_a_match_stops_growing_at_its_limit_and_pruning_makes_room(monkeypatch):
    monkeypatch.setattr(limits, "MATCH_STEPS", 4)
    match = match_after("dig", "dig")
    with pytest.raises(tnb.UsageError, match="at most 4 steps"):
        match.play("dig")
    match.prune(match.step.parent)
    match.play("dig")
    assert len(match.moves) == 4


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"seed": "7"}, "whole number"),
        ({"seed": 1.5}, "whole number"),
        ({"seed": True}, "whole number"),
        ({"seed": 2**63}, "below"),
        ({"seats": "AB"}, "list of names"),
        ({"seats": 2}, "list of names"),
        ({"seats": ["Ann"]}, "2 seats, but 1"),
        ({"seats": ["Ann", " "]}, "cannot be empty"),
        ({"seats": ["Ann", "x" * 501]}, "at most 500"),
    ],
)
def test_a_wrong_argument_is_named(arguments, words):
    with pytest.raises(tnb.UsageError, match=words):
        tnb.Match(Dig(), **arguments)


def test_states_are_those_before_each_move_and_the_present_one():
    match = match_after("dig", "dig")
    states = match.states
    assert (states[0], states[-1]) == (match.game.start(), match.state)
    assert tuple(map(tnb.State.after, states, match.moves)) == states[1:]
    match.undo()
    assert match.states == states[: len(match.moves) + 1]
