"""Matches far longer than real ones, for tests and benchmarks."""

from random import Random

import treasures_nb as tnb
from treasures_nb.bots.advice import winning_chances

_MOST_SETBACKS = 20_000


def long_match(game, steps, seed=0):
    """Random play that steps back whenever the game ends or a player falls far behind."""
    rng, path, setbacks = Random(seed), [(None, game.start())], 0
    while len(path) <= steps or not isinstance(path[-1][1].to_move, int):
        state = path[-1][1]
        if state.is_over or min(winning_chances(state)) < 0.15:
            setbacks += 1
            assert setbacks < _MOST_SETBACKS, f"{game.title} does not last {steps} steps"
            del path[max(1, len(path) - int(rng.expovariate(1 / 8)) - 1) :]
        else:
            move = rng.choice(state.legal_moves() or [one for one, _ in state.chances()])
            path.append((move, state.after(move)))
    match = tnb.Match(game, seed)
    step = match.root
    for move, _ in path[1:]:
        step = match.grow(step, move, main=True)
    match.go_to(step)
    return match
