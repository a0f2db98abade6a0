"""Random games through the public State API, beside two of OpenSpiel's in the same kind of loop.

The games take turns in short rounds, each with new seeds. All figures are per CPU second.
"""

import argparse
from collections import Counter
from functools import partial
from random import Random
from statistics import geometric_mean, median
from time import process_time

import open_spiel.python.games  # noqa: F401  (registers python_block_dominoes)
import pyspiel

import treasures_nb as tnb

PEERS = ("python_block_dominoes", "backgammon")


def play_ours(game, rng):
    """One game's decisions, those with more than one move, and whole turns."""
    state, decisions, choices = game.start(), 0, 0
    while not state.is_over:
        if state.to_move is tnb.CHANCE:
            outcomes, chances = zip(*state.chances(), strict=True)
            state = state.after(rng.choices(outcomes, chances)[0])
        else:
            moves = state.legal_moves()
            state = state.after(rng.choice(moves))
            decisions += 1
            choices += len(moves) > 1
    return decisions, choices, sum(state.turns)


def play_peer(game, rng):
    state, decisions, choices = game.new_initial_state(), 0, 0
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(outcomes, chances)[0])
        else:
            moves = state.legal_actions()
            state.apply_action(rng.choice(moves))
            decisions += 1
            choices += len(moves) > 1
    return decisions, choices, decisions  # at most: backgammon's doubles take two decisions


def rates(play, rng, seconds):
    counts, start = Counter(), process_time()
    while (spent := process_time() - start) < seconds:
        decisions, choices, turns = play(rng)
        counts.update(decisions=decisions, choices=choices, turns=turns, games=1)
    return {name: count / spent for name, count in counts.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(tnb.GAMES))
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each game in each round")
    args = parser.parse_args()
    plays = {name: partial(play_ours, tnb.GAMES[name](args.players)) for name in args.games}
    plays |= {name: partial(play_peer, pyspiel.load_game(name)) for name in PEERS}
    rounds = [
        {name: rates(play, Random(seed), args.seconds) for name, play in plays.items()}
        for seed in range(args.rounds)
    ]

    def ratio(name, peer):
        return median(one[name]["decisions"] / one[peer]["decisions"] for one in rounds)

    print("| game | decisions/s | with a choice | turns/s | games/s | × dominoes | × backgammon |")
    print("| --- |" + " ---: |" * 6)
    for name in plays:
        counts = [f"{median(one[name][what] for one in rounds):,.0f}" for what in rounds[0][name]]
        ratios = [f"{ratio(name, peer):.2f}" for peer in PEERS]
        print("|", " | ".join([name, *counts, *ratios]), "|")
    means = [geometric_mean(ratio(name, peer) for name in args.games) for peer in PEERS]
    print(f"| geometric mean of ours | | | | | {means[0]:.2f} | {means[1]:.2f} |")


if __name__ == "__main__":
    main()
