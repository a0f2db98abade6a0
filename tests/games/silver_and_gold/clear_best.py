"""Last turns with one winning move: (state, that move, words of its reason, a losing move)."""

from tests.games.silver_and_gold.tables import table

LAST = {"round": 4, "turn": 7, "to_move": 0, "pattern": "line of 2"}

CLEAR_BEST = [
    (
        table(
            [[45, 11]],
            "a3 b3 e2 f2",
            full_maps=[[36, 37, 39, 40], [41, 42, 43, 44, 24]],
            coins=[0, 3],
            **LAST,
        ),
        "mark e2 f2",
        "fills the gray map for 16 points",
        "mark a3 b3",
    ),
    (
        table([[2, 10]], "a1 b1 c2", full_maps=[[], [1]], coins=[3, 0], **LAST),
        "mark c2",
        "finishes a coin row",
        "mark a1 b1",
    ),
    (
        table([[8, 10]], "a2 b3 b4", display=[5, 6, 7, 18], coins=[0, 3], **LAST),
        "mark a2",
        "scores 5 with 1 palm",
        "mark b3 b4",
    ),
]
