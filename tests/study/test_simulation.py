import os
import random
import signal
import subprocess
import sys
import threading
from functools import partial

import joblib
import pandas as pd
import pytest

import treasures_nb as tnb
from tests.bots.pig import BANK, ROLL, Pig
from treasures_nb import study

PAIR = [tnb.greedy_bot, tnb.random_bot]
simulate = partial(tnb.simulate, progress=False)


def hold_at(limit):
    def holder(view, rng):
        return BANK if view.raw.pot >= limit else ROLL

    return holder


def fragile(view, rng):
    if view.raw.pot == 11 and view.raw.banks == (0, 0):
        raise ZeroDivisionError("eleven")
    return tnb.greedy_bot(view, rng)


def test_a_row_for_each_game_and_seat():
    results = simulate(Pig(), PAIR, games=6)
    assert list(results) == ["game", "seed", "seat", "bot", "score", "won", "turns", "reason"]
    assert list(results.game) == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    assert list(results.seat) == [0, 1] * 6
    assert results.won.dtype == bool
    assert list(results.won) == list(results.score >= 20)
    assert results.seed.nunique() == 6


def test_every_bot_has_every_seat_equally_often():
    bots = dict.fromkeys("abc", tnb.random_bot)
    results = simulate(Pig, bots, games=9)
    assert (pd.crosstab(results.bot, results.seat) == 3).all(axis=None)


def test_a_seed_repeats_a_study_and_another_shares_no_game():
    first = simulate(Pig(), PAIR, games=20, seed=1)
    assert first.equals(simulate(Pig(), PAIR, games=20, seed=1))
    assert first.head(10).equals(simulate(Pig(), PAIR, games=5, seed=1))
    assert set(first.seed).isdisjoint(simulate(Pig(), PAIR, games=20, seed=2).seed)


def test_different_bots_never_share_a_name():
    bots = [hold_at(5), hold_at(9), tnb.random_bot, tnb.random_bot]
    names = list(simulate(Pig(4), bots, games=1).bot)
    assert names == ["holder", "holder 2", "random_bot", "random_bot"]


def test_a_study_may_start_from_a_position():
    results = simulate(Pig().position(banks=[18, 0], pot=4), [tnb.greedy_bot] * 2, games=4)
    assert list(results.score) == [22, 0] * 4


def test_a_row_replays_as_the_match_that_a_user_would_play():
    results = simulate(Pig(), PAIR, games=4)
    for row in results.itertuples():
        seated = {"greedy_bot": tnb.greedy_bot, "random_bot": tnb.random_bot}
        names = list(results.bot[results.game == row.game])
        match = tnb.Match(Pig(), seed=row.seed)
        while not match.state.is_over:
            seat = match.state.to_move
            match.play(seated[names[seat]](match.state.view(seat), match.bot_rng()))
        replayed = study.replay(Pig(), PAIR, row)
        assert (replayed.moves, list(replayed.names)) == (match.moves, names)
        assert match.state.result.scores[row.seat] == row.score
    assert study.replay(Pig(), PAIR, results.iloc[-1]).moves == match.moves


def test_a_replay_that_goes_otherwise_is_refused():
    results = simulate(Pig(), [hold_at(2), hold_at(2)], games=1)
    with pytest.raises(tnb.UsageError, match="went otherwise"):
        study.replay(Pig(), [hold_at(20), hold_at(20)], results.iloc[0])
    with pytest.raises(tnb.UsageError, match="one row"):
        study.replay(Pig(), PAIR, results)


def test_a_failing_bot_is_reported_with_its_seed_and_position():
    with pytest.raises(tnb.BotError, match="fragile raised ZeroDivisionError: eleven") as caught:
        simulate(Pig(), [fragile, tnb.random_bot], games=200)
    error = caught.value
    assert error.state.raw.pot == 11
    assert f"seed {error.seed}" in str(error)
    assert repr(error.state) in str(error)
    assert 'raise ZeroDivisionError("eleven")' in error.__notes__[0]
    healthy = simulate(Pig(), {"fragile": tnb.greedy_bot, "random_bot": tnb.random_bot}, games=200)
    assert error.results.equals(healthy[healthy.seed < error.seed])
    assert len(error.results)


@pytest.mark.parametrize(
    ("bot", "words"), [(fragile, "Ann raised Zero"), (lambda view, rng: "bank", "Ann returned")]
)
def test_a_failing_bot_is_called_by_the_name_that_it_was_given(bot, words):
    with pytest.raises(study.BotFailure, match=words):
        simulate(Pig(), {"Bo": tnb.random_bot, "Ann": bot}, games=200)


def test_an_illegal_move_is_a_failure():
    with pytest.raises(study.BotFailure, match="returned 'bank': The pot is empty") as caught:
        simulate(Pig(), [lambda view, rng: "bank"] * 2)
    assert caught.value.results.empty


