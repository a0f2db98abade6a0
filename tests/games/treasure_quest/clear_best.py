"""Positions with one clearly best move: (state, best move, words in its reason, a blunder)."""

import treasures_nb as tnb

at = tnb.TreasureQuest().position
THREE = ["ocean", "cave", "desert"]

CLEAR_BEST = [
    (  # Without keys or a life card, going in can only end the game.
        at(
            places=["jungle", "square 14"],
            treasures=[THREE, THREE[:1]],
            keys=[0],
            lives=[0],
            gold=[6],
        ),
        "roll",
        "2 keys",
        "go in",
    ),
    (  # The way back has four challenges, and nothing is left to meet them with.
        at(
            places=["jungle 11", "square 14"],
            treasures=[[*THREE, "jungle"], THREE],
            cards=[["escape"]],
            keys=[0],
            lives=[0],
            gold=[0],
        ),
        "escape",
        "safely out",
        "roll",
    ),
    (  # One rival stands on the last treasure, and the other in quicksand.
        tnb.TreasureQuest(3).position(
            places=["time warp", "jungle 11", "jungle 8"],
            step="time warp",
            treasures=[THREE, ["jungle"], []],
            cards=[["escape"]],
            lives=[0],
        ),
        "warp with seat 1",
        "Jungle treasure",
        "warp with seat 2",
    ),
]
