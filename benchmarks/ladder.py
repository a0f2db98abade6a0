"""The built-in bots against each other: two players, seats alternated.

Every pair of games is added to the log as it ends, so a run can be stopped and taken up again.
Delete the log after changing a game or a bot.
"""

import argparse
import json
from functools import partial
from pathlib import Path
from tempfile import gettempdir
from time import process_time

import pandas as pd

import treasures_nb as tnb
from treasures_nb import study

RUNGS = {
    "easy": (tnb.easy_bot, tnb.random_bot),
    "easy-greedy": (tnb.easy_bot, tnb.greedy_bot),
    "greedy": (tnb.greedy_bot, tnb.random_bot),
    "search": (tnb.search_bot, tnb.greedy_bot),
}


def game_of(name):
    """'treasure_quest+any_time' is that game with that option on."""
    kind, *options = name.split("+")
    return tnb.GAMES[kind](**dict.fromkeys(options, True))


def play_pair(name, rung, effort, seed):
    upper, lower = RUNGS[rung]
    upper = partial(upper, effort=effort) if effort else upper
    thinking = []

    def timed(view, rng):
        start = process_time()
        move = upper(view, rng)
        if len(view.legal_moves()) > 1:
            thinking.append(process_time() - start)
        return move

    rows = tnb.simulate(game_of(name), {"upper": timed, "lower": lower}, 2, seed, progress=False)
    return {"rows": rows.to_dict("records"), "seconds": sum(thinking), "choices": len(thinking)}


def climb(log, name, rung, effort, seeds):
    """The pairs of games for these seeds, played only if the log lacks them."""
    lines = log.read_text().splitlines() if log.exists() else []
    known = {tuple(pair["key"]): pair for pair in map(json.loads, lines)}
    for seed in seeds:
        key = (name, rung, effort, seed)
        if key not in known:
            known[key] = {"key": key} | play_pair(*key)
            with log.open("a") as stream:
                stream.write(json.dumps(known[key]) + "\n")
        yield known[key]


def report(name, rung, effort, pairs):
    results = pd.DataFrame(row for pair in pairs for row in pair["rows"])
    rate = study.win_rates(results, decided=True).loc["upper"]
    seconds = sum(pair["seconds"] for pair in pairs) / sum(pair["choices"] for pair in pairs)
    bots = " against ".join(bot.__name__.removesuffix("_bot") for bot in RUNGS[rung])
    print(
        f"| {name} | {bots} | {effort or ''} | {2 * len(pairs):,} | {rate.games:,.0f} "
        f"| {rate.win_rate:.1%} | {rate.low:.1%} to {rate.high:.1%} | {1000 * seconds:.3g} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", default=list(tnb.GAMES), help="as in treasure_quest+any_time"
    )
    parser.add_argument("--rung", choices=RUNGS, help="default: all")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--effort", type=int, help="default: the game's own")
    parser.add_argument("--seed", type=int, default=900_000, help="tune on others than this")
    parser.add_argument("--log", type=Path, default=Path(gettempdir()) / "treasures_ladder.jsonl")
    args = parser.parse_args()
    print("| game | bots | effort | games | decided | won | 95% interval | ms a choice |")
    print("| --- | --- |" + " ---: |" * 6)
    for rung in [args.rung] if args.rung else RUNGS:
        for name in args.names:
            usual = game_of(name).strategy.effort
            effort = (args.effort or usual) if rung == "search" else None
            seeds = range(args.seed, args.seed + (args.games + 1) // 2)
            report(name, rung, effort, list(climb(args.log, name, rung, effort, seeds)))


if __name__ == "__main__":
    main()
