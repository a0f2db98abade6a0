"""`search_bot`'s CPU time for a move on the largest pack that a game allows, and on the standard.

The positions are decisions with a choice, from the first, middle and last third of greedy games
for two. The packs take turns. The aim is a ratio of at most 5.
"""

import argparse
from itertools import combinations, cycle, islice, product
from random import Random
from statistics import mean
from time import process_time

import treasures_nb as tnb
from treasures_nb.core.limits import PACK_ENTRIES
from treasures_nb.games.nobeard.setup.pack import MOST_CARDS
from treasures_nb.games.silver_and_gold.engine.fields import placements, ways
from treasures_nb.games.silver_and_gold.setup.pack import MOST_EXPEDITIONS

STAGES = ("early", "middle", "late")


def grid(symbols):
    """Sixteen symbols as four rows."""
    return "/".join("".join(symbols[start : start + 4]) for start in range(0, 16, 4))


def silver_and_gold(rng):
    """500 maps without sea, and the 40 patterns that can be laid in the most places."""
    colours = ("gray", "green", "orange", "purple")
    cells = [(x, y) for y in range(4) for x in range(4)]
    shapes = sorted({min(ways(some)) for size in (2, 3, 4) for some in combinations(cells, size)})
    shapes.sort(key=lambda shape: -sum(len(placements(way)) for way in ways(shape)))
    return {
        "expeditions": [
            {"grid": grid(["o" if cell in shape else "." for cell in cells])}
            for shape in shapes[:MOST_EXPEDITIONS]
        ],
        "maps": [
            {
                "colour": rng.choice(colours),
                "seal": {"colour": rng.choice(colours), "points": rng.randint(1, 2)},
                "grid": grid(rng.sample("oooooooooo$$$xxP", 16)),
            }
            for _ in range(PACK_ENTRIES)
        ],
    }


def nobeard(rng):
    """120 different cards of 4×4, goals as large, and the highest targets."""
    symbols = ("groves", "rivers", "mountains")
    return {
        "targets": [99, 99],
        "cards": [{"face": grid(rng.choices("GRM", k=16))} for _ in range(MOST_CARDS)],
        "goals": [
            {"first": first, "second": second, "face": grid([*rng.choices("GRM", k=15), "X"])}
            for first, second in product(symbols, repeat=2)
            if first != second
        ],
    }


def keepsakes(rng):
    """100 spaces with nearly the most routes, 200 travel cards of all 30 kinds, 2,500 action
    cards of 50 kinds, and prices of 7 ovals."""
    colours = ("red", "orange", "green", "blue", "purple")
    shops = tnb.Keepsakes().pack.model_dump()["shops"]
    spaces = {
        (column, row): {
            "name": f"s{column}-{row}",
            "kind": rng.choice((*colours, "action")),
            "x": 29 + 34 * column,
            "y": 100 + 50 * row,
        }
        for column, row in product(range(20), range(5))
    }
    spaces[10, 2] |= {"name": "home", "kind": "home"}
    for shop, (column, row) in zip(shops, product((2, 7, 12, 17), (0, 4)), strict=True):
        building = (spaces[column, row]["x"], 360 if row else 40)
        spaces[column, row] |= {"name": shop["name"], "kind": "shop", "building": building}
        shop["chart"] = [[*rng.choices(colours, k=4), "gray", "gray", "gray"] for _ in range(4)]
    streets = [[(column, row) for column in range(20)] for row in range(5)]
    avenues = [[(column, row) for row in range(5)] for column in (0, 19)]
    lanes = [[(10, row) for row in range(5)]]
    effects = [{"effect": "draw", "cards": 4}, *({"effect": e} for e in ("swap", "move", "visit"))]
    return {
        "shops": shops,
        "town": {
            "spaces": list(spaces.values()),
            "roads": [[spaces[at]["name"] for at in road] for road in streets + avenues + lanes],
        },
        "travel_cards": [
            {"colour": colour, "values": [value], "count": 7 if value <= 4 else 6}
            for colour, value in product(colours, range(1, 7))
        ],
        "action_cards": [
            effect | {"count": 50, "wording": f"Card {number}"}
            for number, effect in enumerate(islice(cycle(effects), 50))
        ],
    }


def treasure_quest(rng):
    """Trails of 14 spaces, most of them challenges, and 2,000 chest cards of 100 kinds."""
    supplies = ("rope", "pick", "antidote", "hatchet", "knife", "arrows")
    adventures = ("ocean", "cave", "desert", "jungle")

    def trail():
        spaces = [{"needs": rng.sample(supplies, depth % 4)} for depth in range(13)]
        spaces[4] = {"kind": "secret passage"}
        return [*spaces, {"kind": "treasure"}]

    cards = [{"keep": "escape"}, {"keep": "go directly"}]
    cards += [{"gives": rng.sample((*supplies, "key", "life"), 3)} for _ in range(58)]
    cards += [{"sends": f"square {square}"} for square in rng.sample(range(44), 24)]
    cards += [{"sends": f"{name} {depth}"} for name in adventures for depth in (2, 5, 8, 11)]
    chest = [card | {"name": f"Card {number}", "count": 20} for number, card in enumerate(cards)]
    return {name: trail() for name in adventures} | {"chest": chest}


LARGEST = {make.__name__: make for make in (silver_and_gold, nobeard, keepsakes, treasure_quest)}


def largest_game(name):
    return tnb.GAMES[name](pack=LARGEST[name](Random(0)))


def positions(game, seed, each):
    """(stage, view) for `each` decisions in every third of one greedy game."""
    match, views, rng = tnb.Match(game, seed), [], Random(seed)
    while not match.state.is_over:
        view = match.state.view(match.state.to_move)
        if len(view.legal_moves()) > 1:
            views.append(view)
        match.play(tnb.greedy_bot(view, match.bot_rng()))
    for third, stage in enumerate(STAGES):
        for _ in range(each):
            yield stage, views[int((third + rng.random()) / len(STAGES) * len(views))]


def seconds_for(view, seed):
    start = process_time()
    tnb.search_bot(view, Random(seed))
    return process_time() - start


def report(name, seeds, each):
    games = tnb.GAMES[name](), largest_game(name)
    times = {stage: [] for stage in STAGES}
    for seed in seeds:
        for pair in zip(*(positions(game, seed, each) for game in games), strict=True):
            times[pair[0][0]].append([seconds_for(view, seed) for _, view in pair])
    times["all"] = [pair for stage in STAGES for pair in times[stage]]
    for stage, pairs in times.items():
        standard, largest = zip(*pairs, strict=True)
        print(
            f"| {name} | {stage} | {len(pairs)} | {mean(standard):.2f} | {mean(largest):.2f} "
            f"| {mean(largest) / mean(standard):.1f} "
            f"| {max(standard):.2f} and {max(largest):.2f} |",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(LARGEST))
    parser.add_argument("--games", type=int, default=10, help="on each pack")
    parser.add_argument("--each", type=int, default=2, help="positions in each third of a game")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print("| game | stage | moves | standard, s | largest, s | ratio | the slowest of each, s |")
    print("| --- | --- |" + " ---: |" * 5)
    for name in args.names:
        report(name, range(args.seed, args.seed + args.games), args.each)


if __name__ == "__main__":
    main()
