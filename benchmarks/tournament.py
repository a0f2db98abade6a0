"""A class of 30 bots, five of them broken: how long until its table, and who is blamed?

The peer is `simulate` on as many cores, playing the same tables between the 25 sound bots.
"""

import argparse
import runpy
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import treasures_nb as tnb

SOUND = """\
import treasures_nb as tnb

def my_bot(view, rng):
    return (tnb.greedy_bot if rng.random() < {care} else tnb.random_bot)(view, rng)
"""
BROKEN = {
    "typo": "def my_bot(view, rng)\n    return view.legal_moves()[0]\n",
    "raises": "def my_bot(view, rng):\n    return view.legal_moves()[10**6]\n",
    "prints": "def my_bot(view, rng):\n    while True:\n        print('thinking')\n",
    "exits": "import os\n\ndef my_bot(view, rng):\n    os._exit(1)\n",
    "eats": (
        "def my_bot(view, rng, kept=[]):\n"
        "    kept += [b'x' * 10**7 for _ in range(80)]\n"
        "    return view.legal_moves()[0]\n"
    ),
}


def write_class(folder, size):
    sound = size - len(BROKEN)
    for number in range(sound):
        care = 0.5 + 0.5 * number / (sound - 1)
        (folder / f"pupil {number + 1:02}.py").write_text(SOUND.format(care=care))
    for name, source in BROKEN.items():
        (folder / f"{name}.py").write_text(source)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["silver_and_gold"])
    parser.add_argument("--bots", type=int, default=30)
    parser.add_argument("--games", type=int, default=20, help="for each two bots")
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--picture", type=Path, help="write the last cross table here, as SVG")
    args = parser.parse_args()
    print("| game | bots | games | played out | tournament, s | `simulate`, s | ratio |")
    print("| --- |" + " ---: |" * 6)
    options = {"games": args.games, "n_jobs": args.cores, "progress": False}
    with TemporaryDirectory() as folder:
        write_class(Path(folder), args.bots)
        sound = [runpy.run_path(file)["my_bot"] for file in sorted(Path(folder).glob("pupil*"))]
        for name in args.names:
            start = perf_counter()
            cup = tnb.tournament(name, folder, **options)
            picture = cup.svg()
            seconds = perf_counter() - start
            blamed = set(cup.faults.bot)
            assert blamed == set(BROKEN), blamed
            start = perf_counter()
            rows = sum(len(tnb.simulate(name, two, **options)) for two in combinations(sound, 2))
            peer = perf_counter() - start
            assert rows == cup.results.score.count()
            print(
                f"| {name} | {args.bots} | {len(cup.results) // 2:,} | {rows // 2:,} "
                f"| {seconds:.0f} | {peer:.0f} | {seconds / peer:.1f} |",
                flush=True,
            )
    if args.picture:
        args.picture.write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    main()
