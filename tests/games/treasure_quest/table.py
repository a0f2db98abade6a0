"""Short ways to set up and play Treasure Quest. The squares named are the standard pack's."""

import pytest

import treasures_nb as tnb

ALL = ["ocean", "cave", "desert", "jungle"]


def at(place, players=2, *, pack="standard", rivals=(), **parts):
    """Seat 0 at `place`, past its first turn."""
    game = tnb.TreasureQuest(players, pack=pack)
    return game.position(places=[place, *rivals], **{"turns": [1] * players} | parts)


def play(state, *moves):
    for move in moves:
        state = state.after(move)
    return state


def me(state, seat=0):
    return state.view(seat).me


def offered(state):
    return [str(move) for move in state.legal_moves()]


def refused(state, move, rule):
    """The sentence with which `rule` refuses the move."""
    with pytest.raises(tnb.IllegalMove) as refusal:
        state.after(move)
    assert refusal.value.rule == rule
    return refusal.value.sentence


def pack_with(**tables):
    return tnb.TreasureQuest().pack.model_dump(mode="json") | tables


def sending_to(place):
    """A pack whose only chest card, "trip", sends to `place`."""
    return pack_with(chest=[{"name": "Trip", "sends": place}])
