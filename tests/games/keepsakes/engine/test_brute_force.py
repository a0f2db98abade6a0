"""Routes and payments, against plain searches that share no code with the engine."""

from itertools import combinations, pairwise, permutations
from random import Random

import pytest

import treasures_nb as tnb
from treasures_nb.games.keepsakes import Trade, Travel
from treasures_nb.games.keepsakes.engine.components.prices import Price

GAME = tnb.Keepsakes(4)
COLOURS = ["red", "orange", "green", "blue", "purple"]


def walks(pack, start):
    """Every walk from `start` that touches no space twice."""
    beside = {space.name: [] for space in pack.town.spaces}
    for road in pack.town.roads:
        for one, other in pairwise(road):
            beside[one].append(other)
            beside[other].append(one)
    found = [[start]]
    for walk in found:
        found += [[*walk, step] for step in beside[walk[-1]] if step not in walk]
    return found[1:]


def plain_travels(pack, hand, places):
    kinds = {space.name: space.kind for space in pack.town.spaces}
    ends = {(walk[-1], len(walk) - 1) for walk in walks(pack, places[0])}
    travels = set()
    for size in range(1, len(hand) + 1):
        for cards in set(combinations(sorted(hand), size)):
            if len({card[:-1] for card in cards}) > 1:
                continue
            total = sum(int(card[-1]) for card in cards)
            for end, steps in ends:
                fits = steps <= total if kinds[end] == "shop" else steps == total
                if fits and (kinds[end] in ("shop", "home") or end not in places):
                    travels.add(Travel(cards, end))
    return travels


def check_travels(game, start, rng):
    names = [space.name for space in game.pack.town.spaces]
    view = game.start().view(0)
    near = [name for name in names if 0 < view.distance(start, name) < 7]
    places = [start, *rng.sample(near, 3)]
    colours = rng.sample(COLOURS, rng.randint(1, 5))
    hand = rng.sample(
        [card for card in game.pack.deck() if card[:-1] in colours], rng.randint(1, 8)
    )
    moves = game.position(hands=[hand], places=places).legal_moves()
    travels = [move for move in moves if isinstance(move, Travel)]
    assert len(travels) == len(set(travels))
    assert set(travels) == plain_travels(game.pack, hand, places)


@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.slow)])
def test_travels_from_all_over_town(stride):
    rng = Random(stride)
    for space in GAME.pack.town.spaces[::stride]:
        check_travels(GAME, space.name, rng)


@pytest.mark.parametrize("seed", range(3))
def test_travels_in_towns_with_other_roads(seed):
    rng, pack = Random(seed), GAME.pack.model_dump(mode="json")
    names = [space["name"] for space in pack["town"]["spaces"]]
    order = rng.sample(names, len(names))
    tree = [[name, rng.choice(order[max(0, n - 4) : n])] for n, name in enumerate(order) if n]
    pack["town"]["roads"] = tree + [rng.sample(names, 2) for _ in range(4)]
    game = tnb.Keepsakes(4, pack=pack)
    for start in rng.sample(names, 8):
        check_travels(game, start, rng)


def test_a_total_above_the_number_of_spaces_reaches_only_shops():
    pack = GAME.pack.model_dump(mode="json")
    pack["travel_cards"].append({"colour": "red", "values": [6, 6], "count": 6})
    moves = tnb.Keepsakes(pack=pack).position(hands=[["red6"] * 12]).legal_moves()
    assert {move.to for move in moves if move.total == 72} == {
        shop.name for shop in GAME.pack.shops
    }


def test_the_route_that_is_shown_is_a_real_walk_of_the_right_length():
    town = GAME.rules.box.town
    for start in ("home", "bakery", "51"):
        every = {tuple(walk) for walk in walks(GAME.pack, start)}
        for move in GAME.position(hands=[["red1", "red5", "red5"]], places=[start]).legal_moves():
            route = town.route(town.numbers[start], move.total, town.numbers[move.to])
            assert tuple(town.names[space] for space in route) in every
            assert town.names[route[-1]] == move.to
            assert len(route) - 1 == move.total or town.kinds[route[-1]] == "shop"


def fits(colours, ovals):
    linked = {colour for colour, oval in zip(colours, ovals, strict=True) if oval == "linked"}
    return len(linked) < 2 and all(
        oval in (colour, "gray", "linked") for colour, oval in zip(colours, ovals, strict=True)
    )


def plain_payments(hand, ovals):
    """Lay every set of cards on the ovals in every order."""
    verdicts, payments = {}, set()
    for cards in set(combinations(sorted(hand), len(ovals))):
        colours = tuple(card[:-1] for card in cards)
        if colours not in verdicts:
            verdicts[colours] = any(fits(order, ovals) for order in set(permutations(colours)))
        if verdicts[colours]:
            payments.add(cards)
    return payments


def test_payments_of_any_price():
    rng, paid = Random(2), 0
    for _ in range(250):
        colours = rng.sample(COLOURS, rng.randint(2, 3))
        linked = rng.random() < 0.4
        others = rng.choices([*colours, "gray"], k=rng.randint(not linked, 2 if linked else 5))
        price = Price.of(["linked", *others] if linked else others)
        cards = [card for card in GAME.pack.deck() if card[:-1] in colours]
        hand = tuple(sorted(rng.sample(cards, rng.randint(0, 9))))
        expected = plain_payments(hand, ["linked"] * 4 + others if linked else others)
        assert sorted(price.payments(hand)) == sorted(expected)
        assert (price.missing(hand) == 0) == bool(expected)
        assert price.matched(hand).count(None) == price.missing(hand)
        for payment in expected:
            assert fits([card[:-1] for card in price.matched(payment)], price.ovals)
        paid += bool(expected)
    assert 40 < paid < 210


@pytest.mark.parametrize("advanced", [False, True])
def test_the_trades_on_offer_in_every_shop(advanced):
    rng, game, offered = Random(3), tnb.Keepsakes(2, advanced=advanced), 0
    for shop in game.pack.shops:
        for _ in range(4):
            hand = rng.sample(game.pack.deck(), 12)
            state = game.position(step="trade", hands=[hand], places=[shop.name])
            trades = {move.cards for move in state.legal_moves() if isinstance(move, Trade)}
            assert trades == plain_payments(hand, state.view(0).prices[shop.name])
            offered += bool(trades)
    assert offered > 3
