from random import Random

import pandas as pd
import pytest
from pytest import approx  # noqa: PT013

import treasures_nb as tnb
from tests.bots.pig import Pig, exact_chances
from treasures_nb import study


def table(winners, bots="ab", scores=None):
    """A study in which game n was won by the seats in `winners[n]`."""
    return pd.DataFrame(
        {
            "game": game,
            "seed": game,
            "seat": seat,
            "bot": bot,
            "score": scores[game] if scores else seat,
            "won": seat in won,
            "turns": 10 + game,
            "reason": "goal" if won else "limit",
        }
        for game, won in enumerate(winners)
        for seat, bot in enumerate(bots)
    )


def test_the_interval_is_wilsons():
    rates = study.win_rates(table([[0]] * 8 + [[1]] * 2))
    assert list(rates.loc["a"]) == approx([10, 8, 0.8, 0.4902, 0.9433, 0.5], abs=1e-4)
    assert list(rates.loc["b"]) == approx([10, 2, 0.2, 0.0567, 0.5098, 0.5], abs=1e-4)


def test_a_clean_sweep_still_leaves_doubt():
    rates = study.win_rates(table([[0]] * 10))
    assert list(rates.low) == approx([0.7225, 0], abs=1e-4)
    assert list(rates.high) == approx([1, 0.2775], abs=1e-4)


def test_a_shared_win_is_split_and_decided_leaves_it_out():
    results = table([[0], [0], [1], [0, 1], []])
    assert list(study.win_rates(results).win_rate) == [0.5, 0.3]
    assert list(study.win_rates(results).fair) == [0.4, 0.4]
    decided = study.win_rates(results, decided=True)
    assert (list(decided.games), list(decided.wins)) == ([3, 3], [2, 1])


def test_a_bot_in_three_seats_has_no_more_games():
    rates = study.win_rates(table([[0]] * 4 + [[1], [2], [3]] * 2, bots="abbb"))
    a, b = rates.loc["a"], rates.loc["b"]
    assert (b.games, b.win_rate) == (10, 0.2)
    assert [3 * b.low, 3 * b.high] == approx([1 - a.high, 1 - a.low])


def test_scores_that_move_together_narrow_no_interval():
    scores = [3, 9, 4, 12, 7]
    alone = study.scores(table([[0]] * 5, "a", scores))
    assert list(alone.loc["a"]) == approx([5, 7, 2.4378, 11.5622, 3, 7, 12], abs=0.01)
    assert study.scores(table([[0]] * 5, "aaaa", scores)).to_numpy() == approx(alone.to_numpy())


def test_lengths_and_endings_count_games():
    results = table([[0], [1], [0], []])
    assert list(study.lengths(results).iloc[0][["games", "mean", "most"]]) == [4, 11.5, 13]
    assert study.endings(results).share.to_dict() == {"goal": 0.75, "limit": 0.25}


def test_joined_studies_keep_their_games_apart():
    one, other = table([[0]] * 4).assign(rule="old"), table([[1]] * 3 + [[]]).assign(rule="new")
    both = pd.concat([one, other])
    rates = study.win_rates(both, by=["rule", "seat"]).win_rate
    assert rates.to_dict() == {("new", 0): 0, ("new", 1): 0.75, ("old", 0): 1, ("old", 1): 0}
    assert list(study.win_rates(both).games) == [8, 8]
    assert study.endings(both, by="rule").share["new", "limit"] == 0.25


def test_intervals_cover_the_truth_19_times_in_20():
    rng = Random(0)
    results = pd.concat(
        table(
            [[0] if rng.random() < 0.4 else [rng.choice([1, 2])] for _ in range(30)],
            "abb",
            [rng.gauss(50, 10) for _ in range(30)],
        ).assign(run=run)
        for run in range(300)
    )
    for summary, truth in ((study.win_rates, 0.3), (study.scores, 50)):
        found = summary(results, by=["bot", "run"]).loc["b"]
        assert 0.92 < ((found.low <= truth) & (truth <= found.high)).mean() < 0.98


def test_a_study_finds_the_exact_first_player_advantage():
    results = tnb.simulate(Pig(), [tnb.greedy_bot] * 2, games=600, progress=False)
    first = study.win_rates(results, by="seat").loc[0]
    assert 0.5 < first.low < exact_chances()[0, 0, 0] < first.high


@pytest.mark.parametrize(
    ("results", "by", "words"),
    [
        ([], "bot", "the table that simulate returns"),
        (table([[0]]), "bots", "Did you mean 'bot'"),
        (table([[0]]).head(0), "bot", "no games"),
        (table([[0]]).query("bot == 'b'"), "bot", "Keep whole games"),
    ],
)
def test_bad_tables_are_refused(results, by, words):
    with pytest.raises(tnb.UsageError, match=words):
        study.win_rates(results, by)
