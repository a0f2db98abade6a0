"""Measures Treasure Quest, and fits the network behind its search bot.

figures    Does a pack make a good game? Greedy bots play it.
duel       The search's first glance, with no playouts, against the greedy bot.
forecasts  How well `prospects` foretells the winner, between greedy bots and between glances.
fit        Fits the weights in `bot/weights.py` by self-play, and prints them.

The shipped weights took 100,000 games, played by a compiled copy of `fit` to save some hours.
"""

import argparse
from collections import Counter
from itertools import pairwise
from math import log
from random import Random
from statistics import mean, median

import numpy as np

import treasures_nb as tnb
from treasures_nb import study
from treasures_nb.core.match.match import bot_rng
from treasures_nb.core.model.chance import pick, weighted
from treasures_nb.games.treasure_quest.bot.forecast import Forecast
from treasures_nb.games.treasure_quest.bot.network import TURNS_A_UNIT, Features, Network
from treasures_nb.games.treasure_quest.bot.race import Race
from treasures_nb.games.treasure_quest.bot.weights import BY_FEATURE, BY_UNIT
from treasures_nb.games.treasure_quest.engine.position import OUT
from treasures_nb.games.treasure_quest.engine.terms import ADVENTURES, SUPPLIES

TRACE = 0.8  # how much of a target comes from what happened, and not from the next forecast
EXPLORING = 0.03  # the share of random moves, without which bad ones would never be priced
GAMES_A_ROUND, BATCH, RATE = 50, 128, 0.003
GREEDY_GAMES = 1500  # with which a fit from scratch begins
LONGEST = 150  # turns


def states(game, bot, seed):
    state, rng = game.start(), bot_rng(seed, 0)
    yield state
    while not state.is_over:
        if state.to_move is tnb.CHANCE:
            state = state.after(weighted(state.chances(), rng.random()))
        else:
            state = state.after(bot(state.view(state.to_move), rng))
        yield state


def play(game, seed):
    """The last state, and whether anybody lost a life card."""
    line = list(states(game, tnb.greedy_bot, seed))
    lost = any(
        after.lives < before.lives
        for one, other in pairwise(line)
        for before, after in zip(one.raw.players, other.raw.players, strict=True)
    )
    return line[-1], lost


def row(game, games):
    ends, losses = zip(*(play(game, seed) for seed in range(games)), strict=True)
    wins = Counter(seat for end in ends for seat in end.result.winners)
    shares = [wins[seat] / max(wins.total(), 1) for seat in range(game.players)]
    return (
        "short" if game.options.short else "standard",
        game.players,
        f"{wins.total() / games:.1%}",
        f"{sum(losses) / games:.1%}",
        f"{median(turns for end in ends for turns in end.turns):g}",
        f"{median(max(end.turns) for end in ends):g}",
        f"{100 * max(abs(share - 1 / game.players) for share in shares):.1f}",
    )


def figures(args):
    print("| game | players | has a winner | a life is lost | turns | most turns | seat gap |")
    print("| --- " * 7 + "|")
    for short in (False, True):
        for players in tnb.TreasureQuest.player_counts:
            game = tnb.TreasureQuest(players, short=short, pack=args.pack)
            print("|", " | ".join(map(str, row(game, args.games))), "|", flush=True)


def best_of(moves, ratings):
    return moves[ratings.index(max(ratings))]


def glance_bot(view, rng):
    moves = view.legal_moves()
    return best_of(moves, view.game.strategy.rate_for_search(view, moves))


def duel(args):
    game = tnb.TreasureQuest(args.players, pack=args.pack)
    bots = [glance_bot, *[tnb.greedy_bot] * (args.players - 1)]
    print(study.win_rates(tnb.simulate(game, bots, args.games, 0), decided=True))


