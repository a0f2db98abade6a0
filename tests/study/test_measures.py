"""A user's own columns, the table of events, and sweeps."""

import weakref
from collections import Counter
from functools import partial
from io import StringIO
from itertools import count

import joblib
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import treasures_nb as tnb
from tests.bots.pig import ROLL, Pig
from treasures_nb import study

PAIR = [tnb.greedy_bot, tnb.random_bot]
QUEST = tnb.TreasureQuest(turn_limit=6)
simulate = partial(tnb.simulate, progress=False)
sweep = partial(study.sweep, progress=False)
events = partial(study.events, progress=False)


def rolls(match, seat):
    return sum(step.move == ROLL and step.mover == seat for step in match.step.back())


@pytest.fixture(scope="module")
def swept():
    return sweep("treasure_quest", PAIR, games=6, turn_limit=[3, 6], short=np.array([False, True]))


@pytest.fixture
def figures():
    plt.switch_backend("agg")
    yield
    plt.close("all")


def test_a_measure_is_a_column_about_that_game_and_seat():
    measure = {
        "rewound": lambda match, seat: match.undo(),
        "rolls": rolls,
        "name": lambda match, seat: match.names[seat],
        "bank": lambda match, seat: np.int32(match.state.raw.banks[seat]),
        "banks": lambda match, seat: match.state.raw.banks,
        "some": lambda match, seat: seat or None,
    }
    results = simulate(Pig(), PAIR, games=6, measure=measure)
    assert results.drop(columns=list(measure)).equals(simulate(Pig(), PAIR, games=6))
    assert results.bank.equals(results.score)
    assert results.name.equals(results.bot)
    assert results.rewound.dtype == bool
    assert results.some.mean() == 1
    assert results.banks[0] == tuple(results.score[:2])
    for _, row in results.iterrows():
        assert row.rolls == rolls(study.replay(Pig(), PAIR, row), row.seat)


@pytest.mark.parametrize(
    ("measure", "words"),
    [
        (rolls, "measure is {column"),
        ({"score": rolls}, "cannot be called 'score'"),
        ({3: rolls}, "cannot be called 3"),
        ({"gold": 3}, "'gold' is a function"),
        ({"gold": lambda match: 0}, "'gold' raised TypeError"),
        ({"end": lambda match, seat: [match]}, "'end' returned .* Return a number"),
    ],
)
def test_a_wrong_measure_is_named(measure, words):
    with pytest.raises(tnb.UsageError, match=words):
        simulate(Pig(), PAIR, games=2, measure=measure)


def test_a_measure_that_fails_late_loses_no_game():
    whole = simulate(Pig(), PAIR, games=5)
    last = int(whole.seed.max())
    measure = {"odd": lambda match, seat: 1 / (last - match.seed)}
    with pytest.raises(tnb.UsageError, match=f"game 4 .seed {last}., the measure 'odd'") as caught:
        simulate(Pig(), PAIR, games=5, measure=measure)
    assert caught.value.results.drop(columns="odd").equals(whole.head(8))
    assert "1 / (last" in caught.value.__notes__[0]


@pytest.mark.parametrize("name", tnb.GAMES)
def test_events_are_those_of_the_games_that_simulate_plays(name):
    bots = [tnb.greedy_bot] * 2
    table, results = events(name, bots, games=2, seed=3), simulate(name, bots, games=2, seed=3)
    assert list(table) == ["game", "turn", "seat", "rule", "kind", "thing", "amount", "place"]
    match = study.replay(name, bots, results.iloc[-1])
    told = [event for step in match.root.onward() for event in step.events(match.names)]
    last = table[table.game == 1].astype(object)
    assert last.where(last.notna(), None).iloc[:, 2:].to_numpy().tolist() == [
        [one.seat, one.rule, one.kind, one.thing, one.amount, [None, *one.places][-1]]
        for one in told
    ]
    assert last.turn.is_monotonic_increasing
    assert last.turn.max() == max(match.state.turns)


def test_a_game_that_tells_nothing_has_no_events():
    assert events(Pig(), PAIR, games=2).shape == (0, 8)


def test_a_sweep_is_simulate_for_each_combination_on_the_same_seeds(swept):
    assert len(swept) == 4 * 6 * 2
    for (limit, short), rows in swept.groupby(["turn_limit", "short"]):
        alone = simulate(tnb.TreasureQuest(turn_limit=limit, short=bool(short)), PAIR, games=6)
        assert rows.iloc[:, :8].reset_index(drop=True).equals(alone)
    unseeded = sweep(QUEST, PAIR, games=2, seed=None, short=[False, True])
    assert unseeded.seed.nunique() == 2
    assert unseeded.turns.max() == 6  # the game's other options stay


def test_a_sweep_keeps_no_engine_of_an_earlier_value():
    engines = weakref.WeakSet()

    def alive(match, seat):
        engines.add(match.game.rules)
        return len(engines)

    results = sweep(QUEST, PAIR, games=1, measure={"alive": alive}, turn_limit=range(7, 10))
    assert set(results.alive) == {1}


