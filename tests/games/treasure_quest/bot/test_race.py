"""The forecasts behind the search bot and the explorer's winning chances."""

from math import inf
from random import Random

import pytest

import treasures_nb as tnb
from tests.games.treasure_quest.tables import ALL, at, pack_with
from treasures_nb.bots.search import search
from treasures_nb.games.treasure_quest.bot.walks import walk_of
from treasures_nb.games.treasure_quest.engine import risk


def ratings(state):
    view = state.view(state.to_move)
    rated = state.game.strategy.rate_for_search(view, view.legal_moves())
    return dict(zip(map(str, view.legal_moves()), rated, strict=True))


def glance(state):
    rated = ratings(state)
    return max(rated, key=rated.get)


def chances(state):
    return state.game.strategy.prospects(state.raw)


@pytest.mark.parametrize("adventure", ALL)
@pytest.mark.parametrize(
    ("supplies", "error"),
    [([], 1e-9), (["map"], 1e-9), (["rope", "hatchet", "knife", "pick", "antidote"], 0.1)],
)
def test_rough_failures_are_near_the_exact_ones(adventure, supplies, error):
    state = at(adventure, supplies=[supplies], lives=[20])
    me = state.raw.players[0]
    rough = walk_of(state.game.rules.atlas, me.place, True, me.bag, False).hazard(me.bag)
    assert rough.failures == pytest.approx(state.view(0).risk(adventure).lives, abs=error)
    assert sum(rough.odds) == pytest.approx(1)


def test_it_takes_a_risk_when_behind_and_none_when_alone():
    parts = {"gold": [3], "lives": [1], "rivals": ["square 36"]}
    assert glance(at("jungle", treasures=[ALL[:3], ALL], **parts)) == "go in"
    assert glance(at("jungle", treasures=[ALL[:3]], out=[False, True], **parts)) == "roll"


@pytest.mark.parametrize("gold", [5, 500])
def test_alone_it_still_goes_in_once_that_is_safe(gold):
    full = ["rope", "hatchet", "arrows"] * 4
    state = at("jungle", gold=[gold], supplies=[full], treasures=[ALL[:3]], out=[False, True])
    assert glance(state) == "go in"


def test_it_sells_only_to_pay_for_something():
    parts = {"keys": [1], "supplies": [["knife", "rope"]], "treasures": [ALL[:3]] * 2}
    assert glance(at("key", step="supply space", gold=[1], **parts)) == "sell knife"
    inside = at("jungle 2", **parts)
    assert {ratings(inside)[f"sell {good}"] for good in ("knife", "rope", "key")} == {-inf}
    assert len(list(search(inside.view(0), Random(0)))) == 1  # with no playout


def test_nobody_is_expected_to_win_when_the_turns_are_running_out():
    assert sum(chances(tnb.TreasureQuest().start())) > 0.85
    assert sum(chances(tnb.TreasureQuest(turn_limit=20).start())) < 0.05


def test_a_search_needs_no_exact_odds_which_multiply_with_the_bag(monkeypatch):
    monkeypatch.setattr(risk, "_from", None)
    supplies = ["rope", "pick", "antidote", "hatchet", "knife", "arrows"]
    trail = [{"needs": supplies[depth % 4 :][:3]} for depth in range(13)]
    pack = pack_with(cave=[*trail, {"kind": "treasure"}])
    others = ["ocean", "desert", "jungle"]
    state = at("cave", pack=pack, gold=[0], supplies=[supplies * 9], treasures=[others] * 2)
    assert str(tnb.search_bot(state.view(0), Random(0), effort=20)) == "go in"


@pytest.mark.parametrize(
    "options", [{}, {"players": 4, "any_time": True, "short": True, "treasures": 2}]
)
def test_a_game_of_first_glances_has_sound_chances_and_a_winner(options):
    match = tnb.Match(tnb.TreasureQuest(**options), seed=1)
    while not match.state.is_over:
        last = chances(match.state)
        assert 0 <= min(last) <= sum(last) <= 1
        match.play(glance(match.state))
    assert last[match.state.result.winners[0]] > 0.5
