"""Tunes Silver & Gold's rules of thumb, and measures its pack and its winning chances.

python benchmarks/tuning/silver_and_gold.py {figures,weights} [--games N]
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import fmean, stdev

import treasures_nb as tnb
from treasures_nb.core.model.chance import weighted
from treasures_nb.games.silver_and_gold.bot.estimates import Weights
from treasures_nb.games.silver_and_gold.bot.strategy import SilverStrategy


def greedy_game(game, strategy, seed):
    """Each state of one game. Each deck has its own luck, so that strategies meet the same."""
    luck = {"maps": Random(2 * seed), "expeditions": Random(2 * seed + 1)}
    state = game.start()
    while not state.is_over:
        if state.to_move is tnb.CHANCE:
            rng = luck[game.rules.chance_source(state.raw)]
            move = weighted(state.chances(), rng.random())
        else:
            moves = state.legal_moves()
            ratings = strategy.rate(state.view(state.to_move), moves)
            move = moves[ratings.index(max(ratings))]
        state = state.after(move)
        yield state


def solo_score(weights, seeds):
    game = tnb.SilverAndGold(1)
    strategy = SilverStrategy(game.rules, weights)
    return fmean([*greedy_game(game, strategy, seed)][-1].result.scores[0] for seed in seeds)


def search_weights(games):
    """One pass over the weights, then a check on games that the search never saw."""
    seeds, unseen = range(10**6, 10**6 + games), range(games)
    best, top = Weights(), solo_score(Weights(), seeds)
    for name in Weights._fields:
        for factor in (1.3, 1 / 1.3):
            before = top
            while True:
                tried = best._replace(**{name: round(getattr(best, name) * factor, 2)})
                if (score := solo_score(tried, seeds)) < top + 0.15:
                    break
                best, top = tried, score
            if top > before:
                break
        print(f"{name} = {getattr(best, name)}: {top:.2f}", flush=True)
    print(best)
    print(
        f"Unseen: {solo_score(Weights(), unseen):.2f} before, {solo_score(best, unseen):.2f} after"
    )


def figures(games):
    forecasts = defaultdict(list)
    for players in tnb.SilverAndGold.player_counts:
        game, seats, gone = tnb.SilverAndGold(players), [], 0
        for seed in range(games):
            *states, last = greedy_game(game, game.strategy, seed)
            seats += last.view(None).players
            gone += not last.view(None).deck
            winners = last.result.winners
            for state in states[::9] if players > 1 else ():
                for seat, chance in enumerate(game.strategy.prospects(state.raw)):
                    won = (seat in winners) / len(winners)
                    forecasts[min(4, int(chance * 5))].append((chance, won))
        totals = [seat.score.total for seat in seats]
        print(
            f"{players} players: score {fmean(totals):.1f} (sd {stdev(totals):.1f}), "
            f"full maps {fmean(len(seat.full_maps) for seat in seats):.1f}, "
            f"coins {fmean(seat.coins for seat in seats):.1f}, deck gone in {gone / games:.0%}"
        )
    for _, pairs in sorted(forecasts.items()):
        said, won = map(fmean, zip(*pairs, strict=True))
        print(f"said {said:.0%}, won {won:.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=["figures", "weights"])
    parser.add_argument("--games", type=int, default=300)
    arguments = parser.parse_args()
    {"figures": figures, "weights": search_weights}[arguments.job](arguments.games)
