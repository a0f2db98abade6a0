"""Does a Treasure Quest pack make a good game? Greedy bots play it, and this prints the figures."""

import argparse
from collections import Counter
from statistics import median

import treasures_nb as tnb
from treasures_nb.core.match.match import bot_rng
from treasures_nb.core.model.chance import weighted


def play(game, seed):
    """The last state, and whether anybody lost a life card."""
    state, rng, lost = game.start(), bot_rng(seed, 0), False
    while not state.is_over:
        before = state.raw.players
        if state.to_move is tnb.CHANCE:
            state = state.after(weighted(state.chances(), rng.random()))
        else:
            state = state.after(tnb.greedy_bot(state.view(state.to_move), rng))
        lost = lost or any(
            b.lives < a.lives for a, b in zip(before, state.raw.players, strict=True)
        )
    return state, lost


def row(game, games):
    ends, losses = zip(*(play(game, seed) for seed in range(games)), strict=True)
    wins = Counter(seat for end in ends for seat in end.result.winners)
    shares = [wins[seat] / max(wins.total(), 1) for seat in range(game.players)]
    return (
        "short" if game.options.short else "standard",
        game.players,
        f"{wins.total() / games:.1%}",
        f"{sum(losses) / games:.1%}",
        f"{median(turns for end in ends for turns in end.turns):g}",
        f"{median(max(end.turns) for end in ends):g}",
        f"{100 * max(abs(share - 1 / game.players) for share in shares):.1f}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each row")
    parser.add_argument("--pack", default="standard")
    arguments = parser.parse_args()
    print("| game | players | has a winner | a life is lost | turns | most turns | seat gap |")
    print("| --- " * 7 + "|")
    for short in (False, True):
        for players in tnb.TreasureQuest.player_counts:
            game = tnb.TreasureQuest(players, short=short, pack=arguments.pack)
            print("|", " | ".join(map(str, row(game, arguments.games))), "|", flush=True)


if __name__ == "__main__":
    main()