def forecasts(args):
    game = tnb.TreasureQuest(args.players, pack=args.pack)
    for bot in (tnb.greedy_bot, glance_bot):
        said = []
        for seed in range(args.games):
            *line, end = states(game, bot, seed)
            said += [
                (chance, seat in end.result.winners)
                for state in line[seed % 19 :: 19]
                for seat, chance in enumerate(game.strategy.prospects(state.raw))
            ]
        loss = -mean(log(max(chance if won else 1 - chance, 1e-3)) for chance, won in said)
        print(f"{bot.__name__}: log loss {loss:.3f}")
        for fifth in range(5):
            if band := [pair for pair in said if min(int(5 * pair[0]), 4) == fifth]:
                chances, won = zip(*band, strict=True)
                print(f"  said {mean(chances):.0%}, won {mean(won):.0%} of {len(band):,}")


def odd_game(rng):
    """House rules, and as often as not other trails, so that the weights serve those too."""
    pack = tnb.TreasureQuest().pack.model_dump(mode="json")
    if rng.random() < 0.5:
        danger = rng.uniform(0.2, 0.7)
        for name in ADVENTURES:
            trail = [
                {"needs": rng.choices(SUPPLIES, k=rng.choice([1, 1, 1, 2, 3]))}
                if rng.random() < danger
                else {}
                for _ in range(rng.randint(6, 13))
            ]
            trail[rng.randrange(len(trail))] = {"kind": "secret passage"}
            pack[name] = [*trail, {"kind": "treasure"}]
    price = rng.choice([1, 2, 2, 2, 3, 5])
    return tnb.TreasureQuest(
        pack=pack,
        short=rng.random() < 0.3,
        any_time=rng.random() < 0.5,
        treasures=rng.choice([1, 2, 3, 4, 4, 4]),
        start_gold=rng.choice([0, 10, 10, 30, 99]),
        start_lives=rng.choice([0, 1, 3, 3, 5, 9]),
        pay_day=rng.choice([0, 2, 2, 5, 20]),
        supply_price=price,
        store_price=price + 1,
        corner_price=rng.choice([2, 5, 10, 10, 20, 50]),
    )


def samples_of(rolls, end):
    """For each of a player's rolls: the features, what was known, and what came of it.

    This is TD(λ). The turns count only for a survivor, so their target is survival × turns.
    """
    survival, turns = end.survival, end.survival * end.turns
    for (known, features), forecast, ends_turn in reversed(rolls):
        turns += ends_turn * survival
        if features:
            yield (*features, *known, survival, turns)
        survival = TRACE * survival + (1 - TRACE) * forecast.survival
        turns = TRACE * turns + (1 - TRACE) * forecast.survival * forecast.turns


def self_play(game, race, rng, *, greedily):
    """The samples of a game for two, until a player wins or is out."""
    rules, forecaster, rolls = game.rules, race.forecaster, ([], [])
    position = rules.start()
    while (mover := rules.to_move(position)) is not None and all(
        player.lives != OUT and player.turns < LONGEST for player in position.players
    ):
        step, seat, me = position.step, position.seat, position.players[position.seat]
        if mover is tnb.CHANCE:
            position = rules.apply(position, weighted(rules.odds(position), rng.random()), None)
            if step != "chest":
                heading = "in" if me.heading == "either" else me.heading
                described = forecaster.describe(me, heading)
                forecast = forecaster.forecast(me, is_rolling_on=step == "dice")
                goes_again = len(set(position.dice)) < len(position.dice) and position.step != "won"
                if me.heading == "either":  # the way is still open, so there is nothing to fit
                    described = (described[0], None)
                rolls[seat].append((described, forecast, not goes_again))
            continue
        moves = rules.moves(position)
        ratings = race.rate(position, moves)
        sensible = [move for move, rating in zip(moves, ratings, strict=True) if rating >= 0]
        if greedily:
            ratings = game.strategy.rate(game.view_type(game, seat, position), moves)
        move = best_of(moves, ratings)
        if len(sensible) > 1 and rng.random() < EXPLORING:
            # Earlier rolls are not to blame for this move, so they get what the best would give.
            spared = rules.apply(position, move, None)
            if spared.step in ("roll", "dice", "die"):
                is_rolling_on = spared.step == "dice"
                end = forecaster.forecast(spared.players[seat], is_rolling_on=is_rolling_on)
                yield from samples_of(rolls[seat], end)
                rolls[seat].clear()
                move = pick(sensible, rng)
        position = rules.apply(position, move, None)
    for seat, player in enumerate(position.players):
        has_won = position.step == "won" and position.seat == seat
        yield from samples_of(
            rolls[seat], Forecast(1, 0) if has_won else forecaster.forecast(player)
        )


