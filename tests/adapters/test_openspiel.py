import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest

import treasures_nb as tnb
from tests.adapters.games import HOUSE_RULES, every_game, fewest_and_most, short
from tests.bots.pig import Pig
from treasures_nb.adapters import openspiel_game

pyspiel = pytest.importorskip("pyspiel")
ismcts = pytest.importorskip("open_spiel.python.algorithms.ismcts")
mcts = pytest.importorskip("open_spiel.python.algorithms.mcts")
playthroughs = pytest.importorskip("open_spiel.python.algorithms.generate_playthrough")


def random_action(state, rng):
    if state.is_chance_node():
        return rng.choices(*zip(*state.chance_outcomes(), strict=True))[0]
    return rng.choice(state.legal_actions())


def after(game, *texts):
    state = game.new_initial_state()
    for text in texts:
        state.apply_action(state.string_to_action(text))
    return state


@every_game
@fewest_and_most
def test_openspiels_own_suite(kind, end):
    game = openspiel_game(short(kind, kind.player_counts[end]))
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_house_rules_reach_openspiel():
    game = openspiel_game(HOUSE_RULES)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert pyspiel.load_game(str(game)).game == HOUSE_RULES


@pytest.mark.slow
@every_game
def test_openspiels_own_suite_on_a_whole_game(kind):
    pyspiel.random_sim_test(openspiel_game(kind), num_sims=1, serialize=False, verbose=False)


@pytest.mark.slow
@every_game
def test_is_mcts_plays_a_game(kind):
    game, luck, rng = openspiel_game(short(kind)), np.random.RandomState(0), Random(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, luck), 2, 5, random_state=luck)
    state, mirror = game.new_initial_state(), short(kind).start()
    while not state.is_terminal():
        action = bot.step(state) if state.current_player() == 0 else random_action(state, rng)
        mirror = mirror.after(state.action_to_string(action))
        state.apply_action(action)
    assert state.state == mirror
    assert mirror.is_over


@every_game
def test_a_seat_cannot_tell_a_resampled_state_from_the_real_one(kind):
    state, rng, secrets = openspiel_game(short(kind)).new_initial_state(), Random(1), 0
    while len(state.history()) < 40 and not state.is_terminal():
        for seat in (0, 1):
            twin = state.resample_from_infostate(seat, rng.random)
            secrets += twin.state != state.state
            assert twin.information_state_string(seat) == state.information_state_string(seat)
            assert twin.observation_tensor(seat) == state.observation_tensor(seat)
        action = random_action(state, rng)
        if (seat := state.current_player()) >= 0:
            twin = state.resample_from_infostate(seat, rng.random).child(action)
            real = state.child(action)
            same = twin.state.view(seat) == real.state.view(seat)
            recalled = twin.information_state_string(seat), real.information_state_string(seat)
            assert (recalled[0] == recalled[1]) == same
        state.apply_action(action)
    assert bool(secrets) == kind.has_secrets


@every_game
def test_a_game_loads_from_its_name_with_its_options_and_its_own_pack(kind):
    pack = kind().pack.model_dump(mode="json") | {"name": "Mine, (all) = mine"}
    for ours in (short(kind, 3), kind(pack=pack)):
        game = openspiel_game(ours)
        assert str(game).startswith(f"python_{kind.name}_v{kind.encoding_type.version}(")
        assert pyspiel.load_game(str(game)).game == ours
        assert pickle.loads(pickle.dumps(game)).game == ours
    assert pyspiel.load_game(game.get_type().short_name).game == kind()


LOAD_AND_PLAY_ON = """
import pickle, sys
states = pickle.load(sys.stdin.buffer)
children = [state.child(state.legal_actions()[0]) for state in states]
told = [(str(one.get_game()), one.history(), one.information_state_string(0)) for one in children]
pickle.dump(told, sys.stdout.buffer)
"""


def test_a_pickled_state_loads_in_a_fresh_process():
    pack = tnb.Nobeard().pack.model_dump(mode="json") | {"name": "Mine"}
    states, rng = [], Random(0)
    for game in (*map(short, tnb.GAMES.values()), tnb.Nobeard(3, pack=pack), Pig()):
        states.append(state := openspiel_game(game).new_initial_state())
        for _ in range(6):
            state.apply_action(random_action(state, rng))
    command = [sys.executable, "-c", LOAD_AND_PLAY_ON]
    told = pickle.loads(subprocess.check_output(command, input=pickle.dumps(states)))
    children = [state.child(state.legal_actions()[0]) for state in states]
    assert told == [
        (str(one.get_game()), one.history(), one.information_state_string(0)) for one in children
    ]


@every_game
def test_openspiel_writes_a_playthrough_and_repeats_it(kind):
    name = str(openspiel_game(short(kind, turn_limit=2)))
    lines = playthroughs.playthrough_lines(name, seed=1)
    assert any(line.startswith("PublicObservationString()") for line in lines)
    assert "IsTerminal() = True" in lines
    actions = [int(line.split()[1]) for line in lines if line.startswith("action: ")]
    assert playthroughs.playthrough_lines(name, action_sequence=actions) == lines


def observer(game, private, *, public=True, recall=False):
    private_info = getattr(pyspiel.PrivateInfoType, private)
    return game.make_py_observer(
        pyspiel.IIGObservationType(
            public_info=public, perfect_recall=recall, private_info=private_info
        )
    )


@pytest.mark.parametrize("kind", [tnb.Nobeard, tnb.Keepsakes])
def test_a_hand_is_in_the_private_observation_and_not_in_the_public_one(kind):
    game, rng = openspiel_game(kind), Random(0)
    state = game.new_initial_state()
    while len(state.history()) < 40:
        state.apply_action(random_action(state, rng))
    twin = state.resample_from_infostate(0, rng.random)
    public, private = observer(game, "NONE"), observer(game, "SINGLE_PLAYER", public=False)
    assert (
        public.string_from(state, 1) == public.string_from(twin, 1) == str(state.state.view(None))
    )
    assert private.string_from(state, 0) == private.string_from(twin, 0)
    assert private.string_from(state, 1) != private.string_from(twin, 1)


def test_observers_that_we_lack_are_refused():
    game = openspiel_game(Pig())
    with pytest.raises(tnb.UsageError, match="one seat at most"):
        observer(game, "ALL_PLAYERS")
    with pytest.raises(tnb.UsageError, match="whole view"):
        observer(game, "NONE", recall=True)


def test_an_information_state_recalls_what_an_observation_forgets():
    game = openspiel_game(Pig())
    one = after(game, "roll", "die 2", "roll", "die 3")
    other = after(game, "roll", "die 3", "roll", "die 2")
    assert one.observation_string(0) == other.observation_string(0)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_a_long_history_is_cloned_and_serialized():
    game = openspiel_game(Pig())
    state = after(game, *["roll", "die 1"] * 1500)
    _, loaded = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    recalled = {one.child(0).information_state_string(1) for one in (state, state.clone(), loaded)}
    assert len(recalled) == 1


def test_chance_is_explicit_and_an_illegal_action_changes_nothing():
    state = after(openspiel_game(Pig()), "roll")
    assert state.chance_outcomes() == [(number, 1 / 6) for number in range(6)]
    with pytest.raises(tnb.UsageError, match="Action 6 is not legal"):
        state.apply_action(6)
    assert state.history() == [0]
