"""No summary or plot depends on the order of the rows, their index, or a missing label."""

from functools import partial
from io import StringIO
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import treasures_nb as tnb
from tests.bots.pig import Pig
from treasures_nb import study

PAIR = [tnb.greedy_bot, tnb.random_bot]
SUMMARIES = [
    study.win_rates,
    partial(study.win_rates, decided=True),
    study.scores,
    study.lengths,
    study.endings,
]
PLOTS = [study.plot_win_rates, study.plot_scores, study.plot_lengths, study.plot_endings]
simulate = partial(tnb.simulate, Pig, games=20, progress=False)


@pytest.fixture(scope="module")
def one():
    return simulate(PAIR)


@pytest.fixture(scope="module")
def swapped():
    return simulate(PAIR[::-1])


@pytest.fixture(autouse=True)
def figures():
    plt.switch_backend("agg")
    yield
    plt.close("all")


def through_csv(results):
    return pd.read_csv(StringIO(results.to_csv()))


def rearrangements(results):
    yield results.sort_values("bot")
    yield results.sample(frac=1, random_state=1, ignore_index=True)
    yield results.iloc[::-1, ::-1].set_index("seat", drop=False)
    yield through_csv(results.sample(frac=1, random_state=2))


def with_seeds_of_their_own(*studies):
    return pd.concat(rows.assign(seed=rows.seed + 1000 * n) for n, rows in enumerate(studies))


def pixels(ax):
    ax.figure.canvas.draw()
    return bytes(ax.figure.canvas.buffer_rgba())


@pytest.mark.parametrize("by", ["bot", ["order", "seat"]])
@pytest.mark.parametrize("summary", SUMMARIES)
def test_labelled_studies_of_one_seed_are_summarised_in_any_order(one, swapped, summary, by):
    studies = one.assign(order="usual"), swapped.assign(order="swapped")
    expected = summary(with_seeds_of_their_own(*studies), by)
    for results in rearrangements(pd.concat(studies)):
        assert_frame_equal(summary(results, by), expected)


def test_the_win_rate_of_swapped_bots_is_the_share_of_games_won(one, swapped):
    both = pd.concat([one.assign(order=1), swapped.assign(order=2)]).sort_values("bot")
    rates = study.win_rates(both)
    assert list(rates.games) == [40, 40]
    assert list(rates.win_rate) == list(both.groupby("bot").won.mean())


@pytest.mark.parametrize("plot", PLOTS)
def test_a_plot_is_the_same_in_any_order(one, swapped, plot):
    both = pd.concat([one.assign(effort=None), swapped.assign(effort=50)])
    shuffled = through_csv(both.sample(frac=1, random_state=0))
    assert pixels(plot(shuffled, ["effort", "bot"])) == pixels(plot(both, ["effort", "bot"]))


@pytest.mark.parametrize("summary", [*SUMMARIES, *PLOTS, study.plot_summary])
def test_games_that_cannot_be_told_apart_are_refused_in_any_order(one, swapped, summary):
    both = pd.concat([one, swapped])
    for results in (both, *rearrangements(both), pd.concat([one, one])):
        with pytest.raises(tnb.UsageError, match=r"Game 0 is here more than once.*Label each"):
            summary(results)
    assert plt.get_fignums() == []


@pytest.mark.parametrize(
    "column",
    [
        lambda rows: rows.bot == "greedy_bot",
        lambda rows: ~rows.won,
        lambda rows: rows.score / rows.turns,
        lambda rows: [[seat] for seat in rows.seat],
    ],
    ids=["from the bot", "from the win", "a measure", "lists"],
)
def test_a_column_about_a_seat_is_not_taken_for_a_studys_label(one, swapped, column):
    both = pd.concat([one.assign(order=1), swapped.assign(order=2)], ignore_index=True)
    assert_frame_equal(study.win_rates(both.assign(added=column)), study.win_rates(both))
    with pytest.raises(tnb.UsageError, match="more than once"):
        study.win_rates(both.drop(columns="order").assign(added=column))


