"""The games that both adapters are tested on."""

import pytest

import treasures_nb as tnb


def short(kind, players=2, turn_limit=12):
    limit = {"turn_limit": turn_limit} if "turn_limit" in kind.options_type.model_fields else {}
    return kind(players, **limit)


HOUSE_RULES = tnb.TreasureQuest(any_time=True, corner_price=1, start_gold=30, turn_limit=12)

every_game = pytest.mark.parametrize("kind", tnb.GAMES.values(), ids=tnb.GAMES)
fewest_and_most = pytest.mark.parametrize(
    "end", [pytest.param(0, id="fewest"), pytest.param(-1, id="most", marks=pytest.mark.slow)]
)
