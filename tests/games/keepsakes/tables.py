"""Short ways to set up and play a position.

The top road runs 1 bakery 2 3* 4 5 toys 6 7 8* 9 books 10 11 12* 13 flowers, with stars marked.
From Home: 38 7 to the north, 39 40 41 42 to the east, 48 49 50 51 52* to the west.
"""

import treasures_nb as tnb

ROW = ["blue2", "orange2", "green2", "purple5", "orange5"]
THREE = ["bakery", "music", "pets"]
FOUR = [*THREE, "toys"]
ELEVEN = "blue1 blue3 blue5 green1 green4 orange1 orange3 purple2 purple3 red1 red2"


def town(hand, *places, game=None, **parts):
    """Seat 0 holds `hand`, and the seats stand on `places`."""
    game = game or tnb.Keepsakes(max(2, len(places)))
    return game.position(**{"hands": [hand.split()], "places": places, "row": ROW} | parts)


def told(state, move):
    return [(event.rule, event.text) for event in state.events(move, ["Ann", "Bo", "Cy", "Di"])]


def pack_with(**changes):
    """The standard pack as plain tables, with some replaced."""
    return tnb.Keepsakes().pack.model_dump(mode="json") | changes
