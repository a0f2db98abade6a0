"""Ten times the games: what do they cost `simulate` in CPU time and in memory?

Each study runs in a new process, after a warm-up that fills the engine's bounded caches.
Memory is the process's peak resident size. Unix only.
"""

import argparse
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import process_time

import treasures_nb as tnb


def measure(name, games, warm_up):
    bots = [tnb.random_bot] * 2
    tnb.simulate(name, bots, warm_up, seed=1, progress=False)
    start = process_time()
    results = tnb.simulate(name, bots, games, progress=False)
    seconds = process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_bytes = peak if sys.platform == "darwin" else 1024 * peak
    return seconds, peak_bytes / 1e6, results.memory_usage(deep=True).sum() / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(tnb.GAMES))
    parser.add_argument("--games", type=int, default=1000, help="in the smaller study")
    parser.add_argument("--warm-up", type=int, default=1000, help="games")
    args = parser.parse_args()
    print("| game | games | CPU seconds | ratio | peak MB | more MB | more MB of rows |")
    print("| --- |" + " ---: |" * 6)
    sizes = (args.games, 10 * args.games)
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name in args.names:
            few, many = (pool.submit(measure, name, size, args.warm_up).result() for size in sizes)
            print(
                f"| {name} | {sizes[0]:,} and {sizes[1]:,} | {few[0]:.1f} and {many[0]:.1f} "
                f"| {many[0] / few[0]:.1f} | {few[1]:.1f} and {many[1]:.1f} "
                f"| {many[1] - few[1]:.1f} | {many[2] - few[2]:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
