"""Today's bots beside the released commit's, in two processes that take turns. Needs git.

greedy  games a CPU second in `tnb.simulate`, in short rounds on new seeds. If the two play
        different games, today's greedy bot also meets the released one
search  CPU time for a choice, on the same positions: those of today's search against greedy
"""

import argparse
import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import cache
from io import BytesIO
from math import sqrt
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import process_time
from zipfile import ZipFile

import treasures_nb as tnb

RELEASED = "326ec06"
SCRIPT = Path(__file__).resolve()
TODAY = SCRIPT.parents[1]


@cache
def game_of(name, players):
    """One for all rounds, so that its caches fill as they do in a long study."""
    return tnb.GAMES[name](players)


class Player:
    """What each version is asked to do. It uses released names only."""

    def study(self, name, players, games, seed):
        game, bots = game_of(name, players), [tnb.greedy_bot] * players
        start = process_time()
        rows = tnb.simulate(game, bots, games, seed, progress=False)
        return process_time() - start, rows[["seed", "score", "won", "turns"]].values.tolist()

    def whole_game(self, name, players, seed):
        self.deal(name, players, seed)
        while not self.match.state.is_over:
            self.play(self.choose())
        return [str(move) for move in self.match.moves]

    def deal(self, name, players, seed):
        self.match = tnb.Match(game_of(name, players), seed)
        return self.match.state.to_move

    def choose(self):
        state = self.match.state
        return str(tnb.greedy_bot(state.view(state.to_move), self.match.bot_rng()))

    def think(self):
        """The search's move, and its seconds if there was a choice."""
        view = self.match.state.view(self.match.state.to_move)
        start = process_time()
        move = tnb.search_bot(view, self.match.bot_rng())
        return str(move), process_time() - start if len(view.legal_moves()) > 1 else None

    def play(self, move):
        self.match.play(move)
        return self.match.state.to_move

    def winners(self):
        return self.match.state.result.winners

    def folder(self):
        return str(Path(tnb.__file__).resolve().parents[1])


def serve():
    player = Player()
    for method, *arguments in map(json.loads, sys.stdin):
        print(json.dumps(getattr(player, method)(*arguments)), flush=True)


@contextmanager
def version_in(folder):
    """A function that calls a method of `Player`, in a process that imports from `folder`."""
    with subprocess.Popen(
        [sys.executable, SCRIPT, "--serve"],
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def call(*request):
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        if call("folder") != str(folder):
            sys.exit(f"Python took treasures_nb from {call('folder')}, not from {folder}.")
        yield call


def unpack_release(folder):
    command = ["git", "archive", "--format=zip", RELEASED, "treasures_nb"]
    ZipFile(BytesIO(subprocess.check_output(command, cwd=TODAY))).extractall(folder)


def race(today, released, name, args):
    """The games a second in each round, and whether both played the same games.

    All games are compared by their rows, and the first of each round move by move.
    """
    rates, is_same = {today: [], released: []}, True
    for version in rates:
        version("study", name, args.players, 2, args.seed - 1)  # loads the libraries
    for number in range(args.rounds):
        played = []
        for version in (today, released) if number % 2 else (released, today):
            seconds, rows = version("study", name, args.players, args.games, args.seed + number)
            rates[version].append(args.games / seconds)
            played.append((rows, version("whole_game", name, args.players, rows[0][0])))
        is_same &= played[0] == played[1]
    return rates[today], rates[released], is_same


def duel(today, released, name, seeds):
    """For each game with one winner, whether that was today's bot. Each seed has both seatings."""
    for seed in seeds:
        for seats in ((today, released), (released, today)):
            seat, _ = (version("deal", name, 2, seed) for version in seats)
            while seat is not None:
                move = seats[seat]("choose")
                seat, _ = (version("play", move) for version in seats)
            if len(winners := today("winners")) == 1:
                yield seats[winners[0]] is today


def greedy_row(today, released, name, args):
    ours, theirs, is_same = race(today, released, name, args)
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    verdict = "yes" if is_same else "no"
    seeds = range(args.seed, args.seed + args.duels // 2)
    if not is_same and (wins := list(duel(today, released, name, seeds))):
        share = sum(wins) / len(wins)
        margin = 1.96 * sqrt(share * (1 - share) / len(wins))
        verdict += f": today's wins {share:.1%} ± {margin:.1%} of {len(wins):,} decided"
    print(
        f"| {name} | {median(ours):.0f} | {median(theirs):.0f} | {median(ratios):.2f} "
        f"| {min(ratios):.2f} to {max(ratios):.2f} | {verdict} |",
        flush=True,
    )


def thinking(today, released, name, seed):
    """Both versions' seconds for each choice of the searching seat, in one game."""
    versions = (today, released)
    seat, _ = (version("deal", name, 2, seed) for version in versions)
    while seat is not None:
        if seat == seed % 2:
            (move, ours), (_, theirs) = (version("think") for version in versions)
            if ours is not None:
                yield ours, theirs
        else:
            move = today("choose")
        seat, _ = (version("play", move) for version in versions)


def search_row(today, released, name, args):
    seeds = range(args.seed, args.seed + args.searches)
    pairs = [pair for seed in seeds for pair in thinking(today, released, name, seed)]
    ours, theirs = zip(*pairs, strict=True)
    print(
        f"| {name} | {len(pairs)} | {mean(ours):.2f} | {mean(theirs):.2f} "
        f"| {mean(ours) / mean(theirs):.2f} | {max(ours):.2f} and {max(theirs):.2f} |",
        flush=True,
    )


TABLES = {
    "greedy": (greedy_row, "games/s | released | ratio | its range | same games"),
    "search": (search_row, "choices | seconds | released | ratio | the slowest of each"),
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("bot", choices=TABLES)
    parser.add_argument("names", nargs="*", default=list(tnb.GAMES))
    parser.add_argument("--players", type=int, default=2, help="in greedy games")
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--games", type=int, default=40, help="in each round")
    parser.add_argument("--duels", type=int, default=1000, help="games, if the two play otherwise")
    parser.add_argument("--searches", type=int, default=10, help="games with the search")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    row, headings = TABLES[args.bot]
    print(f"| game | {headings} |\n| --- |" + " ---: |" * 5)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory())).resolve()
        unpack_release(folder)
        today, released = (stack.enter_context(version_in(one)) for one in (TODAY, folder))
        for name in args.names:
            row(today, released, name, args)


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
