"""Tuning for Nobeard's Treasure. Every run is seeded, so its figures repeat.

endings   how games of the shipped packs end
mix       search for the three-cell pack whose games most often end on a goal
weights   fit the winning chances to greedy self-play, and check them on other games
guesses   how often a search deals a rival its true goal
hurry     what the wish to get on with it costs greedy, and how it changes two-player endings
"""

import argparse
from collections import defaultdict
from itertools import permutations, product
from math import log
from random import Random
from statistics import mean, median

import numpy as np

import treasures_nb as tnb
from treasures_nb.core.model.chance import pick, weighted
from treasures_nb.games.nobeard import Lay
from treasures_nb.games.nobeard.bot.estimates import Estimates, Signs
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


def samples(players, seeds):
    """(judge, position, winners) for every third position of greedy games."""
    game, found = tnb.Nobeard(players), []
    judge = Estimates(game.rules)
    for seed in seeds:
        *line, end = states(game, tnb.greedy_bot, seed)
        found += [(judge, state.raw, end.result.winners) for state in line[seed % 3 :: 3]]
    return found


def fitted(found):
    """The weights under which the winners are likeliest, by Newton's method."""
    tables = defaultdict(list)
    for judge, position, winners in found:
        if not judge.is_won(position):
            signs, spread = judge.signs(position)
            tables[judge].append((np.array(signs) - signs[winners[0]]) / spread)
    best = np.zeros(len(Signs._fields))
    for _ in range(12):
        slope, curve = 0, 0
        for signs in map(np.array, tables.values()):  # by position, seat and sign
            chances = np.exp(signs @ best)
            chances /= chances.sum(axis=1, keepdims=True)
            expected = np.einsum("ps,psi->pi", chances, signs)
            slope += expected.sum(axis=0)
            curve += np.einsum("ps,psi,psj->ij", chances, signs, signs) - expected.T @ expected
        best -= np.linalg.lstsq(curve, slope)[0]
    return Signs(*best.round(2).tolist())


def forecasts(found):
    return [(judge.chances(position), winners) for judge, position, winners in found]


def loss(said):
    return -mean(log(max(1e-6, chances[winners[0]])) for chances, winners in said)


def weights(games):
    """Fits to `games` games of three and of five, and four times as many of two."""
    for_two = fitted(samples(2, range(4 * games)))
    for_more = fitted(samples(3, range(games)) + samples(5, range(games)))
    others = range(4 * games, 4 * games + 200)
    checking = samples(2, others) + samples(3, others) + samples(5, others)
    said = forecasts(checking)
    for judge, position, _ in checking:
        judge.weights = for_two if len(position.goals) == 2 else for_more
    print(f"For two: {for_two}\nFor more: {for_more}")
    print(f"Log loss on other games: {loss(forecasts(checking)):.3f}")
    print(f"With the shipped weights: {loss(said):.3f}")
    print(f"With even chances: {mean(log(len(chances)) for chances, _ in said):.3f}")
    bands = defaultdict(list)
    for chances, winners in said:
        for seat, chance in enumerate(chances):
            bands[min(4, int(chance * 5))].append((chance, seat in winners))
    for _, band in sorted(bands.items()):
        chances, won = zip(*band, strict=True)
        print(f"  said {mean(chances):.0%}, won {mean(won):.0%} of {len(won)}")


def guesses(games):
    print("| rival | guesses at its goal that are right |\n| --- | ---: |")
    game, rng = tnb.Nobeard(), Random(0)
    for name, bot in (BOTS | {"easy": tnb.easy_bot}).items():
        right = [
            game.strategy.guess(state.view(state.to_move), rng).goals == state.raw.goals
            for seed in range(games)
            for state in list(states(game, bot, seed))[seed % 5 : -1 : 5]
        ]
        print(f"| {name} | {mean(right):.0%} |")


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
    tasks = {"endings": endings, "mix": mix, "weights": weights, "guesses": guesses, "hurry": hurry}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", choices=tasks)
    parser.add_argument("--count", type=int, default=200, help="games, or mixes to start from")
    given = parser.parse_args()
    tasks[given.task](given.count)