def test_an_interrupt_returns_the_finished_games():
    calls = iter(range(60))

    def interrupted(view, rng):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return tnb.greedy_bot(view, rng)

    with pytest.warns(UserWarning, match=r"Interrupted: \d+ of 1,000 games"):
        results = simulate(Pig(), {"a": interrupted, "b": tnb.random_bot})
    whole = simulate(Pig(), {"a": tnb.greedy_bot, "b": tnb.random_bot}, results.game.nunique())
    assert results.equals(whole)


def test_the_progress_bar_counts_games(capsys):
    tnb.simulate(Pig(), PAIR, games=7)
    assert "0/7" in capsys.readouterr().err


def test_a_study_leaves_the_global_generator_alone():
    before = random.getstate()
    simulate(Pig(), PAIR, games=3)
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"bots": tnb.random_bot}, "one for each seat"),
        ({"bots": [tnb.random_bot]}, "2 seats"),
        ({"bots": ["Ann", tnb.random_bot]}, "not 'Ann'"),
        ({"games": 0}, "games is a whole number"),
        ({"games": 1.5}, "games is a whole number"),
        ({"seed": "x"}, "seed is a whole number"),
        ({"n_jobs": 0}, "n_jobs"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(tnb.UsageError, match=words):
        simulate(**{"game": Pig(), "bots": PAIR} | arguments)


def test_workers_change_nothing():
    bots = [hold_at(9), lambda view, rng: rng.choice(view.legal_moves())]
    assert simulate(Pig(), bots, 60, n_jobs=2).equals(simulate(Pig(), bots, 60, n_jobs=1))


@pytest.mark.slow
def test_workers_report_the_same_failure():
    messages = set()
    for n_jobs in (1, 2):
        with pytest.raises(study.BotFailure) as caught:
            simulate(Pig(), [partial(fragile), tnb.random_bot], games=200, n_jobs=n_jobs)
        messages.add(str(caught.value))
    assert len(messages) == 1


@pytest.mark.slow
def test_a_bot_that_cannot_travel_is_explained():
    lock = threading.Lock()
    with pytest.raises(tnb.UsageError, match="n_jobs=1"):
        simulate(Pig(), [lambda view, rng: lock and ROLL] * 2, n_jobs=2)


@pytest.mark.slow
def test_a_dask_cluster_changes_nothing():
    distributed = pytest.importorskip("distributed")
    bots = [hold_at(9), tnb.random_bot]
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        distributed.Client(cluster) as client,
        joblib.parallel_config(backend="dask"),
    ):
        results = simulate(Pig(), bots, games=60)
        with pytest.raises(study.BotFailure) as caught:
            simulate(Pig(), [lambda view, rng: str(os.getpid())] * 2, games=4)
        workers = client.run(os.getpid).values()
    assert any(f"returned '{pid}'" in str(caught.value) for pid in workers)
    assert results.equals(simulate(Pig(), bots, games=60, n_jobs=1))


INTERRUPTED = """
import signal, sys, treasures_nb as tnb
from tests.bots.pig import Pig
from treasures_nb.study.rows import Rows

signal.signal(signal.SIGINT, signal.default_int_handler)
def mine(view, rng):
    return rng.choice(view.legal_moves())

def add(rows, number, played, add=Rows.add):
    add(rows, number, played)
    if len(rows) == 20:
        print("playing", flush=True)

Rows.add = add
some = tnb.simulate(Pig(), [mine, mine], games=10**7, n_jobs=2, progress=False)
again = tnb.simulate(Pig(), [mine, mine], games=some.game.max() + 1, n_jobs=2, progress=False)
print(len(some) >= 40, some.equals(again[again.game.isin(some.game)].reset_index(drop=True)))
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_interrupting_a_kernel_and_its_workers_returns_the_finished_games(pytestconfig):
    with subprocess.Popen(
        [sys.executable, "-c", INTERRUPTED],
        stdout=subprocess.PIPE,
        text=True,
        cwd=pytestconfig.rootpath,
        start_new_session=True,
    ) as kernel:
        assert kernel.stdout.readline() == "playing\n"
        os.killpg(kernel.pid, signal.SIGINT)  # Jupyter interrupts the whole group
        assert kernel.stdout.read().endswith("True True\n")


def test_the_numbers_in_a_studys_table_serve_as_arguments():
    bots = [tnb.random_bot] * 2
    one = tnb.simulate("nobeard", bots, games=1, progress=False).seat.max()
    assert type(one) is not int
    game = tnb.TreasureQuest(one + 1, turn_limit=one * 9)
    assert repr(game) == "TreasureQuest(players=2, turn_limit=9)"
    assert game.position(gold=[one], to_move=one) == game.position(gold=[1], to_move=1)
    match = tnb.Match(game, seed=one)
    assert tnb.Match.from_json(match.to_json()) == tnb.Match(game, seed=1)
    view = match.state.view(one)
    assert repr(view.seat) == "1"
    assert view.risk("cave", one) == view.risk("cave")
    assert match.log(one) == match.log(1)
    assert len(tnb.simulate(game, bots, one, one, n_jobs=one, progress=False)) == 2
