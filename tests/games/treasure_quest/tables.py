"""Short ways to set up and play Treasure Quest. The squares named are the standard pack's."""

import treasures_nb as tnb
from tests.games.playing import refusal

ALL = ["ocean", "cave", "desert", "jungle"]


def at(place, players=2, *, pack="standard", rivals=(), any_time=False, **parts):
    """Seat 0 at `place`, past its first turn."""
    game = tnb.TreasureQuest(players, pack=pack, any_time=any_time)
    return game.position(places=[place, *rivals], **{"turns": [1] * players} | parts)


def me(state, seat=0):
    return state.view(seat).me


def refused(state, move, rule):
    """The sentence with which `rule` refuses the move."""
    error = refusal(state, move)
    assert error.rule == rule
    return error.sentence


def pack_with(**tables):
    return tnb.TreasureQuest().pack.model_dump(mode="json") | tables


def sending_to(place):
    """A pack whose only chest card, "trip", sends to `place`."""
    return pack_with(chest=[{"name": "Trip", "sends": place}])
