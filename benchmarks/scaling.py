"""Ten times the games: what do they cost `simulate` in CPU time and in memory?

One process runs ten small studies and drops their rows, while another runs one large study. Both
play equally many games, so the engines' bounded caches fill alike. Unix only.
"""

import argparse
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import process_time
from typing import NamedTuple

import treasures_nb as tnb


class Cost(NamedTuple):
    seconds: float  # of CPU, for one study
    peak_mb: float  # resident, for the whole process
    rows_mb: float  # of one study's table


def measure(name, games, studies):
    bots = [tnb.random_bot] * 2
    tnb.simulate(name, bots, 2, progress=False)  # loads the libraries
    start = process_time()
    for seed in range(studies):
        results = tnb.simulate(name, bots, games, seed, progress=False)
    seconds = (process_time() - start) / studies
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_bytes = peak if sys.platform == "darwin" else 1024 * peak
    return Cost(seconds, peak_bytes / 1e6, results.memory_usage(deep=True).sum() / 1e6)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(tnb.GAMES))
    parser.add_argument("--games", type=int, default=500, help="in a small study")
    args = parser.parse_args()
    print("| game | games | CPU seconds | ratio | peak MB | more MB | more MB of rows |")
    print("| --- |" + " ---: |" * 6)
    sizes = (args.games, 10 * args.games)
    with ProcessPoolExecutor(2, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name in args.names:
            few, many = pool.map(measure, (name, name), sizes, (10, 1))
            print(
                f"| {name} | {sizes[0]:,} and {sizes[1]:,} "
                f"| {few.seconds:.2f} and {many.seconds:.1f} | {many.seconds / few.seconds:.1f} "
                f"| {few.peak_mb:.1f} and {many.peak_mb:.1f} | {many.peak_mb - few.peak_mb:.1f} "
                f"| {many.rows_mb - few.rows_mb:.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
