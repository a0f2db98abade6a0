from treasures_nb.games._shared import Pile


def test_cards_put_under_a_pile_come_last_and_in_order():
    pile = Pile((1, 1, 2)).put_under([9, 7])
    assert (pile.size, dict(pile.odds())) == (5, {1: 2, 2: 1})
    pile = pile.without(1).without(2).without(1)
    assert list(pile.odds()) == [(9, 1)]
    assert list(pile.without(9).odds()) == [(7, 1)]
    assert list(pile.without(9).without(7).odds()) == []
