import matplotlib.pyplot as plt
import pandas as pd
import pytest

import treasures_nb as tnb
from tests.bots.pig import Pig
from treasures_nb import study

NAMES = ["$x^{$", "_mine"]  # matplotlib reads one as mathematics, and hides the other


@pytest.fixture(scope="module")
def results():
    plt.switch_backend("agg")
    bots = dict(zip(NAMES, [tnb.greedy_bot, tnb.random_bot], strict=True))
    yield tnb.simulate(Pig(), bots, games=40, progress=False)
    plt.close("all")


def texts(labels):
    return [label.get_text() for label in labels]


def test_the_summary_shows_the_tables_and_keeps_names_as_text(results):
    axes = study.plot_summary(results)
    axes["bot"].figure.canvas.draw()
    assert texts(axes["bot"].get_yticklabels()) == NAMES
    assert texts(axes["scores"].get_legend().get_texts()) == NAMES
    assert texts(axes["seat"].get_yticklabels()) == ["seat 0", "seat 1"]
    for name in ("bot", "seat"):
        rates = study.win_rates(results, name)
        bars, intervals = axes[name].containers
        assert list(bars.datavalues) == list(rates.win_rate)
        ends = [x for line in intervals.lines[2][0].get_segments() for x, _ in line]
        assert ends == pytest.approx(rates[["low", "high"]].to_numpy().ravel())
    assert list(axes["endings"].containers[0].datavalues) == list(study.endings(results).share)
    for name in ("scores", "lengths"):
        totals = [sum(outline.get_data().values) for outline in axes[name].patches]
        assert set(map(round, totals, [9] * 4)) == {1}


def test_studies_can_be_compared_on_axes_of_ones_own(results):
    both = pd.concat([results.assign(rule="old"), results.head(2).assign(rule="new")])
    _, ax = plt.subplots()
    assert study.plot_win_rates(both, by=["rule", "seat"], ax=ax) is ax
    assert texts(ax.get_yticklabels())[1:3] == ["new, seat 1", "old, seat 0"]


def test_a_study_with_no_winner_has_no_decided_games_to_plot(results):
    with pytest.raises(tnb.UsageError, match="exactly one winner"):
        study.plot_win_rates(results.assign(won=False), decided=True)
