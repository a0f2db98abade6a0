"""Measures a Keepsakes pack with greedy bots, and how well `prospects` foretells the winner.

python benchmarks/tuning/keepsakes.py [PLAYERS ...] [--games N] [--advanced] [--pack FILE]
"""

import argparse
from collections import Counter, defaultdict
from random import Random
from statistics import fmean, median

import treasures_nb as tnb
from treasures_nb.core.model.chance import weighted


def greedy_game(game, seed):
    """Each state of one game."""
    state, rng = game.start(), Random(seed)
    while not state.is_over:
        if state.to_move is tnb.CHANCE:
            move = weighted(state.chances(), rng.random())
        else:
            move = tnb.greedy_bot(state.view(state.to_move), rng)
        state = state.after(move)
        yield state


def measure(game, games, forecasts):
    wins, turns = Counter(), []
    for seed in range(games):
        *states, last = greedy_game(game, seed)
        wins.update(last.result.winners)
        turns += last.turns
        for state in states[::29] if forecasts is not None else ():
            for seat, chance in enumerate(game.strategy.prospects(state.raw)):
                forecasts[min(int(chance * 5), 4)].append((chance, seat in last.result.winners))
    shares = [100 * wins[seat] / wins.total() for seat in range(game.players)]
    gap = max(abs(share - 100 / game.players) for share in shares)
    print(
        f"| {'advanced' if game.options.advanced else 'basic'} | {game.players} "
        f"| {wins.total() / games:.1%} | {median(turns):g} "
        f"| {', '.join(f'{share:.1f}' for share in shares)} | {gap:.1f} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, nargs="*", default=[2, 3, 4])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--advanced", action="store_true")
    parser.add_argument("--pack", default="standard")
    parser.add_argument("--forecasts", action="store_true", help="check `prospects` as well")
    arguments = parser.parse_args()
    forecasts = defaultdict(list) if arguments.forecasts else None
    print("| game | players | with a winner | median turns | wins by seat, % | points from fair |")
    for players in arguments.players:
        game = tnb.Keepsakes(players, advanced=arguments.advanced, pack=arguments.pack)
        measure(game, arguments.games, forecasts)
    for _, pairs in sorted((forecasts or {}).items()):
        foretold, won = map(fmean, zip(*pairs, strict=True))
        print(f"Foretold {foretold:.0%}, won {won:.0%} ({len(pairs):,} forecasts)")


if __name__ == "__main__":
    main()
