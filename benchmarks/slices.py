"""How long background work keeps a board waiting where there are no threads, as in JupyterLite.

    python benchmarks/slices.py [--games 1]

A click waits for the slice that is running. Each figure is the longest slice of a job in CPU time,
and its ratio to the time that a board of that game takes to open.
"""

import argparse
import gc
import sys
from functools import partial
from itertools import count, islice
from pathlib import Path
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import treasures_nb as tnb
from treasures_nb.bots import advice, search
from treasures_nb.core import pyodide
from treasures_nb.ui.explorer.perspective import Perspective
from treasures_nb.ui.explorer.replay.page import replay_pages

EVERY = 12  # decisions
SLICES = 30  # of each job at a decision; later ones are like the first


def longest(make_job, most=SLICES):
    """Making the job counts toward its first slice."""
    began, worst = process_time(), 0.0
    for _ in islice(make_job(), most):
        worst, began = max(worst, process_time() - began), process_time()
    return max(worst, process_time() - began)


def slices_in(game, seed):
    match = tnb.Match(game, seed)
    for decision in count():
        if match.state.is_over:
            break
        view, rng = match.state.view(match.state.to_move), match.bot_rng()
        for name, bot in (("easy bot", tnb.easy_bot), ("medium bot", tnb.greedy_bot)):
            began = process_time()
            move = bot(view, rng)
            yield name, process_time() - began
        if decision % EVERY == 0:
            yield "hard bot", longest(partial(search.search, view, rng))
            yield "hint", longest(partial(advice.hint_search, view))
            yield "what if", longest(partial(advice.rank_moves, view), 4)
        match.play(move)
    yield "review", longest(partial(advice.review_in_full, match, 0), 3 * SLICES)
    line = list(match.step.back())[::-1]
    yield "replay", longest(partial(replay_pages, match, line, Perspective(0), withheld=()), None)


def opening(game):
    began = process_time()
    board = tnb.play(game, seed=1)
    board.bridge._handle_custom_msg({"on": "shown"}, ())
    board.close()
    return process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1)
    games = parser.parse_args().games
    pyodide.IS_RUNNING = True
    gc.disable()  # a full collection can land on any slice
    for kind in tnb.GAMES.values():
        peer, worst = min(opening(kind()) for _ in range(3)), {}
        for seed in range(games):
            for job, seconds in slices_in(kind(), seed):
                worst[job] = max(seconds, worst.get(job, 0))
        gc.collect()
        print(f"{kind.title}: a board opens in {1000 * peer:.0f} ms")
        for job, seconds in worst.items():
            print(f"  {job:11}{1000 * seconds:6.0f} ms {seconds / peer:6.2f}×")


if __name__ == "__main__":
    main()
