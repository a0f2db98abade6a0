"""Short ways to play on from a position, in any game."""

import pytest

import treasures_nb as tnb
from treasures_nb.core.model.board import Setting
from treasures_nb.core.pointer import Pointer

NAMES = ("Ann", "Bo", "Cy", "Di")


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


def pointer_at(state, *spots, recent=()):
    """Seat 0's pointer after clicks that make no move yet."""
    pointer = Pointer(state.view(0), Setting(NAMES[: state.game.players], tuple(recent)))
    assert [pointer.press(spot) for spot in spots] == [None] * len(spots)
    return pointer
