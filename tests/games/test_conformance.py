"""Every registered game passes the same suites."""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import treasures_nb as tnb
from treasures_nb import testing
from treasures_nb.core.inputs.packs import shipped_packs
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
@examples(8)
@given(data=st.data(), seed=seeds)
def test_whole_games(kind, data, seed):
    match = conformance.played(data.draw(variants(kind, 120)), seed)
    conformance.check_rules(match)
    conformance.check_board(match)
