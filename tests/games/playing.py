"""Short ways to play on from a position, in any game."""

import pytest

import treasures_nb as tnb


def play(state, *moves):
    for move in moves:
        state = state.after(move)
    return state


def offered(state):
    return [str(move) for move in state.legal_moves()]


def refusal(state, move):
    with pytest.raises(tnb.IllegalMove) as caught:
        state.after(move)
    return caught.value
