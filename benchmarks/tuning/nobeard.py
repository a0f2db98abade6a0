"""Tuning for Nobeard's Treasure. Every run is seeded, so its figures repeat.

endings   how games of the shipped packs end
mix       search for the three-cell pack whose games most often end on a goal
weights   fit the strategy's weights to greedy self-play, and check them on other games
hurry     what the wish to get on with it costs greedy, and how it changes two-player endings
"""

import argparse
from itertools import permutations, product
from math import log
from random import Random
from statistics import mean, median

import treasures_nb as tnb
from treasures_nb.core.model.chance import pick, weighted
from treasures_nb.games.nobeard import Lay
from treasures_nb.games.nobeard.bot.strategy import NobeardStrategy
from treasures_nb.games.nobeard.engine.chart import additions, counts
from treasures_nb.games.nobeard.engine.faces import upright

PATTERNS = ("aa/a.", "aa/b.", "ab/a.", "ab/b.", "ab/c.", "aaa", "aab", "aba", "abc")


def eager_bot(view, rng):
    """Adds all that it can of what it lacks, and never thinks of its rivals."""
    moves = view.legal_moves()
    if not isinstance(moves[0], Lay):
        return moves[0]
    goal, chart = view.rules.goals[view.goals[view.seat]], view.raw.chart
    many, few = goal.lacks(counts(chart))
    gains = [
        2 * min(many, added[goal.first]) + min(few, added[goal.second]) + rng.random() / 2
        for added in additions(chart, moves)
    ]
    return moves[gains.index(max(gains))]


BOTS = {"random": tnb.random_bot, "eager": eager_bot, "greedy": tnb.greedy_bot}


def states(game, bot, seed):
    """Each state of one game in which a seat is to move, and the last."""
    state, rng = game.start(), Random(seed)
    while not state.is_over:
        if state.to_move is tnb.CHANCE:
            state = state.after(weighted(state.chances(), rng.random()))
        else:
            yield state
            state = state.after(bot(state.view(state.to_move), rng))
    yield state


def finals(game, bot, seeds):
    return [list(states(game, bot, seed))[-1] for seed in seeds]


def on_goal(ends):
    return mean(end.result.reason == "goal laid" for end in ends)


def endings(games):
    print("| pack | players | bots | ends on a goal | median turns |")
    print("| --- | ---: | --- | ---: | ---: |")
    for pack in ("standard", "three-cell"):
        for players in (2, 4, 6):
            for name, bot in BOTS.items():
                ends = finals(tnb.Nobeard(players, pack=pack), bot, range(games))
                turns = median(sum(end.turns) for end in ends)
                print(f"| {pack} | {players} | {name} | {on_goal(ends):.1%} | {turns:g} |")


def family(pattern):
    """The cards that a pattern gives with every naming of the symbols, so no goal is favoured."""
    namings = (str.maketrans("abc", "".join(letters)) for letters in permutations("grm"))
    return sorted({upright(pattern.translate(naming)) for naming in namings})


def goal_rate(copies, seeds):
    """The share of games that end on a goal, for eager and greedy, with 2 and 4 players."""
    cards = [
        {"face": face, "copies": count}
        for pattern, count in zip(PATTERNS, copies, strict=True)
        for face in family(pattern)
        if count
    ]
    pack = tnb.Nobeard().pack.model_dump() | {"cards": cards}
    games = [tnb.Nobeard(players, pack=pack) for players in (2, 4)]
    bots = (eager_bot, tnb.greedy_bot)  # random play almost never reaches a goal
    return mean(on_goal(finals(game, bot, seeds)) for game in games for bot in bots)


def random_mix(rng):
    """48 cards from a few families, with corners and lines among them."""
    while True:
        copies = [pick((0, 0, 0, 1, 1, 2, 2, 3, 4, 6), rng) for _ in PATTERNS]
        total = sum(len(family(p)) * n for p, n in zip(PATTERNS, copies, strict=True))
        if total == 48 and any(copies[:5]) and any(copies[5:]):
            return tuple(copies)


def mix(games):
    """Successive halving: the best third of the mixes get three times the games, on new seeds."""
    rng, first = Random(0), 1000
    mixes, each = list(dict.fromkeys(random_mix(rng) for _ in range(games))), 4
    while len(mixes) > 1:
        rates = {copies: goal_rate(copies, range(first, first + each)) for copies in mixes}
        mixes = sorted(mixes, key=rates.get, reverse=True)[: max(1, len(mixes) // 3)]
        print(f"{len(rates)} mixes, {4 * each} games each. Best:", flush=True)
        for copies in mixes[:3]:
            print(
                f"  {rates[copies]:.0%}", {p: n for p, n in zip(PATTERNS, copies, strict=True) if n}
            )
        first, each = first + each, each * 3


def samples(seeds):
    """(strategy, position, winners) for every third position of games of 2, 3 and 5."""
    found = []
    for players in (2, 3, 5):
        game = tnb.Nobeard(players)
        strategy = NobeardStrategy(game.rules)
        for seed in seeds:
            *line, end = states(game, tnb.greedy_bot, seed)
            found += [(strategy, state.raw, end.result.winners) for state in line[seed % 3 :: 3]]
    return found


def loss(found, tried):
    NobeardStrategy.weights = tried
    return -mean(
        log(max(1e-6, s.prospects(position)[winners[0]])) for s, position, winners in found
    )


def weights(games):
    shipped = best = NobeardStrategy.weights
    fitting, checking = samples(range(games)), samples(range(games, 2 * games))
    least = loss(fitting, best)
    for factor in (1.5, 1.25, 1.25, 1.1):
        for name in best._fields:
            for step in (factor, 1 / factor):
                tried = best._replace(**{name: round(getattr(best, name) * step, 2)})
                if (error := loss(fitting, tried)) < least:
                    best, least = tried, error
                    break
    print(f"Fitted {best}: log loss {loss(checking, best):.3f} on other games")
    print(f"Shipped {shipped}: {loss(checking, shipped):.3f}")
    print(f"Even chances: {mean(log(strategy.players) for strategy, _, _ in checking):.3f}")
    said = [
        (chance, seat in winners)
        for strategy, position, winners in checking
        for seat, chance in enumerate(strategy.prospects(position))
    ]
    for fifth in range(5):
        chances, won = zip(
            *(pair for pair in said if min(4, int(pair[0] * 5)) == fifth), strict=True
        )
        print(f"  said {mean(chances):.0%}, won {mean(won):.0%} of {len(won)}")


def hurry(games):
    print("| hurry | wins against eager | ends on a goal |\n| ---: | ---: | ---: |")
    for value in (0, 0.1, 0.2, 0.4):
        NobeardStrategy.hurry, wins = value, 0
        game = tnb.Nobeard()
        for seed, seat in product(range(games), (0, 1)):

            def either(view, rng, seat=seat):
                return (tnb.greedy_bot if view.seat == seat else eager_bot)(view, rng)

            winners = finals(game, either, [seed])[0].result.winners
            wins += (seat in winners) / len(winners)
        ends = finals(game, tnb.greedy_bot, range(games))
        print(f"| {value} | {wins / 2 / games:.1%} | {on_goal(ends):.1%} |")


if __name__ == "__main__":
    tasks = {"endings": endings, "mix": mix, "weights": weights, "hurry": hurry}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", choices=tasks)
    parser.add_argument("--count", type=int, default=200, help="games, or mixes to start from")
    given = parser.parse_args()
    tasks[given.task](given.count)
