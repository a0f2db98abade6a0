"""A seed stays exact on its way through a table, or is refused."""

import csv
from functools import partial
from io import StringIO

import numpy as np
import pandas as pd
import pytest

import treasures_nb as tnb
from tests.bots.pig import Pig
from treasures_nb import study

PAIR = [tnb.greedy_bot, tnb.random_bot]
simulate = partial(tnb.simulate, Pig(), games=3, progress=False)


def last_rows(results):
    text = results.to_csv()
    yield results.iloc[-1]
    yield list(results.iterrows())[-1][1]
    yield list(results.itertuples())[-1]
    yield results.to_dict("records")[-1]
    yield pd.concat([results.head(0), results.assign(share=0.5), results]).iloc[-1]
    yield pd.read_csv(StringIO(text)).iloc[-1]
    yield list(csv.DictReader(StringIO(text)))[-1]


@pytest.mark.parametrize("seed", [0, None, 2**63 - 1, np.int64(2**62 + 1)])
def test_a_row_gives_its_own_game_however_it_is_taken(seed):
    results = simulate(PAIR, seed=seed)
    assert results.seed.dtype == np.int64
    assert results.seed.max() < 10**15  # all the digits that a spreadsheet keeps
    for row in last_rows(results):
        assert study.replay(Pig(), PAIR, row).seed == results.seed.iloc[-1]


def test_long_seeds_that_one_float_would_hold_give_different_studies():
    assert set(simulate(PAIR, seed=2**62).seed).isdisjoint(simulate(PAIR, seed=2**62 + 1).seed)


@pytest.mark.parametrize("kind", [float, np.float32])
def test_a_seed_that_has_become_a_float_is_refused(kind):
    results = simulate(PAIR).astype({"seed": kind})
    with pytest.raises(tnb.UsageError, match="may have lost digits"):
        study.replay(Pig(), PAIR, results.iloc[0])
    with pytest.raises(tnb.UsageError, match="seed is a whole number"):
        simulate(PAIR, seed=results.seed[0])


@pytest.mark.parametrize("column", ["bot", "won"])
def test_a_replay_must_agree_with_who_played_and_who_won(column):
    first, second = simulate(PAIR).head(2).to_dict("records")
    with pytest.raises(tnb.UsageError, match="went otherwise"):
        study.replay(Pig(), PAIR, first | {column: second[column]})


def test_a_failure_has_the_exact_seed_of_its_game():
    with pytest.raises(study.BotFailure) as caught:
        simulate([lambda view, rng: None] * 2, seed=2**63 - 1)
    assert type(caught.value.seed) is int
    assert caught.value.seed == simulate(PAIR, seed=2**63 - 1).seed[0]
