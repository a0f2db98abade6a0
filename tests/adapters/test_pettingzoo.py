import subprocess
import sys
from random import Random

import numpy as np
import pytest

import treasures_nb as tnb
from tests.adapters.games import every_game, fewest_and_most, short
from tests.bots.pig import Pig
from treasures_nb.adapters import pettingzoo_env

peer = pytest.importorskip("pettingzoo.test")


def episode(env, seed):
    """Plays at random, and returns each agent's reward."""
    rng, totals = Random(0), dict.fromkeys(env.possible_agents, 0)
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, reward, terminated, _, _ = env.last()
        totals[agent] += reward
        env.step(None if terminated else rng.choice(observation["action_mask"].nonzero()[0]))
    return list(totals.values())


@every_game
@fewest_and_most
# Its advice is for plain arrays, and it excuses its own masked games by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
def test_pettingzoos_own_suites(kind, end):
    game = short(kind, kind.player_counts[end])
    peer.api_test(pettingzoo_env(game), num_cycles=200)
    peer.seed_test(lambda: pettingzoo_env(game), num_cycles=30)


@every_game
def test_an_episode_is_a_match_with_that_seed(kind):
    env = pettingzoo_env(short(kind))
    rewards = episode(env, seed=7)
    match = tnb.Match(short(kind), seed=7)
    for step in env.match.root.onward():
        if step.mover is not None:
            match.play(step.move)
    assert match == env.match
    winners = match.state.result.winners
    assert rewards == ([0, 0] if len(winners) != 1 else [1, -1] if 0 in winners else [-1, 1])
    assert env.metadata["name"] == f"{kind.name}_v{kind.encoding_type.version}"


@every_game
def test_an_observation_holds_the_view_and_the_legal_moves(kind):
    env = pettingzoo_env(kind.name)
    env.reset(seed=1)
    state = env.match.state
    assert list(env.moves.values()) == list(state.legal_moves())
    for seat, agent in enumerate(env.agents):
        seen, twin = env.observe(agent), state.view(seat).resample(Random(0))
        assert seen["observation"] == pytest.approx(kind().encoding.observe(twin.view(seat)))
        legal = sorted(env.moves) if seat == state.to_move else []
        assert list(seen["action_mask"].nonzero()[0]) == legal


def test_rewards():
    assert sorted(episode(pettingzoo_env(Pig(3)), 0)) == [-0.5, -0.5, 1]
    alone = pettingzoo_env(Pig(1))
    assert episode(alone, 0) == [alone.match.state.result.scores[0] / 1000]


def test_one_seed_decides_all_later_episodes():
    runs = []
    for env in (pettingzoo_env(Pig), pettingzoo_env(Pig)):
        runs.append([env.reset(seed) or env.match.seed for seed in (3, None, None)])
    assert runs[0] == runs[1]
    assert len(set(runs[0])) == 3


def test_a_seed_of_63_bits_stays_exact_and_a_float_is_refused():
    env, seed = pettingzoo_env(Pig), 2**63 - 1
    for given in (seed, np.int64(seed), np.uint64(seed)):
        env.reset(given)
        assert env.match.seed == seed
    with pytest.raises(tnb.UsageError, match="seed is a whole number"):
        env.reset(float(2**62 + 1))
    assert env.match.seed == seed


def test_misuse_is_explained_and_changes_nothing(capsys):
    env = pettingzoo_env(Pig(), render_mode="human")
    with pytest.raises(tnb.UsageError, match="reset"):
        env.step(0)
    env.reset(seed=0)
    assert capsys.readouterr().out == f"{Pig().start()}\n"
    for action in (1, -1, None, "roll", 0.0):
        with pytest.raises(tnb.UsageError, match=r"not legal here. These are: \[0\]"):
            env.step(action)
    assert env.match.moves == ()
    with pytest.raises(tnb.UsageError, match="Did you mean 'ansi'"):
        pettingzoo_env(Pig(), render_mode="ascii")


WITHOUT_EXTRAS = """
import sys
sys.modules.update(pettingzoo=None, gymnasium=None, pyspiel=None)
import treasures_nb as tnb
from treasures_nb import adapters
for adapter in (adapters.pettingzoo_env, adapters.openspiel_game):
    try:
        adapter("nobeard")
    except tnb.TreasuresError as error:
        print(isinstance(error, ImportError), error)
"""


def test_without_an_extra_the_error_says_what_to_install():
    output = subprocess.check_output([sys.executable, "-c", WITHOUT_EXTRAS], text=True)
    for line, extra in zip(output.splitlines(), ["pettingzoo", "openspiel"], strict=True):
        assert line.startswith("True")
        assert f'pip install "treasures-nb[{extra}]"' in line