def test_players_and_packs_can_be_swept():
    results = sweep(QUEST, PAIR, games=1, players=[2, 3], short=True)
    assert Counter(results.players) == {2: 2, 3: 3}
    assert list(results.bot[2:]) == ["greedy_bot", "random_bot", "greedy_bot"]
    small = tnb.Nobeard().pack.model_dump(mode="json") | {"targets": [6, 3]}
    turns = study.lengths(sweep("nobeard", PAIR, games=2, pack=["standard", small]))["mean"]
    assert turns["pack 2"] < turns["standard"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "needs an option"),
        ({"turn_limt": [3]}, "Did you mean 'turn_limit'"),
        ({"turn_limit": [3, 0]}, "turn_limit"),
        ({"turn_limit": []}, "no values of turn_limit"),
        ({"turn_limit": [3, 3]}, "turn_limit=3 is listed twice"),
        ({"turn_limit": count(1)}, "at most 1,000"),
        ({"short": [True], "measure": {"short": rolls}}, "cannot be called 'short'"),
    ],
)
def test_a_wrong_sweep_is_refused_before_any_game(options, words):
    with pytest.raises(tnb.UsageError, match=words):
        sweep(QUEST, [lambda view, rng: pytest.fail("played")] * 2, **options)


@pytest.mark.parametrize("summary", [study.win_rates, study.scores, study.lengths, study.endings])
def test_a_summary_never_pools_a_sweep_in_silence(swept, summary):
    table = summary(swept.sample(frac=1, random_state=0))
    assert table.index.names[:2] == ["turn_limit", "short"]
    one = swept[(swept.turn_limit == 6) & swept.short]
    assert table.loc[[(6, True)] if table.index.nlevels == 2 else (6, True)].to_numpy() == (
        pytest.approx(summary(one).to_numpy())
    )
    stored = pd.read_csv(StringIO(swept.to_csv(index=False)))
    with pytest.warns(UserWarning, match="pools games with different values of short and turn_"):
        summary(stored)
    by = [name for name in table.index.names if name != "reason"]
    assert_frame_equal(summary(stored, by), table)


def test_every_plot_draws_a_sweep_with_its_intervals(swept, figures):
    axes = study.plot_summary(swept)
    tables = {
        "bot": study.win_rates(swept),
        "seat": study.win_rates(swept, "seat"),
        "endings": study.endings(swept),
        "scores": study.scores(swept),
        "lengths": study.lengths(swept),
    }
    for name, table in tables.items():
        lines = axes[name].containers[-1].lines[2][0].get_segments()
        ends = [x for line in lines for x, _ in line]
        assert ends == pytest.approx(table[["low", "high"]].to_numpy().ravel())
        assert axes[name].get_yticklabels()[0].get_text().startswith("turn_limit 3, short False")


def test_a_sweeps_row_replays_with_its_own_options(swept):
    match = study.replay("treasure_quest", PAIR, swept.iloc[-1])
    assert match.game == tnb.TreasureQuest(turn_limit=6, short=True)


def test_an_interrupted_sweep_keeps_its_finished_games():
    calls = count()

    def impatient(match, seat):
        if next(calls) == 10:
            raise KeyboardInterrupt

    with pytest.warns(UserWarning, match="5 of 9 games") as warned:
        some = sweep(QUEST, PAIR, games=3, measure={"x": impatient}, turn_limit=[1, 2, 3])
    assert Counter(some.turn_limit) == {1: 6, 2: 4}
    assert warned[0].filename == __file__


def all_three(**workers):
    measure = {"steps": lambda match, seat: len(match.moves) + seat}
    return [
        simulate(Pig(), PAIR, games=30, measure={"rolls": rolls}, **workers),
        sweep(QUEST, PAIR, games=10, measure=measure, short=[False, True], **workers),
        events(QUEST, PAIR, games=10, **workers),
    ]


@pytest.mark.slow
def test_all_cores_and_a_cluster_give_the_rows_of_one_core():
    distributed = pytest.importorskip("distributed")
    expected, on_cores = all_three(), all_three(n_jobs=2)
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        distributed.Client(cluster),
        joblib.parallel_config(backend="dask"),
    ):
        on_dask = all_three()
    for table, wanted in zip(on_cores + on_dask, expected * 2, strict=True):
        assert_frame_equal(table, wanted)


def test_a_sweeps_cells_serve_as_options(swept):
    game = tnb.TreasureQuest(turn_limit=swept.turn_limit.iloc[-1], short=swept.short.iloc[-1])
    assert game == tnb.TreasureQuest(turn_limit=6, short=True)


def test_a_row_is_not_replayed_without_its_pack():
    pack = {"chest": [{"name": "Keys", "gives": ["key"]}]}
    rows = sweep("treasure_quest", PAIR, games=1, pack=["standard", pack], turn_limit=1)
    assert study.replay("treasure_quest", PAIR, rows.iloc[0]).state.is_over
    with pytest.raises(tnb.UsageError, match="the pack 'pack 2'"):
        study.replay("treasure_quest", PAIR, rows.iloc[-1])
    game = tnb.TreasureQuest(pack=pack)
    assert study.replay(game, PAIR, rows.iloc[-1]).game.pack == game.pack


def test_an_array_serves_as_a_list_by_seat():
    assert QUEST.position(gold=np.array([3, 4])) == QUEST.position(gold=[3, 4])
