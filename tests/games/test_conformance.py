"""Every registered game passes the same suites."""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import treasures_nb as tnb
from treasures_nb import testing
from treasures_nb.core.inputs.packs import shipped_packs
from treasures_nb.core.model.options import bounds_of, house_rules, suggested
from treasures_nb.testing import conformance, engine, history

every_game = pytest.mark.parametrize("kind", tnb.GAMES.values(), ids=tnb.GAMES)
seeds = st.integers(0, 2**32)


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],  # a smaller seed is no simpler game
        suppress_health_check=list(HealthCheck),
    )


def variants(kind, turn_limit):
    fields = kind.options_type.model_fields
    options = {name: st.booleans() for name, field in fields.items() if field.annotation is bool}
    if "turn_limit" in fields:
        options["turn_limit"] = st.just(turn_limit)
    packs = st.sampled_from(list(shipped_packs(kind.pack_type)) or ["standard"])
    return st.builds(kind, st.sampled_from(kind.player_counts), pack=packs, **options)


@every_game
@examples(4)
@given(data=st.data(), seed=seeds)
def test_rules(kind, data, seed):
    conformance.check_rules(conformance.played(data.draw(variants(kind, 25)), seed), positions=12)


@every_game
@pytest.mark.parametrize("end", [0, -1], ids=["fewest", "most"])
def test_board(kind, end):
    limit = {"turn_limit": 25} if "turn_limit" in kind.options_type.model_fields else {}
    conformance.check_board(conformance.played(kind(kind.player_counts[end], **limit), 1))


@pytest.mark.parametrize("name", ["treasure_quest", "keepsakes", "silver_and_gold"])
@pytest.mark.parametrize(
    "end", [pytest.param(0, id="least"), pytest.param(1, id="most", marks=pytest.mark.slow)]
)
def test_every_number_at_one_end_of_its_range(name, end):
    kind = tnb.GAMES[name]
    options = {
        option: bounds_of(kind.options_type, option)[end] if type(usual) is int else usual
        for option, usual in suggested(kind.options_type).items()
    }
    brief = {"turn_limit": 8} if "turn_limit" in options else {}
    conformance.check_rules(conformance.played(kind(**options | brief), 2), positions=6)


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [game for kind in tnb.GAMES.values() for game in conformance.extremes(kind)], ids=repr
)
def test_each_option_at_its_extremes(game):
    conformance.check_briefly(game)


def test_the_extremes_are_those_that_the_options_state():
    changed = [house_rules(game.options) for game in conformance.extremes(tnb.SilverAndGold)]
    assert changed == [["Open stack"], ["Rounds: 1"], ["Rounds: 8"]]


@every_game
def test_a_seed_gives_the_same_game_in_another_process(kind):
    history.check_other_process(conformance.played(kind(), 5))


@every_game
def test_secrets_are_hidden(kind):
    engine.check_secrets(conformance.played(kind(), 5))


@every_game
def test_course(kind):
    testing.check_course(kind)


@pytest.mark.slow
@every_game
@examples(3)
@given(data=st.data(), seed=seeds)
def test_whole_games(kind, data, seed):
    match = conformance.played(data.draw(variants(kind, 120)), seed)
    conformance.check_rules(match)
    conformance.check_board(match)
