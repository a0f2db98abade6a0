"""A policy meets the same numbers as a bot that it met in training."""

import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest

import treasures_nb as tnb
from tests.adapters.games import short
from tests.bots.pig import Pig
from tests.core.dig import Dig
from treasures_nb.adapters import pettingzoo_env, policy_bot

WITHOUT_EXTRAS = """
import sys
sys.modules.update(pettingzoo=None, gymnasium=None, pyspiel=None)
import random, treasures_nb as tnb
from treasures_nb.adapters import policy_bot
view = tnb.TreasureQuest().start().view(0)
print(policy_bot(lambda observation, mask: mask.argmax())(view, random.Random(1)))
"""


def checksum(observation, mask):
    """Any change in either array is likely to change the action."""
    legal = np.flatnonzero(mask)
    return legal[int(1000 * observation @ np.arange(len(observation))) % len(legal)]


def first_view(game):
    state = tnb.Match(game, seed=1).state
    return state.view(state.to_move)


@pytest.mark.parametrize("game", [*(short(kind, 3) for kind in tnb.GAMES.values()), Pig()], ids=str)
def test_it_sees_and_plays_what_it_would_in_pettingzoo(game):
    pytest.importorskip("pettingzoo")
    env, match, given = pettingzoo_env(game), tnb.Match(game, seed=5), []
    env.reset(seed=5)
    bot = policy_bot(lambda *arrays: given.append(arrays) or checksum(*arrays))
    while not match.state.is_over and len(match.moves) < 200:
        trained_on = env.last()[0].values()
        match.play(bot(match.state.view(match.state.to_move), Random(0)))
        env.step(checksum(*trained_on))
        for ours, theirs in zip(given.pop(), trained_on, strict=True):
            np.testing.assert_array_equal(ours, theirs, strict=True)
    assert env.match.moves == match.moves


@pytest.mark.parametrize(
    ("policy", "words"),
    [
        (lambda _, mask: int(mask.argmin()), "The mask does not allow it"),
        (lambda _, mask: -1, "The mask does not allow it"),
        (lambda _, mask: len(mask), "The mask does not allow it"),
        (lambda _, mask: mask.fill(1) or len(mask) - 1, "The mask does not allow it"),
        (lambda _, mask: None, "one whole number"),
        (lambda _, mask: 0.0, "one whole number"),
        (lambda _, mask: "roll", "one whole number"),
        (lambda _, mask: mask / mask.sum(), "one whole number"),
        (lambda _, mask: (mask.argmax(), None), "one whole number"),
    ],
)
def test_a_wrong_action_is_named_with_the_legal_ones(policy, words):
    with pytest.raises(tnb.UsageError, match=rf"(?s)is not legal here. These are: \[0, .*{words}"):
        policy_bot(policy)(first_view(tnb.TreasureQuest()), Random(1))


def test_other_mistakes_are_named():
    bot, game = policy_bot(checksum), tnb.TreasureQuest()
    with pytest.raises(tnb.UsageError, match=r"function of \(observation, action_mask\), not 'a"):
        policy_bot("a.zip")
    with pytest.raises(tnb.UsageError, match="whole number, not False"):
        policy_bot(lambda _, mask: False)(first_view(game), Random(1))
    with pytest.raises(tnb.UsageError, match="no encoding"):
        bot(first_view(Dig()), Random(1))
    with pytest.raises(tnb.UsageError, match="not to move"):
        bot(game.start().view(1), Random(1))


def test_it_goes_by_its_policys_name_at_a_board_and_after_a_pickle():
    bot = pickle.loads(pickle.dumps(policy_bot(checksum)))
    assert tnb.play(tnb.Nobeard(), seats=["Ann", bot], seed=1).match.names == ("Ann", "checksum")


@pytest.mark.slow
def test_workers_play_a_policy_with_its_weights():
    game = tnb.SilverAndGold()
    weights = np.random.default_rng(0).random(game.encoding.actions)
    bots = {"net": policy_bot(lambda _, mask: (weights * mask).argmax()), "easy": tnb.easy_bot}
    here, there = (
        tnb.simulate(game, bots, games=4, seed=0, n_jobs=jobs, progress=False) for jobs in (1, 2)
    )
    assert here.equals(there)


@pytest.mark.slow
def test_in_a_tournament_only_a_wrong_action_forfeits():
    bots = {
        "sound": policy_bot(checksum),
        "masked": policy_bot(lambda _, mask: mask.argmin()),
        "easy": tnb.easy_bot,
    }
    cup = tnb.tournament(tnb.SilverAndGold(), bots, games=2, seconds_per_move=60)
    assert set(cup.faults.bot) == {"masked"}
    assert "The mask does not allow it" in cup.faults.to_csv()
    assert cup.standings.index[-1] == "masked"


@pytest.mark.slow
def test_it_needs_no_extra():
    root = Path(tnb.__file__).parents[1]
    said = subprocess.check_output([sys.executable, "-c", WITHOUT_EXTRAS], cwd=root, text=True)
    assert said == "roll\n"