def gradients(by_feature, by_unit, samples):
    """Those of the log loss of survival, and of the squared error in turns, eased when far off."""
    features, (known_survival, known_turns, survival, turns) = samples[:, :-4], samples[:, -4:].T
    sums = features @ by_feature
    hidden = np.maximum(sums[:, 2:], 0)
    log_odds, units = (sums[:, :2] + hidden @ by_unit).T
    later = 1 / (1 + np.exp(-log_odds))
    said_survival = known_survival * later
    said_turns = known_turns + np.maximum(TURNS_A_UNIT * units, 1)
    errors = np.column_stack(
        [
            (said_survival - survival) * (1 - later) / np.maximum(1 - said_survival, 1e-4),
            (survival * said_turns - turns) / (said_turns + 5),
        ]
    )
    return features.T @ np.hstack([errors, errors @ by_unit.T * (hidden > 0)]), hidden.T @ errors


class Adam:
    """Gradient descent with a step size for each weight. It changes `weights` in place."""

    def __init__(self, weights):
        self.weights, self.drift, self.size, self.steps = weights, 0.0, 0.0, 0

    def step(self, gradient, rate):
        self.steps += 1
        self.drift = 0.9 * self.drift + 0.1 * gradient
        self.size = 0.999 * self.size + 0.001 * gradient**2
        self.weights -= rate * self.drift / (np.sqrt(self.size / (1 - 0.999**self.steps)) + 1e-6)


def first_weights(from_scratch, numbers):
    by_feature = np.array([BY_FEATURE[name] for name in Features._fields])
    by_unit = np.array(BY_UNIT)
    if from_scratch:
        by_feature = numbers.uniform(-0.3, 0.3, by_feature.shape)
        by_unit = numbers.uniform(-0.05, 0.05, by_unit.shape)
        by_feature[:, :2] = 0
        by_feature[Features._fields.index("constant"), 0] = 1
        by_feature[Features._fields.index("treasures_lacking"), 1] = 2.4
    return by_feature, by_unit


def fit(args):
    rng, numbers = Random(0), np.random.default_rng(0)
    usual = [tnb.TreasureQuest(), tnb.TreasureQuest(any_time=True)]
    odd = [odd_game(rng) for _ in range(150)]
    by_feature, by_unit = first_weights(args.from_scratch, numbers)
    learners = Adam(by_feature), Adam(by_unit)
    for played in range(0, args.games, GAMES_A_ROUND):
        rows = dict(zip(Features._fields, by_feature.tolist(), strict=True))
        network, greedily = (
            Network(rows, by_unit.tolist()),
            args.from_scratch and played < GREEDY_GAMES,
        )
        samples = []
        for _ in range(GAMES_A_ROUND):
            game = rng.choices([*usual, rng.choice(odd)], [0.55, 0.2, 0.25])[0]
            samples += self_play(game, Race(game.rules, network), rng, greedily=greedily)
        for batch in np.array_split(numbers.permutation(samples), len(samples) // BATCH):
            for learner, slope in zip(learners, gradients(by_feature, by_unit, batch), strict=True):
                learner.step(slope, RATE * (1 - played / args.games))
    rows = map(tuple, by_feature.round(2).tolist())
    print("BY_FEATURE =", dict(zip(Features._fields, rows, strict=True)))
    print("BY_UNIT =", tuple(map(tuple, by_unit.round(2).tolist())))


def main():
    tasks = {task.__name__: task for task in (figures, duel, forecasts, fit)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", choices=tasks, nargs="?", default="figures")
    parser.add_argument("--games", type=int, default=1000, help="for each row")
    parser.add_argument("--pack", default="standard", help="for all but fit")
    parser.add_argument("--players", type=int, default=2, help="for duel and forecasts")
    parser.add_argument("--from-scratch", action="store_true", help="not from the shipped weights")
    args = parser.parse_args()
    tasks[args.task](args)


if __name__ == "__main__":
    main()
