"""The bitboards against plain brute force, on random maps and card shapes."""

from random import Random

import pytest

import treasures_nb as tnb
from tests.games.nobeard.tables import DIRECTIONS, largest
from treasures_nb.games.nobeard.engine import chart, fitting, refusals
from treasures_nb.games.nobeard.engine.moves import Lay


def cells_of(face):
    rows = enumerate(face.split("/"))
    return {(x, y): sign for y, row in rows for x, sign in enumerate(row) if sign != "."}


def written(cells):
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    return "/".join("".join(cells.get((x, y), ".") for x in xs) for y in ys)


def brute_force(on_map, cards):
    """Try each turn of each card everywhere near the map. Shares no code with the engine."""
    near = {(x - dx, y - dy) for x, y in on_map for dx in range(4) for dy in range(4)}
    found = set()
    for face in cards:
        for _ in range(4):
            face = written({(-y, x): sign for (x, y), sign in cells_of(face).items()})
            cells = cells_of(face).items()
            for left, top in near:
                pairs = [(sign, on_map.get((left + x, top + y))) for (x, y), sign in cells]
                matches = [sign == below for sign, below in pairs if below]
                if len(matches) >= 2 and all(matches):
                    found.add((face, left, top))
    return found


def random_face(rng, letters, cross=False):
    cells, wanted = {(rng.randrange(4), rng.randrange(4))}, rng.randint(2 + cross, 9)
    while len(cells) < wanted:
        (x, y), (dx, dy) = rng.choice(sorted(cells)), rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        if 0 <= x + dx < 4 and 0 <= y + dy < 4:
            cells.add((x + dx, y + dy))
    signs = {cell: rng.choice(letters) for cell in sorted(cells)}
    return written(signs | ({rng.choice(sorted(cells)): "x"} if cross else {}))


def as_tuples(lays):
    return sorted((lay.face, lay.x, lay.y) for lay in lays)


@pytest.mark.parametrize("seeds", [range(60), pytest.param(range(60, 660), marks=pytest.mark.slow)])
def test_random_maps_and_shapes(seeds):
    found = 0
    for seed in seeds:
        rng = Random(seed)
        letters, on_map, bits = rng.choice(["grm", "gggr", "mmmmmg"]), {}, chart.Chart()
        # Clumps with holes, many of them against an edge of the bitboard.
        for _ in range(3):
            left, top = (rng.choice([-14, -10, -9, -2, 4, 5, 8]) for _ in "xy")
            for _ in range(18):
                cell = left + rng.randrange(5), top + rng.randrange(5)
                sign = on_map.setdefault(cell, rng.choice(letters))
                bits = chart.with_card(bits, Lay(sign, *cell))
        assert {cell: "grm"[n] for cell, n in chart.symbols(bits).items()} == on_map
        for card in (random_face(rng, letters), random_face(rng, letters, cross=True)):
            lays = fitting.placements(bits, [card, card])
            assert as_tuples(lays) == sorted(brute_force(on_map, [card])), (seed, card)
            found += len(lays)
            for lay, added in zip(lays, chart.additions(bits, lays), strict=True):
                cells = cells_of(lay.face).items()
                new = [sign for (x, y), sign in cells if (lay.x + x, lay.y + y) not in on_map]
                assert added == tuple(map(new.count, "grm"))
        square = "{}{}/{}{}".format(*rng.choices(letters, k=4))
        cards = [square, square, "gm/mr"]
        lays = fitting.square_placements(bits, cards)
        assert lays == fitting.placements(bits, cards)
    assert found > 10 * len(seeds)


def test_a_card_may_lose_its_last_place_to_another_or_gain_its_first():
    changes = set()
    for seed in range(40):
        rng, corner = Random(seed), (-9, 0, 5)[seed % 3]
        bits = chart.with_card(chart.Chart(), Lay(random_face(rng, "grm"), corner, corner))
        goal = random_face(rng, "ggrm", cross=True)
        lays = fitting.placements(bits, [random_face(rng, "grm")])
        after = [bool(fitting.placements(chart.with_card(bits, lay), [goal])) for lay in lays]
        assert fitting.fits_after(bits, goal, lays) == after
        changes |= {(fitting.fits(bits, goal), one) for one in after}
    assert len(changes) == 4


def check(state):
    view = state.view(state.to_move)
    on_map = {cell: symbol[0] for cell, symbol in view.map.items()}
    cards = [*view.hand, *([] if any(view.lacking.values()) else [view.goal_card])]
    lays = [move for move in state.legal_moves() if hasattr(move, "face")]
    assert as_tuples(lays) == sorted(brute_force(on_map, cards))
    symbols = chart.symbols(state.raw.chart)
    assert not any(refusals.misfit(symbols, lay) for lay in lays)


@pytest.mark.parametrize("pack", ["standard", "three-cell"])
def test_whole_games(pack):
    match, rng = tnb.Match(tnb.Nobeard(3, pack=pack), seed=2), Random(2)
    while not match.state.is_over:
        check(match.state)
        match.play(rng.choice(match.state.legal_moves()))


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_the_largest_maps(direction):
    check(largest(direction))
