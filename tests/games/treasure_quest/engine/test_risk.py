"""The exact odds of an adventure, against arithmetic and against the engine."""

from collections import Counter
from functools import cache
from math import sqrt
from random import Random

import pytest

import treasures_nb as tnb
from tests.games.playing import offered
from tests.games.treasure_quest.tables import ALL, at, me, pack_with
from treasures_nb.core.model.chance import weighted
from treasures_nb.games.treasure_quest.engine.risk import percent

LOADS = [
    ("jungle", {"lives": [1], "supplies": [["rope", "hatchet"]]}),
    ("ocean", {"lives": [2]}),
    ("cave", {"lives": [0], "supplies": [["pick", "map"]], "cards": [["escape"]]}),
    ("desert", {"lives": [1], "supplies": [["antidote", "map"]], "cards": [["go directly"]]}),
    ("cave", {"lives": [2], "keys": [1]}),
]
AS_PRINTED = [
    ("jungle", {"lives": [1], "cards": [["escape"]], "any_time": True}),
    ("ocean", {"lives": [1], "any_time": True}),
    ("cave", {"lives": [2], "keys": [1], "cards": [["go directly"]], "any_time": True}),
]


def entering(adventure, parts):
    """Nobody else is left, so no warp interferes."""
    return at(adventure, out=[False, True], **parts)


def step(state):
    """The move that the odds assume."""
    moves = offered(state)
    cards = [move for move in moves if move.startswith(("escape", "go directly"))]
    is_last_chance = state.view(0).step == "danger" and not me(state).lives
    if cards and (me(state).heading == "out" or is_last_chance):
        return cards[0]
    return next(move for move in ("take passage", "roll", "pass") if move in moves)


def is_inside(state):
    return me(state).heading != "on" and not state.is_over


@pytest.mark.parametrize(("adventure", "parts"), LOADS + AS_PRINTED)
def test_the_odds_are_those_of_every_path_through_the_engine(adventure, parts):
    start = entering(adventure, parts)

    @cache
    def expected(state):
        player, total = me(state), Counter()
        if not is_inside(state):
            won = adventure in player.treasures and not player.is_out
            lost = me(start).lives - player.lives
            return {"treasure": won, "lives": lost, "out": player.is_out, "harm": lost > 0}
        for move, chance in state.chances() or [(step(state), 1)]:
            total.update({name: chance * n for name, n in expected(state.after(move)).items()})
        return total

    risk, exact = start.view(0).risk(adventure), expected(start.after("go in"))
    assert (risk.treasure, risk.lives, risk.out, risk.harm) == pytest.approx(
        (exact["treasure"], exact["lives"], exact["out"], exact["harm"]), abs=1e-12
    )


@pytest.mark.slow
@pytest.mark.parametrize(("adventure", "parts"), LOADS)
def test_the_odds_match_a_simulation(adventure, parts):
    start, rng, trips, ends = entering(adventure, parts), Random(1), 3000, []
    for _ in range(trips):
        state = start.after("go in")
        while is_inside(state):
            chances = state.chances()
            state = state.after(weighted(chances, rng.random()) if chances else step(state))
        ends.append(me(state))
    risk, error = start.view(0).risk(adventure), 0.5 / sqrt(trips)
    back = sum(bool(end.treasures) and not end.is_out for end in ends) / trips
    lost = sum(me(start).lives - end.lives for end in ends) / trips
    assert back == pytest.approx(risk.treasure, abs=3 * error)
    assert lost == pytest.approx(risk.lives, abs=6 * error)


def test_a_trail_short_enough_to_work_out():
    trail = [{"needs": ["rope"]}, {}, {"kind": "treasure"}]
    pack = pack_with(cave=trail, chest=[{"name": "Key", "gives": ["key"]}])
    risk = at("cave", pack=pack, lives=[0]).view(0).risk("cave")
    # In: a 1 hits it. Out: a 2, or two 1s.
    assert risk.treasure == pytest.approx((1 - 1 / 6) * (1 - 1 / 6 - 1 / 36))


def test_no_keys_means_no_treasure_and_a_full_bag_no_risk():
    full = ["rope", "pick", "antidote", "hatchet", "knife", "arrows"] * 4
    for adventure in ALL:
        safe = at("square 7", supplies=[full]).view(0).risk(adventure)
        assert (safe.treasure, safe.lives, safe.out) == (1, 0, 0)
        keyless = at("square 7", supplies=[full], keys=[1]).view(0).risk(adventure)
        assert (keyless.treasure, keyless.lives) == (0, pytest.approx(1))


def test_only_a_certainty_reads_as_one():
    assert [percent(chance) for chance in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]


def test_risk_takes_any_case_and_any_seat_and_refuses_the_rest():
    view = at("cave", lives=[0, 3]).view(0)
    assert view.risk(" Cave").treasure < view.risk("cave", seat=1).treasure
    with pytest.raises(tnb.UsageError, match="Did you mean 'jungle'"):
        view.risk("jungel")
    with pytest.raises(tnb.UsageError, match="no seat 2"):
        view.risk("cave", seat=2)
