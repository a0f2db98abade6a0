"""A sweep's memory against its rows, as its values and its games grow.

Each line is a fresh process. The peer is `simulate` with as many games of the usual rules, which
fills the engine's bounded caches alike. Unix only.
"""

import argparse
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import treasures_nb as tnb
from treasures_nb import study

BOTS = [tnb.greedy_bot] * 2
MEASURE = {"steps": lambda match, seat: len(match.moves)}


def megabytes(name, values, games, is_sweep):
    """The process's peak resident size, and the table's size."""
    if is_sweep:
        limits = range(300, 300 + values)  # each is an engine of its own, for the same games
        rows = study.sweep(name, BOTS, games, progress=False, measure=MEASURE, turn_limit=limits)
    else:
        rows = tnb.simulate(name, BOTS, values * games, progress=False, measure=MEASURE)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_bytes = peak if sys.platform == "darwin" else 1024 * peak
    return peak_bytes / 1e6, rows.memory_usage(deep=True).sum() / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["keepsakes", "treasure_quest"])
    parser.add_argument("--games", type=int, default=200, help="for each value of a small sweep")
    args = parser.parse_args()
    print("| game | values | games for each | rows, MB | sweep's peak, MB | `simulate`'s | ratio |")
    print("| --- |" + " ---: |" * 6)
    with ProcessPoolExecutor(2, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name in args.names:
            for values, games in ((4, args.games), (40, args.games), (4, 10 * args.games)):
                jobs = [pool.submit(megabytes, name, values, games, one) for one in (True, False)]
                (peak, rows), (peer, _) = (job.result() for job in jobs)
                print(
                    f"| {name} | {values} | {games:,} | {rows:.1f} | {peak:.1f} | {peer:.1f} "
                    f"| {peak / peer:.2f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
