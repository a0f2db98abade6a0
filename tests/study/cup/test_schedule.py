from collections import Counter
from itertools import combinations

import pytest

from treasures_nb.study.cup.schedule import fixtures, round_robin


@pytest.mark.parametrize("seats", range(2, 7))
def test_all_meet_and_all_play_equally_often_at_few_tables(seats):
    for bots in range(seats, 41):
        tables = round_robin(bots, seats)
        assert all(len(set(table)) == seats for table in tables)
        met = {pair for table in tables for pair in combinations(sorted(table), 2)}
        assert met == set(combinations(range(bots), 2))
        assert len(set(Counter(bot for table in tables for bot in table).values())) == 1
        assert len(tables) <= max(100, len(met))


def test_each_bot_has_each_seat_on_each_deal_equally_often():
    games = list(fixtures(round_robin(5, 3), games=6, first_seed=70))
    counts = Counter((seed, *place) for seed, bots in games for place in enumerate(bots))
    assert counts == {
        (seed, seat, bot): 6 for seed in (70, 71) for seat in range(3) for bot in range(5)
    }
