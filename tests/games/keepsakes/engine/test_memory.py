"""A view remembers what a watchful player would: all of it true, and none of it peeked."""

import json
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

import treasures_nb as tnb
from tests.games.keepsakes.tables import ELEVEN, town
from tests.games.keepsakes.watcher import Watcher
from treasures_nb.core.model.state import without_memory
from treasures_nb.session.record.keys import keys_of

TABLES = [(2, False), (3, True), (4, False)]


@cache
def played(players, advanced):
    """A game that is long enough for the discards to be shuffled."""
    game = tnb.Keepsakes(players, advanced=advanced, keepsakes=8, turn_limit=40 // players)
    match = tnb.Match(game, players)
    while not match.state.is_over:
        match.play(tnb.easy_bot(match.state.view(match.state.to_move), match.bot_rng()))
    return match


def play(state, *moves):
    for move in moves:
        state = state.after(move)
    return state


def hands_in(state):
    return [state.view(seat).hand for seat in range(state.game.players)]


@pytest.mark.parametrize(
    ("players", "advanced", "seat"), [*((*table, 1) for table in TABLES), (2, True, None)]
)
def test_no_world_is_impossible_to_a_watcher_of_the_log(players, advanced, seat):
    match, rng, worlds, caught = played(players, advanced), Random(0), 0, 0
    watcher = Watcher(match.game, seat)
    for state, move in zip(match.states, match.moves, strict=False):
        if state.raw.step == "travel":
            view, hands = state.view(seat), hands_in(state)
            assert watcher.allows(hands)
            for rival in watcher.rivals:
                assert Counter(view.known[rival]) == watcher.named[rival]
            for _ in range(2):
                world = view.resample(rng)
                assert watcher.allows(hands_in(world))
                assert world.view(seat) == view
                worlds += 1
            forgetful = match.game.position(**without_memory(state)).view(seat)
            caught += not watcher.allows(hands_in(forgetful.resample(rng)))
        watcher.watch(state, move)
    assert watcher.shuffles
    assert worlds > 70
    assert caught > 15


@pytest.mark.parametrize(("players", "advanced"), TABLES)
def test_games_that_differ_only_in_the_rivals_draws_leave_the_same_memory(players, advanced):
    match, rng, twins = played(players, advanced), Random(0), 0
    states = match.states
    secret = [
        number
        for number, (state, after) in enumerate(pairwise(states))
        if state.to_move is tnb.CHANCE and state.raw.hands[1:] != after.raw.hands[1:]
    ]
    for first in secret:
        moves, other = list(match.moves), rng.choice([n for n in secret if first <= n < first + 40])
        moves[first], moves[other] = moves[other], moves[first]
        twin = states[first]
        for move, state in zip(moves[first : first + 60], states[first + 1 :], strict=False):
            if move not in (twin.legal_moves() or dict(twin.chances())):
                break
            twin = twin.after(move)
            # A shuffle between the two draws tells everyone which card came before it.
            if twin.raw.deck == state.raw.deck or twin.raw.held == state.raw.held:
                assert twin.view(0) == state.view(0)
                twins += twin != state
    assert twins > 200


def test_who_held_which_card_at_a_shuffle_stays_secret():
    def after_shuffle(*rivals):
        state = town("", "7", "8", "9", hands=[["red1"], *rivals], deck=[], step="draw")
        return play(state, "draw", "deal blue1", "deal blue1")

    one, other = after_shuffle(["red2"], ["red3"]), after_shuffle(["red3"], ["red2"])
    assert one.view(0) == other.view(0)
    assert one.view(0).known == (("blue1", "blue1", "red1"), (), ())
    worlds = {one.view(0).resample(Random(seed)) for seed in range(20)}
    assert worlds == {one, other}


def test_a_card_played_before_any_draw_was_held_at_the_shuffle():
    hands = [["red1"], ["red2", "red4"], ["red3", "red5"]]
    state = town("", "7", "9", "21", hands=hands, deck=[], step="draw")
    state = play(state, "draw", "deal blue1", "deal blue1", "travel red2 to 10", "draw")
    state = play(state, "deal blue3", "deal blue3")
    old = {"red3", "red4", "red5"}
    for seed in range(30):
        _, second, third = hands_in(state.view(0).resample(Random(seed)))
        assert len(third) == len(old & {*third}) == 2
        assert old <= {*second, *third}


def test_a_card_from_the_row_is_known_until_one_like_it_is_played():
    state = play(town(f"{ELEVEN} blue2", step="draw"), "take blue2", "deal red5")
    assert state.view(1).known[0] == state.view(None).known[0] == ("blue2",)
    assert state.after("discard red1").view(1).known[0] == ("blue2",)
    assert state.after("discard blue2").view(1).known[0] == ()


def test_parts_with_other_hands_forget_what_those_belie():
    match = played(2, False)
    state = next(one for one in match.states if all(one.raw.since) and one.raw.shown[0])
    assert match.game.position(**state.parts()) == state
    changed = match.game.position(**state.parts() | {"hands": [[], hands_in(state)[1]]})
    assert (changed.raw.shown[0], changed.raw.held[0], changed.raw.since[0]) == ((), (), ())
    assert changed.view(0).known[1] == state.view(0).known[1]
    with pytest.raises(tnb.PositionError, match="no card 'red9'"):
        match.game.position(shown=[["red9"]])


def test_a_save_carries_the_memory_and_one_in_format_1_regains_it():
    whole = played(3, True)
    start = next(one for one in whole.states if any(one.raw.since) and any(one.raw.shown))
    assert tnb.Match.from_json(tnb.Match(start, 1).to_json()).root.state == start
    save = json.loads(whole.to_json()) | {"position": without_memory(whole.state)}
    assert save["format_version"] == 2
    with pytest.raises(tnb.SaveError, match="another position"):
        tnb.Match.from_json(json.dumps(save))
    assert tnb.Match.from_json(json.dumps(save | {"format_version": 1})) == whole


def test_a_teachers_lesson_keeps_its_key_whatever_is_remembered():
    state = play(town("red1", step="draw"), "take blue2", "deal red5")
    move = str(state.legal_moves()[0])
    keys = [
        keys_of([tnb.Lesson("Walk", ["travel"], position, "Walk.", "travel", "Any way.", [move])])
        for position in (state, state.game.position(**without_memory(state)))
    ]
    assert keys[0] == keys[1]