def test_a_column_about_a_seat_can_be_grouped_by(one):
    rates = study.win_rates(one.assign(clever=one.bot == "greedy_bot"), by="clever")
    assert list(rates.loc[True]) == list(study.win_rates(one).loc["greedy_bot"])


def test_studies_of_self_play_are_told_apart_by_a_label_that_follows_the_bot():
    studies = [simulate([bot, bot]).assign(level=level) for level, bot in enumerate(PAIR)]
    expected = study.scores(with_seeds_of_their_own(*studies))
    assert_frame_equal(study.scores(pd.concat(studies)), expected)


def test_two_labels_together_tell_four_studies_apart(one, swapped):
    studies = [rows.assign(a=a, b=b) for a, rows in enumerate([one, swapped]) for b in "xy"]
    assert list(study.win_rates(pd.concat(studies)).games) == [80, 80]


def test_games_for_one_player_need_no_label(one):
    studies = [simulate([bot]) for bot in PAIR]
    expected = study.scores(with_seeds_of_their_own(*studies))
    for results in rearrangements(pd.concat(studies)):
        assert_frame_equal(study.scores(results), expected)
    with_a_pair = pd.concat([*studies, simulate(PAIR, seed=1)])
    assert list(study.scores(with_a_pair).games) == [40, 40]


@pytest.mark.parametrize("by", [["effort"], ["effort", "bot"], ["seat", "effort"]])
@pytest.mark.parametrize("summary", SUMMARIES)
def test_a_missing_label_is_a_group_like_any_other(one, swapped, summary, by):
    def joined(label):
        return pd.concat([one.assign(effort=label), swapped.assign(effort=50)])

    expected = summary(joined(99), by).to_numpy()
    unlabelled = pd.concat([one, swapped.assign(effort=50)])
    categories = unlabelled.astype({"effort": "category"})
    for results in (joined(None), through_csv(joined(None)), unlabelled, categories):
        assert summary(results, by).to_numpy() == pytest.approx(expected, nan_ok=True)


def test_a_missing_label_is_plotted(one, swapped):
    both = pd.concat([one.assign(effort=None), swapped.assign(effort=50)])
    bars = study.plot_win_rates(both, by="effort").get_yticklabels()
    legend = study.plot_scores(both, by="effort").get_legend().get_texts()
    for labels in (bars, legend):
        assert [label.get_text() for label in labels] == ["effort 50", "effort None"]


def test_a_bot_whose_name_reads_as_missing_keeps_its_games():
    results = through_csv(simulate({"None": tnb.random_bot, "greedy": tnb.greedy_bot}))
    assert list(study.win_rates(results).games) == [20, 20]


def test_endings_by_reason_are_the_endings(one):
    assert_frame_equal(study.endings(one, by="reason"), study.endings(one))


@pytest.mark.parametrize(("column", "value"), [("score", None), ("won", "yes"), ("seed", None)])
def test_a_damaged_cell_is_named(one, column, value):
    damaged = one.astype({column: object})
    damaged.loc[3, column] = value
    with pytest.raises(tnb.UsageError, match=f"column '{column}' holds {value!r}"):
        study.scores(damaged)


def test_a_table_stored_by_the_first_release_is_summarised_and_dealt_again():
    stored = pd.read_csv(Path(__file__).with_name("stored") / "0.1.0.csv")
    rates = study.win_rates(stored).loc["greedy_bot"]
    assert list(rates) == pytest.approx([16, 15, 0.9375, 0.716713, 0.988881, 0.5], abs=1e-6)
    scores = study.scores(stored).loc["greedy_bot"]
    assert list(scores) == pytest.approx([16, 37.625, 13.002299, 62.247701, 4, 17, 119])
    for title, rows in stored.groupby("title"):
        again = tnb.simulate(title, PAIR, games=4, seed=0, progress=False)
        assert again.to_dict("list") == rows.drop(columns="title").to_dict("list")
